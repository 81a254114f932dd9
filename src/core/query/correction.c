#include "core/query/correction.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "core/query/label.h"
#include "core/query/normal.h"

#define PLACES 3
#define AREA_DIGITS 4
#define LABEL_CHARACTERS 24

/* How far @score lies above the nearest step that is not above it. */
static gint64
find_excess (const PipsumDistribution *distribution, gint64 score)
{
  const gint64 step = pipsum_distribution_get_step (distribution);

  return ((score - pipsum_distribution_get_span (distribution).from) % step + step) % step;
}

PipsumRange
pipsum_correction_fit_range (const PipsumDistribution *distribution, PipsumRange range)
{
  const gint64 step = pipsum_distribution_get_step (distribution);

  if (pipsum_range_is_empty (range))
    return range;
  if (range.from != PIPSUM_OPEN_BELOW)
    range.from += (step - find_excess (distribution, range.from)) % step;
  if (range.to != PIPSUM_OPEN_ABOVE)
    range.to -= find_excess (distribution, range.to);
  return range;
}

static void
read_edge (const PipsumDistribution *distribution, gint64 end, int side, mpq_ptr edge)
{
  g_auto (PipsumRational) half = PIPSUM_RATIONAL_INIT;
  const PipsumScale scale = pipsum_distribution_get_scale (distribution);

  pipsum_scale_read (scale, side * pipsum_distribution_get_step (distribution), &half);
  mpq_div_2exp (&half, &half, 1);
  pipsum_scale_read (scale, end, edge);
  mpq_add (edge, edge, &half);
}

/* Means lie closer together, and need more decimals. */
static int
count_places (const PipsumDistribution *distribution)
{
  return PLACES + (int) log10 ((double) pipsum_distribution_get_scale (distribution).divisor);
}

char *
pipsum_correction_dup_edge (const PipsumDistribution *distribution, gint64 end, int side)
{
  g_auto (PipsumRational) edge = PIPSUM_RATIONAL_INIT;

  read_edge (distribution, end, side, &edge);
  return pipsum_readable_rational (&edge, count_places (distribution) + 1);
}

static char *
dup_z (const PipsumDistribution *distribution, gint64 end, int side)
{
  g_auto (PipsumRational) value = PIPSUM_RATIONAL_INIT;
  g_autoptr (PipsumDecimal) z = NULL;
  gboolean negative;

  read_edge (distribution, end, side, &value);
  mpq_sub (&value, &value, pipsum_distribution_get_mean (distribution));
  negative = mpq_sgn (&value) < 0;
  mpq_mul (&value, &value, &value);
  mpq_div (&value, &value, pipsum_distribution_get_variance (distribution));
  z = pipsum_decimal_new_root (&value, pipsum_readable_places (sqrt (mpq_get_d (&value)), PLACES));
  z->negative = negative;
  return pipsum_readable_decimal (z, 0);
}

/* "(299.5 − 350)/17.078" */
static char *
dup_quotient (const PipsumDistribution *distribution, const char *edge)
{
  mpq_srcptr mean = pipsum_distribution_get_mean (distribution);
  mpq_srcptr variance = pipsum_distribution_get_variance (distribution);
  g_auto (PipsumRational) size = PIPSUM_RATIONAL_INIT;
  g_autoptr (PipsumDecimal) root =
      pipsum_decimal_new_root (variance, mpq_get_d (variance) < 1 ? PIPSUM_SIGNIFICANT (PLACES + 1)
                                                                  : PIPSUM_PLACES (PLACES));
  g_autofree char *deviation = pipsum_readable_decimal (root, 0);
  g_autofree char *centre = NULL;

  mpq_abs (&size, mean);
  centre = pipsum_readable_rational (&size, count_places (distribution) + 1);
  return g_strdup_printf ("(%s %s %s)/%s", edge, mpq_sgn (mean) < 0 ? "+" : "−", centre, deviation);
}

