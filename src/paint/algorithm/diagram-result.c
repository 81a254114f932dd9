/* The probabilities that a method ends on, and beside wrong ones the right ones. The shared axes
 * are no use here: a mistake can make a probability negative. */

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/narration.h"
#include "core/query/readable-chance.h"
#include "paint/algorithm/diagrams.h"
#include "paint/axes.h"

#define ARRAY_DIGITS 5
/* Of the height. */
#define ARRAY_SHARE 0.4
/* The length of a line of the array, which sets the size of its font. */
#define ARRAY_EMS 42
#define NAMES_EMS 3.6

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumSolution *solution;
  const PipsumSolution *right;
  PipsumBox box;
} Panel;

static double
get_probability (const PipsumSolution *solution, gint64 sum)
{
  const double outcomes = mpz_get_d (pipsum_solution_get_outcomes (solution));

  return outcomes != 0 ? mpz_get_d (pipsum_solution_get_count (solution, sum)) / outcomes : 0;
}

static PipsumTextStyle
get_array_style (const Panel *self)
{
  const double scale = floor (8 * self->box.width / self->canvas->em / ARRAY_EMS) / 8;

  return (PipsumTextStyle){ self->canvas->palette->text, .scale = CLAMP (scale, 0.85, 1.75),
                            .wrap = self->box.width };
}

/* The array, with as much of its middle left out as it takes to fit. */
static char *
dup_fitted_array (const Panel *self)
{
  const PipsumTextStyle style = get_array_style (self);
  const double room = ARRAY_SHARE * self->box.height;
  char *text = pipsum_solution_dup_array (self->solution, ARRAY_DIGITS, ", ");
  g_auto (GStrv) items = NULL;
  guint length;

  if (text == NULL)
    return g_strdup (_ ("Division by zero"));
  items = g_strsplit (text, ", ", -1);
  length = g_strv_length (items);
  for (guint kept = (length - 1) / 2;
       kept > 0 && pipsum_canvas_measure (self->canvas, style, text).height > room;
       kept -= 1 + kept / 8)
    {
      GString *shorter = g_string_new (NULL);

      for (guint i = 0; i < length; i++)
        if (i <= kept || i >= length - kept)
          g_string_append_printf (shorter, "%s%s", i > 0 ? ", " : "", i == kept ? "…" : items[i]);
      g_free (text);
      text = g_string_free (shorter, FALSE);
    }
  return text;
}

/* Under each sum, its index in the array. */
static void
paint_sums (const Panel *self, PipsumBox box)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumRange sums = pipsum_solution_get_sums (self->solution);
  const double pitch = box.width / (double) (sums.to - sums.from + 1);
  const gint64 stride = pipsum_round_stride ((sums.to < 100 ? 1.6 : 2.2) * canvas->em / pitch);
  const double y = box.y + box.height;
  PipsumTextStyle style = { canvas->palette->caption, 0.5, .scale = 0.9 };

  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    {
      const double x = ((double) (sum - sums.from) + 0.5) * pitch;
      g_autofree char *label = pipsum_readable_sum (sum);
      g_autofree char *entry = pipsum_readable_sum (sum - sums.from);

      if ((sum - sums.from) % stride == 0 && box.width - x > 0.6 * canvas->em)
        {
          pipsum_canvas_write (canvas, box.x + x, y, style, label);
          pipsum_canvas_write (canvas, box.x + x, y + canvas->line, style, entry);
        }
    }
  style.xalign = 0;
  pipsum_canvas_write (canvas, self->box.x, y, style, _ ("Sum"));
  pipsum_canvas_write (canvas, self->box.x, y + canvas->line, style, C_ ("array", "Entry"));
}

static void
paint_count (const Panel *self, gint64 sum, PipsumBox bar)
{
  const PipsumCanvas *canvas = self->canvas;
  g_autofree char *count = pipsum_tile_dup_text (pipsum_solution_get_count (self->solution, sum));

  pipsum_canvas_write (canvas, bar.x + bar.width / 2, bar.y,
                       (PipsumTextStyle){ canvas->palette->text, 0.5, 1, .bold = TRUE }, count);
}

