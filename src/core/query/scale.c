#include "core/query/scale.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"

/* Beyond every score, and short of the values that stand for an open end. */
#define FURTHEST (G_MAXINT64 / 2)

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
  if (range.from == range.to)
    return g_strdup_printf (self.mean ? _ ("Mean %s") : _ ("Sum %s"), from);
  return g_strdup_printf (self.mean ? _ ("Means %1$s to %2$s") : _ ("Sums %1$s to %2$s"), from, to);
}

char *
pipsum_scale_dup_noun (PipsumScale self)
{
  return g_strdup (self.mean ? C_ ("score", "Mean") : _ ("Sum"));
}
