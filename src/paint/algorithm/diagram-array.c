#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/narration.h"
#include "paint/algorithm/diagrams.h"
#include "paint/legend.h"

/* From the top down, in ems. */
#define LEGEND_EMS 1.6
#define SWEEP_EMS 1.0
#define CELL_EMS 2.6
#define ARCS_EMS 2.2
#define ROUNDS_EMS 2.0
#define RIGHT_EMS (PIPSUM_TILE_EMS + 0.4)

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumTraceState *state;
  PipsumStep now;
  PipsumStrip strip;
  double y; /* of the cells */
} Array;

static const PipsumStep *
find_cell (const Array *self, gint64 sum)
{
  return pipsum_trace_state_find_in_place (self->state, self->now.dice, sum);
}

static PipsumBox
get_cell (const Array *self, gint64 sum)
{
  return pipsum_strip_get_box (&self->strip, sum, self->y, CELL_EMS * self->canvas->em);
}

static PipsumTileLook
get_age (const Array *self, gint64 sum)
{
  const PipsumStep *step = find_cell (self, sum);

  if (step == NULL)
    return PIPSUM_TILE_EMPTY;
  if (step->dice == self->now.dice)
    return PIPSUM_TILE_THIS_ROUND;
  return step->dice == self->now.dice - 1 ? PIPSUM_TILE_LAST_ROUND : PIPSUM_TILE_STALE;
}

static mpz_srcptr
get_correction (const Array *self, gint64 sum)
{
  const PipsumStep *step = find_cell (self, sum);

  return step != NULL
             ? pipsum_trace_get_correction (pipsum_trace_state_get_trace (self->state), step)
             : NULL;
}

static void
paint_arrowhead (const PipsumCanvas *canvas, double x, double y, double dx, double dy)
{
  const double size = 0.35 * canvas->em;

  cairo_move_to (canvas->cr, x, y);
  cairo_rel_line_to (canvas->cr, size * (dy - 1.6 * dx), size * (dx - 1.6 * dy));
  cairo_rel_line_to (canvas->cr, -2 * size * dy, -2 * size * dx);
  cairo_fill (canvas->cr);
}

static void
paint_reading (const Array *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumBox written = get_cell (self, self->now.sum);
  const int sides = pipsum_trace_state_get_exercise (self->state)->sides;
  const double x1 = written.x + written.width / 2;
  const double y = written.y + written.height;

  for (gint64 sum = self->now.read.from; sum <= self->now.read.to; sum++)
    {
      const PipsumBox read = get_cell (self, sum);
      const double x0 = read.x + read.width / 2;
      const double dip =
          ARCS_EMS * canvas->em * (0.6 + 0.55 * (double) (self->now.sum - sum) / sides);

      if (pipsum_range_contains (self->strip.shown, sum))
        pipsum_paint_face (canvas, read, self->now.sum - sum, sides);
      pipsum_canvas_set_colour (canvas, canvas->palette->series[0]);
      cairo_set_line_width (canvas->cr, 0.11 * canvas->em);
      cairo_move_to (canvas->cr, x0, y);
      cairo_curve_to (canvas->cr, x0, y + dip, x1, y + dip, x1, y + 0.4 * canvas->em);
      cairo_stroke (canvas->cr);
    }
  paint_arrowhead (canvas, x1, y, 0, -1);
}

/* An arrow over the sums, the way that the loop runs. */
static void
paint_sweep (const Array *self, double y)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (self->state);
  const gboolean upward =
      pipsum_exercise_has_flaw (exercise, PIPSUM_FLAW_UPWARD) || self->now.dice < 2;
  const PipsumRange sums = pipsum_exercise_get_sums (exercise, self->now.dice);
  const PipsumBox start = get_cell (self, upward ? sums.from : sums.to);
  const PipsumBox end = get_cell (self, self->now.sum);
  const double way = upward ? 1 : -1;
  const double x0 = start.x + (upward ? 0 : start.width);
  const double x1 = end.x + (upward ? end.width : 0);

  pipsum_canvas_set_colour (canvas, canvas->palette->series[1]);
  cairo_set_line_width (canvas->cr, 0.16 * canvas->em);
  cairo_move_to (canvas->cr, x0, y);
  cairo_line_to (canvas->cr, x1 - way * 0.4 * canvas->em, y);
  cairo_stroke (canvas->cr);
  paint_arrowhead (canvas, x1, y, way, 0);
}

/* A bracket under cells of one age. Lit cells have lost their own look, so this tells it. */
static void
paint_round (const Array *self, PipsumRange sums, double y)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumTileLook age = get_age (self, sums.from);
  const PipsumBox first = get_cell (self, sums.from);
  const PipsumBox last = get_cell (self, sums.to);
  const PipsumBox bracket = { first.x, round (y), last.x + last.width - first.x,
                              round (0.5 * canvas->em) };
  g_autofree char *name = age == PIPSUM_TILE_STALE
                              ? g_strdup (C_ ("cells", "Stale"))
                              : pipsum_dice_dup_label (find_cell (self, sums.from)->dice);

  pipsum_paint_tile (canvas, bracket, age);
  pipsum_canvas_write_inside (canvas,
                              (PipsumBox){ bracket.x - 0.25 * canvas->em, y + bracket.height,
                                           bracket.width + 0.5 * canvas->em, canvas->line },
                              (PipsumTextStyle){ canvas->palette->text, .bold = TRUE }, name);
}

