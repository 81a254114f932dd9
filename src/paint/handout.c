#include "paint/handout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/label.h"
#include "core/query/readable-chance.h"
#include "paint/axes.h"
#include "paint/bins.h"
#include "paint/outcome-grid.h"

/* The least page that the tasks fit, which is scaled to the paper. Upright, it is as wide as A4 and
 * as high as Letter. Sideways, the chart stands beside the other tasks. */
#define UPRIGHT_WIDTH 595.276
#define UPRIGHT_HEIGHT 792
#define SIDEWAYS_WIDTH 930
#define SIDEWAYS_HEIGHT 600
#define MARGIN 46
#define EM 10.5
#define RULE 0.5
#define N_COLUMNS 4
/* What the worksheet asks for. A hundred makes each count a percentage. */
#define N_THROWS 100
/* With more, the cells of the grid are too small to write in. */
#define MAX_GRID_SIDES 12
#define MAX_AXIS_CHARACTERS 3

struct _PipsumHandout
{
  PipsumDistribution *distribution;
  PipsumScale scale;
  char *title;
  GArray *bins;
  gboolean lettered; /* whether the bins go by letters, their sums being too long for the axis */
  gboolean has_grid;
};

typedef struct
{
  const PipsumHandout *handout;
  PipsumCanvas canvas;
  gboolean answers;
  int n_tasks;
} Page;

static PipsumRange
get_bin (const PipsumHandout *self, guint index)
{
  return g_array_index (self->bins, PipsumRange, index);
}

PipsumHandout *
pipsum_handout_new (const PipsumDistribution *distribution, PipsumRange selection)
{
  PipsumHandout *self = g_new0 (PipsumHandout, 1);
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);

  self->distribution = pipsum_distribution_dup_alone (distribution);
  self->scale = pipsum_distribution_get_scale (self->distribution);
  self->title = pipsum_distribution_dup_title (distribution);
  self->bins = pipsum_bins_new (
      self->distribution,
      pipsum_scale_convert (pipsum_distribution_get_scale (distribution), selection, self->scale));
  for (guint i = 0; i < self->bins->len; i++)
    {
      g_autofree char *label = pipsum_scale_dup_scores (self->scale, get_bin (self, i));

      self->lettered = self->lettered || g_utf8_strlen (label, -1) > MAX_AXIS_CHARACTERS;
    }

  self->has_grid = pipsum_roll_is_small_pair (roll, MAX_GRID_SIDES);
  return self;
}

void
pipsum_handout_free (PipsumHandout *self)
{
  g_array_unref (self->bins);
  pipsum_distribution_unref (self->distribution);
  g_free (self->title);
  g_free (self);
}

const char *
pipsum_handout_get_title (const PipsumHandout *self)
{
  return self->title;
}

static void
rule (const Page *page, double x, double y, double width, double height)
{
  pipsum_canvas_fill_box (&page->canvas, (PipsumBox){ x, y, MAX (width, RULE), MAX (height, RULE) },
                          0, page->canvas.palette->caption);
}

/* A numbered instruction. Returns the y below it. */
static double
write_task (Page *page, double y, const char *text)
{
  const PipsumCanvas *canvas = &page->canvas;
  g_autofree char *number = g_strdup_printf ("%d", ++page->n_tasks);

  pipsum_canvas_write (canvas, 0, y, (PipsumTextStyle){ canvas->palette->text, .bold = TRUE },
                       number);
  return y
         + pipsum_canvas_write (
               canvas, 1.5 * EM, y,
               (PipsumTextStyle){ canvas->palette->text, .wrap = canvas->width - 1.5 * EM }, text)
               .height
         + 0.5 * EM;
}

/* A long title shrinks before it wraps, since a roll has no good place for a break. */
static PipsumTextStyle
fit_title (const Page *page, double room)
{
  PipsumTextStyle style = { page->canvas.palette->text, .scale = 1.7, .bold = TRUE };

  while (style.scale > 1.05
         && pipsum_canvas_measure (&page->canvas, style, page->handout->title).width > room)
    style.scale -= 0.1;
  style.wrap = room;
  return style;
}

static double
paint_heading (const Page *page)
{
  const PipsumCanvas *canvas = &page->canvas;
  const PipsumTextStyle style = fit_title (page, 0.6 * canvas->width);
  const double height = pipsum_canvas_write (canvas, 0, 0, style, page->handout->title).height;
  const PipsumBox label = pipsum_canvas_write (
      canvas, page->answers ? canvas->width : 0.63 * canvas->width, height,
      (PipsumTextStyle){ canvas->palette->text, page->answers ? 1 : 0, 1.1, .bold = page->answers },
      page->answers ? _ ("Answer sheet") : _ ("Name"));

  if (!page->answers)
    rule (page, label.x + label.width + 0.5 * EM, label.y + label.height,
          canvas->width - label.x - label.width - 0.5 * EM, 0);
  return height + 1.2 * EM;
}

