#include "paint/why.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/dice/title.h"
#include "core/query/readable-chance.h"
#include "core/query/secrets.h"
#include "paint/die.h"
#include "paint/outcome-grid.h"

#define COUNT_DIGITS 12
#define DIE_EMS 1.3
#define LINE_EMS 24

typedef struct
{
  double scale;
  gboolean stacked; /* a combination's multiplier stands under its dice */
} Layout;

/* From the smallest to the best. */
static const Layout layouts[] = { { 0.8 }, { 1, TRUE }, { 1 }, { 1.3, TRUE }, { 1.3 }, { 1.7 } };

static double
get_die_size (const PipsumCanvas *canvas)
{
  return round (DIE_EMS * canvas->em);
}

/* Returns the y below it. */
static double
write_paragraph (const PipsumCanvas *canvas, double y, gboolean bold, const char *text)
{
  const PipsumTextStyle style = { bold ? canvas->palette->text : canvas->palette->caption,
                                  .scale = 0.95, .bold = bold, .wrap = canvas->width };

  return y + pipsum_canvas_write (canvas, 0, y, style, text).height + 0.15 * canvas->em;
}

static char *
describe_tally (const PipsumWhy *why, const PipsumSumTally *tally)
{
  g_autofree char *sum = pipsum_scale_dup_range (pipsum_distribution_get_scale (why->distribution),
                                                 PIPSUM_RANGE (tally->sum, tally->sum));
  g_autofree char *n_combinations = pipsum_readable_integer (tally->n_combinations);
  g_autofree char *n_orderings = pipsum_readable_integer ((gint64) tally->n_orderings);
  g_autofree char *combinations = g_strdup_printf (
      ngettext ("%s combination", "%s combinations", tally->n_combinations), n_combinations);
  g_autofree char *orderings =
      g_strdup_printf (ngettext ("%s ordering", "%s orderings", tally->n_orderings), n_orderings);

  if (why->hidden)
    return g_steal_pointer (&sum);
  /* Translators: as in "Sum 9: 6 combinations, 25 orderings". */
  return g_strdup_printf (_ ("%1$s: %2$s, %3$s"), sum, combinations, orderings);
}

static char *
dup_multiplier (const PipsumWhy *why, const PipsumCombination *combination)
{
  g_autofree char *orderings = pipsum_readable_integer ((gint64) combination->orderings);
  g_autofree char *weight = pipsum_readable_count (&combination->weight, 6);

  if (why->hidden)
    return g_strdup ("×" PIPSUM_HIDDEN);
  if (mpz_cmp_ui (&combination->weight, 1) == 0)
    return g_strconcat ("×", orderings, NULL);
  /* Translators: the orderings of some loaded dice, and the weight of each, as in "×3, weight 5".
   */
  return g_strdup_printf (_ ("×%1$s, weight %2$s"), orderings, weight);
}

/* Returns its width, and draws it unless @x is NAN. */
static double
lay_combination (const PipsumCanvas *canvas, const PipsumCombination *combination,
                 const PipsumWhy *why, gboolean stacked, double x, double y)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (why->distribution);
  const PipsumTextStyle style = { canvas->palette->text, .yalign = 0.5, .scale = 0.95 };
  const double size = get_die_size (canvas);
  g_autofree char *multiplier = dup_multiplier (why, combination);
  const double written = pipsum_canvas_measure (canvas, style, multiplier).width;
  double width = 0;
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  guint series = 0;

  for (guint i = 0, end = dice->count; i < pipsum_roll_get_n_dice (roll); i++)
    {
      const gint64 face = combination->faces[i];
      const PipsumBox box = { x + width, y, pipsum_measure_die (canvas, size, face), size };

      if (i == end)
        {
          dice = dice->next;
          end += dice->count;
          series = (series + 1) % PIPSUM_MAX_ROLLS;
        }
      width += box.width + pipsum_canvas_get_hairline (canvas);
      if (isnan (x))
        continue;
      pipsum_paint_wide_die (canvas, box, face, pipsum_dice_have_pips (dice),
                             combination->kept[i] ? canvas->palette->series[series]
                                                  : canvas->palette->caption);
      if (!combination->kept[i])
        {
          cairo_move_to (canvas->cr, box.x, box.y + box.height);
          cairo_rel_line_to (canvas->cr, box.width, -box.height);
          cairo_stroke (canvas->cr);
        }
    }
  if (!isnan (x) && stacked)
    pipsum_canvas_write (canvas, x + MAX (0, width - written) / 2, y + size + 0.6 * canvas->em,
                         style, multiplier);
  else if (!isnan (x))
    pipsum_canvas_write (canvas, x + width + 0.1 * canvas->em, y + size / 2, style, multiplier);
  return ceil (stacked ? MAX (width, written) : width + written);
}

