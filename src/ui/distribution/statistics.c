#include "ui/distribution/statistics.h"

#include <glib/gi18n.h>

#include "core/query/correction.h"
#include "core/query/label.h"
#include "core/query/normal.h"
#include "core/query/readable-chance.h"
#include "core/query/selection-words.h"

#define NONE "—"
#define ESTIMATE_DIGITS 6
#define MOMENT_PLACES 3
#define COUNT_DIGITS 7

static void
take_row (PipsumFigureGrid *figures, const PipsumLineup *lineup, guint index, char **values)
{
  g_autofree char *label = pipsum_lineup_dup_label (lineup, index, 14);

  pipsum_figure_grid_take_row (figures, index, label, values);
}

static char *
dup_deviation (const PipsumDistribution *distribution)
{
  mpq_srcptr variance = pipsum_distribution_get_variance (distribution);
  /* From 1,000 up, four digits would be padded with zeros that are not true. */
  const PipsumPrecision precision =
      mpq_cmp_ui (variance, 1000000, 1) < 0 ? PIPSUM_SIGNIFICANT (4) : PIPSUM_PLACES (0);
  g_autoptr (PipsumDecimal) deviation = pipsum_decimal_new_root (variance, precision);

  return pipsum_readable_decimal (deviation, 0);
}

static char *
dup_outcomes (const PipsumDistribution *distribution)
{
  g_autoptr (PipsumChance) all = pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE_ALL);

  return pipsum_readable_chance_count (all, PIPSUM_MEASURE_OUTCOMES, 9);
}

/* The second line is there even without a fraction, so that the list below holds still. */
static char *
dup_over_fraction (mpq_srcptr value)
{
  g_autofree char *decimal = pipsum_readable_rational (value, MOMENT_PLACES);
  g_autofree char *ratio = pipsum_readable_ratio (value);

  return g_strconcat (decimal, "\n", ratio, NULL);
}

static char *
dup_beside_fraction (mpq_srcptr value)
{
  return pipsum_readable_exactly (value, MOMENT_PLACES);
}

void
pipsum_statistics_show_summary (PipsumFigureGrid *figures, const PipsumLineup *lineup)
{
  const gboolean alone = pipsum_lineup_get_size (lineup) == 1;
  char *(*const dup_moment) (mpq_srcptr) = alone ? dup_over_fraction : dup_beside_fraction;

  pipsum_figure_grid_set_headings (
      figures, (const char *[]){ _ ("Mean"), _ ("Variance"), _ ("Std. deviation"),
                                 alone ? _ ("Most likely") : NULL, _ ("Outcomes"), NULL });
  pipsum_figure_grid_set_n_rows (figures, pipsum_lineup_get_size (lineup));
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (lineup, i);
      char *values[] = {
        dup_moment (pipsum_distribution_get_mean (member)),
        dup_moment (pipsum_distribution_get_variance (member)),
        dup_deviation (member),
        alone ? pipsum_readable_modes (member) : NULL,
        alone ? dup_outcomes (member) : NULL,
        NULL,
      };

      take_row (figures, lineup, i, values);
    }
}

void
pipsum_statistics_show_peaks (PipsumFigureGrid *figures, const PipsumLineup *lineup)
{
  pipsum_figure_grid_set_headings (figures,
                                   (const char *[]){ _ ("Most likely"), _ ("Outcomes"), NULL });
  pipsum_figure_grid_set_n_rows (figures, pipsum_lineup_get_size (lineup));
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (lineup, i);

      take_row (figures, lineup, i,
                (char *[]){ pipsum_readable_modes (member), dup_outcomes (member), NULL });
    }
}

void
pipsum_statistics_show_moments (PipsumFigureGrid *figures, const PipsumLineup *lineup)
{
  pipsum_figure_grid_set_headings (figures,
                                   (const char *[]){ _ ("Mean"), _ ("Std. deviation"), NULL });
  pipsum_figure_grid_set_n_rows (figures, pipsum_lineup_get_size (lineup));
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (lineup, i);
      char *mean = pipsum_readable_rational (pipsum_distribution_get_mean (member), MOMENT_PLACES);

      take_row (figures, lineup, i, (char *[]){ mean, dup_deviation (member), NULL });
    }
}

char *
pipsum_statistics_dup_one_in (const PipsumChance *chance)
{
  g_autoptr (PipsumDecimal) rough =
      pipsum_chance_round (chance, PIPSUM_MEASURE_ONE_IN, PIPSUM_SIGNIFICANT (3));
  g_autoptr (PipsumDecimal) whole = NULL;

  if (rough->exponent < 3 || rough->exponent >= 16)
    return pipsum_readable_decimal (rough, 0);
  whole = pipsum_chance_round (chance, PIPSUM_MEASURE_ONE_IN, PIPSUM_PLACES (0));
  return pipsum_readable_decimal (whole, 0);
}

