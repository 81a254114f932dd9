/* Pearson's chi-square test of a tally against a distribution. Walking the sums upward, a cell is
 * closed once it expects 5 rolls, and a remainder that expects fewer joins the last cell. A fit is
 * immutable, and may be shared between threads. Every decimal is correctly rounded. */

#pragma once

#include "core/query/distribution.h"
#include "experiment/tally.h"

typedef struct
{
  PipsumRange sums; /* both ends are possible sums; more than one means that it is pooled */
  guint64 observed;
  double expected;
  double share; /* of chi-square: (observed − expected)² ÷ expected */
} PipsumFitCell;

typedef struct _PipsumFit PipsumFit;

/* Fails with PIPSUM_ERROR_INVALID, naming the sum, when @tally holds one that cannot occur. */
gboolean pipsum_fit_check (const PipsumDistribution *distribution, const PipsumTally *tally,
                           GError **error);
/* Fails in that way, or when cancelled. @tally may be empty, and is not kept. The time grows with
 * the number of cells, not with the number of sums. */
PipsumFit *pipsum_fit_new (const PipsumDistribution *distribution, const PipsumTally *tally,
                           PipsumProgress *progress, GError **error);
void pipsum_fit_free (PipsumFit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumFit, pipsum_fit_free)

guint64 pipsum_fit_get_n_rolls (const PipsumFit *self);
/* In rising order. With too few rolls for a test there is one, which holds every sum. */
const PipsumFitCell *pipsum_fit_get_cells (const PipsumFit *self, gsize *n_cells);
/* The degrees of freedom: the cells less one. 0 means that there is no test. */
gsize pipsum_fit_get_df (const PipsumFit *self);
/* When there is no test, the fewest rolls in all that would allow one. Otherwise 0, and also when
 * there is only one sum, so that no number of rolls would do. */
mpz_srcptr pipsum_fit_get_rolls_needed (const PipsumFit *self);

/* These need a test. The p-value takes from 1 to 15 significant digits, and is never 0. With
 * rounded counts, they give fewer digits where the rest are in doubt. */
PipsumDecimal *pipsum_fit_round_chi_square (const PipsumFit *self, PipsumPrecision precision);
PipsumDecimal *pipsum_fit_round_p_value (const PipsumFit *self, int digits);
/* For comparing with a threshold: 0 where a double underflows. */
double pipsum_fit_get_chi_square (const PipsumFit *self);
double pipsum_fit_get_p_value (const PipsumFit *self);
