#include "paint/experiment/draft.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "paint/experiment/bars.h"

/* The chart of hands is at least this tall. */
#define FEWEST_HANDS 10

/* The hands, or the share of the shape in whole percent. */
static char *
dup_value (const PipsumPrediction *prediction, guint row)
{
  const guint value = prediction->values[row];
  const double percent =
      100.0 * value / MAX (1, pipsum_prediction_add_up (prediction, 0, prediction->n_values));
  g_autofree char *number =
      pipsum_readable_double (percent < 1 ? percent : round (percent), percent < 1 ? 1 : 3);

  return prediction->kind == PIPSUM_PREDICT_HANDS ? pipsum_readable_integer (value)
                                                  : g_strconcat (number, "%", NULL);
}

static void
paint_row (const PipsumPredictionDraft *self, const PipsumCanvas *canvas, const PipsumPlot *plot,
           guint row)
{
  const PipsumPrediction *prediction = &self->prediction;
  const PipsumColour colour = canvas->palette->series[PIPSUM_SERIES_PREDICTION];
  const gboolean shape = prediction->kind == PIPSUM_PREDICT_SHAPE;
  const guint most = prediction->values[pipsum_prediction_find_peak (prediction)];
  const double share =
      (double) prediction->values[row] / (shape ? PIPSUM_SHAPE_STEPS : MAX (most, FEWEST_HANDS));
  const gint64 sum = pipsum_lineup_get_sum (self->lineup, row);
  const PipsumBox column = pipsum_plot_get_column (plot, PIPSUM_RANGE (sum, sum));
  const PipsumBox bar =
      pipsum_column_get_bar (canvas, column, column.y + (1 - share) * column.height);
  g_autofree char *value = dup_value (prediction, row);

  pipsum_canvas_fill_box (canvas, pipsum_column_get_bar (canvas, column, column.y), 0,
                          (int) row == self->cursor ? canvas->palette->grid
                                                    : canvas->palette->cell);
  if (share > 0)
    pipsum_canvas_fill_box (canvas, bar, 0, pipsum_palette_tint (canvas->palette, colour, 0.4));
  if (share > 0 || shape)
    pipsum_canvas_fill_box (
        canvas, (PipsumBox){ bar.x, bar.y, bar.width, MIN (bar.height, round (0.3 * canvas->em)) },
        0, colour);
  pipsum_canvas_write_inside (
      canvas, (PipsumBox){ column.x, bar.y - canvas->line, column.width, canvas->line },
      (PipsumTextStyle){ canvas->palette->text, .bold = TRUE }, value);
}

PipsumPlot
pipsum_prediction_draft_paint (const PipsumPredictionDraft *self, const PipsumCanvas *canvas)
{
  const double top = round (0.5 * canvas->line);
  PipsumAxes axes = { pipsum_lineup_get_span (self->lineup), pipsum_lineup_get_step (self->lineup),
                      .emphasis = PIPSUM_RANGE_NONE,
                      .scale = pipsum_lineup_get_scale (self->lineup) };
  g_autofree char *caption = NULL;
  PipsumPlot plot;

  pipsum_axes_close_gaps (&axes, self->lineup);
  if (self->cursor >= 0)
    axes.emphasis.from = axes.emphasis.to = pipsum_lineup_get_sum (self->lineup, self->cursor);
  caption = pipsum_axes_dup_caption (&axes, axes.scale.noun);
  axes.caption = caption;
  plot =
      pipsum_plot_fit (canvas, (PipsumBox){ 0, top, canvas->width, canvas->height - top }, &axes);
  plot.box.x = 0;
  plot.box.width = canvas->width;

  for (guint row = 0; row < self->prediction.n_values; row++)
    paint_row (self, canvas, &plot, row);
  pipsum_canvas_fill_box (canvas,
                          (PipsumBox){ 0, plot.box.y + plot.box.height, plot.box.width,
                                       pipsum_canvas_get_hairline (canvas) },
                          0, canvas->palette->caption);
  pipsum_plot_paint_scores (&plot, canvas);
  plot.axes.caption = NULL;
  return plot;
}

char *
pipsum_prediction_draft_describe (const PipsumPredictionDraft *self)
{
  const gint64 sum = pipsum_lineup_get_sum (self->lineup, self->cursor);
  const guint n_hands = self->prediction.values[self->cursor];
  g_autofree char *score =
      pipsum_scale_dup_range (pipsum_lineup_get_scale (self->lineup), PIPSUM_RANGE (sum, sum));
  g_autofree char *value = dup_value (&self->prediction, self->cursor);

  if (self->prediction.kind == PIPSUM_PREDICT_HANDS)
    /* Translators: the first is a score, such as "Sum 7". Pupils vote by raising a hand. */
    return g_strdup_printf (ngettext ("%1$s: %2$s hand", "%1$s: %2$s hands", n_hands), score,
                            value);
  return g_strdup_printf (_ ("%1$s: %2$s of the rolls"), score, value);
}
