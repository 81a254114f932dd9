#include "ui/algorithm/race-view.h"

#include <glib/gi18n.h>

#include "algorithm/cost.h"
#include "core/number/readable.h"
#include "paint/algorithm/growth.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/fold-box.h"
#include "ui/widgets/split.h"

enum
{
  COLUMN_NAME,
  COLUMN_STEPS,
  COLUMN_TIME,
  N_COLUMNS
};

struct _PipsumRaceView
{
  PipsumPane parent_instance;

  PipsumDrawing *chart;
  GtkProgressBar *progress;
  GtkButton *again;
  GtkLabel *title;
  GtkGrid *racers;

  PipsumRace *race;
  const PipsumExercise *raced; /* with no dice before the first race */
};

G_DEFINE_FINAL_TYPE (PipsumRaceView, pipsum_race_view, PIPSUM_TYPE_PANE)

static gboolean
hides_chart (PipsumRaceView *self)
{
  return pipsum_secrets_hide (pipsum_pane_get_secrets (self), PIPSUM_GROWTH_SECRET);
}

static double
paint_chart (PipsumRaceView *self, const PipsumCanvas *canvas)
{
  if (self->raced->dice > 0)
    pipsum_paint_growth (canvas, self->raced->dice, self->raced->sides, hides_chart (self));
  return 0;
}

static char *
dup_duration (double seconds)
{
  g_autofree char *number = NULL;

  if (seconds >= 1)
    {
      number = pipsum_readable_double (seconds, 3);
      /* Translators: seconds. */
      return g_strdup_printf (_ ("%s s"), number);
    }
  number = pipsum_readable_double (seconds * (seconds >= 1e-3 ? 1e3 : 1e6), 3);
  /* Translators: milliseconds and microseconds. */
  return g_strdup_printf (seconds >= 1e-3 ? _ ("%s ms") : _ ("%s µs"), number);
}

static char *
dup_time (const PipsumRacer *racer)
{
  switch (racer->state)
    {
    case PIPSUM_RACER_FINISHED:
      return dup_duration (racer->lap.seconds);
    case PIPSUM_RACER_RUNNING:
      return g_strdup (C_ ("race", "Running"));
    case PIPSUM_RACER_REFUSED:
      return g_strdup (C_ ("race", "Not run"));
    case PIPSUM_RACER_CANCELLED:
      return g_strdup (C_ ("race", "Cancelled"));
    default:
      return g_strdup (C_ ("race", "Waiting"));
    }
}

static char *
dup_steps (const PipsumRacer *racer)
{
  if (racer->state == PIPSUM_RACER_FINISHED)
    return pipsum_readable_integer ((gint64) racer->lap.steps);
  return pipsum_exercise_dup_readable_steps (&racer->exercise);
}

static GtkLabel *
get_cell (const PipsumRaceView *self, int column, guint racer)
{
  return GTK_LABEL (
      gtk_widget_get_first_child (gtk_grid_get_child_at (self->racers, column, (int) racer + 1)));
}

static void
show_progress (PipsumRaceView *self)
{
  const guint n_racers = pipsum_race_get_n_racers (self->race);
  double done = 0;

  g_object_get (pipsum_race_get_runner (self->race), "fraction", &done, NULL);
  for (guint i = 0; i < n_racers; i++)
    {
      const PipsumRacerState state = pipsum_race_get_racer (self->race, i)->state;

      done += state == PIPSUM_RACER_FINISHED || state == PIPSUM_RACER_REFUSED;
    }
  gtk_progress_bar_set_fraction (self->progress, done / n_racers);
}