static char *
dup_prediction (const PipsumDistribution *distribution)
{
  const gint64 mode = pipsum_distribution_get_mode (distribution, NULL);
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (mode, mode));
  g_autofree char *modes = pipsum_readable_modes (distribution);
  g_autofree char *equation = pipsum_readable_equation (chance, PIPSUM_FORM_PERCENT);
  g_autofree char *mean = pipsum_readable_exactly (pipsum_distribution_get_mean (distribution), 2);

  return g_strdup_printf (_ ("Most likely: %1$s. Chance of such a score: %2$s. Mean: %3$s."), modes,
                          equation, mean);
}

static double
paint_prediction (Page *page, double y)
{
  const PipsumCanvas *canvas = &page->canvas;
  g_autofree char *answer = dup_prediction (page->handout->distribution);

  y = write_task (page, y,
                  _ ("Predict before you roll. Which score will come up most often, and why? What "
                     "will the scores average?"));
  if (page->answers)
    pipsum_canvas_write (
        canvas, 1.5 * EM, y,
        (PipsumTextStyle){ canvas->palette->text, .bold = TRUE, .wrap = canvas->width - 1.5 * EM },
        answer);
  for (int line = 1; line <= 2 && !page->answers; line++)
    rule (page, 1.5 * EM, y + 1.9 * EM * line - 0.4 * EM, canvas->width - 1.5 * EM, 0);
  return y + 4.6 * EM;
}

static char *
dup_bin_label (const PipsumHandout *self, guint index)
{
  const PipsumRange bin = get_bin (self, index);
  const gboolean open = bin.from == PIPSUM_OPEN_BELOW || bin.to == PIPSUM_OPEN_ABOVE;
  g_autofree char *sums =
      (open ? pipsum_scale_dup_range : pipsum_scale_dup_scores) (self->scale, bin);

  return self->lettered ? g_strdup_printf ("%c   %s", 'A' + index, sums) : g_steal_pointer (&sums);
}

static void
write_row (const Page *page, PipsumBox row, const double *edges, const char *const *cells,
           gboolean bold)
{
  for (int i = 0; i < N_COLUMNS && cells[i] != NULL; i++)
    {
      const PipsumTextStyle style = { page->canvas.palette->text, 0, 0.5, .bold = bold };
      const PipsumBox cell = { row.x + edges[i] * row.width, row.y,
                               (edges[i + 1] - edges[i]) * row.width, row.height };

      if (i == 0 && page->handout->lettered
          && pipsum_canvas_measure (&page->canvas, style, cells[i]).width < cell.width - EM)
        pipsum_canvas_write (&page->canvas, cell.x + 0.5 * EM, cell.y + cell.height / 2, style,
                             cells[i]);
      else
        pipsum_canvas_write_inside (&page->canvas, cell, style, cells[i]);
    }
  rule (page, row.x, row.y + row.height, row.width, 0);
}

static void
write_bin (const Page *page, PipsumBox row, const double *edges, guint index)
{
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (page->handout->distribution, get_bin (page->handout, index));
  g_autoptr (PipsumDecimal) expected =
      pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, PIPSUM_SIGNIFICANT (3));
  g_autofree char *label = dup_bin_label (page->handout, index);
  g_autofree char *ways = pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, 10);
  g_autofree char *percent = pipsum_readable_chance (chance, PIPSUM_FORM_PERCENT);
  g_autofree char *times = NULL;

  G_STATIC_ASSERT (N_THROWS == 100);
  expected->exponent += 2;
  times = pipsum_readable_decimal (expected, 0);
  write_row (page, row, edges,
             (const char *[]){ label, page->answers ? ways : NULL, percent, times }, FALSE);
}

/* Returns its height. */
static double
paint_table (const Page *page, PipsumBox area)
{
  const guint n_bins = page->handout->bins->len;
  const double sums = page->handout->lettered ? 0.34 : 0.16;
  const double blank_edges[] = { 0, sums, 0.82, 1, 1 };
  const double answer_edges[] = { 0, sums, sums + (1 - sums) * 0.36, sums + (1 - sums) * 0.66, 1 };
  const double *edges = page->answers ? answer_edges : blank_edges;
  const char *noun = page->handout->scale.noun;
  const char *const blank_titles[] = { noun, _ ("Tally"), _ ("Count"), NULL };
  const char *const answer_titles[] = { noun, _ ("Ways"), _ ("Chance"), _ ("Expected") };
  PipsumBox row = { area.x, area.y, area.width, MIN (2.1 * EM, area.height / (n_bins + 1)) };

  rule (page, row.x, row.y, row.width, 0);
  write_row (page, row, edges, page->answers ? answer_titles : blank_titles, TRUE);
  for (guint i = 0; i < n_bins; i++)
    {
      row.y += row.height;
      write_bin (page, row, edges, i);
    }
  for (int i = 0; i <= N_COLUMNS; i++)
    rule (page, area.x + edges[i] * area.width, area.y, 0, (n_bins + 1) * row.height + RULE);
  return (n_bins + 1) * row.height;
}

