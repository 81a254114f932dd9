#include "experiment/fit.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/number/readable.h"
#include "experiment/chi-square.h"
#include "experiment/expected.h"

/* Cochran's rule for the least that a cell should expect. */
#define MIN_EXPECTED 5
/* Far more than the error in pipsum_distribution_get_log(). */
#define LOG_DOUBT 1e-5
/* What is left of PIPSUM_CHI_SQUARE_BITS after ten million roundings, and to spare. */
#define GOOD_DIGITS 60

/* With rounded counts, a figure is known only to lie between two bounds. */
enum
{
  LOW,
  HIGH,
  N_BOUNDS,
};

struct _PipsumFit
{
  PipsumDistribution *distribution;
  guint64 n_rolls;
  GArray *cells;
  mpz_t rolls_needed;
  mpfr_t chi_square;
  double doubt; /* the most by which rounded counts can have moved chi-square */
  mpfr_t log_p_value[N_BOUNDS];
};

gboolean
pipsum_fit_check (const PipsumDistribution *distribution, const PipsumTally *tally, GError **error)
{
  gsize n_rows;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);

  for (const PipsumTallyRow *row = rows; row < rows + n_rows; row++)
    if (pipsum_distribution_find_rows (distribution, PIPSUM_RANGE (row->sum, row->sum), NULL) == 0)
      {
        g_autofree char *sum = pipsum_readable_sum (row->sum);

        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The rolls include a sum of %s, which these dice cannot make."), sum);
        return FALSE;
      }
  return TRUE;
}

static PipsumRange
get_sums (const PipsumFit *self, gsize first_row, gsize last_row)
{
  return PIPSUM_RANGE (pipsum_distribution_get_sum (self->distribution, first_row),
                       pipsum_distribution_get_sum (self->distribution, last_row));
}

static gboolean
expects_enough (const PipsumFit *self, gsize first_row, gsize last_row)
{
  const PipsumRange sums = get_sums (self, first_row, last_row);
  const double margin = pipsum_distribution_get_log (self->distribution, sums)
                        + log10 ((double) self->n_rolls / MIN_EXPECTED);
  g_auto (PipsumInteger) numerator = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) denominator = PIPSUM_INTEGER_INIT;

  if (fabs (margin) > LOG_DOUBT)
    return margin > 0;

  pipsum_expected_compute (self->distribution, sums, self->n_rolls, &numerator, &denominator);
  mpz_submul_ui (&numerator, &denominator, MIN_EXPECTED);
  return mpz_sgn (&numerator) >= 0;
}

/* The last row of the cell that starts at @first. The search doubles its stride and then bisects,
 * so a cell of one sum takes two steps and a tail of millions takes about forty. */
static gsize
find_end_of_cell (const PipsumFit *self, gsize first, gsize final)
{
  gsize low = first;
  gsize high = first;

  while (high < final && !expects_enough (self, first, high))
    {
      low = high + 1;
      high = MIN (final, high + (low - first));
    }
  while (low < high)
    {
      const gsize middle = (low + high) / 2;

      if (expects_enough (self, first, middle))
        high = middle;
      else
        low = middle + 1;
    }
  return high < final && expects_enough (self, high + 1, final) ? high : final;
}

/* The expected count is @numerator ÷ @denominator, and the observed is greater by @gap ÷
 * @denominator. Subtracting whole numbers loses nothing, so a perfect fit gives exactly 0. */
static void
compare_cell (const PipsumFit *self, const PipsumFitCell *cell, mpz_ptr numerator,
              mpz_ptr denominator, mpz_ptr gap)
{
  pipsum_expected_compute (self->distribution, cell->sums, self->n_rolls, numerator, denominator);
  mpz_mul_ui (gap, denominator, cell->observed);
  mpz_sub (gap, gap, numerator);
}

/* Moving the expected count E by a share δ of itself moves (O − E)² ÷ E by δ·|O − E|·(O + E) ÷ E,
 * for an E somewhere on the way. */
static double
get_doubt (const PipsumFit *self, const PipsumFitCell *cell)
{
  const double delta = pipsum_expected_get_error (self->distribution);
  const double gap = sqrt (cell->share * cell->expected) + delta * cell->expected;

  return delta * gap * ((double) cell->observed / cell->expected + 1);
}