/* A wrong bar is hollow. */
static void
paint_bars (const Panel *self, PipsumBox box)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumPalette *palette = canvas->palette;
  const PipsumRange sums = pipsum_solution_get_sums (self->solution);
  const double pitch = box.width / (double) (sums.to - sums.from + 1);
  const double hairline = pipsum_canvas_get_hairline (canvas);
  double lowest = 0;
  double highest = DBL_MIN;
  gboolean counted = TRUE; /* whether every bar is wide enough for its count */
  double baseline;

  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    {
      lowest = fmin (lowest, get_probability (self->solution, sum));
      highest = fmax (highest, get_probability (self->solution, sum));
      counted = counted
                && (pipsum_tile_measure (pipsum_solution_get_count (self->solution, sum)) - 0.7)
                           * canvas->em
                       <= pitch;
    }
  box.y += counted ? canvas->line : 0;
  box.height -= counted ? canvas->line : 0;
  baseline = round (box.y + box.height * (highest / (highest - lowest)));

  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    {
      const double probability = get_probability (self->solution, sum);
      const double height = box.height * (probability / (highest - lowest));
      const PipsumBox bar = { box.x + ((double) (sum - sums.from) + 0.08) * pitch,
                              baseline - MAX (0, height), 0.84 * pitch, fabs (height) };
      const gboolean wrong = probability != get_probability (self->right, sum);

      pipsum_canvas_fill_box (canvas, bar, 0,
                              wrong ? pipsum_palette_tint (palette, palette->error, 0.2)
                                    : palette->series[0]);
      if (counted)
        paint_count (self, sum, bar);
      if (wrong)
        pipsum_canvas_outline_box (canvas, bar, 0, CLAMP (pitch / 8, 1, 2 * hairline),
                                   palette->error);
    }
  pipsum_canvas_fill_box (canvas, (PipsumBox){ box.x, baseline, box.width, hairline }, 0,
                          palette->caption);
}

static double
measure_array (const Panel *self)
{
  g_autofree char *array = dup_fitted_array (self);

  return pipsum_canvas_measure (self->canvas, get_array_style (self), array).height;
}

static void
paint_panel (const Panel *self, double array_height)
{
  const PipsumCanvas *canvas = self->canvas;
  g_autofree char *array = dup_fitted_array (self);
  PipsumBox box = self->box;

  pipsum_canvas_write (canvas, box.x, box.y + box.height - array_height, get_array_style (self),
                       array);
  box.y += 0.4 * canvas->line;
  box.height = MAX (1, box.height - array_height - 2.7 * canvas->line);
  box.x += NAMES_EMS * canvas->em;
  box.width = MAX (1, box.width - NAMES_EMS * canvas->em);
  paint_bars (self, box);
  paint_sums (self, box);
}

static void
paint_heading (const Panel *self, PipsumColour colour, const char *heading)
{
  pipsum_canvas_write_inside (self->canvas,
                              (PipsumBox){ self->box.x, 0, self->box.width, self->box.y },
                              (PipsumTextStyle){ colour, .scale = 1.125, .bold = TRUE }, heading);
}

static char *
dup_total (const PipsumSolution *solution)
{
  return pipsum_readable_count (pipsum_solution_get_total (solution), PIPSUM_LESSON_DIGITS);
}

static void
paint_comparison (const PipsumCanvas *canvas, const PipsumSolution *wrong,
                  const PipsumSolution *right)
{
  const double width = floor ((canvas->width - 1.5 * canvas->em) / 2);
  const double top = 1.2 * canvas->line;
  const Panel left = { canvas, wrong, right, { 0, top, width, canvas->height - top } };
  const Panel beside = {
    canvas, right, right, { canvas->width - width, top, width, left.box.height }
  };
  const double array_height = fmax (measure_array (&left), measure_array (&beside));
  g_autofree char *wrong_total = dup_total (wrong);
  g_autofree char *right_total = dup_total (right);
  g_autofree char *wrong_heading = g_strdup_printf (_ ("Wrong: total %s"), wrong_total);
  g_autofree char *right_heading = g_strdup_printf (_ ("Right: total %s"), right_total);

  paint_heading (&left, canvas->palette->error, wrong_heading);
  paint_panel (&left, array_height);
  paint_heading (&beside, canvas->palette->text, right_heading);
  paint_panel (&beside, array_height);
}

void
pipsum_paint_result (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (state);
  const PipsumSolution *solution = pipsum_trace_get_solution (trace);
  const Panel whole = { canvas, solution, solution, { 0, 0, canvas->width, canvas->height } };

  if (pipsum_trace_get_fault (trace) != 0)
    paint_comparison (canvas, solution, pipsum_trace_get_solution (pipsum_trace_get_right (trace)));
  else
    paint_panel (&whole, measure_array (&whole));
}
