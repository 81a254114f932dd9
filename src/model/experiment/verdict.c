#include "model/experiment/verdict.h"

#include <glib/gi18n.h>

#include "core/query/readable-chance.h"

#define NEARLY_ALL 0.99

char *
pipsum_verdict_dup_chi_square (const PipsumFit *fit)
{
  g_autoptr (PipsumDecimal) value = pipsum_fit_round_chi_square (
      fit, pipsum_readable_places (pipsum_fit_get_chi_square (fit), 2));

  return pipsum_readable_decimal (value, 2);
}

char *
pipsum_verdict_dup_p_value (const PipsumFit *fit)
{
  const gboolean high = pipsum_fit_get_p_value (fit) > NEARLY_ALL;
  g_autoptr (PipsumDecimal) value = pipsum_fit_round_p_value (fit, 2);
  g_autofree char *text =
      high ? pipsum_readable_double (NEARLY_ALL, 2) : pipsum_readable_decimal (value, 2);

  return g_strconcat (high ? ">\u00a0" : "", text, NULL);
}

static char *
explain_absence (const PipsumFit *fit)
{
  mpz_srcptr needed = pipsum_fit_get_rolls_needed (fit);
  g_autofree char *count = NULL;

  if (mpz_sgn (needed) == 0)
    return g_strdup (_ ("These dice can make only one score, so there is nothing to test."));
  count = pipsum_readable_count (needed, 12);
  /* Translators: %s is a number, and never less than 10. */
  return g_strdup_printf (_ ("A test of these dice needs at least %s rolls."), count);
}

char *
pipsum_verdict_dup_words (PipsumVerdict verdict, const char *share)
{
  switch (verdict)
    {
    case PIPSUM_VERDICT_TOO_CLOSE:
      return g_strdup (_ ("If the theory is right, rolls nearly always stray at least this far. "
                          "These rolls are unusually close to it."));
    case PIPSUM_VERDICT_VERY_FAR:
      return g_strdup (_ ("If the theory is right, rolls hardly ever stray this far. That is very "
                          "strong evidence that the theory is wrong for these dice."));
    case PIPSUM_VERDICT_SIMULATED:
      return g_strdup_printf (
          /* Translators: %s is a percentage, here and in the next two. */
          _ ("If the theory is right, rolls stray at least this far about %s of the time."), share);
    case PIPSUM_VERDICT_FAR:
      return g_strdup_printf (
          _ ("If the theory is right, rolls stray at least this far only %s of "
             "the time. That is evidence that the theory is wrong for these dice."),
          share);
    default:
      return g_strdup_printf (
          _ ("If the theory is right, rolls stray at least this far about %s of "
             "the time. That could be chance, but it does not prove the theory."),
          share);
    }
}

char *
pipsum_verdict_dup_sentence (const PipsumFit *fit, double level, gboolean simulated)
{
  g_autoptr (PipsumDecimal) rounded = NULL;
  g_autofree char *share = NULL;
  double p_value;

  if (pipsum_fit_get_df (fit) == 0)
    return explain_absence (fit);

  p_value = pipsum_fit_get_p_value (fit);
  if (p_value > NEARLY_ALL)
    return pipsum_verdict_dup_words (PIPSUM_VERDICT_TOO_CLOSE, "");
  if (p_value < 1e-6)
    return pipsum_verdict_dup_words (PIPSUM_VERDICT_VERY_FAR, "");

  rounded = pipsum_fit_round_p_value (fit, 2);
  share = pipsum_readable_percent (rounded);
  if (simulated)
    return pipsum_verdict_dup_words (PIPSUM_VERDICT_SIMULATED, share);
  return pipsum_verdict_dup_words (p_value < level ? PIPSUM_VERDICT_FAR : PIPSUM_VERDICT_OPEN,
                                   share);
}
