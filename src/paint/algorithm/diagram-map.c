#include <math.h>

#include "algorithm/narration.h"
#include "paint/algorithm/diagrams.h"

#define KEY_EMS 1.4
#define FRACTION_EMS 2.9
#define ENTRY_EMS (KEY_EMS + FRACTION_EMS)
#define LINKS_EMS (2.2 + PIPSUM_FACE_EMS)

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumTraceState *state;
  PipsumStep now;
  PipsumStrip strip;
  int dice; /* of the lower map */
  double top;
} Maps;

static PipsumBox
get_entry (const Maps *self, int dice, gint64 sum)
{
  const double em = self->canvas->em;

  return pipsum_strip_get_box (&self->strip, sum,
                               self->top + (dice == self->dice ? ENTRY_EMS + LINKS_EMS : 0) * em,
                               ENTRY_EMS * em);
}

/* "7:" over a fraction. */
static void
paint_entry (const PipsumCanvas *canvas, PipsumBox box, PipsumTileLook look, const PipsumStep *step,
             mpz_srcptr whole)
{
  const PipsumTextStyle style = pipsum_paint_tile (canvas, box, look);
  g_autofree char *key = g_strdup_printf ("%" G_GINT64_FORMAT ":", step->sum);
  g_autofree char *parts = pipsum_tile_dup_text (step->value);
  g_autofree char *all_parts = pipsum_tile_dup_text (whole);
  const double half = 0.45 * FRACTION_EMS * canvas->em;
  const double bar = round (box.y + (KEY_EMS + FRACTION_EMS / 2) * canvas->em);

  pipsum_canvas_write_inside (
      canvas, (PipsumBox){ box.x, box.y + 0.15 * canvas->em, box.width, KEY_EMS * canvas->em },
      (PipsumTextStyle){ style.colour, .bold = TRUE }, key);
  if (step->dice == 0)
    {
      pipsum_canvas_write_inside (canvas, (PipsumBox){ box.x, bar - half, box.width, 2 * half },
                                  style, parts);
      return;
    }
  pipsum_canvas_write_inside (canvas, (PipsumBox){ box.x, bar - half, box.width, half }, style,
                              parts);
  pipsum_canvas_fill_box (canvas,
                          (PipsumBox){ box.x + 0.35 * canvas->em, bar, box.width - 0.7 * canvas->em,
                                       pipsum_canvas_get_hairline (canvas) },
                          0, style.colour);
  pipsum_canvas_write_inside (canvas, (PipsumBox){ box.x, bar, box.width, half }, style, all_parts);
}

static PipsumTileLook
get_look (const Maps *self, const PipsumStep *step)
{
  if (step == pipsum_trace_state_get_step (self->state))
    return step->value != NULL ? PIPSUM_TILE_WRITTEN : PIPSUM_TILE_ASKED;
  if (step->dice < self->dice && step->sum == self->now.read.from)
    return PIPSUM_TILE_READ;
  return step->dice == self->dice ? PIPSUM_TILE_THIS_ROUND : PIPSUM_TILE_FILLED;
}

static void
paint_entries (const Maps *self, int dice, const char *variable)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumBox row = get_entry (self, dice, 0);
  const double middle = row.y + row.height / 2;
  g_autofree char *name = pipsum_dice_dup_label (dice);
  g_auto (PipsumInteger) whole = PIPSUM_INTEGER_INIT;
  PipsumRange keys = PIPSUM_RANGE_NONE;

  mpz_ui_pow_ui (&whole, pipsum_trace_state_get_exercise (self->state)->sides, dice);
  for (gint64 sum = self->strip.all.from; sum <= self->strip.all.to; sum++)
    {
      const PipsumStep *step = pipsum_trace_state_find (self->state, dice, sum);

      if (step != NULL)
        keys = pipsum_range_join (keys, PIPSUM_RANGE (sum, sum));
      if (step != NULL && pipsum_range_contains (self->strip.shown, sum))
        paint_entry (canvas, get_entry (self, dice, sum), get_look (self, step), step, &whole);
    }
  if (pipsum_range_is_empty (keys))
    pipsum_canvas_write (canvas, self->strip.x, middle,
                         (PipsumTextStyle){ canvas->palette->caption, 0, 0.5, 1.5 }, "{ }");
  pipsum_strip_paint_dots (&self->strip, canvas, middle, keys);
  pipsum_strip_paint_name (&self->strip, canvas, middle - canvas->line / 2, variable, TRUE);
  pipsum_strip_paint_name (&self->strip, canvas, middle + canvas->line / 2, name, FALSE);
}

/* From the entry that is read to every sum that it has given a share so far. */
static void
paint_shares (const Maps *self)
{
  const gint64 giver = self->now.sum - self->now.face;

  for (int face = 1; face <= self->now.face; face++)
    {
      const PipsumBox taker = get_entry (self, self->dice, giver + face);
      PipsumBox die = taker;

      die.y -= (PIPSUM_FACE_EMS - 0.15) * self->canvas->em;
      pipsum_paint_link (self->canvas, get_entry (self, self->dice - 1, giver), die,
                         face == self->now.face);
      if (pipsum_range_contains (self->strip.shown, giver + face))
        pipsum_paint_face (self->canvas, taker, face,
                           pipsum_trace_state_get_exercise (self->state)->sides);
    }
}

static PipsumStripPlan
plan_keys (const PipsumExercise *exercise, const PipsumStep *now, int dice)
{
  g_auto (PipsumInteger) whole = PIPSUM_INTEGER_INIT;

  mpz_ui_pow_ui (&whole, exercise->sides, dice);
  return (PipsumStripPlan){
    .all = PIPSUM_RANGE (dice - 1, (gint64) dice * exercise->sides),
    .lit = PIPSUM_RANGE (now->sum - now->face, now->sum - now->face + exercise->sides),
    .focus = now->sum,
    .pitch = 0.2 + pipsum_tile_measure (&whole),
    .margin = PIPSUM_STRIP_MARGIN,
  };
}

void
pipsum_paint_map (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  const double ems = 2 * ENTRY_EMS + LINKS_EMS;
  const PipsumStep now = pipsum_diagram_get_step (state);
  const int dice = MAX (1, now.dice);
  const PipsumStripPlan plan = plan_keys (pipsum_trace_state_get_exercise (state), &now, dice);
  const PipsumCanvas zoomed = pipsum_strip_zoom (canvas, &plan, 1.2 * ems);
  const Maps self = { &zoomed, state,
                      now,     pipsum_strip_fit (&zoomed, &plan, canvas->width / 2),
                      dice,    MAX (0, canvas->height - ems * zoomed.em) / 2 };

  paint_shares (&self);
  paint_entries (&self, dice - 1, "last");
  paint_entries (&self, dice, "dp");
}
