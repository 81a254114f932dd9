#include "ui/experiment/chart-pane.h"

#include <glib/gi18n.h>

#include "model/experiment/experiment-groups.h"
#include "paint/experiment/bars.h"
#include "ui/experiment/snapshot.h"
#include "ui/experiment/throw-bar.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/notice.h"

#define THROWS_LISTED 4
#define NO_ROW (-1)

struct _PipsumChartPane
{
  PipsumPane parent_instance;

  GtkWidget *throw_bar;
  GtkWidget *tap_bar;
  GtkEditable *called;
  GtkLabel *latest;
  GtkWidget *take_back;
  PipsumNotice *tap_notice;
  PipsumDrawing *histogram;

  PipsumWorkspace *workspace;
  PipsumExperiment *experiment;
  PipsumTapper *tapper;
  PipsumPlot plot;
  int pointed; /* the row under the pointer, while throws are tapped in */
};

G_DEFINE_FINAL_TYPE (PipsumChartPane, pipsum_chart_pane, PIPSUM_TYPE_PANE)

static const PipsumLineup *
get_lineup (const PipsumChartPane *self)
{
  return pipsum_experiment_get_results (self->experiment)->lineup;
}

static double
paint_histogram (PipsumChartPane *self, const PipsumCanvas *canvas)
{
  g_autoptr (PipsumExperimentSnapshot) snapshot = pipsum_experiment_snapshot_new (self->workspace);
  PipsumObservation observation = snapshot->observation;
  gint64 pointed = 0;

  observation.sunk = 1 - pipsum_drawing_get_progress (self->histogram);
  if (self->pointed != NO_ROW)
    {
      pointed = pipsum_lineup_get_sum (observation.lineup, self->pointed);
      observation.pointed = &pointed;
    }
  self->plot = pipsum_paint_histogram (&observation, canvas);
  return 0;
}

/* The legend and the heights are no score. */
static int
find_row (const PipsumChartPane *self, double x, double y)
{
  const PipsumBox box = self->plot.box;

  return pipsum_tapper_is_on (self->tapper) && x >= box.x && x < box.x + box.width && y >= box.y
                 && y < gtk_widget_get_height (GTK_WIDGET (self->histogram))
             ? (int) pipsum_plot_find_row (&self->plot, get_lineup (self), x)
             : NO_ROW;
}

static void
point_at (PipsumChartPane *self, int row)
{
  if (row == self->pointed)
    return;
  self->pointed = row;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->histogram), row != NO_ROW ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->histogram));
}

static void
on_motion (PipsumChartPane *self, double x, double y)
{
  point_at (self, find_row (self, x, y));
}

static void
on_leave (PipsumChartPane *self)
{
  point_at (self, NO_ROW);
}

static void
on_released (PipsumChartPane *self, int n_press, double x, double y)
{
  const int row = find_row (self, x, y);
  g_autoptr (GError) error = NULL;

  if (row != NO_ROW)
    {
      pipsum_tapper_add (self->tapper, pipsum_lineup_get_sum (get_lineup (self), row), &error);
      pipsum_notice_show (self->tap_notice, error != NULL ? error->message : NULL);
    }
  else if (n_press == 1 && !pipsum_tapper_is_on (self->tapper)
           && pipsum_experiment_get_results (self->experiment)->source == PIPSUM_SOURCE_REAL)
    pipsum_toast (GTK_WIDGET (self), _ ("To count throws by clicking, turn on Tap In"));
}

static gboolean
add_typed (GtkWidget *entry, int unused)
{
  PipsumChartPane *self =
      PIPSUM_CHART_PANE (gtk_widget_get_ancestor (entry, PIPSUM_TYPE_CHART_PANE));
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->called)));
  g_autoptr (GError) error = NULL;

  if (*text == '\0' || pipsum_tapper_add_text (self->tapper, text, &error))
    gtk_editable_set_text (self->called, "");
  else
    gtk_editable_select_region (self->called, 0, -1);
  pipsum_notice_show (self->tap_notice, error != NULL ? error->message : NULL);
  return TRUE;
}

const PipsumKey pipsum_tap_keys[] = {
  { N_ ("Add the score that was typed"), "Return|KP_Enter", .func = add_typed },
  { N_ ("Stop tapping in"), "Escape", "win.tap-throws" },
  { NULL },
};

static void
take_back (PipsumChartPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->called));
  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
}

