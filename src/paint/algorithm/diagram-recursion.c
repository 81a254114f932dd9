/* The tree is opened only along the calls under way. A triangle is a branch folded away, and under
 * the tree lies an outline of all of it. */

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/cost.h"
#include "algorithm/narration.h"
#include "core/number/readable.h"
#include "paint/algorithm/diagrams.h"
#include "paint/legend.h"

#define NODE_EMS 2.35
#define NODE_PITCH_EMS 3.6
#define LEAST_LINK_EMS 1.0
#define MOST_LINK_EMS 3.0
#define OUTLINE_LEVEL_EMS 0.5
#define LEGEND_EMS 1.7

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumTraceState *state;
  const PipsumExercise *exercise;
  PipsumStep now;
  double link; /* the room between levels */
} Tree;

/* The call for this many dice that is under way, or NULL. */
static const PipsumStep *
get_open_call (const Tree *self, int dice)
{
  const PipsumStep *step = pipsum_trace_state_get_step (self->state);

  if (step == NULL || dice < step->dice)
    return NULL;
  return dice == step->dice ? step : pipsum_trace_state_get_fork (self->state, dice);
}

static PipsumTileLook
get_look (const Tree *self, const PipsumStep *step)
{
  if (step == NULL)
    return PIPSUM_TILE_EMPTY;
  if (step == pipsum_trace_state_get_step (self->state))
    return pipsum_trace_state_is_asking (self->state) ? PIPSUM_TILE_ASKED : PIPSUM_TILE_WRITTEN;
  if (self->now.kind == PIPSUM_STEP_RETURN && step->dice == self->now.dice - 1
      && pipsum_range_contains (self->now.read, step->sum))
    return PIPSUM_TILE_READ;
  if (step->repeats > 0)
    return PIPSUM_TILE_REPEATED;
  if (step->kind == PIPSUM_STEP_RECALL)
    return PIPSUM_TILE_RIGHT;
  return step->kind == PIPSUM_STEP_CALL ? PIPSUM_TILE_LAST_ROUND : PIPSUM_TILE_FILLED;
}

/* "(2, 7)" over its answer. @step is NULL for a call yet to be made. */
static void
paint_call (const Tree *self, PipsumBox box, int dice, gint64 sum, const PipsumStep *step)
{
  const PipsumCanvas *canvas = self->canvas;
  PipsumTextStyle style = pipsum_paint_tile (canvas, box, get_look (self, step));
  g_autofree char *target = pipsum_readable_sum (sum);
  g_autofree char *call = g_strdup_printf ("(%d, %s)", dice, target);
  g_autofree char *answer = NULL;
  PipsumBox half = { box.x, box.y + 0.05 * box.height, box.width, 0.46 * box.height };

  pipsum_canvas_write_inside (canvas, half, (PipsumTextStyle){ style.colour, .scale = 0.85 }, call);
  if (step == NULL)
    return;

  answer = pipsum_tile_dup_text (step->value);
  half.y += 0.44 * box.height;
  style.bold = TRUE;
  pipsum_canvas_write_inside (canvas, half, style, answer);
  if (step->kind == PIPSUM_STEP_RETURN && step != pipsum_trace_state_get_step (self->state))
    pipsum_paint_fold (canvas, box,
                       step->repeats > 0 ? canvas->palette->series[3] : canvas->palette->caption);
}

/* The top level has a column for each sum, and the others one for each face. */
static PipsumStripPlan
plan_level (const Tree *self, int dice)
{
  const gboolean top = dice == self->exercise->dice;
  const PipsumStep *open = get_open_call (self, dice);
  gint64 focus = self->now.kind == PIPSUM_STEP_RETURN ? self->exercise->sides : 1;

  if (open != NULL)
    focus = top ? open->sum : open->face;
  return (PipsumStripPlan){ pipsum_exercise_get_sums (self->exercise, top ? dice : 1),
                            PIPSUM_RANGE (focus, focus), focus, NODE_PITCH_EMS,
                            PIPSUM_STRIP_MARGIN };
}

/* Returns the box of the call under way. */
static PipsumBox
paint_level (const Tree *self, int dice, PipsumBox parent)
{
  const PipsumCanvas *canvas = self->canvas;
  const gboolean top = dice == self->exercise->dice;
  const PipsumStep *above = get_open_call (self, dice + 1);
  const gboolean opened =
      above != NULL && (above->kind == PIPSUM_STEP_CALL || above->kind == PIPSUM_STEP_RETURN);
  const PipsumStep *fork = pipsum_trace_state_get_fork (self->state, dice + 1);
  const PipsumStripPlan plan = plan_level (self, dice);
  const double y = parent.y + parent.height + self->link;
  const double height = NODE_EMS * canvas->em;
  PipsumStrip strip = pipsum_strip_fit (canvas, &plan, parent.x + parent.width / 2);
  g_autofree char *name = pipsum_dice_dup_label (dice);

  strip.margin = PIPSUM_STRIP_MARGIN * canvas->em;
  pipsum_strip_paint_name (&strip, canvas, y + height / 2, name, dice == self->now.dice);
  if (!top && !opened)
    return pipsum_strip_get_box (&strip, plan.focus, y, height);

  pipsum_strip_paint_dots (&strip, canvas, y + height / 2, plan.all);
  for (gint64 column = strip.shown.from; column <= strip.shown.to; column++)
    {
      const PipsumBox box = pipsum_strip_get_box (&strip, column, y, height);
      const PipsumStep *step = pipsum_trace_state_find_branch (self->state, fork, column);

      if (!top)
        pipsum_paint_link (canvas, parent, box,
                           step != NULL
                               && (step == get_open_call (self, dice)
                                   || get_look (self, step) == PIPSUM_TILE_READ));
      paint_call (self, box, dice, top ? column : fork->sum - column, step);
    }
  return pipsum_strip_get_box (&strip, plan.focus, y, height);
}

