#include "algorithm/cost.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/query/readable-chance.h"

/* Holds every count of steps that could ever be run exactly, and any other closely. */
#define STEP_BITS 128
#define DIGITS_IN_FULL 13

/* In nanoseconds, on the machine described in docs/performance.md. */
#define NS_PER_CHOICE 1.1
#define NS_PER_CALL 5.5
#define NS_PER_ADDITION 4.5
#define NS_PER_LIMB 0.85
#define NS_PER_LOOKUP 45.0
#define NS_PER_CELL 50.0
#define NS_PER_PRINTED_SUM 700.0
#define NS_PER_PRINTED_LIMB 400.0

/* Beside its digits: the number's header, and what malloc keeps. */
#define BYTES_PER_CELL 40

/* The sums that 1 die, 2 dice … @dice dice can make, all together. */
static guint64
count_cells (guint64 dice, guint64 sides)
{
  return dice * (dice + 1) / 2 * (sides - 1) + dice;
}

/* With d dice left there are s^(n−d)·(d(s−1) + 1) reachable calls, and for d ≥ 2 each makes s more.
 * With the first calls that telescopes to 2·(s + s² + … + sⁿ) − (n + s − 1). */
static void
count_calls (mpfr_ptr calls, guint64 n, guint64 s)
{
  if (s == 1)
    {
      mpfr_set_ui (calls, n, MPFR_RNDN);
      return;
    }
  mpfr_ui_pow_ui (calls, s, n, MPFR_RNDN);
  mpfr_sub_ui (calls, calls, 1, MPFR_RNDN);
  mpfr_mul_ui (calls, calls, 2 * s, MPFR_RNDN);
  mpfr_div_ui (calls, calls, s - 1, MPFR_RNDN);
  mpfr_sub_ui (calls, calls, n + s - 1, MPFR_RNDN);
}

static void
count_steps (const PipsumExercise *self, mpfr_ptr steps)
{
  const guint64 n = (guint64) self->dice;
  const guint64 s = (guint64) self->sides;

  switch (self->method)
    {
    case PIPSUM_METHOD_BACKTRACKING:
      mpfr_ui_pow_ui (steps, s, n, MPFR_RNDN);
      break;
    case PIPSUM_METHOD_RECURSION:
      count_calls (steps, n, s);
      break;
    case PIPSUM_METHOD_MEMO:
      mpfr_set_ui (steps, count_cells (n, s) - s, MPFR_RNDN);
      mpfr_mul_ui (steps, steps, s, MPFR_RNDN);
      mpfr_add_ui (steps, steps, n * (s - 1) + 1, MPFR_RNDN);
      break;
    case PIPSUM_METHOD_MAP:
      mpfr_set_ui (steps, count_cells (n - 1, s) + 1, MPFR_RNDN);
      mpfr_mul_ui (steps, steps, s, MPFR_RNDN);
      break;
    default:
      mpfr_set_ui (steps, count_cells (n, s), MPFR_RNDN);
    }
}

guint64
pipsum_exercise_predict_steps (const PipsumExercise *self)
{
  MPFR_DECL_INIT (steps, STEP_BITS);

  count_steps (self, steps);
  return mpfr_get_ui (steps, MPFR_RNDN);
}

double
pipsum_exercise_predict_log_steps (const PipsumExercise *self)
{
  MPFR_DECL_INIT (steps, STEP_BITS);
  long exponent;
  double fraction;

  count_steps (self, steps);
  fraction = mpfr_get_d_2exp (&exponent, steps, MPFR_RNDN);
  return log10 (fraction) + (double) exponent * log10 (2);
}

char *
pipsum_exercise_dup_readable_steps (const PipsumExercise *self)
{
  MPFR_DECL_INIT (steps, STEP_BITS);
  g_autoptr (PipsumDecimal) rounded = NULL;

  count_steps (self, steps);
  if (mpfr_get_exp (steps) < STEP_BITS)
    {
      g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;

      mpfr_get_z (&count, steps, MPFR_RNDN);
      return pipsum_readable_count (&count, DIGITS_IN_FULL);
    }
  rounded = pipsum_decimal_new_real (steps, PIPSUM_SIGNIFICANT (4));
  return pipsum_readable_decimal (rounded, 0);
}

static double
count_sums (const PipsumExercise *self)
{
  return (double) self->dice * (self->sides - 1) + 1;
}