static char *
dup_beside_chance (const PipsumFinding *finding, gboolean each, PipsumForm form)
{
  g_autoptr (PipsumChance) b = each ? pipsum_subset_dup_chance (finding->b) : NULL;

  if (each)
    return pipsum_readable_equation (b, form);
  if (finding->chance == NULL || pipsum_chance_is_impossible (finding->chance))
    return g_strdup (NONE);
  return pipsum_statistics_dup_one_in (finding->chance);
}

void
pipsum_statistics_show_chances (PipsumFigureGrid *figures, const PipsumSelection *selection,
                                PipsumForm form)
{
  const gboolean each = selection->b != NULL && selection->relation == PIPSUM_RELATION_EACH;
  const char *first = pipsum_selection_is_plain (selection)
                          ? _ ("Chance")
                          : pipsum_relation_get_symbol (selection->relation);
  /* Translators: a heading over numbers such as 5.14, to be read "1 in 5.14". */
  const char *second = each ? "P(B)" : _ ("1 in");

  pipsum_figure_grid_set_headings (figures, (const char *[]){ first, second, NULL });
  pipsum_figure_grid_set_n_rows (figures, pipsum_lineup_get_size (selection->lineup));
  for (guint i = 0; i < pipsum_lineup_get_size (selection->lineup); i++)
    {
      const PipsumFinding *finding = &selection->rolls[i];
      char *values[] = {
        finding->chance != NULL ? pipsum_readable_equation (finding->chance, form)
                                : g_strdup (NONE),
        dup_beside_chance (finding, each, form),
        NULL,
      };

      take_row (figures, selection->lineup, i, values);
    }
}

void
pipsum_statistics_show_two_way (PipsumFigureGrid *figures, const PipsumSelection *selection)
{
  const char *const names[] = { "A", _ ("Not A"), _ ("Total") };
  g_autoptr (PipsumTwoWay) table = pipsum_two_way_new (&selection->rolls[0], NULL, NULL);

  pipsum_figure_grid_set_headings (figures,
                                   (const char *[]){ "B", _ ("Not B"), _ ("Total"), NULL });
  pipsum_figure_grid_set_n_rows (figures, G_N_ELEMENTS (names));
  for (guint row = 0; row < G_N_ELEMENTS (names); row++)
    {
      char *values[4] = { NULL };

      for (guint column = 0; column < 3; column++)
        values[column] = pipsum_readable_count (&table->ways[row][column], COUNT_DIGITS);
      pipsum_figure_grid_take_row (figures, row, names[row], values);
    }
}

/* Takes @value. */
static char *
dup_probability (PipsumDecimal *value, gboolean certain)
{
  g_autoptr (PipsumDecimal) owned = value;
  g_autofree char *nines = NULL;

  if (certain || !g_str_equal (value->digits, "1") || value->exponent != 0)
    return pipsum_readable_decimal (owned, 0);
  nines = pipsum_readable_double (0.999999, ESTIMATE_DIGITS);
  return g_strconcat (">", nines, NULL);
}

static char *
dup_estimate (const PipsumDistribution *distribution, PipsumRange range, gboolean corrected)
{
  if (!pipsum_normal_exists (distribution))
    return g_strdup (NONE);
  return dup_probability (
      pipsum_normal_round (distribution,
                           corrected ? pipsum_correction_fit_range (distribution, range) : range,
                           corrected, PIPSUM_SIGNIFICANT (ESTIMATE_DIGITS)),
      pipsum_range_equal (range, PIPSUM_RANGE_ALL));
}

void
pipsum_statistics_show_normal (PipsumFigureGrid *figures, const PipsumLineup *lineup,
                               PipsumRange range)
{
  /* Translators: the normal estimate with a continuity correction. */
  const char *corrected = _ ("Corrected");

  pipsum_figure_grid_set_headings (figures,
                                   (const char *[]){ _ ("Exact"), _ ("Normal"), corrected, NULL });
  pipsum_figure_grid_set_n_rows (figures, pipsum_lineup_get_size (lineup));
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (lineup, i);
      g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (member, range);
      char *values[] = {
        dup_probability (pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY,
                                              PIPSUM_SIGNIFICANT (ESTIMATE_DIGITS)),
                         pipsum_chance_is_certain (chance)),
        dup_estimate (member, range, FALSE),
        dup_estimate (member, range, TRUE),
        NULL,
      };

      take_row (figures, lineup, i, values);
    }
}
