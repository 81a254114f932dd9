/* Every view, in a window that fills the screen. Meson runs it for each screen and language.
 * If PIPSUM_TEST_PICTURES names a folder, a picture of each view is left there. */

#include "faults.h"
#include "harness.h"
#include "model/experiment/experiment-groups.h"
#include "model/lesson/library.h"
#include "model/lesson/teacher.h"
#include "model/setup.h"
#include "support/data-folder.h"

#define MOST_REPORTED 4
/* A list fits its columns after one layout, and its rows after the next. */
#define N_LAYOUTS 3
#define TWO_EVENTS "event-a=sum even;event-b=any = 5"

typedef struct
{
  const char *name;
  const char *roll;
  const char *setup; /* "name=choice" or "switch", between semicolons */
  void (*prepare) (void);
  gboolean abridged; /* whether its explanation is too long for any screen */
} View;

typedef struct
{
  const View *view;
  gboolean presenting;
  gboolean compared;
} Case;

static PipsumWindow *window;
static PipsumWorkspace *workspace;
static GVariant *first_setup;

/* As the frame clock would, but without waiting for it. */
static void
lay_out (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  for (guint i = 0; i < N_LAYOUTS; i++)
    {
      harness_await (pipsum_runners_are_idle () && !g_main_context_pending (NULL));
      g_signal_emit_by_name (clock, "update");
      g_signal_emit_by_name (clock, "layout");
    }
}

static void
edit_die (void)
{
  harness_act (window, "edit-die", NULL);
}

static void
edit_events (void)
{
  harness_act (window, "edit-events", NULL);
}

static void
simulate (void)
{
  pipsum_experiment_restart (pipsum_workspace_get_experiment (workspace), 1);
  pipsum_experiment_roll (pipsum_workspace_get_experiment (workspace), 10000);
}

static void
enter_groups (guint n_groups)
{
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (workspace);
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();

  for (gint64 sum = 2; sum <= 12; sum++)
    pipsum_tally_set (tally, sum, (40 - 3 * ABS (sum - 7)) / n_groups, NULL);
  for (guint i = 0; i < n_groups; i++)
    pipsum_groups_append (groups, n_groups == 6 && i == 1 ? "Ada & 小明" : NULL, tally, NULL);
  pipsum_experiment_set_source (experiment, PIPSUM_SOURCE_REAL);
  pipsum_experiment_clear (experiment);
  g_assert_true (pipsum_experiment_import_groups (experiment, groups, NULL));
}

static void
enter_real_rolls (void)
{
  enter_groups (1);
}

static void
enter_six_groups (void)
{
  enter_groups (6);
}

static void
enter_fifteen_groups (void)
{
  enter_groups (15);
}

static void
mix_rolls (void)
{
  enter_real_rolls ();
  simulate ();
  pipsum_experiment_set_source (pipsum_workspace_get_experiment (workspace), PIPSUM_SOURCE_BOTH);
}

static void
simulate_class (void)
{
  pipsum_experiment_restart (pipsum_workspace_get_experiment (workspace), 1);
  harness_act (window, "simulate-class", NULL);
}

static void
simulate_large_class (void)
{
  pipsum_experiment_restart (pipsum_workspace_get_experiment (workspace), 1);
  pipsum_experiment_simulate_class (pipsum_workspace_get_experiment (workspace), PIPSUM_MAX_GROUPS,
                                    100);
}

static void
tap_in (void)
{
  harness_act (window, "tap-throws", NULL);
  for (gint64 score = 6; score <= 12; score++)
    g_assert_true (pipsum_tapper_add (pipsum_workspace_get_experiment_models (workspace)->tapper,
                                      score, NULL));
}

static void
run_horses (void)
{
  PipsumHorseRace *horses = pipsum_workspace_get_experiment_models (workspace)->race;

  pipsum_horse_race_reseed (horses, 1);
  while (pipsum_horse_race_is_open (horses))
    pipsum_horse_race_step (horses);
  harness_act (window, "thousand-races", NULL);
}

static void
go_halfway (void)
{
  PipsumPlayer *player =
      pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace));
  guint last = 0;

  pipsum_player_skip (player, G_MAXINT);
  g_object_get (player, "step", &last, NULL);
  pipsum_player_seek (player, 2 * last / 3);
}

static void
go_to_result (void)
{
  pipsum_player_skip (
      pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace)), G_MAXINT);
}

static void
race (void)
{
  g_object_set (pipsum_workspace_get_algorithm (workspace), "racing", TRUE, NULL);
}

