#include "paint/hidden-bars.h"

#include <math.h>

/* In ems: the room for a "?". */
#define MARK_PITCH 1.2

gboolean
pipsum_chart_hides (const PipsumChart *self, gint64 sum)
{
  return pipsum_secrets_hide (self->secrets, PIPSUM_SECRET (self->view, sum));
}

static gboolean
is_about_faces (const PipsumEvent *event)
{
  return event != NULL && event->need != PIPSUM_NEED_SCORE;
}

PipsumChart
pipsum_hidden_bars_censor (const PipsumChart *chart)
{
  PipsumChart censored = *chart;

  if (chart->secrets != NULL)
    censored.normal_curve = FALSE;
  /* How much of a bar such an event fills is a part of its answer. */
  if (chart->selection != NULL && pipsum_secrets_hide (chart->secrets, PIPSUM_EVENT_SECRET)
      && (is_about_faces (chart->selection->a) || is_about_faces (chart->selection->b)))
    censored.selection = NULL;
  return censored;
}

double
pipsum_hidden_bars_guess_height (const PipsumChart *chart)
{
  /* A triangle is twice as high as its average. */
  return chart->view == PIPSUM_VIEW_EXACTLY
             ? fmin (0, log10 (2 / (double) pipsum_lineup_get_n_rows (chart->lineup)))
             : 0;
}

static gboolean
is_asked (const PipsumChart *chart, gint64 sum)
{
  return chart->selection != NULL && pipsum_selection_shows (chart->selection, sum);
}

static double
get_mark_y (const PipsumPlot *plot)
{
  return round (plot->box.y + plot->box.height / 2);
}

gboolean
pipsum_chart_has_cover_at (const PipsumChart *self, const PipsumPlot *plot, gint64 sum, double y,
                           double em)
{
  const PipsumChart censored = pipsum_hidden_bars_censor (self);

  return pipsum_chart_hides (self, sum)
         && (is_asked (&censored, sum) || fabs (y - get_mark_y (plot)) <= 1.5 * em);
}

static void
paint_frame (const PipsumCanvas *canvas, const PipsumPlot *plot, double x, PipsumColour colour)
{
  const double thickness = 2 * pipsum_canvas_get_hairline (canvas);
  const double width = floor (MIN (0.86 * pipsum_plot_get_pitch (plot), 9 * canvas->em));
  const double dashes[] = { 3 * thickness, 2 * thickness };

  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  pipsum_canvas_outline_box (
      canvas, (PipsumBox){ round (x - width / 2), plot->box.y, width, plot->box.height }, 0,
      thickness, colour);
  cairo_restore (canvas->cr);
}

static void
paint_mark (const PipsumChart *chart, const PipsumCanvas *canvas, const PipsumPlot *plot,
            gint64 sum)
{
  const double pitch = pipsum_plot_get_pitch (plot) / canvas->em;
  const double x = pipsum_plot_get_x (plot, sum);
  PipsumTextStyle style = { canvas->palette->caption, 0.5, 0.5, 1 };

  if (is_asked (chart, sum))
    {
      const gboolean lit = pipsum_selection_meets (chart->selection, PIPSUM_RANGE (sum, sum));

      style.colour = canvas->palette->series[lit ? 0 : PIPSUM_SERIES_B];
      style.bold = TRUE;
      style.scale = CLAMP (0.7 * pitch, 1, 1.7);
      if (pitch >= MARK_PITCH)
        paint_frame (canvas, plot, x, style.colour);
    }
  pipsum_canvas_write (canvas, x, get_mark_y (plot), style, PIPSUM_HIDDEN);
}

void
pipsum_hidden_bars_paint (const PipsumChart *chart, const PipsumCanvas *canvas,
                          const PipsumPlot *plot)
{
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (chart->lineup, chart->frame, &first);
  const gsize stride = 1 + n_rows / (gsize) plot->box.width;
  const double room = MARK_PITCH * canvas->em;
  double free_from = room / 2;

  for (gsize row = first; row < first + n_rows; row += stride)
    {
      const gint64 sum = pipsum_lineup_get_sum (chart->lineup, row);
      const double x = pipsum_plot_get_x (plot, sum);

      if (x < free_from || x > canvas->width - room / 2)
        continue;
      /* Where they cannot all have one, a few say as much. */
      free_from = x + (pipsum_plot_get_pitch (plot) < room ? 2 * room : 0);
      if (pipsum_chart_hides (chart, sum))
        paint_mark (chart, canvas, plot, sum);
    }
}
