/* The tree is opened only along the roll being tried. A triangle is a branch folded away. */

#include <glib/gi18n.h>
#include <math.h>

#include "paint/algorithm/diagrams.h"
#include "paint/die.h"

#define DIE_EMS 1.7
#define LEAST_LINK_EMS 1.0
#define MOST_LINK_EMS 2.6
#define LEAST_BARS_EMS 2.0
#define TALLY_TILE_EMS 1.7
#define TALLY_EMS (TALLY_TILE_EMS + PIPSUM_SUMS_EMS)

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumTraceState *state;
  const PipsumExercise *exercise;
  PipsumStep now;
  double link; /* the room above each level */
} Tree;

/* The face that this die shows in the roll being tried, or 0. */
static int
get_chosen_face (const Tree *self, int die)
{
  if (die >= self->now.dice)
    return die == self->now.dice ? self->now.face : 0;
  return pipsum_trace_state_get_fork (self->state, die)->face;
}

static void
paint_choice (const Tree *self, PipsumBox box, int die, int face, gboolean tried)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumPalette *palette = canvas->palette;
  const double halo = round (0.2 * canvas->em);
  PipsumColour colour = pipsum_palette_tint (palette, palette->text, tried ? 1 : 0.4);

  if (face == get_chosen_face (self, die))
    {
      colour = palette->series[die == self->now.dice ? 1 : 0];
      pipsum_canvas_fill_box (
          canvas,
          (PipsumBox){ box.x - halo, box.y - halo, box.width + 2 * halo, box.height + 2 * halo },
          0.5 * canvas->em, colour);
    }
  else if (die < self->exercise->dice)
    pipsum_paint_fold (canvas, box, pipsum_palette_tint (palette, colour, 0.6));
  pipsum_paint_wide_die (canvas, box, face, self->exercise->sides <= 6, colour);
}

/* Returns the box of the chosen face. */
static PipsumBox
paint_level (const Tree *self, int die, PipsumBox parent)
{
  const PipsumCanvas *canvas = self->canvas;
  const int chosen = get_chosen_face (self, die);
  const double size = round (DIE_EMS * canvas->em);
  const double y = parent.y + parent.height + self->link;
  const double spread = 0.55 * canvas->width / canvas->em / self->exercise->sides;
  const PipsumStripPlan plan = { PIPSUM_RANGE (1, self->exercise->sides),
                                 PIPSUM_RANGE (chosen, chosen), chosen, CLAMP (spread, 2.2, 4.5),
                                 PIPSUM_STRIP_MARGIN };
  PipsumStrip strip = pipsum_strip_fit (canvas, &plan, parent.x + parent.width / 2);
  g_autofree char *name = g_strdup_printf (_ ("Die %d"), die);
  PipsumBox next = { parent.x, y, parent.width, size };

  strip.margin = PIPSUM_STRIP_MARGIN * canvas->em;
  pipsum_strip_paint_name (&strip, canvas, y + size / 2, name, die == self->now.dice);
  if (die > self->now.dice + 1)
    return next;

  pipsum_strip_paint_dots (&strip, canvas, y + size / 2, plan.all);
  for (int face = (int) strip.shown.from; face <= strip.shown.to; face++)
    {
      PipsumBox box = pipsum_strip_get_box (&strip, face, y, size);

      box.x += round ((box.width - size) / 2);
      box.width = size;
      pipsum_paint_link (canvas, parent, box, face == chosen);
      paint_choice (self, box, die, face, face < chosen);
      if (face == chosen)
        next = box;
    }
  return next;
}

static void
paint_tally (const Tree *self, const PipsumStripPlan *plan, double peak, double top)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumStrip strip = pipsum_strip_fit (canvas, plan, canvas->width / 2);
  const double height = TALLY_TILE_EMS * canvas->em;
  const double y = canvas->height - TALLY_EMS * canvas->em;
  const gint64 lit = self->now.kind == PIPSUM_STEP_TALLY ? self->now.sum : 0;

  for (gint64 sum = strip.shown.from; sum <= strip.shown.to; sum++)
    {
      const PipsumStep *step = pipsum_trace_state_find (self->state, self->exercise->dice, sum);
      const PipsumBox box = pipsum_strip_get_box (&strip, sum, y, height);
      const PipsumTileLook look = sum == lit ? PIPSUM_TILE_WRITTEN : PIPSUM_TILE_FILLED;

      if (step == NULL)
        {
          pipsum_paint_tile (canvas, box, PIPSUM_TILE_EMPTY);
          continue;
        }
      if (step->value != NULL)
        pipsum_paint_bar (canvas, box, (y - top) * mpz_get_d (step->value) / peak, look);
      pipsum_paint_count (canvas, box, look, step->value);
    }
  pipsum_strip_paint_name (&strip, canvas, y + height / 2, "ways", FALSE);
  pipsum_strip_paint_dots (&strip, canvas, y + height / 2, plan->all);
  pipsum_strip_paint_sums (&strip, canvas, canvas->height - PIPSUM_SUMS_EMS * canvas->em / 2, lit);
}

void
pipsum_paint_backtracking (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);
  const PipsumStep now = pipsum_diagram_get_step (state);
  const PipsumRange sums = pipsum_exercise_get_sums (exercise, exercise->dice);
  mpz_srcptr peak = pipsum_solution_get_count (
      pipsum_trace_get_solution (pipsum_trace_state_get_trace (state)), (sums.from + sums.to) / 2);
  /* Between rolls, the tally that will be next. */
  const gint64 focus = now.sum + exercise->dice - now.dice;
  const PipsumStripPlan plan = { sums, PIPSUM_RANGE (focus, focus), focus,
                                 pipsum_tile_measure (peak), PIPSUM_STRIP_MARGIN };
  const double ems = exercise->dice * (DIE_EMS + LEAST_LINK_EMS) + LEAST_BARS_EMS + TALLY_EMS + 1.2;
  const PipsumCanvas zoomed = pipsum_strip_zoom (canvas, &plan, ems);
  const double em = zoomed.em;
  const double spare = MAX (0, canvas->height / em - ems) / 2 / exercise->dice;
  const Tree self = { &zoomed, state, exercise, now,
                      MIN (LEAST_LINK_EMS + spare, MOST_LINK_EMS) * em };
  PipsumBox node = { (canvas->width + PIPSUM_STRIP_MARGIN * em) / 2, 0, 0.5 * em, 0.5 * em };

  pipsum_canvas_fill_box (&zoomed, node, em, canvas->palette->text);
  for (int die = 1; die <= exercise->dice; die++)
    node = paint_level (&self, die, node);
  paint_tally (&self, &plan, mpz_get_d (peak), node.y + node.height + 0.7 * em);
}
