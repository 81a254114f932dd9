#include "counting.h"
#include "model/workspace.h"
#include "support/data-folder.h"

#define BAR(score) PIPSUM_SECRET (PIPSUM_TOPIC_EXACTLY, score)

static const PipsumDistributionState *
get_state (PipsumWorkspace *workspace)
{
  return pipsum_distribution_model_get_state (pipsum_workspace_get_distribution (workspace));
}

static void
test_reveal (void)
{
  static const gint64 scores[] = { 9, 3, 7, 3 };
  g_autoptr (PipsumWorkspace) workspace = pipsum_workspace_new ();
  PipsumRolls *rolls = pipsum_workspace_get_rolls (workspace);
  PipsumAnswers *answers = pipsum_rolls_get_answers (rolls);
  const PipsumDistributionState *state = get_state (workspace);
  g_autoptr (PipsumSecrets) before = NULL;

  pipsum_answers_reveal (answers, BAR (5));
  g_assert_null (state->secrets);
  g_object_set (workspace, "hide-answers", TRUE, NULL);
  before = pipsum_secrets_ref (state->secrets);
  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    pipsum_answers_reveal (answers, BAR (scores[i]));
  for (gint64 score = 2; score <= 12; score++)
    {
      g_assert_cmpint (pipsum_secrets_hide (state->secrets, BAR (score)), ==,
                       score != 3 && score != 7 && score != 9);
      g_assert_true (
          pipsum_secrets_hide (state->secrets, PIPSUM_SECRET (PIPSUM_TOPIC_AT_MOST, score)));
      g_assert_true (pipsum_secrets_hide (before, BAR (score)));
    }

  pipsum_answers_reveal (answers, PIPSUM_EVENT_SECRET);
  g_assert_false (pipsum_secrets_hide (state->secrets, PIPSUM_EVENT_SECRET));
  g_object_set (pipsum_workspace_get_distribution (workspace), "event-a", "same", NULL);
  g_assert_true (pipsum_secrets_hide (state->secrets, PIPSUM_EVENT_SECRET));
  g_assert_false (pipsum_secrets_hide (state->secrets, BAR (7)));

  set_rolls (rolls, "3d6", NULL);
  g_assert_true (pipsum_secrets_hide (state->secrets, BAR (7)));
  /* The old chart is still there to be clicked. */
  pipsum_answers_reveal (answers, BAR (7));
  settle (rolls);
  g_assert_true (pipsum_secrets_hide (state->secrets, BAR (7)));
}

static void
test_frame_and_question (void)
{
  g_autoptr (PipsumWorkspace) workspace = pipsum_workspace_new ();
  const PipsumDistributionState *state = get_state (workspace);

  set_rolls (pipsum_workspace_get_rolls (workspace), "100d6", NULL);
  settle (pipsum_workspace_get_rolls (workspace));
  g_object_set (workspace, "hide-answers", TRUE, NULL);
  g_assert_true (pipsum_range_equal (state->frame, PIPSUM_RANGE (100, 600)));
  g_assert_true (pipsum_range_equal (state->selection->range, PIPSUM_RANGE (100, 100)));
  g_object_set (workspace, "hide-answers", FALSE, NULL);
  g_assert_cmpint (state->frame.from, >, 200);
  g_assert_true (pipsum_range_equal (state->selection->range, PIPSUM_RANGE (350, 350)));
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/reveal", test_reveal);
  g_test_add_func ("/answers/frame-and-question", test_frame_and_question);
  return data_folder_run_tests ();
}
