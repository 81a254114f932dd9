#include "model/experiment/working.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "experiment/chi-square.h"

#define NOTHING "—"
/* As in printed tables, unless it takes more to tell χ² from the critical value. */
#define PLACES 3
#define MOST_PLACES 8

gboolean
pipsum_working_is_hidden (PipsumWorkingLine line, const PipsumSecrets *secrets)
{
  return line > PIPSUM_WORKING_LEVEL && pipsum_secrets_hide (secrets, PIPSUM_WORKING_SECRET (line));
}

const char *
pipsum_working_get_heading (PipsumWorkingLine line)
{
  const char *const headings[PIPSUM_N_WORKING_LINES] = {
    _ ("Hypothesis"), _ ("Significance"), _ ("Statistic"), _ ("Critical value"), _ ("Conclusion"),
  };

  return headings[line];
}

char *
pipsum_working_dup_level (double level)
{
  g_autofree char *number = pipsum_readable_double (100 * level, 3);

  return g_strconcat (number, "%", NULL);
}

static char *
dup_chi_square (const PipsumFit *fit, int places)
{
  g_autoptr (PipsumDecimal) value = pipsum_fit_round_chi_square (
      fit, pipsum_readable_places (pipsum_fit_get_chi_square (fit), places));

  return pipsum_readable_decimal (value, places);
}

static char *
dup_critical (double critical, int places)
{
  g_auto (PipsumRational) exact = PIPSUM_RATIONAL_INIT;
  g_autoptr (PipsumDecimal) value = NULL;

  mpq_set_d (&exact, critical);
  value = pipsum_decimal_new_rational (&exact, pipsum_readable_places (critical, places));
  return pipsum_readable_decimal (value, places);
}

static char *
dup_conclusion (const char *found, const char *critical, gboolean rejected, gboolean simulated)
{
  if (!rejected)
    return g_strdup_printf (
        /* Translators: the numbers are χ² and the critical value, here and in the next two. */
        _ ("%1$s < %2$s, so we do not reject H₀. There is too little evidence against the theory."),
        found, critical);
  if (simulated)
    return g_strdup_printf (
        _ ("%1$s > %2$s, so we reject H₀. With simulated dice, that is a false alarm."), found,
        critical);
  return g_strdup_printf (_ ("%1$s > %2$s, so we reject H₀. There is evidence that the theory is "
                             "wrong for these dice."),
                          found, critical);
}

static void
work_out (const PipsumFit *fit, double level, gboolean simulated, GStrv lines)
{
  const gsize df = pipsum_fit_get_df (fit);
  const double critical = pipsum_chi_square_find_critical (level, df);
  const double excess = pipsum_fit_get_chi_square (fit) - critical;
  const int places = (int) fmin (fmax (ceil (-log10 (fabs (excess))), PLACES), MOST_PLACES);
  g_autofree char *found = dup_chi_square (fit, places);
  g_autofree char *limit = dup_critical (critical, places);
  g_autofree char *n_cells = pipsum_readable_integer ((gint64) df + 1);
  g_autofree char *freedom = pipsum_readable_integer ((gint64) df);

  /* Translators: O is an observed count, and E an expected one. */
  lines[PIPSUM_WORKING_STATISTIC] = g_strdup_printf (_ ("χ² = Σ (O − E)² ÷ E = %s"), found);
  lines[PIPSUM_WORKING_CRITICAL] =
      g_strdup_printf (ngettext ("%1$s, for %2$s − 1 = %3$s degree of freedom",
                                 "%1$s, for %2$s − 1 = %3$s degrees of freedom", df),
                       limit, n_cells, freedom);
  lines[PIPSUM_WORKING_CONCLUSION] = dup_conclusion (found, limit, excess > 0, simulated);
}

GStrv
pipsum_working_dup_lines (const PipsumFit *fit, double level, gboolean simulated)
{
  GStrv lines = g_new0 (char *, PIPSUM_N_WORKING_LINES + 1);

  lines[PIPSUM_WORKING_HYPOTHESIS] =
      g_strdup (_ ("H₀: the dice follow the theory. H₁: they do not."));
  lines[PIPSUM_WORKING_LEVEL] = pipsum_working_dup_level (level);
  if (fit != NULL && pipsum_fit_get_df (fit) > 0)
    work_out (fit, level, simulated, lines);
  else
    {
      lines[PIPSUM_WORKING_STATISTIC] = g_strdup (NOTHING);
      lines[PIPSUM_WORKING_CRITICAL] = g_strdup (NOTHING);
      lines[PIPSUM_WORKING_CONCLUSION] = g_strdup (_ ("There is no test of these rolls yet."));
    }
  return lines;
}
