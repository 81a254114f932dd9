/* Events that are changed by clicks, against a plain table of what has been clicked. */

#include "core/query/pointing.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

static void
replace (PipsumEvent **event, PipsumEvent *next, const char *expected)
{
  g_assert_nonnull (next);
  g_clear_pointer (event, pipsum_event_unref);
  *event = fixture_event (next->text);
  if (expected != NULL)
    g_assert_cmpstr (next->text, ==, expected);
  pipsum_event_unref (next);
}

static void
test_scores (void)
{
  static const struct
  {
    const char *before;
    gint64 score;
    gboolean inside;
    const char *after;
  } cases[] = {
    { "score = 7", 11, TRUE, "score in {7,11}" },
    { "sum in {9,7}", 8, TRUE, "score in {7..9}" },
    { "score >= 5 and score <= 8", 6, FALSE, "score in {5,7..8}" },
    { "score = 7", 7, FALSE, "score in {}" },
    { "score in {}", 7, TRUE, "score = 7" },
    { "score >= 9", 2, TRUE, "score >= 9 or score = 2" },
    { "sum even or score = 3", 3, FALSE, "sum even" },
    { "sum even and not score = 4", 4, TRUE, "sum even" },
    { "same or score = 3", 4, FALSE, "(same or score = 3) and not score = 4" },
  };
  g_autoptr (PipsumDistribution) two = fixture_distribution ("2d6");
  g_autoptr (PipsumDistribution) mean = pipsum_distribution_new_mean (two, 4);
  g_autoptr (PipsumEvent) event = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      replace (&event, fixture_event (cases[i].before), NULL);
      replace (&event, pipsum_event_with_score (event, two, cases[i].score, cases[i].inside, NULL),
               cases[i].after);
    }
  replace (&event, fixture_event ("sum = 4"), NULL);
  replace (&event, pipsum_event_with_score (event, mean, 14, TRUE, NULL), "score in {2,7/2}");
}

static void
test_cells (void)
{
  g_autoptr (PipsumDistribution) two = fixture_distribution ("2d6");
  g_autoptr (PipsumEvent) event = fixture_event ("sum prime");

  replace (&event, pipsum_event_toggle_outcome (event, two, (gint64[]){ 3, 4 }, NULL),
           "sum prime and not [3,4]");
  replace (&event, pipsum_event_toggle_outcome (event, two, (gint64[]){ 3, 4 }, NULL), "sum prime");
  replace (&event, pipsum_event_toggle_face (NULL, two, 1, 4, NULL), "die2 = 4");
  replace (&event, pipsum_event_toggle_face (event, two, 1, 5, NULL), "die2 in {4..5}");
  replace (&event, pipsum_event_toggle_face (event, two, 1, 4, NULL), "die2 = 5");
  replace (&event, pipsum_event_toggle_face (event, two, 1, 5, NULL), "score in {}");
  for (gint64 face = 1; face <= 6; face++)
    replace (&event, pipsum_event_toggle_outcome (event, two, (gint64[]){ face, face }, NULL),
             NULL);
  g_assert_cmpstr (event->text, ==, "same");
}

static void
test_many_clicks (void)
{
  g_autoptr (PipsumDistribution) three = fixture_distribution ("3d6");
  g_autoptr (GRand) source = random_source_new ();
  g_autoptr (PipsumEvent) event = NULL;
  gboolean inside[216] = { 0 };
  gint64 faces[216][3];

  for (gint64 i = 0; i < 216; i++)
    memcpy (faces[i], (gint64[]){ 1 + i % 6, 1 + i / 6 % 6, 1 + i / 36 }, sizeof faces[i]);
  for (guint click = 1; click <= 500; click++)
    {
      const int cell = g_rand_int_range (source, 0, 216);
      const guint die = click % 3;
      const gboolean by_face = click % 100 == 0;
      gboolean all = TRUE;

      replace (&event,
               by_face ? pipsum_event_toggle_face (event, three, die, faces[cell][die], NULL)
                       : pipsum_event_toggle_outcome (event, three, faces[cell], NULL),
               NULL);
      for (int i = 0; i < 216; i++)
        if (by_face ? faces[i][die] == faces[cell][die] : i == cell)
          all = all && inside[i];
      for (int i = 0; i < 216; i++)
        {
          const PipsumOutcome outcome = pipsum_outcome_of_faces (three, faces[i]);

          if (by_face ? faces[i][die] == faces[cell][die] : i == cell)
            inside[i] = !all;
          g_assert_cmpint (pipsum_event_holds (event, &outcome), ==, inside[i]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pointing/scores", test_scores);
  g_test_add_func ("/pointing/cells", test_cells);
  g_test_add_func ("/pointing/many-clicks", test_many_clicks);
  return g_test_run ();
}