static void
add_cell (PipsumFit *self, PipsumRange sums, const PipsumTally *tally)
{
  PipsumFitCell cell = { sums, pipsum_tally_count_range (tally, sums) };
  g_auto (PipsumInteger) numerator = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) denominator = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) gap = PIPSUM_INTEGER_INIT;
  MPFR_DECL_INIT (scale, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (expected, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (share, PIPSUM_CHI_SQUARE_BITS);

  compare_cell (self, &cell, &numerator, &denominator, &gap);
  mpfr_set_z (scale, &denominator, MPFR_RNDN);
  mpfr_set_z (expected, &numerator, MPFR_RNDN);
  mpfr_div (expected, expected, scale, MPFR_RNDN);
  mpfr_set_z (share, &gap, MPFR_RNDN);
  mpfr_div (share, share, scale, MPFR_RNDN);
  mpfr_sqr (share, share, MPFR_RNDN);
  if (self->n_rolls > 0)
    mpfr_div (share, share, expected, MPFR_RNDN);

  mpfr_add (self->chi_square, self->chi_square, share, MPFR_RNDN);
  cell.expected = mpfr_get_d (expected, MPFR_RNDN);
  cell.share = mpfr_get_d (share, MPFR_RNDN);
  if (self->n_rolls > 0)
    self->doubt += get_doubt (self, &cell);
  g_array_append_val (self->cells, cell);
}

static void
bound_chi_square (const PipsumFit *self, mpfr_ptr low, mpfr_ptr high)
{
  mpfr_add_d (high, self->chi_square, self->doubt, MPFR_RNDU);
  mpfr_sub_d (low, self->chi_square, self->doubt, MPFR_RNDD);
  if (mpfr_sgn (low) <= 0)
    mpfr_set_zero (low, 1);
}

static void
bound_p_value (PipsumFit *self)
{
  MPFR_DECL_INIT (low, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (high, PIPSUM_CHI_SQUARE_BITS);

  bound_chi_square (self, low, high);
  pipsum_chi_square_log_tail (self->log_p_value[LOW], high, pipsum_fit_get_df (self));
  pipsum_chi_square_log_tail (self->log_p_value[HIGH], low, pipsum_fit_get_df (self));
}

/* The fewest rolls that expect enough in @sums, which can occur. */
static void
count_rolls_to_fill (const PipsumFit *self, PipsumRange sums, mpz_ptr rolls)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  pipsum_expected_compute (self->distribution, sums, 1, &ways, rolls);
  mpz_mul_ui (rolls, rolls, MIN_EXPECTED);
  mpz_cdiv_q (rolls, rolls, &ways);
}

/* The most even split in two has the median in its larger part, and the smaller part sets the need.
 */
static void
find_rolls_needed (PipsumFit *self)
{
  const gint64 median = pipsum_distribution_get_median (self->distribution);
  const PipsumRange parts[] = {
    { PIPSUM_OPEN_BELOW, median - 1 },
    { median + 1, PIPSUM_OPEN_ABOVE },
  };
  g_auto (PipsumInteger) rolls = PIPSUM_INTEGER_INIT;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (pipsum_distribution_find_rows (self->distribution, parts[i], NULL) > 0)
      {
        count_rolls_to_fill (self, parts[i], &rolls);
        if (mpz_sgn (self->rolls_needed) == 0 || mpz_cmp (&rolls, self->rolls_needed) < 0)
          mpz_set (self->rolls_needed, &rolls);
      }
}

PipsumFit *
pipsum_fit_new (const PipsumDistribution *distribution, const PipsumTally *tally,
                PipsumProgress *progress, GError **error)
{
  const gsize n_rows = pipsum_distribution_get_n_rows (distribution);
  g_autoptr (PipsumFit) self = NULL;

  if (!pipsum_fit_check (distribution, tally, error))
    return NULL;

  self = g_new0 (PipsumFit, 1);
  self->distribution = pipsum_distribution_ref (distribution);
  self->n_rolls = pipsum_tally_get_n_rolls (tally);
  self->cells = g_array_new (FALSE, FALSE, sizeof (PipsumFitCell));
  mpz_init (self->rolls_needed);
  mpfr_inits2 (PIPSUM_CHI_SQUARE_BITS, self->chi_square, self->log_p_value[LOW],
               self->log_p_value[HIGH], NULL);
  mpfr_set_zero (self->chi_square, 1);

  for (gsize first = 0, last; first < n_rows; first = last + 1)
    {
      if (!pipsum_progress_report (progress, (double) first / n_rows, error))
        return NULL;
      last = find_end_of_cell (self, first, n_rows - 1);
      add_cell (self, get_sums (self, first, last), tally);
    }

  if (pipsum_fit_get_df (self) > 0)
    bound_p_value (self);
  else
    find_rolls_needed (self);

  /* MPFR keeps constants for each thread, and a worker's would be lost when it ends. */
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);
  return g_steal_pointer (&self);
}

