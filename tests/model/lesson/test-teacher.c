#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "model/experiment/experiment-groups.h"
#include "model/lesson/library.h"
#include "model/lesson/teacher.h"
#include "model/setup.h"
#include "support/data-folder.h"
#include "support/settle.h"

#define HEAD "[Lesson]\nFormat=1\n"
#define THREE_STEPS                                                                                \
  HEAD "# Mine\n[Step 1]\nQuestion=One\nrolls=3d6\n"                                               \
       "[Step 2]\nQuestion=Two\nrolls=4d6\nscore=mean\nform=fraction\nmistake=forward\n"           \
       "[Step 3]\nQuestion=Three\nQuestion[de]=Drei\n# Why\nevent-a=score >= 4\n"

typedef struct
{
  PipsumWorkspace *workspace;
  PipsumTeacher *teacher;
  PipsumExperiment *experiment;
  const PipsumExperimentModels *models;
  char *folder;
  GFile *file;
} Room;

static void
set_up (Room *self, gconstpointer data)
{
  self->workspace = pipsum_workspace_new ();
  self->teacher = pipsum_workspace_get_teacher (self->workspace);
  self->experiment = pipsum_workspace_get_experiment (self->workspace);
  self->models = pipsum_workspace_get_experiment_models (self->workspace);
  self->folder = g_dir_make_tmp (NULL, NULL);
  self->file = g_file_new_build_filename (self->folder, "Sixes.pipsum", NULL);
}

static void
tear_down (Room *self, gconstpointer data)
{
  settle ();
  g_object_unref (self->workspace);
  g_file_delete (self->file, NULL, NULL);
  g_assert_no_errno (g_rmdir (self->folder));
  g_object_unref (self->file);
  g_free (self->folder);
  data_folder_forget_rolls ();
}

static void
write_file (const Room *self, const char *text)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (self->file), text, -1, NULL));
}

static gboolean
file_has (const Room *self, const char *part)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_file_peek_path (self->file), &text, NULL, NULL));
  return strstr (text, part) != NULL;
}

static void
open_text (const Room *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  write_file (self, text);
  pipsum_teacher_open (self->teacher, self->file, &error);
  g_assert_no_error (error);
  settle ();
}

static void
next (const Room *self, guint n_presses)
{
  for (guint i = 0; i < n_presses; i++)
    pipsum_teacher_next (self->teacher);
  settle ();
}

static guint64
count_rolls (const Room *self)
{
  return pipsum_tally_get_n_rolls (pipsum_experiment_get_results (self->experiment)->tally);
}

/* The setup, and on the Experiment page its rolls and horses. */
static char *
describe (const Room *self)
{
  g_autoptr (GVariant) setup = pipsum_setup_take (self->workspace);
  g_autoptr (GVariantDict) values = g_variant_dict_new (setup);
  g_autoptr (GVariant) shown = NULL;
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  const PipsumHorses *horses = pipsum_horse_race_get_horses (self->models->race);
  GString *text;

  if (pipsum_workspace_get_page (self->workspace) != PIPSUM_PAGE_ALGORITHM)
    g_variant_dict_remove (values, "step");
  shown = g_variant_ref_sink (g_variant_dict_end (values));
  text = g_variant_print_string (shown, NULL, FALSE);
  if (pipsum_workspace_get_page (self->workspace) != PIPSUM_PAGE_EXPERIMENT)
    return g_string_free (text, FALSE);
  g_string_append_printf (text, " %s %d %d", results->label, horses->standings->before != NULL,
                          horses->wins != NULL);
  for (gint64 sum = 0; sum <= 18; sum++)
    g_string_append_printf (text, " %" G_GUINT64_FORMAT,
                            pipsum_tally_get_count (results->tally, sum));
  return g_string_free (text, FALSE);
}

static void
assert_shows (const Room *self, const char *expected)
{
  g_autofree char *text = describe (self);

  g_assert_cmpstr (text, ==, expected);
}

static void
stop_playing (const Room *self)
{
  pipsum_play_timer_stop (
      pipsum_distribution_model_get_sweep (pipsum_workspace_get_distribution (self->workspace)));
  pipsum_play_timer_stop (pipsum_horse_race_get_timer (self->models->race));
  pipsum_play_timer_stop (pipsum_player_get_timer (
      pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (self->workspace))));
}