static char *
describe_left_out (const PipsumWhy *why, guint n_left_out)
{
  g_autofree char *count = pipsum_readable_integer (n_left_out);

  if (why->hidden)
    return g_strdup ("…");
  if (why->kind == PIPSUM_WHY_COMBINATIONS)
    return g_strdup_printf (
        ngettext ("…and %s more combination", "…and %s more combinations", n_left_out), count);
  return g_strdup_printf (ngettext ("…and %s more face", "…and %s more faces", n_left_out), count);
}

static double
paint_left_out (const PipsumCanvas *canvas, const PipsumWhy *why, guint n_left_out, double y)
{
  g_autofree char *text = n_left_out > 0 ? describe_left_out (why, n_left_out) : NULL;

  return text != NULL ? write_paragraph (canvas, y, FALSE, text) : y;
}

/* The lines that would pass @bottom are left out. */
static double
paint_combinations (const PipsumCanvas *canvas, const PipsumWhy *why, gboolean stacked,
                    double bottom)
{
  const double pitch = round (get_die_size (canvas) + (stacked ? 1.2 : 0.25) * canvas->em);
  guint next = 0;
  double y = 0;

  for (guint i = 0; i < why->tallies->len && y + canvas->line + pitch <= bottom; i++)
    {
      const PipsumSumTally *tally = &g_array_index (why->tallies, PipsumSumTally, i);
      g_autofree char *heading = describe_tally (why, tally);
      double x = 0;

      y = round (write_paragraph (canvas, y, TRUE, heading));
      for (const guint end = MIN (next + tally->n_combinations, why->combinations->len); next < end;
           next++)
        {
          const PipsumCombination *combination =
              &g_array_index (why->combinations, PipsumCombination, next);

          if (x > 0
              && x + lay_combination (canvas, combination, why, stacked, NAN, y) > canvas->width)
            {
              if (y + 2 * pitch > bottom)
                break;
              x = 0;
              y += pitch;
            }
          x += lay_combination (canvas, combination, why, stacked, x, y) + round (0.8 * canvas->em);
        }
      y += pitch + 0.15 * canvas->em;
    }
  return paint_left_out (canvas, why, why->n_left_out + why->combinations->len - next, y);
}

static char *
describe_part_ways (const PipsumWhy *why, const PipsumPart *part)
{
  g_autofree char *ways =
      pipsum_readable_chance_count (part->chance, PIPSUM_MEASURE_WAYS, COUNT_DIGITS);
  g_autofree char *weight = pipsum_readable_integer ((gint64) part->face.weight);

  if (why->hidden)
    return g_strdup (PIPSUM_HIDDEN);
  return part->face.weight == 1 ? g_steal_pointer (&ways)
                                : g_strdup_printf ("%s × %s", weight, ways);
}

static char *
describe_fewer (const PipsumWhy *why)
{
  g_autofree char *name = pipsum_roll_dup_dice_words (pipsum_distribution_get_roll (why->fewer));

  if (name == NULL || g_utf8_strlen (name, -1) > 18)
    return g_strdup (_ ("Last die, and from the rest"));
  /* Translators: a heading over what the other dice must make, as in "Last die, and from 9 dice".
   */
  return g_strdup_printf (_ ("Last die, and from %s"), name);
}