static void
describe (PipsumRaceView *self)
{
  g_autofree char *roll = g_strdup_printf ("%dd%d", self->raced->dice, self->raced->sides);
  g_autofree char *title = g_strdup_printf (_ ("Race on %s"), roll);
  g_autofree char *rolls = pipsum_exercise_dup_readable_steps (
      &(PipsumExercise){ self->raced->dice, self->raced->sides, &pipsum_method_backtracking });
  g_autofree char *cells = pipsum_exercise_dup_readable_steps (
      &(PipsumExercise){ self->raced->dice, self->raced->sides, &pipsum_method_table });
  g_autofree char *description =
      g_strdup_printf (_ ("For %1$s, the rolls that backtracking tries number %2$s, and the cells "
                          "of the table %3$s."),
                       roll, rolls, cells);

  gtk_label_set_text (self->title, title);
  pipsum_drawing_describe (self->chart,
                           hides_chart (self) ? _ ("The answer is hidden.") : description);
  pipsum_cover_drawing (GTK_WIDGET (self->chart), pipsum_pane_get_secrets (self),
                        PIPSUM_GROWTH_SECRET);
  gtk_widget_set_focusable (GTK_WIDGET (self->chart), hides_chart (self));
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static void
on_changed (PipsumRaceView *self)
{
  if (self->raced->dice == 0)
    return;
  describe (self);
  for (guint i = 0; i < pipsum_race_get_n_racers (self->race); i++)
    {
      g_autofree char *steps = dup_steps (pipsum_race_get_racer (self->race, i));
      g_autofree char *time = dup_time (pipsum_race_get_racer (self->race, i));
      const PipsumSecret secret = { PIPSUM_TOPIC_RACE, i };

      pipsum_cover_label (get_cell (self, COLUMN_STEPS, i), steps, pipsum_pane_get_secrets (self),
                          secret);
      pipsum_cover_label (get_cell (self, COLUMN_TIME, i), time, pipsum_pane_get_secrets (self),
                          secret);
    }
  gtk_button_set_label (self->again,
                        pipsum_race_is_running (self->race) ? _ ("Cancel") : _ ("Race Again"));
  show_progress (self);
}

static void
on_again (PipsumRaceView *self)
{
  if (pipsum_race_is_running (self->race))
    pipsum_race_cancel (self->race);
  else
    pipsum_race_start (self->race, self->raced->dice, self->raced->sides);
}

static GtkWidget *
new_cell (int column)
{
  const gboolean name = column == COLUMN_NAME;
  GtkWidget *cell =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                    name ? GTK_ALIGN_FILL : GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (cell), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", name, NULL));
  return cell;
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumRaceView *self = PIPSUM_RACE_VIEW (pane);

  self->race = pipsum_algorithm_model_get_race (pipsum_workspace_get_algorithm (workspace));
  self->raced = &pipsum_race_get_racer (self->race, 0)->exercise;
  for (guint racer = 0; racer < pipsum_race_get_n_racers (self->race); racer++)
    {
      const PipsumMethod *method = pipsum_race_get_racer (self->race, racer)->exercise.method;

      for (int column = 0; column < N_COLUMNS; column++)
        gtk_grid_attach (self->racers, new_cell (column), column, (int) racer + 1, 1, 1);
      gtk_label_set_text (get_cell (self, COLUMN_NAME, racer), pipsum_method_get_title (method));
    }
  pipsum_follow (self, self->race, "changed", G_CALLBACK (on_changed));
  pipsum_follow (self, pipsum_pane_get_answers (self), "changed", G_CALLBACK (on_changed));
  pipsum_follow (self, pipsum_race_get_runner (self->race), "notify::fraction",
                 G_CALLBACK (show_progress));
}

static void
pipsum_race_view_class_init (PipsumRaceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;

  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_FOLD_BOX);
  g_type_ensure (PIPSUM_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/algorithm/race-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumRaceView, chart);
  gtk_widget_class_bind_template_child (widget_class, PipsumRaceView, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumRaceView, again);
  gtk_widget_class_bind_template_child (widget_class, PipsumRaceView, title);
  gtk_widget_class_bind_template_child (widget_class, PipsumRaceView, racers);
  gtk_widget_class_bind_template_callback (widget_class, paint_chart);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
}

static void
pipsum_race_view_init (PipsumRaceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
