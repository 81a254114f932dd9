#include <math.h>

#include "algorithm/narration.h"
#include "paint/algorithm/diagrams.h"

#define LEAST_GAP_EMS 0.2
#define MOST_GAP_EMS 3.2
/* The rows that are worth shrinking the font for; any more are folded. */
#define ROWS_TO_FIT 4

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumTraceState *state;
  PipsumStep now;
  PipsumStrip strip;
  PipsumRange rows; /* in view */
  double top;
  double gap;
} Table;

/* The most rows that the method keeps. */
static int
count_rows (const PipsumTraceState *state)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);

  return exercise->method->diagram == PIPSUM_DIAGRAM_TWO_ROWS ? MIN (exercise->dice, 2)
                                                              : exercise->dice;
}

/* The row being read has dice above it, and the one being written has curves. */
static double
get_row_y (const Table *self, gint64 row)
{
  const double em = self->canvas->em;
  const double extra = MAX (0, PIPSUM_FACE_EMS * em - self->gap);
  const gint64 written = MAX (self->now.dice, 2);

  return self->top + (double) (row - self->rows.from) * (PIPSUM_TILE_EMS * em + self->gap)
         + self->gap + extra * ((row >= written - 1) + (row >= written));
}

static PipsumBox
get_cell (const Table *self, gint64 row, gint64 sum)
{
  return pipsum_strip_get_box (&self->strip, sum, get_row_y (self, row),
                               PIPSUM_TILE_EMS * self->canvas->em);
}

static void
choose_rows (Table *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const int dice = pipsum_trace_state_get_exercise (self->state)->dice;
  const double ems = canvas->height / canvas->em - PIPSUM_SUMS_EMS;
  const int room =
      (int) ((ems - 2 * (PIPSUM_FACE_EMS - LEAST_GAP_EMS)) / (PIPSUM_TILE_EMS + LEAST_GAP_EMS));
  const int rows = MIN (count_rows (self->state), MAX (room, 2));
  const int last = CLAMP (self->now.dice + (rows > 3), rows, dice);
  const double even_gap = ems / rows - PIPSUM_TILE_EMS;
  const double gap = even_gap >= PIPSUM_FACE_EMS ? MIN (even_gap, MOST_GAP_EMS) : LEAST_GAP_EMS;
  double bottom;

  self->rows = PIPSUM_RANGE (last - rows + 1, last);
  self->gap = gap * canvas->em;
  self->top = PIPSUM_SUMS_EMS * canvas->em;
  bottom = get_row_y (self, last) + PIPSUM_TILE_EMS * canvas->em;
  self->top += floor (MAX (0, canvas->height - bottom) / 2);
}

static void
paint_name (const Table *self, int row, double y)
{
  const PipsumCanvas *canvas = self->canvas;
  g_autofree char *name = pipsum_dice_dup_label (row);

  if (pipsum_trace_state_get_exercise (self->state)->method->diagram == PIPSUM_DIAGRAM_ROWS)
    {
      pipsum_strip_paint_name (&self->strip, canvas, y, name, row == self->now.dice);
      return;
    }
  pipsum_strip_paint_name (&self->strip, canvas, y - 0.45 * canvas->line,
                           row == self->rows.from ? "last" : "dp", TRUE);
  pipsum_strip_paint_name (&self->strip, canvas, y + 0.45 * canvas->line, name, FALSE);
}

static void
paint_row (const Table *self, int row)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (self->state);
  const PipsumRange sums = pipsum_exercise_get_sums (exercise, row);
  const PipsumRange shown = pipsum_range_intersect (sums, self->strip.shown);
  const double middle = get_row_y (self, row) + PIPSUM_TILE_EMS * self->canvas->em / 2;

  paint_name (self, row, middle);
  pipsum_strip_paint_dots (&self->strip, self->canvas, middle, sums);
  for (gint64 sum = shown.from; sum <= shown.to; sum++)
    {
      const PipsumStep *step = pipsum_trace_state_find (self->state, row, sum);
      PipsumTileLook look = step != NULL ? PIPSUM_TILE_FILLED : PIPSUM_TILE_EMPTY;

      if (row == self->now.dice && sum == self->now.sum)
        look = PIPSUM_TILE_WRITTEN;
      else if (row == self->now.dice - 1 && pipsum_range_contains (self->now.read, sum))
        look = PIPSUM_TILE_READ;
      pipsum_paint_count (self->canvas, get_cell (self, row, sum), look,
                          step != NULL ? step->value : NULL);
    }
}

static void
paint_reading (const Table *self)
{
  const PipsumStep *now = &self->now;

  for (gint64 sum = now->read.from; sum <= now->read.to; sum++)
    {
      const PipsumBox read = get_cell (self, now->dice - 1, sum);

      pipsum_paint_link (self->canvas, read, get_cell (self, now->dice, now->sum), TRUE);
      if (!pipsum_range_contains (self->strip.shown, sum))
        continue;
      /* Within the loop, a face may read a cell that was never written. */
      if (pipsum_trace_state_find (self->state, now->dice - 1, sum) == NULL)
        pipsum_paint_count (self->canvas, read, PIPSUM_TILE_STALE,
                            pipsum_trace_state_get_read_value (self->state, sum));
      pipsum_paint_face (self->canvas, read, now->sum - sum,
                         pipsum_trace_state_get_exercise (self->state)->sides);
    }
}

void
pipsum_paint_table (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  const int rows = MIN (count_rows (state), ROWS_TO_FIT);
  const PipsumStripPlan plan = pipsum_diagram_plan_sums (state);
  const PipsumCanvas zoomed = pipsum_strip_zoom (canvas, &plan,
                                                 PIPSUM_SUMS_EMS + 2 * PIPSUM_FACE_EMS
                                                     + rows * (PIPSUM_TILE_EMS + LEAST_GAP_EMS));
  Table self = { &zoomed, state, pipsum_diagram_get_step (state),
                 pipsum_strip_fit (&zoomed, &plan, canvas->width / 2) };
  double sums_y;

  choose_rows (&self);
  sums_y =
      self.top + MAX (0, self.gap - PIPSUM_FACE_EMS * zoomed.em) - PIPSUM_SUMS_EMS * zoomed.em / 2;
  pipsum_strip_paint_sums (&self.strip, &zoomed, sums_y, self.now.sum);
  if (self.now.kind == PIPSUM_STEP_ADD)
    paint_reading (&self);
  for (gint64 row = self.rows.from; row <= self.rows.to; row++)
    paint_row (&self, (int) row);
}