/* Whatever plays is stopped after its first beat. */
static void
settle_still (const Room *self)
{
  for (stop_playing (self); !pipsum_runners_are_idle (); stop_playing (self))
    g_main_context_iteration (NULL, TRUE);
}

static void
meddle (const Room *self)
{
  settle_on (self->workspace,
             "{'rolls': <['5d8', '1d4']>, 'score': <'mean'>, 'view': <'at-most'>, 'log-scale': "
             "<true>, 'normal-curve': <true>, 'event-b': <'same'>, 'relation': <'or'>, 'page': "
             "<'experiment'>, 'mistake': <'stale'>, 'race-length': <uint32 3>}");
  pipsum_experiment_roll (self->experiment, 9);
  settle ();
}

static void
check_lesson (const Room *self, const char *name)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  pipsum_teacher_open_built_in (self->teacher, name, FALSE, &error);
  g_assert_no_error (error);
  for (guint i = 0; i < 2 * pipsum_teacher_get_lesson (self->teacher)->n_steps; i++)
    {
      settle_still (self);
      g_assert_cmpuint (pipsum_teacher_get_index (self->teacher), ==, i / 2);
      g_assert_cmpint (pipsum_teacher_is_revealed (self->teacher), ==, i % 2);
      g_ptr_array_add (seen, describe (self));
      pipsum_teacher_next (self->teacher);
    }
  meddle (self);
  pipsum_teacher_open_built_in (self->teacher, name, TRUE, NULL);
  for (guint i = seen->len; i > 0; i--)
    {
      settle_still (self);
      assert_shows (self, seen->pdata[i - 1]);
      meddle (self);
      pipsum_teacher_previous (self->teacher);
    }
  pipsum_teacher_leave (self->teacher);
}

static void
test_same_from_every_side (Room *self, gconstpointer data)
{
  for (const PipsumShelf *shelf = pipsum_library; shelf->heading != NULL; shelf++)
    for (const char *const *name = shelf->names; *name != NULL; name++)
      check_lesson (self, *name);
}

static void
test_quick_clicker (Room *self, gconstpointer data)
{
  open_text (self, HEAD "[Step 1]\ndo=roll 7\n"
                        "[Step 2]\nrolls=3d6\npage=experiment\nsimulated=100\ndo=roll 50\n");
  next (self, 9);
  g_assert_cmpuint (count_rolls (self), ==, 150);
  g_object_set (self->workspace, "hide-answers", TRUE, NULL);
  next (self, 1);
  g_assert_cmpuint (count_rolls (self), ==, 150);
}

static void
test_revealing_keeps_changes (Room *self, gconstpointer data)
{
  open_text (self, HEAD "[Step 1]\npage=experiment\ndo=roll 50\n");
  settle_on (self->workspace, "{'rolls': <['1d8']>}");
  next (self, 1);
  g_assert_cmpstr (
      pipsum_lineup_get_name (pipsum_experiment_get_results (self->experiment)->lineup, 0), ==,
      "1d8");
  g_assert_cmpuint (count_rolls (self), ==, 50);
}

static void
test_refused (Room *self, gconstpointer data)
{
  static const char *const lines[] = {
    "Anwser=7",      "rolls=3d",        "rolls=",          "rolls=1;2;3;4;5;6;7",
    "view=sideways", "outcomes=yes",    "event-a=sum is",  "method=guess",
    "seed=-1",       "race-length=0",   "source=both",     "hide-answers=false",
    "do=clear",      "do=roll 0",       "counts=13:1",     "counts=3:1;2:1",
    "counts=3",      "simulated=a lot", "export-csv=true", "do=roll 99999999999999",
  };
  g_autofree char *before = NULL;

  open_text (self, THREE_STEPS);
  before = describe (self);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat (HEAD "[Step 1]\n[Step 4]\n", lines[i], NULL);
      g_autofree char *blame =
          g_strdup_printf ("Step 4, “%.*s”: ", (int) strcspn (lines[i], "="), lines[i]);
      g_autoptr (GError) error = NULL;

      write_file (self, text);
      g_assert_false (pipsum_teacher_open (self->teacher, self->file, &error));
      g_assert_true (g_str_has_prefix (error->message, blame));
      g_assert_cmpuint (pipsum_teacher_get_lesson (self->teacher)->n_steps, ==, 3);
      assert_shows (self, before);
    }
  g_assert_false (pipsum_teacher_open_built_in (self->teacher, "../lessons/wolf", FALSE, NULL));
}