static char *
dup_latest (const PipsumObservation *observation)
{
  g_autoptr (GString) list = g_string_new (observation->n_throws > THROWS_LISTED ? "…" : "");

  if (observation->n_throws == 0)
    return g_strdup (_ ("Click each score that is called"));
  for (guint i = observation->n_throws - MIN (observation->n_throws, THROWS_LISTED);
       i < observation->n_throws; i++)
    {
      g_autofree char *score = pipsum_scale_dup_score (
          pipsum_lineup_get_scale (observation->lineup), observation->throws[i]);

      g_string_append_printf (list, "%s%s", list->len > 0 ? "  " : "", score);
    }
  /* Translators: %s is a list of scores. */
  return g_strdup_printf (_ ("Added: %s"), list->str);
}

/* NULL if there is only one group. */
static char *
dup_destination (const PipsumChartPane *self)
{
  const PipsumGroups *groups = pipsum_experiment_get_groups (self->experiment);
  g_autofree char *title = pipsum_group_dup_title (
      pipsum_groups_get (groups, pipsum_experiment_get_current_group (self->experiment)));

  /* Translators: %s is the name of a group of pupils. */
  return pipsum_groups_get_length (groups) > 1 ? g_strdup_printf (_ ("Counting for %s"), title)
                                               : NULL;
}

static void
show_tapping (PipsumChartPane *self, const PipsumObservation *observation)
{
  g_autofree char *latest = dup_latest (observation);
  g_autofree char *destination = observation->tapping ? dup_destination (self) : NULL;
  g_autofree char *shown = g_strjoin ("\n", latest, destination, NULL);
  g_autofree char *spoken = g_strjoin ("\n", shown, observation->label, NULL);

  gtk_label_set_text (self->latest, shown);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->called),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  gtk_widget_set_sensitive (self->take_back,
                            observation->n_throws > 0
                                && pipsum_experiment_peek (self->experiment, PIPSUM_UNDO)
                                       == PIPSUM_CHANGE_COUNT);
}

/* The focus leaves a bar before it goes. */
static void
show_bar (PipsumChartPane *self)
{
  const gboolean tapping = pipsum_tapper_is_on (self->tapper);
  GtkWidget *going = tapping ? self->throw_bar : self->tap_bar;

  gtk_widget_set_visible (tapping ? self->tap_bar : self->throw_bar, TRUE);
  g_object_set (self, "focus-target", tapping ? GTK_WIDGET (self->called) : self->throw_bar, NULL);
  if (tapping || gtk_widget_get_focus_child (going) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (going, FALSE);
  gtk_editable_set_text (self->called, "");
  pipsum_notice_show (self->tap_notice, NULL);
  point_at (self, NO_ROW);
}

static void
on_changed (PipsumChartPane *self)
{
  g_autoptr (PipsumExperimentSnapshot) snapshot = pipsum_experiment_snapshot_new (self->workspace);
  g_autofree char *words = pipsum_histogram_describe (&snapshot->observation);

  show_tapping (self, &snapshot->observation);
  pipsum_drawing_describe (self->histogram, words);
  gtk_widget_queue_draw (GTK_WIDGET (self->histogram));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumChartPane *self = PIPSUM_CHART_PANE (pane);

  self->workspace = workspace;
  self->experiment = pipsum_workspace_get_experiment (workspace);
  self->tapper = pipsum_workspace_get_experiment_models (workspace)->tapper;
  g_signal_connect_object (pipsum_pane_get_answers (self), "notify::hidden",
                           G_CALLBACK (pipsum_drawing_animate), self->histogram, G_CONNECT_SWAPPED);
  pipsum_follow (self, self->tapper, "notify::tap-throws", G_CALLBACK (show_bar));
  pipsum_experiment_snapshot_follow (self, workspace, G_CALLBACK (on_changed));
}

static void
pipsum_chart_pane_class_init (PipsumChartPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_THROW_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/experiment/chart-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, throw_bar);
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, tap_bar);
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, called);
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, latest);
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, take_back);
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, tap_notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumChartPane, histogram);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, paint_histogram);
  gtk_widget_class_bind_template_callback (widget_class, take_back);
}

static void
pipsum_chart_pane_init (PipsumChartPane *self)
{
  self->pointed = NO_ROW;
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_keys_add_to_widget (pipsum_tap_keys, GTK_WIDGET (self->called));
}
