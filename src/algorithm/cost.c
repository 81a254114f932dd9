#include "algorithm/cost.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/listing.h"
#include "algorithm/solver.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/query/readable-chance.h"

/* Holds every count of steps that could ever be run exactly, and any other closely. */
#define STEP_BITS 128
#define DIGITS_IN_FULL 13

/* In nanoseconds, on the machine described in docs/performance.md. */
#define NS_PER_ADDITION 4.5
#define NS_PER_LIMB 0.85
#define NS_PER_CELL 50.0
#define NS_PER_PRINTED_SUM 700.0
#define NS_PER_PRINTED_LIMB 400.0

/* Beside its digits: the number's header, and what malloc keeps. */
#define BYTES_PER_CELL 40

guint64
pipsum_exercise_predict_steps (const PipsumExercise *self)
{
  MPFR_DECL_INIT (steps, STEP_BITS);

  self->method->count_steps (steps, self->dice, self->sides);
  return mpfr_get_ui (steps, MPFR_RNDN);
}

double
pipsum_exercise_predict_log_steps (const PipsumExercise *self)
{
  MPFR_DECL_INIT (steps, STEP_BITS);
  long exponent;
  double fraction;

  self->method->count_steps (steps, self->dice, self->sides);
  fraction = mpfr_get_d_2exp (&exponent, steps, MPFR_RNDN);
  return log10 (fraction) + (double) exponent * log10 (2);
}

char *
pipsum_exercise_dup_readable_steps (const PipsumExercise *self)
{
  MPFR_DECL_INIT (steps, STEP_BITS);
  g_autoptr (PipsumDecimal) rounded = NULL;

  self->method->count_steps (steps, self->dice, self->sides);
  if (mpfr_get_exp (steps) < STEP_BITS)
    {
      g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;

      mpfr_get_z (&count, steps, MPFR_RNDN);
      return pipsum_readable_count (&count, DIGITS_IN_FULL);
    }
  rounded = pipsum_decimal_new_real (steps, PIPSUM_SIGNIFICANT (4));
  return pipsum_readable_decimal (rounded, 0);
}

char *
pipsum_exercise_dup_costs (const PipsumExercise *self, gboolean counted)
{
  const PipsumMethod *method = self->method;
  const char *kind = method->brute_force ? _ ("Brute force") : _ ("Dynamic programming");
  const guint64 held = method->count_numbers (self->dice, self->sides);
  g_autofree char *order =
      pipsum_code_dup_for_sides (self->sides > 1 ? method->time : "O(n)", self->sides);
  g_autofree char *steps = pipsum_exercise_dup_readable_steps (self);
  g_autofree char *numbers = pipsum_readable_integer ((gint64) held);
  g_autofree char *time = NULL;
  g_autofree char *memory = NULL;

  if (!counted)
    /* Translators: as in "Brute force · time O(6ⁿ) · memory O(n)". */
    return g_strdup_printf (_ ("%1$s · time %2$s · memory %3$s"), kind, order, method->memory);
  time = g_strdup_printf (ngettext ("time %1$s, %2$s step", "time %1$s, %2$s steps",
                                    pipsum_exercise_predict_steps (self)),
                          order, steps);
  memory =
      g_strdup_printf (ngettext ("memory %1$s, %2$s number", "memory %1$s, %2$s numbers", held),
                       method->memory, numbers);
  return g_strjoin (" · ", kind, time, memory, NULL);
}

/* The length of the largest count, at most. */
static double
estimate_limbs (const PipsumExercise *self)
{
  const gboolean altered = self->mistake != NULL && self->mistake->estimate_bits != NULL;
  const double bits =
      altered ? self->mistake->estimate_bits (self) : self->dice * log2 (self->sides);

  return 1 + bits / GMP_NUMB_BITS;
}

static double
estimate_mib (const PipsumExercise *self)
{
  const double cell = BYTES_PER_CELL + sizeof (mp_limb_t) * estimate_limbs (self);
  /* Two rows; or one, and the digits of the absurd probabilities that a mistake can give. */
  double cells = (self->mistake != NULL ? 3 : 2) * pipsum_exercise_count_sums (self);

  /* A count is on average two thirds as long as the last. */
  if (self->method->keeps_every_row)
    cells = (double) pipsum_count_cells (self->dice, self->sides) * 2 / 3;
  return cells * cell / (1 << 20);
}

double
pipsum_exercise_estimate_seconds (const PipsumExercise *self)
{
  const double limbs = estimate_limbs (self);
  const PipsumWorkload work = {
    .dice = self->dice,
    .sides = self->sides,
    .steps = pow (10, pipsum_exercise_predict_log_steps (self)),
    .cells_ns = (double) pipsum_count_cells (self->dice, self->sides) * NS_PER_CELL,
    .addition_ns = NS_PER_ADDITION + NS_PER_LIMB * limbs * 2 / 3,
  };
  const double printing =
      pipsum_exercise_count_sums (self) * (NS_PER_PRINTED_SUM + NS_PER_PRINTED_LIMB * limbs);

  return (self->method->estimate_ns (&work) + printing) / 1e9;
}

static gboolean
check_work (const PipsumExercise *self, GError **error)
{
  g_autofree char *steps = NULL;

  if (pipsum_exercise_estimate_seconds (self) <= PIPSUM_MAX_SECONDS)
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
  if (!self->method->recursive || self->dice <= PIPSUM_MAX_DEPTH)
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