/* 5 real rolls, 3 imported as simulated, 40 simulated ones, a step to redo, and a race begun. */
static void
hold_class (const Room *self)
{
  g_autoptr (PipsumTally) imported = pipsum_tally_new ();

  settle_on (self->workspace, "{'page': <'experiment'>, 'prediction': <'hands 1d2 1 2'>}");
  pipsum_tally_set (imported, 2, 3, NULL);
  pipsum_experiment_add (self->experiment, imported, TRUE, NULL);
  pipsum_experiment_roll (self->experiment, 40);
  settle ();
  pipsum_experiment_set_count (self->experiment, 7, 5, NULL);
  pipsum_experiment_set_count (self->experiment, 8, 1, NULL);
  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_BOTH);
  pipsum_horse_race_step (self->models->race);
  g_assert_cmpuint (count_rolls (self), ==, 48);
}

static void
test_leaving (Room *self, gconstpointer data)
{
  g_autofree char *before = NULL;

  hold_class (self);
  before = describe (self);
  open_text (self, HEAD "[Step 1]\npage=experiment\ndo=roll 100\n[Step 2]\ncounts=7:9\n"
                        "[Step 3]\nrolls=3d6\n");
  g_assert_cmpuint (count_rolls (self), ==, 0);
  next (self, 1);
  g_assert_cmpuint (count_rolls (self), ==, 100);
  g_assert_cmpint (pipsum_experiment_peek (self->experiment, PIPSUM_UNDO), ==, PIPSUM_CHANGE_NONE);
  pipsum_experiment_clear (self->experiment);
  next (self, 1);
  g_assert_cmpuint (count_rolls (self), ==, 9);
  next (self, 2);
  meddle (self);
  pipsum_teacher_open_built_in (self->teacher, "wolf", TRUE, NULL);
  pipsum_teacher_leave (self->teacher);
  settle ();

  assert_shows (self, before);
  pipsum_experiment_travel (self->experiment, PIPSUM_REDO);
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_BOTH);
  g_assert_cmpuint (count_rolls (self), ==, 49);
}

static void
test_real_rolls_are_kept (Room *self, gconstpointer data)
{
  hold_class (self);
  open_text (self, HEAD "[Step 1]\npage=experiment\nsource=real\ndo=roll 100\n[Step 2]\n");
  g_assert_cmpuint (count_rolls (self), ==, 5);
  pipsum_experiment_type (self->experiment, 9, "20");
  next (self, 1);
  g_assert_cmpuint (count_rolls (self), ==, 100);
  next (self, 1);
  g_assert_cmpuint (count_rolls (self), ==, 25);
  pipsum_teacher_leave (self->teacher);
  g_assert_cmpuint (count_rolls (self), ==, 68);

  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_BOTH);
  g_assert_cmpuint (count_rolls (self), ==, 48);
  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_BOTH);
  g_assert_cmpuint (count_rolls (self), ==, 43);
}

/* The lesson opens while the remembered rolls are still on trial. */
static void
test_quitting (Room *self, gconstpointer data)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend ("io.github.pipsum.Pipsum", backend);
  const char *const rolls[] = { "5d8", NULL };
  g_autofree char *form = NULL;
  g_auto (GStrv) stored = NULL;

  g_settings_set_strv (settings, "rolls", rolls);
  pipsum_setup_remember (self->workspace, settings);
  open_text (self, THREE_STEPS);
  next (self, 2);
  stored = g_settings_get_strv (settings, "rolls");
  form = g_settings_get_string (settings, "form");
  g_assert_cmpstrv (stored, rolls);
  g_assert_cmpstr (form, ==, "percent");
  g_assert_false (g_settings_get_boolean (settings, "hide-answers"));
}

static void
test_making (Room *self, gconstpointer data)
{
  const char *const words[PIPSUM_N_WORDS] = { "Fair?", NULL, "Yes." };
  g_autofree char *before = NULL;

  hold_class (self);
  g_assert_true (pipsum_teacher_create (self->teacher, self->file, NULL));
  g_assert_cmpuint (count_rolls (self), ==, 48);
  settle_on (self->workspace, "{'rolls': <['3d4']>, 'prediction': <''>, 'hide-answers': <true>}");
  pipsum_experiment_restart (self->experiment, 216);
  pipsum_experiment_roll (self->experiment, 30);
  settle ();
  before = describe (self);
  g_assert_true (pipsum_teacher_add_step (self->teacher, words, "play", NULL));
  g_assert_true (file_has (self,
                           HEAD "Title=Sixes\n\n[Step 1]\nQuestion=Fair?\nAnswer=Yes.\n"
                                "rolls=3d4\npage=experiment\nseed=216\nsimulated=30\ndo=play\n"));
  meddle (self);
  g_assert_true (pipsum_teacher_open (self->teacher, self->file, NULL));
  settle ();
  assert_shows (self, before);
}