static double
paint_counting (Page *page, double y, double room)
{
  const PipsumCanvas *canvas = &page->canvas;
  const double grid_width = page->handout->has_grid ? 0.44 * canvas->width : 0;
  const double right = canvas->width - (grid_width > 0 ? grid_width + EM : 0);
  g_autofree char *task =
      g_strdup_printf (_ ("Roll %d times, and keep a tally of the scores."), N_THROWS);
  double height;

  /* The rolling comes first: the grid gives the answer away. */
  y = write_task (page, y, task);
  if (grid_width > 0)
    {
      y = write_task (
          page, y,
          _ ("Write the score of each outcome in the grid. How many cells does each score have?"));
      pipsum_paint_outcome_grid (canvas, (PipsumBox){ right + EM, y, grid_width, grid_width },
                                 page->handout->distribution,
                                 (PipsumMarks){ .blank = !page->answers });
    }
  height = paint_table (page, (PipsumBox){ 1.5 * EM, y, right - 1.5 * EM, room });
  return y + MAX (height, grid_width) + 1.5 * EM;
}

static void
paint_chart (Page *page, double y)
{
  const PipsumCanvas *canvas = &page->canvas;
  const PipsumHandout *handout = page->handout;
  PipsumAxes axes = { PIPSUM_RANGE (0, handout->bins->len - 1), 1, .highest = -INFINITY };
  PipsumPlot plot;

  y = write_task (page, y,
                  page->answers ? _ ("The chances are drawn below. A class’s bars will differ from "
                                     "them, and differ less the more rolls are pooled.")
                                : _ ("Draw a bar for each count: out of 100 rolls, it is a "
                                     "percentage. How good was your prediction?"));

  /* With room above the tallest bar for a lucky class. */
  for (guint i = 0; i < handout->bins->len; i++)
    axes.highest = fmax (
        axes.highest,
        fmin (0, pipsum_distribution_get_log (handout->distribution, get_bin (handout, i)) + 0.2));
  plot = pipsum_plot_fit (
      canvas, (PipsumBox){ 0, y, canvas->width, MIN (canvas->height - y, 30 * EM) }, &axes);
  pipsum_plot_paint_heights (&plot, canvas);

  for (guint i = 0; i < handout->bins->len; i++)
    {
      const double pitch = pipsum_plot_get_pitch (&plot);
      const double x = pipsum_plot_get_x (&plot, i);
      const double baseline = plot.box.y + plot.box.height;
      const double top = pipsum_plot_get_y (
          &plot, pipsum_distribution_get_log (handout->distribution, get_bin (handout, i)));
      g_autofree char *label =
          handout->lettered ? g_strdup_printf ("%c", 'A' + i)
                            : pipsum_scale_dup_score (handout->scale, get_bin (handout, i).from);

      if (page->answers)
        pipsum_canvas_fill_box (canvas,
                                (PipsumBox){ x - 0.4 * pitch, top, 0.8 * pitch, baseline - top }, 0,
                                canvas->palette->series[0]);
      else
        pipsum_canvas_fill_box (canvas,
                                (PipsumBox){ x + pitch / 2, plot.box.y, RULE, plot.box.height }, 0,
                                canvas->palette->grid);
      pipsum_canvas_write (
          canvas, x, baseline + 0.3 * EM,
          (PipsumTextStyle){ canvas->palette->text, 0.5, .scale = MIN (1, pitch / (2.1 * EM)) },
          label);
    }
  rule (page, plot.box.x, plot.box.y, 0, plot.box.height);
}

static void
paint_upright (Page *page)
{
  const double y = paint_prediction (page, paint_heading (page));

  paint_chart (page, paint_counting (page, y, 0.48 * page->canvas.height));
}

static void
paint_sideways (Page *page)
{
  PipsumCanvas *canvas = &page->canvas;
  const double top = paint_heading (page);
  const double left = 0.55 * canvas->width;
  const double right = canvas->width - left - 2 * EM;

  canvas->width = left;
  paint_counting (page, paint_prediction (page, top), 0.65 * canvas->height);
  cairo_translate (canvas->cr, left + 2 * EM, 0);
  canvas->width = right;
  paint_chart (page, top);
}

void
pipsum_handout_paint (const PipsumHandout *self, int page_number, cairo_t *cr, double width,
                      double height)
{
  const gboolean sideways = width > height;
  const double scale = sideways ? MIN (width / SIDEWAYS_WIDTH, height / SIDEWAYS_HEIGHT)
                                : MIN (width / UPRIGHT_WIDTH, height / UPRIGHT_HEIGHT);
  Page page = { self, .answers = page_number > 0 };

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, MARGIN, MARGIN);
  pipsum_canvas_init_paper (&page.canvas, cr, width / scale - 2 * MARGIN,
                            height / scale - 2 * MARGIN, EM);
  if (sideways)
    paint_sideways (&page);
  else
    paint_upright (&page);
  pipsum_canvas_clear (&page.canvas);
  cairo_restore (cr);
}
