#include "ui/distribution/outcomes-view.h"

#include <glib/gi18n.h>

#include "ui/widgets/cover.h"

struct _PipsumOutcomesView
{
  PipsumDrawing parent_instance;

  PipsumDistributionModel *model;
  const PipsumDistributionState *state;
  PipsumRunner *runner;
  PipsumWhy *why;
  PipsumBoard *board;
  guint cursor;   /* the number of a spot */
  gboolean keyed; /* whether a key last moved it, so that it is shown */
};

G_DEFINE_FINAL_TYPE (PipsumOutcomesView, pipsum_outcomes_view, PIPSUM_TYPE_DRAWING)

PipsumOutcomes
pipsum_outcomes_of_state (const PipsumDistributionState *state)
{
  return (PipsumOutcomes){ state->selection, state->form, !state->answered, state->secrets };
}

const PipsumBoard *
pipsum_outcomes_view_get_board (PipsumOutcomesView *self)
{
  return self->board;
}

static void
describe (PipsumOutcomesView *self)
{
  const PipsumOutcomes outcomes = pipsum_outcomes_of_state (self->state);
  g_autofree char *description =
      self->board != NULL ? pipsum_outcomes_describe_board (&outcomes, self->board, self->cursor)
                          : pipsum_outcomes_describe_combinations (&outcomes, self->why);

  pipsum_drawing_describe (PIPSUM_DRAWING (self), description);
}

static void
paint_cursor (const PipsumOutcomesView *self, const PipsumCanvas *canvas)
{
  const PipsumBox box = pipsum_board_get_spot (self->board, self->cursor)->box;
  const double reach = 0.17 * self->board->em;

  pipsum_canvas_outline_box (
      canvas,
      (PipsumBox){ box.x - reach, box.y - reach, box.width + 2 * reach, box.height + 2 * reach },
      0.2 * box.height, reach, canvas->palette->text);
}

/* Only now is it known whether a grid can be read, and so what there is to describe. */
static double
pipsum_outcomes_view_paint (PipsumDrawing *drawing, const PipsumCanvas *canvas)
{
  PipsumOutcomesView *self = PIPSUM_OUTCOMES_VIEW (drawing);
  const PipsumOutcomes outcomes = pipsum_outcomes_of_state (self->state);

  g_clear_pointer (&self->board, pipsum_board_free);
  self->board = pipsum_outcomes_lay_out (&outcomes, canvas);
  if (self->board == NULL)
    pipsum_outcomes_paint_combinations (&outcomes, canvas, self->why);
  else
    {
      pipsum_outcomes_paint_board (&outcomes, canvas, self->board);
      if ((self->keyed ? gtk_widget_is_focus : gtk_widget_has_visible_focus) (GTK_WIDGET (self)))
        paint_cursor (self, canvas);
    }
  describe (self);
  return 0;
}

static gpointer
find_combinations (gpointer selection, PipsumProgress *progress, GError **error)
{
  return pipsum_outcomes_find_combinations (selection, progress, error);
}