/* The parts of a mean are those of its sum, so that is named. */
static char *
describe_whole (const PipsumWhy *why)
{
  if (!pipsum_distribution_get_scale (why->distribution).mean)
    return g_strdup (_ ("Together"));
  return pipsum_scale_dup_range (
      PIPSUM_SCALE_WHOLE,
      pipsum_range_intersect (why->range, pipsum_distribution_get_span (why->distribution)));
}

/* Between a heading and a total, and with a taller line for any that are left out. */
static guint
count_parts_in (const PipsumWhy *why, double n_lines)
{
  if (n_lines >= why->parts->len + 2 + (why->n_left_out > 0))
    return why->parts->len;
  return (guint) MAX (0, n_lines - 3.4);
}

static double
paint_parts (const PipsumCanvas *canvas, const PipsumWhy *why, double bottom)
{
  const double size = get_die_size (canvas);
  const double pitch = size + pipsum_canvas_get_hairline (canvas);
  const guint n_shown = count_parts_in (why, bottom / pitch);
  const double right = MIN (canvas->width, LINE_EMS * canvas->em);
  PipsumTextStyle left_style = { canvas->palette->caption, 0, 0.5, 0.95 };
  PipsumTextStyle right_style = { canvas->palette->caption, 1, 0.5, 0.95 };
  g_autoptr (PipsumChance) whole = pipsum_distribution_dup_chance (why->distribution, why->range);
  g_autofree char *total = pipsum_readable_chance_count (whole, PIPSUM_MEASURE_WAYS, COUNT_DIGITS);
  g_autofree char *heading = describe_fewer (why);
  g_autofree char *together = describe_whole (why);
  double y = pitch;
  double room;

  room = pipsum_canvas_write (canvas, right, size / 2, right_style, _ ("Ways")).x - canvas->em / 2;
  pipsum_canvas_write (
      canvas, 0, size / 2, left_style,
      pipsum_canvas_measure (canvas, left_style, heading).width <= room ? heading : _ ("Last die"));
  left_style.colour = right_style.colour = canvas->palette->text;

  for (guint i = 0; i < n_shown; i++)
    {
      const PipsumPart *part = &g_array_index (why->parts, PipsumPart, i);
      const PipsumBox die = { 0, y, pipsum_measure_die (canvas, size, part->face.value), size };
      g_autofree char *rest = pipsum_scale_dup_scores (PIPSUM_SCALE_WHOLE, part->rest);
      g_autofree char *ways = describe_part_ways (why, part);

      pipsum_paint_wide_die (canvas, die, part->face.value, pipsum_dice_have_pips (why->last),
                             canvas->palette->series[0]);
      pipsum_canvas_write (canvas, die.width + 0.6 * canvas->em, y + size / 2, left_style, rest);
      pipsum_canvas_write (canvas, right, y + size / 2, right_style, ways);
      y += pitch;
    }

  y = round (paint_left_out (canvas, why, why->n_left_out + why->parts->len - n_shown, y));
  left_style.bold = right_style.bold = TRUE;
  pipsum_canvas_fill_box (canvas, (PipsumBox){ 0, y, right, pipsum_canvas_get_hairline (canvas) },
                          0, canvas->palette->caption);
  pipsum_canvas_write (canvas, 0, y + 0.6 * size, left_style, together);
  pipsum_canvas_write (canvas, right, y + 0.6 * size, right_style,
                       why->hidden ? PIPSUM_HIDDEN : total);
  return y + pitch;
}

static const char *
get_excuse (const PipsumWhy *why)
{
  if (pipsum_distribution_find_rows (why->distribution, why->range, NULL) == 0
      && why->kind != PIPSUM_WHY_GRID)
    return why->hidden ? PIPSUM_HIDDEN : _ ("No outcome of these dice is in this event.");
  if (why->kind == PIPSUM_WHY_BARRED)
    return _ ("The combinations are listed above.");
  if (why->kind == PIPSUM_WHY_NONE && !why->is_range)
    return _ ("Try fewer dice to see the combinations in this event.");
  if (why->kind == PIPSUM_WHY_NONE)
    return _ ("One die more does not simply add to this score. Try fewer dice to see the "
              "combinations.");
  return NULL;
}

