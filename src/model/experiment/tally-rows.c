#include "model/experiment/tally-rows.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "experiment/expected.h"

static const PipsumFitCell *
get_cells (const PipsumTallyRows *self)
{
  gsize n_cells = 0;

  return pipsum_fit_get_cells (self->test, &n_cells);
}

static gsize
find_cell (const PipsumTallyRows *self, gint64 sum)
{
  gsize low = 0;
  gsize high = pipsum_fit_get_df (self->test);

  while (low < high)
    {
      const gsize middle = (low + high) / 2;

      if (get_cells (self)[middle].sums.to < sum)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
pipsum_tally_rows_are_pooled (const PipsumTallyRows *self)
{
  return self->test != NULL
         && pipsum_fit_get_df (self->test) + 1
                < pipsum_distribution_get_n_rows (self->results->distribution);
}

gboolean
pipsum_tally_rows_are_editable (const PipsumTallyRows *self)
{
  return !self->cells && self->results->source == PIPSUM_SOURCE_REAL;
}

gsize
pipsum_tally_rows_get_length (const PipsumTallyRows *self)
{
  return self->cells ? pipsum_fit_get_df (self->test) + 1
                     : pipsum_distribution_get_n_rows (self->results->distribution);
}

PipsumRange
pipsum_tally_rows_get_sums (const PipsumTallyRows *self, gsize row)
{
  if (self->cells)
    return get_cells (self)[row].sums;
  return pipsum_range_for_view (PIPSUM_VIEW_EXACTLY,
                                pipsum_distribution_get_sum (self->results->distribution, row));
}

const PipsumFitCell *
pipsum_tally_rows_get_cell (const PipsumTallyRows *self, gsize row)
{
  if (self->test == NULL)
    return NULL;
  return &get_cells (self)[find_cell (self, pipsum_tally_rows_get_sums (self, row).from)];
}

gsize
pipsum_tally_rows_find (const PipsumTallyRows *self, gint64 sum)
{
  gsize row = 0;

  if (self->cells)
    return find_cell (self, sum);
  pipsum_distribution_find_rows (self->results->distribution, PIPSUM_RANGE (sum, sum), &row);
  return MIN (row, pipsum_tally_rows_get_length (self) - 1);
}

gsize
pipsum_tally_rows_find_middle (const PipsumTallyRows *self, gboolean theory)
{
  gsize n_seen = 0;
  const PipsumTallyRow *seen =
      pipsum_tally_get_rows (self->results->tally, PIPSUM_RANGE_ALL, &n_seen);

  if (n_seen > 0)
    return pipsum_tally_rows_find (self, seen[n_seen / 2].sum);
  if (!theory)
    return 0;
  return pipsum_tally_rows_find (self,
                                 pipsum_distribution_get_mode (self->results->distribution, NULL));
}

char *
pipsum_tally_rows_dup_name (const PipsumTallyRows *self, gsize row)
{
  const PipsumRange sums = pipsum_tally_rows_get_sums (self, row);
  const PipsumScale scale = pipsum_lineup_get_scale (self->results->lineup);
  g_autofree char *from = pipsum_scale_dup_score (scale, sums.from);
  g_autofree char *to = pipsum_scale_dup_score (scale, sums.to);

  if (sums.from == sums.to)
    return g_steal_pointer (&from);
  /* Translators: a range of sums, in a narrow column. */
  return g_strdup_printf (C_ ("sums", "%1$s to %2$s"), from, to);
}

char *
pipsum_tally_rows_dup_observed (const PipsumTallyRows *self, gsize row)
{
  return pipsum_readable_integer ((gint64) pipsum_tally_count_range (
      self->results->tally, pipsum_tally_rows_get_sums (self, row)));
}

char *
pipsum_tally_rows_dup_expected (const PipsumTallyRows *self, gsize row)
{
  const PipsumDistribution *distribution = self->results->distribution;
  const PipsumRange sums = pipsum_tally_rows_get_sums (self, row);
  const guint64 n_rolls = pipsum_tally_get_n_rolls (self->results->tally);
  g_autoptr (PipsumDecimal) expected = NULL;
  gboolean small;

  if (n_rolls == 0)
    return g_strdup ("0");
  small = pipsum_distribution_get_log (distribution, sums) + log10 ((double) n_rolls) < -1;
  expected = pipsum_expected_round (distribution, sums, n_rolls,
                                    small ? PIPSUM_SIGNIFICANT (1) : PIPSUM_PLACES (1));
  return pipsum_readable_decimal (expected, 1);
}

char *
pipsum_tally_rows_dup_share (const PipsumTallyRows *self, gsize row)
{
  const PipsumFitCell *cell = pipsum_tally_rows_get_cell (self, row);
  g_autoptr (PipsumDecimal) rounded = NULL;
  MPFR_DECL_INIT (share, 53);

  if (cell == NULL
      || !pipsum_range_contains (pipsum_tally_rows_get_sums (self, row),
                                 cell == get_cells (self) ? cell->sums.to : cell->sums.from))
    return g_strdup ("");
  mpfr_set_d (share, cell->share, MPFR_RNDN);
  rounded = pipsum_decimal_new_real (share, pipsum_readable_places (cell->share, 2));
  return pipsum_readable_decimal (rounded, 2);
}