static void
on_found (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumOutcomesView *self = owner;

  pipsum_runner_discard (self->why, (GDestroyNotify) pipsum_why_free);
  self->why = result;
  if (self->board == NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_selection (PipsumOutcomesView *self)
{
  static const PipsumJobType job = { find_combinations, on_found,
                                     (GDestroyNotify) pipsum_selection_unref,
                                     (GDestroyNotify) pipsum_why_free };

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->state->answered)
    pipsum_runner_submit (self->runner, &job, pipsum_selection_ref (self->state->selection));
  else
    {
      pipsum_runner_abandon (self->runner);
      on_found (self, NULL, NULL, NULL);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_recounted (PipsumOutcomesView *self)
{
  g_clear_pointer (&self->board, pipsum_board_free);
  self->cursor = 0;
}

static gboolean
move (PipsumOutcomesView *self, int across, int down)
{
  if (self->board == NULL)
    return FALSE;
  self->cursor = pipsum_board_step (self->board, self->cursor, across, down);
  self->keyed = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

static gboolean
move_across (GtkWidget *widget, int direction)
{
  return move (PIPSUM_OUTCOMES_VIEW (widget), direction, 0);
}

static gboolean
move_down (GtkWidget *widget, int direction)
{
  return move (PIPSUM_OUTCOMES_VIEW (widget), 0, direction);
}

static gboolean
toggle (GtkWidget *widget, int letter)
{
  PipsumOutcomesView *self = PIPSUM_OUTCOMES_VIEW (widget);
  gint64 faces[PIPSUM_BOARD_MAX_DICE];
  const PipsumBoardSpot *spot;

  if (self->board == NULL)
    return FALSE;
  spot = pipsum_board_get_spot (self->board, self->cursor);
  pipsum_board_get_faces (self->board, spot, faces);
  if (spot->die == PIPSUM_SPOT_CELL)
    pipsum_distribution_model_toggle_outcome (self->model, letter, faces);
  else
    pipsum_distribution_model_toggle_face (self->model, letter, spot->die, faces[spot->die]);
  return TRUE;
}

static gboolean
start_again (GtkWidget *widget, int unused)
{
  const PipsumOutcomesView *self = PIPSUM_OUTCOMES_VIEW (widget);

  if (!self->state->chosen)
    return FALSE;
  pipsum_distribution_model_set_event (self->model, PIPSUM_A, NULL);
  return TRUE;
}

const PipsumKey pipsum_outcomes_keys[] = {
  { N_ ("Move to the next cell or die"), "Left|KP_Left", NULL, move_across, -1 },
  { NULL, "Right|KP_Right", NULL, move_across, 1 },
  { NULL, "Up|KP_Up", NULL, move_down, -1 },
  { NULL, "Down|KP_Down", NULL, move_down, 1 },
  { N_ ("Put it in A, or take it out"), "space|Return|KP_Enter", NULL, toggle, PIPSUM_A },
  { N_ ("Put it in B, or take it out"), "<Shift>space|<Shift>Return", NULL, toggle, PIPSUM_B },
  { N_ ("Start A again"), "Escape", NULL, start_again },
  { NULL },
};

static void
on_pressed (PipsumOutcomesView *self, int n_presses, double x, double y, GtkEventController *click)
{
  const int index = self->board != NULL ? pipsum_board_find (self->board, x, y) : -1;
  const gboolean shift =
      (gtk_event_controller_get_current_event_state (click) & GDK_SHIFT_MASK) != 0;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (index < 0)
    return;
  self->cursor = index;
  self->keyed = FALSE;
  toggle (GTK_WIDGET (self), shift ? PIPSUM_B : PIPSUM_A);
}

static void
on_revealed (PipsumOutcomesView *self)
{
  pipsum_cover_drawing (GTK_WIDGET (self), self->state->secrets, PIPSUM_OUTCOMES_SECRET);
  pipsum_drawing_describe (PIPSUM_DRAWING (self), "");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pipsum_outcomes_view_bind (PipsumOutcomesView *self, PipsumDistributionModel *model)
{
  self->model = model;
  self->state = pipsum_distribution_model_get_state (model);
  pipsum_follow (self, model, "recounted", G_CALLBACK (on_recounted));
  pipsum_follow (self, model, "selection-changed", G_CALLBACK (follow_selection));
  pipsum_follow (self, model, "revealed", G_CALLBACK (on_revealed));
  g_signal_connect_after (self, "map", G_CALLBACK (follow_selection), NULL);
}

static void
pipsum_outcomes_view_finalize (GObject *object)
{
  PipsumOutcomesView *self = PIPSUM_OUTCOMES_VIEW (object);

  pipsum_runner_close (self->runner);
  g_clear_pointer (&self->why, pipsum_why_free);
  g_clear_pointer (&self->board, pipsum_board_free);

  G_OBJECT_CLASS (pipsum_outcomes_view_parent_class)->finalize (object);
}

static void
pipsum_outcomes_view_class_init (PipsumOutcomesViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_outcomes_view_finalize;
  PIPSUM_DRAWING_CLASS (klass)->paint = pipsum_outcomes_view_paint;
  pipsum_keys_add_to_class (pipsum_outcomes_keys, GTK_WIDGET_CLASS (klass));
}

static void
pipsum_outcomes_view_init (PipsumOutcomesView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->runner = pipsum_runner_new (self);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Sample space"), -1);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
