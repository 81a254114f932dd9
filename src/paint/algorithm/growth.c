#include "paint/algorithm/growth.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/cost.h"
#include "algorithm/racer.h"
#include "paint/axes.h"
#include "paint/legend.h"

/* The chart reaches the size of the classic exercise even when fewer dice are raced. */
#define LEAST_DICE 11
#define MAX_POINTS 100

/* Two rows and one array fill the same cells as the table, so they share a line. */
static const PipsumMethod *const racers[] = { &pipsum_method_table, &pipsum_method_backtracking,
                                              &pipsum_kernel_racer, &pipsum_method_recursion,
                                              &pipsum_method_memo,  &pipsum_method_map };

G_STATIC_ASSERT (G_N_ELEMENTS (racers) <= PIPSUM_MAX_ROLLS);

static void
paint_key (const PipsumCanvas *canvas, guint index, PipsumBox box, gconstpointer data)
{
  const double y = box.y + box.height / 2;

  pipsum_set_series_line (canvas, index);
  cairo_move_to (canvas->cr, box.x, y);
  cairo_rel_line_to (canvas->cr, box.width, 0);
  cairo_stroke (canvas->cr);
  pipsum_paint_marker (canvas, index, box.x + box.width / 2, y, 0.7 * canvas->em);
}

static double
paint_names (const PipsumCanvas *canvas)
{
  const char *labels[G_N_ELEMENTS (racers) + 1] = { _ ("Table, Two Rows, One Array") };

  for (guint i = 1; i < G_N_ELEMENTS (racers); i++)
    labels[i] = pipsum_method_get_title (racers[i]);
  return pipsum_paint_legend (canvas, (PipsumBox){ 0, 0, canvas->width }, labels, paint_key, NULL);
}

static double
get_y (const PipsumPlot *plot, guint series, gint64 dice, int sides)
{
  return pipsum_plot_get_y (plot, pipsum_exercise_predict_log_steps (
                                      &(PipsumExercise){ (int) dice, sides, racers[series] }));
}

static void
paint_line (const PipsumCanvas *canvas, const PipsumPlot *plot, guint series, int sides)
{
  const gint64 last = plot->axes.frame.to;
  const gint64 points = MIN (last, MAX_POINTS);

  cairo_save (canvas->cr);
  pipsum_set_series_line (canvas, series);
  for (gint64 i = 0; i < points; i++)
    {
      const gint64 dice = 1 + i * (last - 1) / (points - 1);

      cairo_line_to (canvas->cr, pipsum_plot_get_x (plot, dice), get_y (plot, series, dice, sides));
    }
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

static void
paint_figure (const PipsumCanvas *canvas, const PipsumPlot *plot, guint series, int sides)
{
  const gint64 last = plot->axes.frame.to;
  g_autofree char *steps =
      pipsum_exercise_dup_readable_steps (&(PipsumExercise){ (int) last, sides, racers[series] });
  const PipsumTextStyle style = { canvas->palette->series[series], 0, 0.5, .bold = TRUE };

  pipsum_canvas_write (canvas, pipsum_plot_get_x (plot, last) + 0.7 * canvas->em,
                       get_y (plot, series, last, sides), style, steps);
}

static void
paint_chart (const PipsumCanvas *canvas, int dice, int sides)
{
  const int last = MAX (dice, LEAST_DICE);
  const PipsumAxes axes = {
    .frame = PIPSUM_RANGE (1, last),
    .step = 1,
    .log_scale = TRUE,
    .lowest = 0.1,
    .highest = fmax (
        pipsum_exercise_predict_log_steps (
            &(PipsumExercise){ last, sides, &pipsum_method_recursion }),
        pipsum_exercise_predict_log_steps (&(PipsumExercise){ last, sides, &pipsum_method_map })),
    .decimals = TRUE,
    .caption = _ ("Dice"),
    .emphasis = PIPSUM_RANGE (dice, dice),
  };
  g_autofree char *most = pipsum_exercise_dup_readable_steps (
      &(PipsumExercise){ last, sides, &pipsum_method_backtracking });
  const double figures =
      pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE }, most).width + canvas->em;
  const PipsumBox title =
      pipsum_canvas_write (canvas, 0, paint_names (canvas) + 0.3 * canvas->em,
                           (PipsumTextStyle){ canvas->palette->caption }, _ ("Steps (log scale)"));
  const double top = title.y + title.height;
  const PipsumPlot plot = pipsum_plot_fit (
      canvas, (PipsumBox){ 0, top, canvas->width - figures, canvas->height - top }, &axes);

  pipsum_plot_paint_axes (&plot, canvas);
  for (guint series = 0; series < G_N_ELEMENTS (racers); series++)
    paint_line (canvas, &plot, series, sides);
  for (guint series = 0; series < G_N_ELEMENTS (racers); series++)
    pipsum_paint_marker (canvas, series, pipsum_plot_get_x (&plot, dice),
                         get_y (&plot, series, dice, sides), 0.7 * canvas->em);
  /* The table's cells against the rolls that backtracking tries. */
  if (fabs (get_y (&plot, 0, last, sides) - get_y (&plot, 1, last, sides)) > canvas->line)
    paint_figure (canvas, &plot, 0, sides);
  paint_figure (canvas, &plot, 1, sides);
}

void
pipsum_paint_growth (const PipsumCanvas *canvas, int dice, int sides, gboolean hidden)
{
  if (hidden)
    pipsum_paint_cover (canvas, canvas->width / 2, (paint_names (canvas) + canvas->height) / 2);
  else
    paint_chart (canvas, dice, sides);
}

typedef struct
{
  int dice;
  int sides;
  gboolean hidden;
} Growth;

static void
paint_content (gconstpointer content, const PipsumCanvas *canvas)
{
  const Growth *growth = content;

  pipsum_paint_growth (canvas, growth->dice, growth->sides, growth->hidden);
}

PipsumPicture *
pipsum_growth_dup_picture (int dice, int sides, gboolean hidden)
{
  const Growth growth = { dice, sides, hidden };

  return pipsum_picture_new_take ((PipsumPicture){
      .title = g_strdup_printf (_ ("How the work grows for dice with %d sides"), sides),
      .subject = g_strdup_printf ("race-%dd%d", dice, sides),
      .paint = paint_content,
      .content = g_memdup2 (&growth, sizeof growth),
      .free_content = g_free,
  });
}
