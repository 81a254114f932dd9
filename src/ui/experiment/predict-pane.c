#include "ui/experiment/predict-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "paint/experiment/bars.h"
#include "paint/experiment/draft.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/drawing.h"

struct _PipsumPredictPane
{
  PipsumPane parent_instance;

  GtkLabel *question;
  PipsumDrawing *draft;

  PipsumRolls *rolls;
  PipsumPredictor *predictor;
  PipsumLineup *lineup; /* of the first roll alone */
  PipsumPlot plot;
  int cursor;
};

G_DEFINE_FINAL_TYPE (PipsumPredictPane, pipsum_predict_pane, PIPSUM_TYPE_PANE)

static PipsumPredictionDraft
get_draft (const PipsumPredictPane *self)
{
  return (PipsumPredictionDraft){ self->lineup, pipsum_predictor_get_draft (self->predictor),
                                  self->cursor };
}

static double
paint_draft (PipsumPredictPane *self, const PipsumCanvas *canvas)
{
  const PipsumPredictionDraft draft = get_draft (self);

  self->plot = pipsum_prediction_draft_paint (&draft, canvas);
  return 0;
}

static const char *
get_question (const PipsumPrediction *prediction)
{
  if (prediction->n_values == 0)
    return _ ("These dice have too many scores to point at each one.");
  return prediction->kind == PIPSUM_PREDICT_HANDS
             ? _ ("Which score is the most likely? Click it once for each hand.")
             : _ ("What shape will the rolls make? Drag the bars.");
}

static void
refresh (PipsumPredictPane *self)
{
  PipsumPredictionDraft draft = get_draft (self);
  const int n_values = (int) draft.prediction.n_values;
  g_autofree char *words = NULL;

  draft.cursor = self->cursor = MAX (0, MIN (self->cursor, n_values - 1));
  words = draft.prediction.kind != PIPSUM_PREDICT_NOTHING && n_values > 0
              ? pipsum_prediction_draft_describe (&draft)
              : g_strdup ("");
  gtk_label_set_text (self->question, get_question (&draft.prediction));
  pipsum_announce_label (self->question);
  gtk_widget_set_visible (GTK_WIDGET (self->draft), n_values > 0);
  pipsum_drawing_describe (self->draft, words);
  gtk_widget_queue_draw (GTK_WIDGET (self->draft));
}

static void
on_counted (PipsumPredictPane *self)
{
  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  self->lineup = pipsum_lineup_new_single (pipsum_rolls_get_first (self->rolls));
  refresh (self);
}

static PipsumPredictPane *
get_pane (GtkWidget *drawing)
{
  return PIPSUM_PREDICT_PANE (gtk_widget_get_parent (drawing));
}

static gboolean
move (GtkWidget *drawing, int distance)
{
  get_pane (drawing)->cursor += distance;
  refresh (get_pane (drawing));
  return TRUE;
}

static gboolean
raise_bar (GtkWidget *drawing, int amount)
{
  PipsumPredictPane *self = get_pane (drawing);

  pipsum_predictor_set_value (self->predictor, self->cursor,
                              (int) get_draft (self).prediction.values[self->cursor] + amount);
  return TRUE;
}

const PipsumKey pipsum_predict_keys[] = {
  { N_ ("Select the next score"), "Left|KP_Left", NULL, move, -1 },
  { NULL, "Right|KP_Right", NULL, move, 1 },
  { N_ ("Select the lowest or the highest score"), "Home", NULL, move, -PIPSUM_MAX_POINTED },
  { NULL, "End", NULL, move, PIPSUM_MAX_POINTED },
  { N_ ("Raise or lower its bar"), "Up|KP_Up", NULL, raise_bar, 1 },
  { NULL, "Down|KP_Down", NULL, raise_bar, -1 },
  { N_ ("Finish the prediction"), "Return|KP_Enter|Escape", "win.predict::off" },
  { NULL },
};

/* The bars that a quick stroke passes over follow it too. */
static void
draw_to (PipsumPredictPane *self, int row, double y)
{
  const PipsumBox box = self->plot.box;
  const double height = PIPSUM_SHAPE_STEPS * CLAMP (1 - (y - box.y) / box.height, 0, 1);
  const double start = get_draft (self).prediction.values[self->cursor];
  const int from = self->cursor;

  self->cursor = row;
  for (int i = MIN (from, row) + 1; i < MAX (from, row); i++)
    pipsum_predictor_set_value (
        self->predictor, i, (int) lround (start + (height - start) * (i - from) / (row - from)));
  pipsum_predictor_set_value (self->predictor, row, (int) lround (height));
  refresh (self);
}

static void
on_drag_begin (PipsumPredictPane *self, double x, double y, GtkGestureSingle *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->draft));
  self->cursor = (int) pipsum_plot_find_row (&self->plot, self->lineup, x);
  if (pipsum_predictor_get_kind (self->predictor) == PIPSUM_PREDICT_SHAPE)
    draw_to (self, self->cursor, y);
  else
    raise_bar (GTK_WIDGET (self->draft),
               gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_SECONDARY ? -1 : 1);
  refresh (self);
}

static void
on_drag_update (PipsumPredictPane *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (pipsum_predictor_get_kind (self->predictor) == PIPSUM_PREDICT_SHAPE)
    draw_to (self, (int) pipsum_plot_find_row (&self->plot, self->lineup, x + dx), y + dy);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumPredictPane *self = PIPSUM_PREDICT_PANE (pane);

  self->rolls = pipsum_workspace_get_rolls (workspace);
  self->predictor = pipsum_workspace_get_experiment_models (workspace)->predictor;
  pipsum_follow (self, self->rolls, "counted", G_CALLBACK (on_counted));
  pipsum_follow (self, self->predictor, "notify", G_CALLBACK (refresh));
}

static void
pipsum_predict_pane_finalize (GObject *object)
{
  g_clear_pointer (&PIPSUM_PREDICT_PANE (object)->lineup, pipsum_lineup_unref);

  G_OBJECT_CLASS (pipsum_predict_pane_parent_class)->finalize (object);
}

static void
pipsum_predict_pane_class_init (PipsumPredictPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->finalize = pipsum_predict_pane_finalize;
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/predict-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumPredictPane, question);
  gtk_widget_class_bind_template_child (widget_class, PipsumPredictPane, draft);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, paint_draft);
}

static void
pipsum_predict_pane_init (PipsumPredictPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_keys_add_to_widget (pipsum_predict_keys, GTK_WIDGET (self->draft));
}
