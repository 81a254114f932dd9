#include "ui/distribution/chart-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/frame.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/pane.h"

#define BUTTON_ZOOM 2.0
#define WHEEL_ZOOM 1.25
/* A distance for the keys. Any other is a number of rows. */
#define A_TENTH 2

struct _PipsumChartView
{
  PipsumDrawing parent_instance;

  PipsumDistributionModel *model;
  const PipsumDistributionState *state;
  GtkWidget *buttons;
  PipsumPlot plot;

  /* A selection made here runs from the anchor to the cursor, and the keys move the cursor. */
  gint64 anchor;
  gint64 cursor;
  gboolean selecting;
  gboolean roaming;  /* the keys have moved the cursor alone, so it is shown */
  gboolean on_cover; /* the button went down on a "?", and has not been dragged off it */
  double pointer_x;  /* NAN while the pointer is elsewhere */
};

G_DEFINE_FINAL_TYPE (PipsumChartView, pipsum_chart_view, PIPSUM_TYPE_DRAWING)

PipsumChart
pipsum_chart_of_state (const PipsumDistributionState *state)
{
  return (PipsumChart){ state->lineup,       state->view,
                        state->form,         state->log_scale,
                        state->normal_curve, state->frame,
                        state->selection,    .secrets = state->secrets };
}

const PipsumPlot *
pipsum_chart_view_get_plot (PipsumChartView *self)
{
  return &self->plot;
}

/* The possible sum nearest to @x, or to the edge of the chart if @x is beyond it. */
static gint64
find_sum (const PipsumChartView *self, double x)
{
  const PipsumLineup *lineup = self->state->lineup;
  const double exact = pipsum_plot_get_sum (&self->plot, x);
  const double target =
      fmin (fmax (exact, (double) self->state->frame.from), (double) self->state->frame.to);
  const gsize n_below = pipsum_lineup_find_rows (
      lineup, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, (gint64) floor (target)), NULL);
  const gint64 below = pipsum_lineup_get_sum (lineup, n_below - 1);
  const gint64 above =
      pipsum_lineup_get_sum (lineup, MIN (n_below, pipsum_lineup_get_n_rows (lineup) - 1));

  return target - (double) below <= (double) above - target ? below : above;
}

static double
pipsum_chart_view_paint (PipsumDrawing *drawing, const PipsumCanvas *canvas)
{
  PipsumChartView *self = PIPSUM_CHART_VIEW (drawing);
  PipsumChart chart = pipsum_chart_of_state (self->state);

  chart.corner = gtk_widget_get_visible (self->buttons) ? gtk_widget_get_width (self->buttons) : 0;
  /* Under a lesson's question, a bar that nobody chose would look like a hint. */
  if (chart.secrets != NULL && !self->state->chosen && self->state->events[PIPSUM_B] == NULL
      && pipsum_pane_is_folded (gtk_widget_get_ancestor (GTK_WIDGET (self), PIPSUM_TYPE_PANE)))
    chart.selection = NULL;
  chart.sunk = chart.secrets == NULL ? 1 - pipsum_drawing_get_progress (drawing) : 0;
  self->plot = pipsum_chart_paint (&chart, canvas);
  if (self->pointer_x >= self->plot.box.x
      && self->pointer_x <= self->plot.box.x + self->plot.box.width
      && pipsum_range_contains (self->state->frame, find_sum (self, self->pointer_x)))
    pipsum_chart_paint_readout (&chart, canvas, &self->plot, find_sum (self, self->pointer_x));
  else if (self->roaming && pipsum_range_contains (self->state->frame, self->cursor))
    pipsum_chart_paint_readout (&chart, canvas, &self->plot, self->cursor);
  return 0;
}

static void
zoom (PipsumChartView *self, double factor, double anchor)
{
  pipsum_distribution_model_set_frame (
      self->model, pipsum_frame_zoom (self->state->lineup, self->state->frame, factor, anchor));
}

static double
get_zoom_anchor (const PipsumChartView *self)
{
  return pipsum_range_contains (self->state->frame, self->cursor)
             ? (double) self->cursor
             : ((double) self->state->frame.from + (double) self->state->frame.to) / 2;
}

gboolean
pipsum_chart_view_zoom (GtkWidget *widget, int direction)
{
  zoom (PIPSUM_CHART_VIEW (widget), pow (BUTTON_ZOOM, -direction),
        get_zoom_anchor (PIPSUM_CHART_VIEW (widget)));
  return TRUE;
}

/* The chance of the selection is for its panel to say. That leaves a bar that was reached without
 * selecting it, or that is revealed among hidden ones. */
static char *
dup_words (gpointer view)
{
  const PipsumChartView *self = view;
  const PipsumChart chart = pipsum_chart_of_state (self->state);
  const gboolean revealed =
      chart.secrets != NULL
      && !pipsum_secrets_hide (chart.secrets, PIPSUM_SECRET (chart.view, self->cursor));

  return self->roaming || revealed ? pipsum_chart_describe_bar (&chart, self->cursor) : NULL;
}