/* Each call so far as a bar, as long as the calls within it. The full width is all the calls that
 * recursion makes with no memo, so that with one the tree is seen to collapse. Returns the calls.
 */
static guint
paint_outline (const Tree *self, PipsumBox box)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumPalette *palette = canvas->palette;
  const int dice = self->exercise->dice;
  const PipsumExercise forgetful = { dice, self->exercise->sides, &pipsum_method_recursion };
  const double pitch = box.width / (double) pipsum_exercise_predict_steps (&forgetful);
  const double level = box.height / dice;
  const PipsumColour first_time = pipsum_palette_tint (palette, palette->caption, 0.45);
  gboolean repeating[PIPSUM_TRACE_MAX_TREE_DICE + 2] = { FALSE };
  guint calls = 0;

  pipsum_paint_tile (canvas, box, PIPSUM_TILE_EMPTY);
  cairo_save (canvas->cr);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_NONE);
  for (guint position = 1; position <= pipsum_trace_state_get_position (self->state); position++)
    {
      const PipsumStep *step =
          pipsum_trace_get_step (pipsum_trace_state_get_trace (self->state), position);
      const double x = box.x + pitch * calls;

      if (step->kind == PIPSUM_STEP_RETURN)
        continue;
      repeating[step->dice] = repeating[step->dice + 1] || step->repeats > 0;
      calls++;
      if (floor (x + pitch) == floor (x))
        continue;
      for (int open = dice; open >= step->dice; open--)
        pipsum_canvas_fill_box (canvas,
                                (PipsumBox){ floor (x), box.y + (dice - open) * level,
                                             floor (x + pitch) - floor (x), level - 1 },
                                0, repeating[open] ? palette->series[3] : first_time);
    }
  cairo_restore (canvas->cr);
  return calls;
}

static void
paint_footer (const Tree *self, double height)
{
  const PipsumCanvas *canvas = self->canvas;
  const gboolean memo = self->exercise->method->without_memo != NULL;
  const PipsumTileLook look = memo ? PIPSUM_TILE_RIGHT : PIPSUM_TILE_REPEATED;
  const char *const labels[] = { memo ? _ ("Remembered") : _ ("Worked out again"), NULL };
  const double y = round (canvas->height - height);
  const double legend = LEGEND_EMS * canvas->em;
  g_autofree char *calls = pipsum_readable_integer (
      paint_outline (self, (PipsumBox){ 0, y + legend, canvas->width, height - legend }));
  g_autofree char *all = pipsum_exercise_dup_readable_steps (self->exercise);
  /* Where the player waits for a class to predict, the total would be an answer. */
  const gboolean waiting = pipsum_trace_state_get_position (self->state) == 0
                           || pipsum_trace_state_is_asking (self->state);
  g_autofree char *count = waiting ? g_strdup_printf (_ ("Calls: %s"), calls)
                                   : g_strdup_printf (_ ("Calls: %1$s of %2$s"), calls, all);

  if (self->exercise->dice > 2)
    pipsum_paint_legend (canvas, (PipsumBox){ 0, y, canvas->width }, labels, pipsum_paint_tile_key,
                         &look);
  else
    pipsum_canvas_write (canvas, 0, y, (PipsumTextStyle){ canvas->palette->caption },
                         _ ("Repeats begin at 3 dice"));
  pipsum_canvas_write (canvas, canvas->width, y,
                       (PipsumTextStyle){ canvas->palette->text, 1, .bold = TRUE }, count);
}

void
pipsum_paint_recursion (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);
  const int dice = exercise->dice;
  const double footer = LEGEND_EMS + dice * OUTLINE_LEVEL_EMS;
  const double ems = dice * (NODE_EMS + LEAST_LINK_EMS) - LEAST_LINK_EMS + 0.5 + footer;
  /* The calls of one level are worth a smaller font, but not all the sums at the top. */
  const PipsumStripPlan widest = { PIPSUM_RANGE (1, exercise->sides + 3),
                                   PIPSUM_RANGE (1, MIN (exercise->sides, 10)), 1, NODE_PITCH_EMS,
                                   PIPSUM_STRIP_MARGIN };
  const PipsumCanvas zoomed = pipsum_strip_zoom (canvas, &widest, ems);
  const double spare = MAX (0, canvas->height / zoomed.em - ems);
  const double link = MIN (LEAST_LINK_EMS + spare / dice, MOST_LINK_EMS);
  const double top = (spare - (link - LEAST_LINK_EMS) * (dice - 1)) / 2;
  const Tree self = { &zoomed, state, exercise, pipsum_diagram_get_step (state), link * zoomed.em };
  PipsumBox node = { (canvas->width + PIPSUM_STRIP_MARGIN * zoomed.em) / 2,
                     (top - link) * zoomed.em };

  for (int level = dice; level >= 1; level--)
    node = paint_level (&self, level, node);
  paint_footer (&self, footer * zoomed.em);
}