static const View views[] = {
  { "distribution/grid", "2d6", "" },
  { "distribution/combinations", "3d6", "view=at-least", .abridged = TRUE },
  { "distribution/last-die", "10d6", "" },
  { "distribution/successes", "24d(2d6)cs12", "form=fraction", .abridged = TRUE },
  { "distribution/product", "product(3d6)", "" },
  { "distribution/large", "100d6", "log-scale;whole-span;view=at-most" },
  { "distribution/normal", "4d6", "normal-curve;details=normal" },
  { "distribution/contest", "2d6", "details=contest" },
  { "distribution/hidden", "3d6", "hide-answers" },
  { "distribution/editor", "2d6", "", edit_die },
  { "distribution/event", "3d6", "event-a=any = 6 and sum > 10", edit_events, TRUE },
  { "distribution/given", "2d6", "outcomes;" TWO_EVENTS ";relation=given", edit_events },
  { "distribution/two-way", "2d6", TWO_EVENTS ";relation=or;details=table" },
  { "distribution/outcomes", "3d6", "outcomes" },
  { "distribution/many-outcomes", "5d6", "outcomes", .abridged = TRUE },
  { "experiment/empty", "1d20", "page=experiment" },
  { "experiment/simulated", "5d6", "page=experiment", simulate },
  { "experiment/exploded", "3d6!", "page=experiment", simulate },
  { "experiment/hidden", "3d6", "page=experiment;hide-answers", simulate },
  { "experiment/real", "2d6", "page=experiment", enter_real_rolls },
  { "experiment/six-groups", "2d6", "page=experiment", enter_six_groups },
  { "experiment/fifteen-groups", "2d6", "page=experiment", enter_fifteen_groups },
  { "experiment/average", "2d6", "page=experiment;show-average", mix_rolls },
  { "experiment/working", "2d6", "page=experiment;show-working", enter_real_rolls },
  { "experiment/events", "2d8",
    "page=experiment;show-average;running-chart=event-a;event-a=sum > "
    "8;event-b=same;relation=given",
    simulate },
  { "experiment/groups", "2d4", "page=experiment", simulate_class },
  { "experiment/many-groups", "2d10", "page=experiment;experiment-view=groups",
    simulate_large_class },
  { "experiment/predict", "2d6", "page=experiment;predict=shape" },
  { "experiment/tap", "1d12",
    "page=experiment;event-a=die1 even;prediction=hands 1d12 0 0 1 0 4 12 3 0 0 0 2 9", tap_in },
  { "experiment/horses-ready", "2d6", "page=experiment;experiment-view=race" },
  { "experiment/horses-home", "4d6", "page=experiment;experiment-view=race", run_horses },
  { "algorithm/backtracking", "3d6", "page=algorithm;method=backtracking", go_halfway },
  { "algorithm/recursion", "3d6", "page=algorithm;method=memo;show-code", go_halfway },
  { "algorithm/table", "4d6", "page=algorithm;method=table", go_halfway },
  { "algorithm/two-rows", "3d12", "page=algorithm;method=two-rows", go_halfway },
  { "algorithm/code", "3d6", "page=algorithm;method=one-array;show-code;language=java",
    go_halfway },
  { "algorithm/map", "3d6", "page=algorithm;method=map;hide-answers", go_halfway },
  { "algorithm/result", "3d6", "page=algorithm;method=table", go_to_result },
  { "algorithm/refusal", "4d6kh3", "page=algorithm" },
  { "algorithm/race", "4d6", "page=algorithm", race },
};

static GVariant *
new_setup (const Case *self)
{
  const char *rolls[] = { self->view->roll, self->compared ? "4d6kh3" : NULL, "1d12+1d4", NULL };
  g_auto (GStrv) values = g_strsplit (self->view->setup, ";", -1);
  GVariantDict setup;

  g_variant_dict_init (&setup, first_setup);
  g_variant_dict_remove (&setup, "score");
  g_variant_dict_insert (&setup, "rolls", "^as", rolls);
  for (char **value = values; *value != NULL; value++)
    {
      g_auto (GStrv) parts = g_strsplit (*value, "=", 2);

      g_assert_true (g_variant_dict_contains (&setup, parts[0]));
      g_variant_dict_insert_value (&setup, parts[0],
                                   parts[1] != NULL ? g_variant_new_string (parts[1])
                                                    : g_variant_new_boolean (TRUE));
    }
  return g_variant_ref_sink (g_variant_dict_end (&setup));
}

static void
set_presenting (gboolean presenting)
{
  if (gtk_window_is_fullscreen (GTK_WINDOW (window)) == presenting)
    return;
  g_object_set (workspace, "presenting", presenting, NULL);
  harness_await (gtk_window_is_fullscreen (GTK_WINDOW (window)) == presenting);
  harness_settle (window);
}