/* Adds the working of one end to @steps, and returns its z. NULL if it is open. */
static char *
work_end (const PipsumDistribution *distribution, gint64 end, int side, GPtrArray *steps)
{
  g_auto (PipsumRational) value = PIPSUM_RATIONAL_INIT;
  g_autofree char *score = NULL;
  g_autofree char *half = NULL;
  g_autofree char *edge = NULL;
  g_autofree char *quotient = NULL;
  char *z;

  if (end == PIPSUM_OPEN_BELOW || end == PIPSUM_OPEN_ABOVE)
    return NULL;
  pipsum_scale_read (pipsum_distribution_get_scale (distribution), end, &value);
  score = pipsum_readable_rational (&value, count_places (distribution) + 1);
  half = pipsum_correction_dup_edge (distribution, 0, 1);
  edge = pipsum_correction_dup_edge (distribution, end, side);
  quotient = dup_quotient (distribution, edge);
  z = dup_z (distribution, end, side);
  /* Translators: as in "299 + 0.5 = 299.5, so z = (299.5 − 350)/17.078 ≈ −2.957". */
  g_ptr_array_add (steps, g_strdup_printf (_ ("%1$s %2$s %3$s = %4$s, so z = %5$s ≈ %6$s"), score,
                                           side < 0 ? "−" : "+", half, edge, quotient, z));
  return z;
}

static char *
dup_area (const PipsumDistribution *distribution, PipsumRange range)
{
  g_autoptr (PipsumDecimal) area =
      pipsum_normal_round (distribution, range, TRUE, PIPSUM_SIGNIFICANT (AREA_DIGITS));
  const gboolean rounds_to_one = g_str_equal (area->digits, "1") && area->exponent == 0;
  g_autofree char *number = rounds_to_one ? pipsum_readable_double (0.9999, AREA_DIGITS)
                                          : pipsum_readable_decimal (area, 0);

  return g_strconcat (rounds_to_one ? "> " : "≈ ", number, NULL);
}

/* For a fitted @range with at least one end. */
static void
work_range (const PipsumDistribution *distribution, PipsumRange range, GPtrArray *steps)
{
  g_autofree char *low = work_end (distribution, range.from, -1, steps);
  g_autofree char *high = work_end (distribution, range.to, 1, steps);
  g_autofree char *upper = high != NULL ? g_strdup_printf ("Φ(%s)", high) : g_strdup ("1");
  g_autofree char *lower = low != NULL ? g_strdup_printf (" − Φ(%s)", low) : g_strdup ("");
  g_autofree char *area = dup_area (distribution, range);
  g_autofree char *equation = g_strconcat (upper, lower, " ", area, NULL);

  /* Translators: under the normal curve, as in "Area = Φ(−2.957) ≈ 0.001553". */
  g_ptr_array_add (steps, g_strdup_printf (_ ("Area = %s"), equation));
}

static char *
dup_steps (const PipsumDistribution *distribution, PipsumRange range, const char *separator)
{
  const PipsumRange fitted = pipsum_correction_fit_range (distribution, range);
  g_autoptr (GPtrArray) steps = NULL;

  if (!pipsum_normal_exists (distribution))
    return g_strdup (_ ("With only one score, there is no normal curve."));
  if (pipsum_range_is_empty (fitted))
    return g_strdup (_ ("No bar lies in the range, so the area is 0."));
  if (pipsum_range_equal (fitted, PIPSUM_RANGE_ALL))
    return g_strdup (_ ("The whole area under the curve is 1."));
  steps = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  work_range (distribution, fitted, steps);
  return g_strjoinv (separator, (char **) steps->pdata);
}

char *
pipsum_correction_dup_working (const PipsumLineup *lineup, const PipsumRange *range)
{
  GString *text;

  if (range == NULL)
    return g_strdup (
        _ ("The normal curve estimates one range of scores, and this event is not one."));
  if (pipsum_lineup_get_size (lineup) == 1)
    return dup_steps (pipsum_lineup_get (lineup, 0), *range, "\n");

  text = g_string_new (NULL);
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      g_autofree char *label = pipsum_lineup_dup_label (lineup, i, LABEL_CHARACTERS);
      g_autofree char *steps = dup_steps (pipsum_lineup_get (lineup, i), *range, "; ");

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "\n" : "", label, steps);
    }
  return g_string_free (text, FALSE);
}