/* The length of the largest count, at most. */
static double
estimate_limbs (const PipsumExercise *self)
{
  switch (self->mistake)
    {
    case PIPSUM_MISTAKE_INT32:
      return 1;
    case PIPSUM_MISTAKE_FORWARD: /* each cell is up to twice the one before */
      return 1 + count_sums (self) / GMP_NUMB_BITS;
    case PIPSUM_MISTAKE_NO_RESET: /* as if each die had one more side */
      return 1 + self->dice * log2 (self->sides + 1) / GMP_NUMB_BITS;
    default:
      return 1 + self->dice * log2 (self->sides) / GMP_NUMB_BITS;
    }
}

static double
estimate_mib (const PipsumExercise *self)
{
  const double cell = BYTES_PER_CELL + sizeof (mp_limb_t) * estimate_limbs (self);
  /* Two rows; or one, and the digits of the absurd probabilities that a mistake can give. */
  double cells = (self->mistake != PIPSUM_MISTAKE_NONE ? 3 : 2) * count_sums (self);

  /* A memo keeps every row, and a count is on average two thirds as long as the last. */
  if (self->method == PIPSUM_METHOD_MEMO)
    cells = (double) count_cells (self->dice, self->sides) * 2 / 3;
  return cells * cell / (1 << 20);
}

static double
estimate_seconds (const PipsumExercise *self)
{
  const double steps = pow (10, pipsum_exercise_predict_log_steps (self));
  const double cells = (double) count_cells (self->dice, self->sides);
  const double additions = self->sides * (double) count_cells (self->dice - 1, self->sides);
  const double limbs = estimate_limbs (self);
  const double addition = NS_PER_ADDITION + NS_PER_LIMB * limbs * 2 / 3;
  const double printing = count_sums (self) * (NS_PER_PRINTED_SUM + NS_PER_PRINTED_LIMB * limbs);
  double work = cells * NS_PER_CELL;

  if (self->method == PIPSUM_METHOD_BACKTRACKING)
    work = steps * (1 + 4.0 / self->sides) * NS_PER_CHOICE;
  else if (self->method == PIPSUM_METHOD_RECURSION)
    work = steps * NS_PER_CALL;
  else if (self->method == PIPSUM_METHOD_MEMO)
    work += steps * addition;
  else if (self->method == PIPSUM_METHOD_MAP)
    work += steps * (addition + NS_PER_LOOKUP);
  else if (self->method == PIPSUM_METHOD_ONE_ARRAY)
    work += (additions + 0.5 * self->dice * self->sides * self->sides) * addition;
  else
    work += additions * addition;
  return (work + printing) / 1e9;
}

static gboolean
check_work (const PipsumExercise *self, GError **error)
{
  g_autofree char *steps = NULL;

  if (estimate_seconds (self) <= PIPSUM_MAX_SECONDS)
    return TRUE;
  steps = pipsum_exercise_dup_readable_steps (self);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("This method would take %1$s steps, which is past the limit on work of about "
                  "%2$d seconds."),
               steps, PIPSUM_MAX_SECONDS);
  return FALSE;
}

static gboolean
check_memory (const PipsumExercise *self, GError **error)
{
  const double mib = estimate_mib (self);
  g_autofree char *size = NULL;

  if (mib <= PIPSUM_MAX_TABLE_MIB)
    return TRUE;
  size = pipsum_readable_double (ceil (mib), 3);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("This method would take about %1$s MiB of memory. The limit is %2$d MiB."), size,
               PIPSUM_MAX_TABLE_MIB);
  return FALSE;
}

static gboolean
check_depth (const PipsumExercise *self, GError **error)
{
  if (!pipsum_method_is_recursive (self->method) || self->dice <= PIPSUM_MAX_DEPTH)
    return TRUE;
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("This method would go %1$d calls deep. The limit is %2$d."), self->dice,
               PIPSUM_MAX_DEPTH);
  return FALSE;
}

gboolean
pipsum_exercise_check (const PipsumExercise *self, GError **error)
{
  g_return_val_if_fail (self->dice >= 1 && self->dice <= PIPSUM_MAX_DICE, FALSE);
  g_return_val_if_fail (self->sides >= 1 && self->sides <= PIPSUM_MAX_SIDES, FALSE);

  return check_work (self, error) && check_memory (self, error) && check_depth (self, error);
}