static void
save_picture (const char *folder, const char *view)
{
  g_autofree char *name = g_strdelimit (g_strconcat (view, ".png", NULL), "/", '-');
  g_autofree char *path = g_build_filename (folder, name + 1, NULL);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  GTK_WIDGET_GET_CLASS (window)->snapshot (GTK_WIDGET (window), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, NULL);
  g_assert_true (gdk_texture_save_to_png (texture, path));
}

static void
check (const char *view, FaultsRules rules)
{
  g_autoptr (GPtrArray) faults = NULL;

  lay_out ();
  faults = faults_find (GTK_WINDOW (window), rules);
  for (guint i = 0; i < MIN (faults->len, MOST_REPORTED); i++)
    g_test_message ("%s: %s", view, (char *) faults->pdata[i]);
  if (faults->len > 0)
    g_test_fail ();
  if (g_getenv ("PIPSUM_TEST_PICTURES") != NULL)
    save_picture (g_getenv ("PIPSUM_TEST_PICTURES"), view);
}

static void
stop_playing (void)
{
  pipsum_play_timer_stop (pipsum_distribution_model_get_sweep (harness_get_distribution (window)));
  pipsum_play_timer_stop (
      pipsum_horse_race_get_timer (pipsum_workspace_get_experiment_models (workspace)->race));
  pipsum_play_timer_stop (pipsum_player_get_timer (
      pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace))));
}

static void
test_view (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GVariant) setup = new_setup (self);

  set_presenting (self->presenting);
  g_object_set (harness_get_distribution (window), "edit-die", FALSE, "edit-events", FALSE, NULL);
  pipsum_tapper_stop (pipsum_workspace_get_experiment_models (workspace)->tapper);
  pipsum_setup_apply (setup, workspace);
  harness_await (pipsum_runners_are_idle ());
  if (self->view->prepare != NULL)
    self->view->prepare ();
  check (g_test_get_path (), self->view->abridged ? FAULTS_ABRIDGED : 0);
}

/* Each question and each answer. */
static void
test_lesson (gconstpointer name)
{
  PipsumTeacher *teacher = pipsum_workspace_get_teacher (workspace);

  set_presenting (g_str_has_prefix (g_test_get_path (), "/presenting"));
  harness_act (window, "lesson", name);
  for (guint i = 0; i < 2 * pipsum_teacher_get_lesson (teacher)->n_steps; i++)
    {
      g_autofree char *view = g_strdup_printf ("%s/%u-%s", g_test_get_path (), i / 2 + 1,
                                               i % 2 == 0 ? "asked" : "told");

      harness_await (pipsum_runners_are_idle ());
      stop_playing ();
      check (view, FAULTS_ABRIDGED | FAULTS_NO_NOTATION);
      pipsum_teacher_next (teacher);
    }
  pipsum_teacher_leave (teacher);
}

static void
add_lessons (gboolean presenting)
{
  for (const PipsumShelf *shelf = pipsum_library; shelf->heading != NULL; shelf++)
    for (const char *const *name = shelf->names; *name != NULL; name++)
      {
        g_autofree char *path =
            g_strdup_printf ("/%s/lesson/%s", presenting ? "presenting" : "window", *name);

        g_test_add_data_func (path, *name, test_lesson);
      }
}

static void
add_cases (gboolean presenting, gboolean compared)
{
  for (const View *view = views; view < views + G_N_ELEMENTS (views); view++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s/%s", presenting ? "presenting" : "window",
                                               view->name, compared ? "three" : "one");

      g_test_add_data_func_full (path,
                                 g_memdup2 (&(Case){ view, presenting, compared }, sizeof (Case)),
                                 test_view, g_free);
    }
}

/* Pixels would take most of the time, and tell nothing more. */
static void
stop_rendering (void)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_signal_handler_block (surface,
                          g_signal_handler_find (surface, G_SIGNAL_MATCH_ID,
                                                 g_signal_lookup ("render", GDK_TYPE_SURFACE), 0,
                                                 NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
  int status;

  data_folder_init ();
  harness_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  for (gboolean presenting = FALSE; presenting <= TRUE; presenting++)
    {
      add_cases (presenting, FALSE);
      add_cases (presenting, TRUE);
      add_lessons (presenting);
    }

  window = harness_open ();
  workspace = pipsum_window_get_workspace (window);
  first_setup = pipsum_setup_take (workspace);
  stop_rendering ();
  gtk_window_maximize (GTK_WINDOW (window));
  harness_await (gtk_window_is_maximized (GTK_WINDOW (window)));
  harness_settle (window);

  status = data_folder_run_tests ();
  g_variant_unref (first_setup);
  harness_close (window);
  return status;
}
