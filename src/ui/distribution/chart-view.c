#include "ui/distribution/chart-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/frame.h"

#define BUTTON_ZOOM 2.0
#define WHEEL_ZOOM 1.25

struct _PipsumChartView
{
  PipsumDrawing parent_instance;

  PipsumModel *model;
  GtkWidget *buttons;
  PipsumRange frame;
  gboolean wants_whole_span;
  gboolean reframed; /* for new rolls, which an old selection in their tail must not pull aside */
  PipsumPlot plot;

  /* A selection made here runs from the anchor to the cursor, and the keys move the cursor. */
  gint64 anchor;
  gint64 cursor;
  gboolean selecting;
  double pointer_x; /* NAN while the pointer is elsewhere */
};

G_DEFINE_FINAL_TYPE (PipsumChartView, pipsum_chart_view, PIPSUM_TYPE_DRAWING)

static const PipsumLineup *
get_lineup (const PipsumChartView *self)
{
  return pipsum_model_get_lineup (self->model);
}

PipsumChart
pipsum_chart_view_get_chart (PipsumChartView *self)
{
  return (PipsumChart){
    .lineup = get_lineup (self),
    .view = pipsum_model_get_view (self->model),
    .form = pipsum_model_get_form (self->model),
    .log_scale = pipsum_model_get_log_scale (self->model),
    .normal_curve = pipsum_model_get_normal_curve (self->model),
    .frame = self->frame,
    .selection = pipsum_model_get_selection (self->model),
  };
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
  const PipsumLineup *lineup = get_lineup (self);
  const double exact = pipsum_plot_get_sum (&self->plot, x);
  const double target = fmin (fmax (exact, (double) self->frame.from), (double) self->frame.to);
  const gsize n_below = pipsum_lineup_find_rows (
      lineup, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, (gint64) floor (target)), NULL);
  const gint64 below = pipsum_lineup_get_sum (lineup, n_below - 1);
  const gint64 above =
      pipsum_lineup_get_sum (lineup, MIN (n_below, pipsum_lineup_get_n_rows (lineup) - 1));

  return target - (double) below <= (double) above - target ? below : above;
}

static double
pipsum_chart_view_paint (PipsumDrawing *figure, const PipsumCanvas *canvas)
{
  PipsumChartView *self = PIPSUM_CHART_VIEW (figure);
  PipsumChart chart = pipsum_chart_view_get_chart (self);

  chart.corner = gtk_widget_get_width (self->buttons);
  self->plot = pipsum_chart_paint (&chart, canvas);
  if (self->pointer_x >= self->plot.box.x
      && pipsum_range_contains (self->frame, find_sum (self, self->pointer_x)))
    pipsum_chart_paint_readout (&chart, canvas, &self->plot, find_sum (self, self->pointer_x));
  return 0;
}