static void
paint_rounds (const Array *self, double y)
{
  const PipsumRange shown = self->strip.shown;
  gint64 first = shown.from;

  for (gint64 sum = shown.from; sum <= shown.to; sum++)
    if (sum == shown.to || get_age (self, sum + 1) != get_age (self, first))
      {
        if (get_age (self, first) != PIPSUM_TILE_EMPTY)
          paint_round (self, PIPSUM_RANGE (first, sum), y);
        first = sum + 1;
      }
}

static void
paint_cells (const Array *self)
{
  for (gint64 sum = self->strip.shown.from; sum <= self->strip.shown.to; sum++)
    {
      PipsumTileLook look = get_age (self, sum);

      if (sum == self->now.sum)
        look = get_correction (self, sum) != NULL ? PIPSUM_TILE_WRITTEN_WRONG : PIPSUM_TILE_WRITTEN;
      else if (pipsum_range_contains (self->now.read, sum))
        look = PIPSUM_TILE_READ;
      pipsum_paint_count (self->canvas, get_cell (self, sum), look,
                          pipsum_trace_state_get_array_value (self->state, sum));
    }
}

static void
paint_skipped (const Array *self)
{
  const gint64 sum = self->now.sum - self->now.face;

  if (!pipsum_step_is_partial (&self->now) || !pipsum_range_is_empty (self->now.read)
      || !pipsum_range_contains (self->strip.shown, sum))
    return;
  pipsum_paint_face (self->canvas, get_cell (self, sum), self->now.face,
                     pipsum_trace_state_get_exercise (self->state)->sides);
  pipsum_paint_cross (self->canvas, get_cell (self, sum));
}

/* Under each wrong cell, what it should hold. */
static void
paint_corrections (const Array *self, double y)
{
  const double height = PIPSUM_TILE_EMS * self->canvas->em;
  gboolean any = FALSE;

  for (gint64 sum = self->strip.shown.from; sum <= self->strip.shown.to; sum++)
    {
      mpz_srcptr right = get_correction (self, sum);

      if (right != NULL)
        pipsum_paint_count (self->canvas, pipsum_strip_get_box (&self->strip, sum, y, height),
                            PIPSUM_TILE_RIGHT, right);
      any = any || right != NULL;
    }
  if (any)
    pipsum_strip_paint_name (&self->strip, self->canvas, y + height / 2, C_ ("correct", "Right"),
                             TRUE);
}

void
pipsum_paint_one_array (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  static const PipsumTileLook looks[] = { PIPSUM_TILE_THIS_ROUND, PIPSUM_TILE_LAST_ROUND,
                                          PIPSUM_TILE_STALE };
  const char *const ages[] = { _ ("This round"), _ ("Last round"), _ ("Earlier rounds"), NULL };
  const gboolean broken = pipsum_trace_state_get_exercise (state)->mistake != NULL;
  const double above = LEGEND_EMS + SWEEP_EMS + PIPSUM_SUMS_EMS + PIPSUM_FACE_EMS;
  const double ems = above + CELL_EMS + ARCS_EMS + ROUNDS_EMS + (broken ? RIGHT_EMS : 0);
  const PipsumStripPlan plan = pipsum_diagram_plan_sums (state);
  const PipsumCanvas zoomed = pipsum_strip_zoom (canvas, &plan, ems);
  const gboolean cramped =
      zoomed.em < canvas->em && canvas->height < (ems + LEGEND_EMS) * zoomed.em;
  const double em = zoomed.em;
  const Array self = { &zoomed, state, pipsum_diagram_get_step (state),
                       pipsum_strip_fit (&zoomed, &plan, canvas->width / 2),
                       MAX (0, canvas->height - ems * em) / 2 + above * em };
  const double sums_y = self.y - (PIPSUM_FACE_EMS + PIPSUM_SUMS_EMS / 2) * em;
  const double rounds_y = self.y + (CELL_EMS + ARCS_EMS) * em;

  pipsum_paint_legend (cramped ? &zoomed : canvas, (PipsumBox){ 0, 0, canvas->width }, ages,
                       pipsum_paint_tile_key, looks);
  pipsum_strip_paint_sums (&self.strip, &zoomed, sums_y, self.now.sum);
  pipsum_strip_paint_name (&self.strip, &zoomed, self.y + CELL_EMS * em / 2, "dp", FALSE);
  pipsum_strip_paint_dots (&self.strip, &zoomed, self.y + CELL_EMS * em / 2, plan.all);
  if (self.now.kind == PIPSUM_STEP_ADD)
    {
      paint_sweep (&self, sums_y - 1.1 * em);
      if (!pipsum_range_is_empty (self.now.read))
        paint_reading (&self);
    }
  paint_cells (&self);
  paint_skipped (&self);
  paint_rounds (&self, rounds_y);
  paint_corrections (&self, rounds_y + ROUNDS_EMS * em);
}
