#include "core/query/scale.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/dice/title.h"
#include "core/number/readable.h"

/* Beyond every score, and short of the values that stand for an open end. */
#define FURTHEST (G_MAXINT64 / 2)

PipsumScale
pipsum_scale_for_roll (const PipsumRoll *roll)
{
  return (PipsumScale){ 1, FALSE, pipsum_roll_get_scoring (roll),
                        pipsum_roll_get_score_noun (roll) };
}

PipsumScale
pipsum_scale_for_means (gint64 divisor)
{
  return (PipsumScale){ divisor, TRUE, PIPSUM_SCORING_SUM, C_ ("score", "Mean") };
}

PipsumScale
pipsum_scale_join (PipsumScale a, PipsumScale b)
{
  if (a.scoring != b.scoring)
    a.scoring = PIPSUM_SCORING_OTHER;
  if (!g_str_equal (a.noun, b.noun))
    a.noun = _ ("Score");
  return a;
}

gint64
pipsum_scale_place (PipsumScale self, mpq_srcptr value, gboolean upward)
{
  g_auto (PipsumInteger) place = PIPSUM_INTEGER_INIT;

  mpz_mul_si (&place, mpq_numref (value), self.divisor);
  (upward ? mpz_cdiv_q : mpz_fdiv_q) (&place, &place, mpq_denref (value));
  return mpz_cmpabs_ui (&place, FURTHEST) < 0 ? mpz_get_si (&place) : mpz_sgn (&place) * FURTHEST;
}

void
pipsum_scale_read (PipsumScale self, gint64 score, mpq_ptr value)
{
  mpq_set_si (value, score, self.divisor);
  mpq_canonicalize (value);
}

static gint64
convert (PipsumScale from, gint64 end, PipsumScale to, gboolean upward)
{
  g_auto (PipsumRational) value = PIPSUM_RATIONAL_INIT;

  if (end == PIPSUM_OPEN_BELOW || end == PIPSUM_OPEN_ABOVE)
    return end;
  pipsum_scale_read (from, end, &value);
  return pipsum_scale_place (to, &value, upward);
}

PipsumRange
pipsum_scale_convert (PipsumScale from, PipsumRange range, PipsumScale to)
{
  return PIPSUM_RANGE (convert (from, range.from, to, TRUE), convert (from, range.to, to, FALSE));
}

void
pipsum_scale_print (PipsumScale self, gint64 score, char point, GString *text)
{
  if (score % self.divisor == 0)
    pipsum_decimal_print_whole (score / self.divisor, text);
  else
    {
      g_auto (PipsumRational) value = PIPSUM_RATIONAL_INIT;
      g_autoptr (PipsumDecimal) rounded = NULL;

      pipsum_scale_read (self, score, &value);
      rounded = pipsum_decimal_new_rational (&value, PIPSUM_FILE_PRECISION);
      pipsum_decimal_print (rounded, point, text);
    }
}

char *
pipsum_scale_dup_score (PipsumScale self, gint64 score)
{
  g_auto (PipsumRational) value = PIPSUM_RATIONAL_INIT;

  if (score % self.divisor == 0)
    return pipsum_readable_sum (score / self.divisor);
  pipsum_scale_read (self, score, &value);
  return pipsum_readable_rational (&value, 3 + (int) log10 ((double) self.divisor));
}

char *
pipsum_scale_dup_scores (PipsumScale self, PipsumRange range)
{
  g_autofree char *from = pipsum_scale_dup_score (self, range.from);
  g_autofree char *to = pipsum_scale_dup_score (self, range.to);

  if (range.from == range.to)
    return g_steal_pointer (&from);
  /* Translators: a range of scores, as in "9 to 10". */
  return g_strdup_printf (_ ("%1$s to %2$s"), from, to);
}

static char *
name_one (PipsumScale self, const char *score)
{
  switch (self.scoring)
    {
    case PIPSUM_SCORING_SUM:
      return g_strdup_printf (self.mean ? _ ("Mean %s") : _ ("Sum %s"), score);
    case PIPSUM_SCORING_DIFFERENCE:
      return g_strdup_printf (_ ("Difference %s"), score);
    case PIPSUM_SCORING_PRODUCT:
      return g_strdup_printf (_ ("Product %s"), score);
    case PIPSUM_SCORING_HIGHEST:
      return g_strdup_printf (_ ("Highest die %s"), score);
    case PIPSUM_SCORING_LOWEST:
      return g_strdup_printf (_ ("Lowest die %s"), score);
    case PIPSUM_SCORING_SIXES:
      /* Translators: how many sixes there are. */
      return g_strdup_printf (_ ("Exactly %s"), score);
    default:
      return g_strdup_printf (_ ("Score %s"), score);
    }
}

static char *
name_several (PipsumScale self, const char *from, const char *to)
{
  switch (self.scoring)
    {
    case PIPSUM_SCORING_SUM:
      return g_strdup_printf (self.mean ? _ ("Means %1$s to %2$s") : _ ("Sums %1$s to %2$s"), from,
                              to);
    case PIPSUM_SCORING_DIFFERENCE:
      return g_strdup_printf (_ ("Differences %1$s to %2$s"), from, to);
    case PIPSUM_SCORING_PRODUCT:
      return g_strdup_printf (_ ("Products %1$s to %2$s"), from, to);
    default:
      return g_strdup_printf (_ ("From %1$s to %2$s"), from, to);
    }
}

char *
pipsum_scale_dup_range (PipsumScale self, PipsumRange range)
{
  g_autofree char *from = pipsum_scale_dup_score (self, range.from);
  g_autofree char *to = pipsum_scale_dup_score (self, range.to);

  if (pipsum_range_equal (range, PIPSUM_RANGE_ALL))
    return g_strdup (_ ("Any score"));
  if (range.to == PIPSUM_OPEN_ABOVE)
    return g_strdup_printf (_ ("At least %s"), from);
  if (range.from == PIPSUM_OPEN_BELOW)
    return g_strdup_printf (_ ("At most %s"), to);
  return range.from == range.to ? name_one (self, from) : name_several (self, from, to);
}