static void
describe (PipsumChartView *self)
{
  const PipsumChart chart = pipsum_chart_of_state (self->state);
  g_autofree char *description = pipsum_chart_describe (&chart);

  pipsum_drawing_describe (PIPSUM_DRAWING (self), description);
  pipsum_announce_news (self, dup_words);
}

static void
on_selection_changed (PipsumChartView *self)
{
  const PipsumRange selection = self->state->selection->range;
  const PipsumRange shown =
      pipsum_range_intersect (selection, pipsum_lineup_get_span (self->state->lineup));

  if (!self->selecting && pipsum_range_is_empty (shown))
    self->anchor = self->cursor =
        CLAMP (self->cursor, self->state->frame.from, self->state->frame.to);
  else if (!self->selecting)
    {
      self->roaming = FALSE;
      self->anchor = selection.from == PIPSUM_OPEN_BELOW ? shown.to : shown.from;
      self->cursor = selection.to == PIPSUM_OPEN_ABOVE ? shown.from : shown.to;
    }
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* One bar stands for what the view asks: in At Least, that sum and all above it. */
static void
move_cursor (PipsumChartView *self, gint64 sum, gboolean extend)
{
  self->cursor = sum;
  self->roaming = FALSE;
  if (!extend)
    self->anchor = sum;
  self->selecting = TRUE;
  if (self->anchor == sum)
    pipsum_distribution_model_select (self->model, pipsum_range_for_view (self->state->view, sum));
  else
    pipsum_distribution_model_select (
        self->model, PIPSUM_RANGE (MIN (self->anchor, sum), MAX (self->anchor, sum)));
  self->selecting = FALSE;
}

/* Brings into view the sum that lies @distance from the cursor. */
static gint64
reach (PipsumChartView *self, int distance)
{
  const PipsumLineup *lineup = self->state->lineup;
  const gint64 tenth = (gint64) pipsum_lineup_find_rows (lineup, self->state->frame, NULL) / 10 + 1;
  const gint64 rows = ABS (distance) == A_TENTH ? distance / A_TENTH * tenth : distance;
  gsize below = 0;
  const gboolean on_a_row =
      pipsum_lineup_find_rows (lineup, PIPSUM_RANGE (self->cursor, self->cursor), &below) > 0;
  const gint64 row = (gint64) below + rows - (rows > 0 && !on_a_row);
  const gint64 sum = pipsum_lineup_get_sum (
      lineup, CLAMP (row, 0, (gint64) pipsum_lineup_get_n_rows (lineup) - 1));

  pipsum_distribution_model_set_frame (self->model,
                                       pipsum_frame_reveal (lineup, self->state->frame, sum));
  return sum;
}

static gboolean
step (GtkWidget *widget, int distance)
{
  move_cursor (PIPSUM_CHART_VIEW (widget), reach (PIPSUM_CHART_VIEW (widget), distance), FALSE);
  return TRUE;
}

static gboolean
extend (GtkWidget *widget, int distance)
{
  move_cursor (PIPSUM_CHART_VIEW (widget), reach (PIPSUM_CHART_VIEW (widget), distance), TRUE);
  return TRUE;
}

static gboolean
roam (GtkWidget *widget, int distance)
{
  PipsumChartView *self = PIPSUM_CHART_VIEW (widget);

  self->anchor = self->cursor = reach (self, distance);
  self->roaming = TRUE;
  describe (self);
  return TRUE;
}

static gboolean
toggle (GtkWidget *widget, int unused)
{
  PipsumChartView *self = PIPSUM_CHART_VIEW (widget);

  self->selecting = TRUE;
  pipsum_distribution_model_toggle_score (self->model, self->cursor);
  self->selecting = FALSE;
  return TRUE;
}

static gboolean
reveal (GtkWidget *widget, int unused)
{
  const PipsumChartView *self = PIPSUM_CHART_VIEW (widget);

  pipsum_reveal (widget, PIPSUM_SECRET (self->state->view, self->cursor));
  return self->state->secrets != NULL;
}

static gboolean
select_all (GtkWidget *widget, int all)
{
  const PipsumChartView *self = PIPSUM_CHART_VIEW (widget);
  const gboolean changes = all || self->state->chosen;

  if (changes)
    pipsum_distribution_model_select (self->model, all ? PIPSUM_RANGE_ALL : PIPSUM_RANGE_NONE);
  return changes;
}

const PipsumKey pipsum_chart_keys[] = {
  { N_ ("Select the next score"), "Left|KP_Left", NULL, step, -1 },
  { NULL, "Right|KP_Right", NULL, step, 1 },
  { N_ ("Extend the selection"), "<Shift>Left|<Shift>KP_Left", NULL, extend, -1 },
  { NULL, "<Shift>Right|<Shift>KP_Right", NULL, extend, 1 },
  { N_ ("Move without selecting"), "<Control>Left|<Control>KP_Left", NULL, roam, -1 },
  { NULL, "<Control>Right|<Control>KP_Right", NULL, roam, 1 },
  { N_ ("Add or remove this score"), "space|<Control>space", NULL, toggle },
  { N_ ("Reveal this bar"), "Return|KP_Enter", NULL, reveal },
  { N_ ("Move by a tenth of the chart"), "Page_Up", NULL, step, -A_TENTH },
  { NULL, "Page_Down", NULL, step, A_TENTH },
  { N_ ("Extend by a tenth"), "<Shift>Page_Up", NULL, extend, -A_TENTH },
  { NULL, "<Shift>Page_Down", NULL, extend, A_TENTH },
  { N_ ("Select the lowest or the highest score"), "Home", NULL, step, -G_MAXINT },
  { NULL, "End", NULL, step, G_MAXINT },
  { N_ ("Extend to the lowest or the highest score"), "<Shift>Home", NULL, extend, -G_MAXINT },
  { NULL, "<Shift>End", NULL, extend, G_MAXINT },
  { N_ ("Select all scores"), "<Control>a", NULL, select_all, TRUE },
  { N_ ("Select the most likely score"), "Escape", NULL, select_all, FALSE },
  { N_ ("Zoom in or out"), "plus|equal|KP_Add", NULL, pipsum_chart_view_zoom, 1 },
  { NULL, "minus|KP_Subtract", NULL, pipsum_chart_view_zoom, -1 },
  { N_ ("Show the whole span"), "0|KP_0", "win.whole-span" },
  { NULL },
};

static gboolean
is_held (gpointer controller, GdkModifierType key)
{
  return (gtk_event_controller_get_current_event_state (controller) & key) != 0;
}

static gboolean
is_on_cover (PipsumChartView *self, double x, double y)
{
  const PipsumChart chart = pipsum_chart_of_state (self->state);

  return pipsum_chart_has_cover_at (&chart, &self->plot, find_sum (self, x), y,
                                    pipsum_widget_get_em (GTK_WIDGET (self)));
}

static void
on_drag_begin (PipsumChartView *self, double x, double y, GtkGestureDrag *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (x > self->plot.box.x + self->plot.box.width)
    gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
  else if (is_held (drag, GDK_CONTROL_MASK))
    {
      self->anchor = self->cursor = find_sum (self, x);
      toggle (GTK_WIDGET (self), 0);
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
    }
  else if (!is_held (drag, GDK_SHIFT_MASK) && is_on_cover (self, x, y))
    {
      self->anchor = self->cursor = find_sum (self, x);
      self->on_cover = TRUE;
    }
  else
    move_cursor (self, find_sum (self, x), is_held (drag, GDK_SHIFT_MASK));
}

static void
on_drag_update (PipsumChartView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;

  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  self->on_cover = self->on_cover && fabs (dx) < pipsum_widget_get_em (GTK_WIDGET (self)) / 2;
  if (!self->on_cover)
    move_cursor (self, find_sum (self, x + dx), TRUE);
}

/* A click on a "?" selects nothing, so that the question stays. */
static void
on_drag_end (PipsumChartView *self)
{
  if (self->on_cover)
    reveal (GTK_WIDGET (self), 0);
  self->on_cover = FALSE;
}

static void
on_motion (PipsumChartView *self, double x)
{
  self->pointer_x = x;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (PipsumChartView *self)
{
  on_motion (self, NAN);
}

static gboolean
on_scroll (PipsumChartView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  /* A touchpad reports pixels where a wheel reports notches. */
  const double unit =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? 1 : 0.05;

  if (is_held (scroll, GDK_SHIFT_MASK) || fabs (dx) > fabs (dy))
    pipsum_distribution_model_set_frame (
        self->model,
        pipsum_frame_pan (self->state->lineup, self->state->frame,
                          (dx + dy) * unit
                              * (double) (self->state->frame.to - self->state->frame.from) / 10));
  else if (dy != 0)
    zoom (self, pow (WHEEL_ZOOM, CLAMP (dy * unit, -8, 8)),
          isnan (self->pointer_x) ? get_zoom_anchor (self)
                                  : (double) find_sum (self, self->pointer_x));
  return GDK_EVENT_STOP;
}

void
pipsum_chart_view_bind (PipsumChartView *self, PipsumDistributionModel *model, GtkWidget *buttons)
{
  self->model = model;
  self->state = pipsum_distribution_model_get_state (model);
  self->buttons = buttons;
  pipsum_follow (self, model, "selection-changed", G_CALLBACK (on_selection_changed));
  pipsum_follow (self, model, "reframed revealed notify", G_CALLBACK (gtk_widget_queue_draw));
  pipsum_follow (self, model, "revealed", G_CALLBACK (describe));
}

static void
pipsum_chart_view_class_init (PipsumChartViewClass *klass)
{
  PIPSUM_DRAWING_CLASS (klass)->paint = pipsum_chart_view_paint;
  pipsum_keys_add_to_class (pipsum_chart_keys, GTK_WIDGET_CLASS (klass));
}

static void
pipsum_chart_view_init (PipsumChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->pointer_x = NAN;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Chart"),
                                  -1);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
}