static void
set_frame (PipsumChartView *self, PipsumRange frame)
{
  const gboolean whole = pipsum_range_equal (frame, pipsum_lineup_get_span (get_lineup (self)));

  self->frame = frame;
  self->wants_whole_span = self->wants_whole_span && whole;
  g_object_notify (G_OBJECT (self), "whole-span");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
reset_frame (PipsumChartView *self)
{
  set_frame (self, self->wants_whole_span ? pipsum_lineup_get_span (get_lineup (self))
                                          : pipsum_frame_fit (get_lineup (self)));
}

static void
zoom (PipsumChartView *self, double factor, double anchor)
{
  set_frame (self, pipsum_frame_zoom (get_lineup (self), self->frame, factor, anchor));
}

static double
get_zoom_anchor (const PipsumChartView *self)
{
  return pipsum_range_contains (self->frame, self->cursor)
             ? (double) self->cursor
             : ((double) self->frame.from + (double) self->frame.to) / 2;
}

void
pipsum_chart_view_zoom_in (PipsumChartView *self)
{
  zoom (self, 1 / BUTTON_ZOOM, get_zoom_anchor (self));
}

void
pipsum_chart_view_zoom_out (PipsumChartView *self)
{
  zoom (self, BUTTON_ZOOM, get_zoom_anchor (self));
}

static void
describe (PipsumChartView *self)
{
  const PipsumChart chart = pipsum_chart_view_get_chart (self);
  g_autofree char *description = pipsum_chart_describe (&chart, self->cursor);

  pipsum_drawing_describe (PIPSUM_DRAWING (self), description);
}

static void
on_selection_changed (PipsumChartView *self)
{
  const PipsumRange selection = pipsum_model_get_selection (self->model);
  const PipsumRange shown =
      pipsum_range_intersect (selection, pipsum_lineup_get_span (get_lineup (self)));

  if (!self->selecting)
    {
      self->anchor = selection.from == PIPSUM_OPEN_BELOW ? shown.to : shown.from;
      self->cursor = selection.to == PIPSUM_OPEN_ABOVE ? shown.from : shown.to;
      if (!self->reframed && pipsum_range_is_empty (pipsum_range_intersect (shown, self->frame)))
        set_frame (self, pipsum_frame_reveal (get_lineup (self), self->frame, self->cursor));
    }
  self->reframed = FALSE;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_lineup_changed (PipsumChartView *self)
{
  reset_frame (self);
  self->reframed = TRUE;
}

/* One bar stands for what the view asks: in At Least, that sum and all above it. */
static void
move_cursor (PipsumChartView *self, gint64 sum, gboolean extend)
{
  self->cursor = sum;
  if (!extend)
    self->anchor = sum;
  self->selecting = TRUE;
  if (self->anchor == sum)
    pipsum_model_select (self->model,
                         pipsum_range_for_view (pipsum_model_get_view (self->model), sum));
  else
    pipsum_model_select (self->model,
                         PIPSUM_RANGE (MIN (self->anchor, sum), MAX (self->anchor, sum)));
  self->selecting = FALSE;
}

static void
move_by_rows (PipsumChartView *self, gint64 rows, gboolean extend)
{
  const PipsumLineup *lineup = get_lineup (self);
  gsize below = 0;
  const gboolean on_a_row =
      pipsum_lineup_find_rows (lineup, PIPSUM_RANGE (self->cursor, self->cursor), &below) > 0;
  const gint64 row = (gint64) below + rows - (rows > 0 && !on_a_row);
  const gint64 sum = pipsum_lineup_get_sum (
      lineup, CLAMP (row, 0, (gint64) pipsum_lineup_get_n_rows (lineup) - 1));

  set_frame (self, pipsum_frame_reveal (lineup, self->frame, sum));
  move_cursor (self, sum, extend);
}

/* How many rows @key moves the cursor; 0 if it is not such a key. */
static gint64
count_rows_for_key (const PipsumChartView *self, guint key)
{
  const gint64 page =
      (gint64) pipsum_lineup_find_rows (get_lineup (self), self->frame, NULL) / 10 + 1;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return -1;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return 1;
    case GDK_KEY_Page_Up:
      return -page;
    case GDK_KEY_Page_Down:
      return page;
    case GDK_KEY_Home:
      return G_MININT32;
    case GDK_KEY_End:
      return G_MAXINT32;
    default:
      return 0;
    }
}

static gboolean
on_key_pressed (PipsumChartView *self, guint key, guint keycode, GdkModifierType state)
{
  const gint64 rows = count_rows_for_key (self, key);
  const gboolean control = (state & GDK_CONTROL_MASK) != 0;
  const gunichar character = gdk_keyval_to_unicode (key);

  if ((state & GDK_ALT_MASK) != 0 || control != (gdk_keyval_to_lower (key) == GDK_KEY_a))
    return GDK_EVENT_PROPAGATE;

  if (control)
    pipsum_model_select (self->model, PIPSUM_RANGE_ALL);
  else if (rows != 0)
    move_by_rows (self, rows, (state & GDK_SHIFT_MASK) != 0);
  else if (character == '+' || character == '=')
    pipsum_chart_view_zoom_in (self);
  else if (character == '-')
    pipsum_chart_view_zoom_out (self);
  else if (character == '0')
    g_object_set (self, "whole-span", !self->wants_whole_span, NULL);
  else if (key == GDK_KEY_Escape && pipsum_model_has_choice (self->model))
    pipsum_model_select (self->model, PIPSUM_RANGE_NONE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
has_shift (gpointer controller)
{
  return (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;
}

static void
on_drag_begin (PipsumChartView *self, double x, double y, GtkGestureDrag *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_cursor (self, find_sum (self, x), has_shift (drag));
}

static void
on_drag_update (PipsumChartView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;

  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  move_cursor (self, find_sum (self, x + dx), TRUE);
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

  if (has_shift (scroll) || fabs (dx) > fabs (dy))
    set_frame (self, pipsum_frame_pan (get_lineup (self), self->frame,
                                       (dx + dy) * unit
                                           * (double) (self->frame.to - self->frame.from) / 10));
  else if (dy != 0)
    zoom (self, pow (WHEEL_ZOOM, CLAMP (dy * unit, -8, 8)),
          isnan (self->pointer_x) ? get_zoom_anchor (self)
                                  : (double) find_sum (self, self->pointer_x));
  return GDK_EVENT_STOP;
}

void
pipsum_chart_view_bind (PipsumChartView *self, PipsumModel *model, GtkWidget *buttons)
{
  self->model = model;
  self->buttons = buttons;
  reset_frame (self);
  on_selection_changed (self);
  g_signal_connect_object (model, "lineup-changed", G_CALLBACK (on_lineup_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
pipsum_chart_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PIPSUM_CHART_VIEW (object)->wants_whole_span);
}

static void
pipsum_chart_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumChartView *self = PIPSUM_CHART_VIEW (object);

  if (self->wants_whole_span == g_value_get_boolean (value))
    return;
  self->wants_whole_span = g_value_get_boolean (value);
  reset_frame (self);
}

static void
pipsum_chart_view_class_init (PipsumChartViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_chart_view_get_property;
  object_class->set_property = pipsum_chart_view_set_property;
  PIPSUM_DRAWING_CLASS (klass)->paint = pipsum_chart_view_paint;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("whole-span", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
pipsum_chart_view_init (PipsumChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->pointer_x = NAN;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Chart"),
                                  -1);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
}