/* Returns the height taken. */
static double
paint_list (const PipsumCanvas *canvas, const PipsumWhy *why, Layout layout, double bottom)
{
  PipsumCanvas scaled = *canvas;

  scaled.em *= layout.scale;
  scaled.line *= layout.scale;
  return why->kind == PIPSUM_WHY_COMBINATIONS
             ? paint_combinations (&scaled, why, layout.stacked, bottom)
             : paint_parts (&scaled, why, bottom + canvas->line);
}

static double
measure_list (const PipsumCanvas *canvas, const PipsumWhy *why, Layout layout)
{
  const double scale = layout.scale;
  double height;

  /* It is enlarged only as far as leaves its lines unbroken. */
  if (scale > 1 && canvas->width < LINE_EMS * scale * canvas->em)
    return INFINITY;
  /* The parts are a line each, between a heading and a total. */
  if (why->kind == PIPSUM_WHY_LAST_DIE)
    return (why->parts->len + 2 + (why->n_left_out > 0))
           * (round (DIE_EMS * scale * canvas->em) + pipsum_canvas_get_hairline (canvas));

  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  cairo_clip (canvas->cr);
  height = paint_list (canvas, why, layout, INFINITY);
  cairo_restore (canvas->cr);
  return height;
}

/* @least is the height of the smallest. With little to spare, as in a panel that scrolls, the
 * others are not worth measuring. */
static Layout
choose_layout (const PipsumCanvas *canvas, const PipsumWhy *why, double least)
{
  guint best = least > 0.9 * canvas->height ? 0 : G_N_ELEMENTS (layouts) - 1;

  while (best > 0 && measure_list (canvas, why, layouts[best]) > canvas->height)
    best--;
  return layouts[best];
}

static void
paint_fitted_list (const PipsumCanvas *canvas, const PipsumWhy *why)
{
  const double least = measure_list (canvas, why, layouts[0]);

  paint_list (canvas, why, choose_layout (canvas, why, least),
              least > canvas->height ? canvas->height - canvas->line : INFINITY);
}

double
pipsum_paint_why (const PipsumCanvas *canvas, const PipsumWhy *why)
{
  if (get_excuse (why) != NULL)
    return write_paragraph (canvas, 0, FALSE, get_excuse (why));
  if (canvas->height == 0)
    return why->kind == PIPSUM_WHY_GRID ? 3 * canvas->em : measure_list (canvas, why, layouts[0]);

  if (why->kind == PIPSUM_WHY_GRID)
    pipsum_paint_outcome_grid (
        canvas, (PipsumBox){ 0, 0, canvas->width, canvas->height }, why->asked,
        (PipsumMarks){ why->lit, why->outlined, .blank = why->hidden, .covered = why->hidden });
  else
    paint_fitted_list (canvas, why);
  return 0;
}

char *
pipsum_why_describe (const PipsumWhy *why)
{
  GString *text;

  if (get_excuse (why) != NULL)
    return g_strdup (get_excuse (why));
  if (why->kind == PIPSUM_WHY_GRID && why->hidden)
    return g_strdup (_ ("The answer is hidden."));
  if (why->kind == PIPSUM_WHY_GRID)
    return g_strdup (_ ("A grid of every outcome of the two dice, with the selected ones lit."));

  text = g_string_new (NULL);
  for (guint i = 0; why->tallies != NULL && i < why->tallies->len; i++)
    {
      g_autofree char *line =
          describe_tally (why, &g_array_index (why->tallies, PipsumSumTally, i));

      g_string_append_printf (text, "%s\n", line);
    }
  for (guint i = 0; why->parts != NULL && i < why->parts->len; i++)
    {
      const PipsumPart *part = &g_array_index (why->parts, PipsumPart, i);
      g_autofree char *face = pipsum_readable_sum (part->face.value);
      g_autofree char *rest = pipsum_scale_dup_scores (PIPSUM_SCALE_WHOLE, part->rest);
      g_autofree char *ways = describe_part_ways (why, part);

      g_string_append_printf (text,
                              _ ("The last die shows %1$s and the others make %2$s. Ways: %3$s."),
                              face, rest, ways);
      g_string_append_c (text, '\n');
    }
  return g_strchomp (g_string_free (text, FALSE));
}