static void
test_other_steps_stay (Room *self, gconstpointer data)
{
  const char *const words[PIPSUM_N_WORDS] = { "New" };
  g_autoptr (GVariant) last = NULL;

  open_text (self, THREE_STEPS);
  last = g_variant_ref (pipsum_teacher_get_screen (self->teacher, 2)->setup);
  next (self, 2);
  meddle (self);
  g_assert_true (pipsum_teacher_replace_step (self->teacher, NULL));
  g_assert_cmpvariant (pipsum_teacher_get_screen (self->teacher, 2)->setup, last);
  settle_on (self->workspace, "{'rolls': <['product(2d6)']>}");
  g_assert_true (pipsum_teacher_add_step (self->teacher, words, "", NULL));
  g_assert_cmpvariant (pipsum_teacher_get_screen (self->teacher, 3)->setup, last);
  g_assert_true (pipsum_teacher_remove_step (self->teacher, NULL));
  g_assert_cmpvariant (pipsum_teacher_get_screen (self->teacher, 2)->setup, last);
  g_assert_false (file_has (self, "New"));
  g_assert_true (pipsum_teacher_reword_step (self->teacher, words, "races", NULL));
  g_assert_cmpvariant (pipsum_teacher_get_screen (self->teacher, 2)->setup, last);
  g_assert_true (file_has (self, "[Step 3]\nQuestion=New\nQuestion[de]=Drei\n# Why\nevent-a="));
  g_assert_true (pipsum_teacher_undo (self->teacher, NULL));
  g_assert_true (file_has (self, "Question=Three") && file_has (self, "\n# Mine\n"));
}

static void
test_unseen_changes_stay (Room *self, gconstpointer data)
{
  const char *const notes[PIPSUM_N_NOTES] = { [PIPSUM_NOTE_AIM] = "To count" };
  g_autoptr (GFile) nowhere = g_file_new_build_filename (self->folder, "gone", "a.pipsum", NULL);
  g_autoptr (GError) error = NULL;

  open_text (self, THREE_STEPS);
  write_file (self, THREE_STEPS "# A colleague was here\n");
  g_assert_false (pipsum_teacher_remove_step (self->teacher, &error));
  g_assert_nonnull (strstr (error->message, "changed the file"));
  g_assert_false (pipsum_teacher_save_copy (self->teacher, nowhere, NULL));
  g_assert_false (pipsum_teacher_set_notes (self->teacher, notes, NULL));
  g_assert_true (file_has (self, "colleague"));
  g_assert_cmpuint (pipsum_teacher_get_lesson (self->teacher)->n_steps, ==, 3);

  pipsum_teacher_open_built_in (self->teacher, "wolf", FALSE, NULL);
  g_assert_true (pipsum_teacher_save_copy (self->teacher, self->file, NULL));
  g_assert_true (pipsum_teacher_set_notes (self->teacher, notes, NULL));
  g_assert_true (file_has (self, "\nAim=To count\n") && file_has (self, "Aim[zh_TW]="));
}

static void
add (const char *path, void (*test) (Room *, gconstpointer))
{
  g_test_add (path, Room, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  add ("/teacher/same-from-every-side", test_same_from_every_side);
  add ("/teacher/quick-clicker", test_quick_clicker);
  add ("/teacher/revealing-keeps-changes", test_revealing_keeps_changes);
  add ("/teacher/refused", test_refused);
  add ("/teacher/leaving", test_leaving);
  add ("/teacher/real-rolls-are-kept", test_real_rolls_are_kept);
  add ("/teacher/quitting", test_quitting);
  add ("/teacher/making", test_making);
  add ("/teacher/other-steps-stay", test_other_steps_stay);
  add ("/teacher/unseen-changes-stay", test_unseen_changes_stay);
  return data_folder_run_tests ();
}