void
pipsum_fit_free (PipsumFit *self)
{
  mpfr_clears (self->chi_square, self->log_p_value[LOW], self->log_p_value[HIGH], NULL);
  mpz_clear (self->rolls_needed);
  g_array_unref (self->cells);
  pipsum_distribution_unref (self->distribution);
  g_free (self);
}

guint64
pipsum_fit_get_n_rolls (const PipsumFit *self)
{
  return self->n_rolls;
}

const PipsumFitCell *
pipsum_fit_get_cells (const PipsumFit *self, gsize *n_cells)
{
  *n_cells = self->cells->len;
  return (const PipsumFitCell *) self->cells->data;
}

gsize
pipsum_fit_get_df (const PipsumFit *self)
{
  return self->cells->len - 1;
}

mpz_srcptr
pipsum_fit_get_rolls_needed (const PipsumFit *self)
{
  return self->rolls_needed;
}

static PipsumDecimal *
round_exact_chi_square (const PipsumFit *self, PipsumPrecision precision)
{
  g_auto (PipsumInteger) denominator = PIPSUM_INTEGER_INIT;
  PipsumDecimal *result;
  mpq_t total, share;

  mpq_inits (total, share, NULL);
  for (guint i = 0; i < self->cells->len; i++)
    {
      compare_cell (self, &g_array_index (self->cells, PipsumFitCell, i), mpq_denref (share),
                    &denominator, mpq_numref (share));
      mpz_mul (mpq_numref (share), mpq_numref (share), mpq_numref (share));
      mpz_mul (mpq_denref (share), mpq_denref (share), &denominator);
      mpq_canonicalize (share);
      mpq_add (total, total, share);
    }
  result = pipsum_decimal_new_rational (total, precision);
  mpq_clears (total, share, NULL);
  return result;
}

/* To @precision, or to as many fewer digits as it takes for both bounds to round alike. */
static PipsumDecimal *
round_between (mpfr_srcptr low, mpfr_srcptr high, PipsumPrecision precision)
{
  for (;; precision.digits--)
    {
      g_autoptr (PipsumDecimal) lower = pipsum_decimal_new_real (low, precision);
      g_autoptr (PipsumDecimal) upper = pipsum_decimal_new_real (high, precision);

      if (precision.digits <= 1
          || (lower->exponent == upper->exponent && g_str_equal (lower->digits, upper->digits)))
        return g_steal_pointer (&lower);
    }
}

PipsumDecimal *
pipsum_fit_round_chi_square (const PipsumFit *self, PipsumPrecision precision)
{
  MPFR_DECL_INIT (low, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (high, PIPSUM_CHI_SQUARE_BITS);
  PipsumDecimal *result;

  if (self->doubt > 0)
    {
      bound_chi_square (self, low, high);
      return round_between (low, high, precision);
    }
  result = pipsum_decimal_new_estimate (self->chi_square, GOOD_DIGITS, precision);
  return result != NULL ? result : round_exact_chi_square (self, precision);
}

PipsumDecimal *
pipsum_fit_round_p_value (const PipsumFit *self, int digits)
{
  const gint64 exponent = mpfr_get_si (self->log_p_value[LOW], MPFR_RNDD);
  MPFR_DECL_INIT (low, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (high, PIPSUM_CHI_SQUARE_BITS);
  PipsumDecimal *result;

  g_return_val_if_fail (pipsum_fit_get_df (self) > 0, NULL);

  mpfr_sub_si (low, self->log_p_value[LOW], exponent, MPFR_RNDN);
  mpfr_sub_si (high, self->log_p_value[HIGH], exponent, MPFR_RNDN);
  mpfr_exp10 (low, low, MPFR_RNDN);
  mpfr_exp10 (high, high, MPFR_RNDN);
  result = round_between (low, high, PIPSUM_SIGNIFICANT (digits));
  result->exponent += exponent;
  return result;
}

double
pipsum_fit_get_chi_square (const PipsumFit *self)
{
  return mpfr_get_d (self->chi_square, MPFR_RNDN);
}

double
pipsum_fit_get_p_value (const PipsumFit *self)
{
  return pow (10, mpfr_get_d (self->log_p_value[LOW], MPFR_RNDN));
}
