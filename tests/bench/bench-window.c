/* What the window costs its main thread, frame included, and how soon it first appears. */

#include <math.h>
#include <time.h>

#include "bench/harness.h"
#include "model/experiment/experiment-groups.h"
#include "support/data-folder.h"
#include "ui/application.h"
#include "ui/distribution/chart-view.h"
#include "ui/distribution/sum-list.h"
#include "ui/harness.h"

#define FRAME_BUDGET_MS 16
#define N_STEPS 31
/* Long enough for whatever a step sets off in the background to come back and be drawn. */
#define QUIET_MS 250

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Blocks while it waits, so that the waiting is not counted. Returns the most time that any one
 * turn of the main loop took. */
static double
wait_until_quiet (PipsumWindow *window)
{
  PipsumRunner *runner = pipsum_rolls_get_runner (harness_get_rolls (window));
  gboolean over = FALSE;
  guint timer = 0;
  double longest = 0;

  while (!over)
    {
      const double start = get_thread_ms ();

      if (timer == 0 && !pipsum_runner_is_busy (runner))
        timer = g_timeout_add_once (QUIET_MS, set_true, &over);
      g_main_context_iteration (NULL, TRUE);
      longest = fmax (longest, get_thread_ms () - start);
    }
  return longest;
}

typedef struct
{
  PipsumDistributionModel *model;
  GtkSpinButton *dice;
  GtkAdjustment *rows;
  PipsumChartView *chart;
} Controls;

static Controls
find_controls (PipsumWindow *window)
{
  return (Controls){
    harness_get_distribution (window),
    harness_find_id (window, "dice"),
    gtk_scrolled_window_get_vadjustment (
        harness_find (harness_find (window, PIPSUM_TYPE_SUM_LIST), GTK_TYPE_SCROLLED_WINDOW)),
    harness_find (window, PIPSUM_TYPE_CHART_VIEW),
  };
}

static void
spin (const Controls *controls, guint step)
{
  gtk_spin_button_spin (controls->dice,
                        step % 8 < 4 ? GTK_SPIN_STEP_BACKWARD : GTK_SPIN_STEP_FORWARD, 1);
}

static void
scroll (const Controls *controls, guint step)
{
  gtk_adjustment_set_value (controls->rows,
                            gtk_adjustment_get_value (controls->rows)
                                + gtk_adjustment_get_page_size (controls->rows) / 4);
}

static void
jump (const Controls *controls, guint step)
{
  gtk_adjustment_set_value (controls->rows,
                            gtk_adjustment_get_upper (controls->rows) * step / N_STEPS);
}

static void
zoom (const Controls *controls, guint step)
{
  pipsum_chart_view_zoom (GTK_WIDGET (controls->chart), step < 11 ? 1 : -1);
}

static void
drag (const Controls *controls, guint step)
{
  const PipsumLineup *lineup = pipsum_distribution_model_get_state (controls->model)->lineup;
  const gint64 mode = pipsum_distribution_get_mode (pipsum_lineup_get (lineup, 0), NULL);

  pipsum_distribution_model_select (controls->model,
                                    PIPSUM_RANGE (mode, mode + 100 * ((gint64) step + 1)));
}

static void
measure_steps (char **argv, const char *gesture, const char *roll,
               void (*take_step) (const Controls *, guint))
{
  g_autofree char *name = g_strdup_printf ("Main thread, %s at %s", gesture, roll);
  g_autofree char *stall_name = g_strdup_printf ("Longest stall, %s at %s", gesture, roll);
  double times[N_STEPS];
  double stalls[N_STEPS];
  PipsumWindow *window;
  Controls controls;

  if (!bench_is_wanted (argv, name) && !bench_is_wanted (argv, stall_name))
    return;
  window = harness_open ();
  controls = find_controls (window);
  harness_roll (window, roll);
  wait_until_quiet (window);
  for (guint step = 0; step < N_STEPS; step++)
    {
      const double start = get_thread_ms ();

      take_step (&controls, step);
      stalls[step] = get_thread_ms () - start;
      stalls[step] = fmax (stalls[step], wait_until_quiet (window));
      times[step] = get_thread_ms () - start;
    }
  harness_close (window);
  bench_report (name, (BenchPair){ bench_median (times, N_STEPS), FRAME_BUDGET_MS }, "ms",
                BENCH_SHARE, 1);
  if (take_step == spin)
    bench_report (stall_name, (BenchPair){ bench_median (stalls, N_STEPS), FRAME_BUDGET_MS }, "ms",
                  BENCH_SHARE, 1);
}

/* With the same rolls in each group, and so in the class. */
static double
time_entering (guint n_groups)
{
  PipsumWindow *window = harness_open ();
  PipsumExperiment *experiment =
      pipsum_workspace_get_experiment (pipsum_window_get_workspace (window));
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  double times[N_STEPS];

  harness_roll (window, "1d10000");
  harness_act (window, "page", "experiment");
  for (gint64 sum = 1; sum <= 10000; sum++)
    pipsum_tally_set (tally, sum, 15 / n_groups, NULL);
  for (guint i = 0; i < n_groups; i++)
    pipsum_groups_append (groups, NULL, tally, NULL);
  pipsum_experiment_import_groups (experiment, groups, NULL);
  wait_until_quiet (window);
  for (guint step = 0; step < N_STEPS; step++)
    {
      const double start = get_thread_ms ();

      pipsum_experiment_add_throw (experiment, 5000, NULL);
      wait_until_quiet (window);
      times[step] = get_thread_ms () - start;
    }
  harness_close (window);
  data_folder_forget_rolls ();
  return bench_median (times, N_STEPS);
}

static void
measure_groups (char **argv)
{
  const char *name = "Main thread, a count in 15 groups against 1, at 1d10000";

  if (bench_is_wanted (argv, name))
    bench_report (name, (BenchPair){ time_entering (15), time_entering (1) }, "ms", BENCH_SHARE,
                  1.5);
}

static void
leave (void)
{
  _exit (EXIT_SUCCESS);
}

static void
leave_after_first_frame (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", leave, NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (leave_after_first_frame), NULL);
}

static void
open_empty_window (GtkApplication *application)
{
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1200, "default-height", 700, "content",
                                    adw_header_bar_new (), NULL));
}

/* In a process of its own, which ends with its first frame. */
static int
show_first_frame (gboolean empty)
{
  GApplication *application = empty ? G_APPLICATION (adw_application_new (
                                  "io.github.pipsum.Empty", G_APPLICATION_DEFAULT_FLAGS))
                                    : G_APPLICATION (pipsum_application_new ());

  if (empty)
    g_signal_connect (application, "activate", G_CALLBACK (open_empty_window), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (application, 0, NULL);
}

static void
start_process (gconstpointer option)
{
  const char *arguments[] = { "/proc/self/exe", option, NULL };
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_has_prefix (argv[1], "--open-"))
    return show_first_frame (g_str_equal (argv[1], "--open-empty"));

  data_folder_init ();
  if (bench_is_wanted (argv, "First frame, against an empty window"))
    bench_report ("First frame, against an empty window",
                  bench_time ((BenchWork){ start_process, "--open-pipsum" },
                              (BenchWork){ start_process, "--open-empty" }),
                  "ms", BENCH_SHARE, 1.5);

  harness_start ();
  measure_steps (argv, "spin step", "6d6", spin);
  measure_steps (argv, "spin step", "40d6", spin);
  measure_steps (argv, "spin step", "1000d6", spin);
  measure_steps (argv, "spin step", "10000d6", spin);
  measure_steps (argv, "spin step", "1000000d6", spin);
  measure_steps (argv, "scroll", "1000000d6", scroll);
  measure_steps (argv, "jump", "1000000d6", jump);
  measure_steps (argv, "zoom", "1000000d6", zoom);
  measure_steps (argv, "drag", "1000000d6", drag);
  measure_groups (argv);
  return EXIT_SUCCESS;
}
