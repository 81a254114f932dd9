/* So many ways out of so many outcomes. The two counts may be known exactly or only closely; every
 * decimal that comes out is the exact value, correctly rounded, either way. */

#pragma once

#include "core/number/decimal.h"

typedef struct _PipsumChance PipsumChance;

typedef enum
{
  PIPSUM_MEASURE_WAYS,
  PIPSUM_MEASURE_OUTCOMES,
  PIPSUM_MEASURE_PROBABILITY,
  PIPSUM_MEASURE_ONE_IN, /* outcomes ÷ ways; not for an impossible event */
} PipsumMeasure;

PipsumChance *pipsum_chance_new (mpz_srcptr ways, mpz_srcptr outcomes);
void pipsum_chance_free (PipsumChance *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumChance, pipsum_chance_free)

gboolean pipsum_chance_is_impossible (const PipsumChance *self);
gboolean pipsum_chance_is_certain (const PipsumChance *self);

/* Each is NULL when the count is known only as a rounded value. */
mpz_srcptr pipsum_chance_get_ways (const PipsumChance *self);
mpz_srcptr pipsum_chance_get_outcomes (const PipsumChance *self);

/* One of those two, or NULL for a @measure that is not a count. */
mpz_srcptr pipsum_chance_get_count (const PipsumChance *self, PipsumMeasure measure);

/* Past this many digits, significant or after the point, a chance with rounded counts may have to
 * count its ways exactly, which can take seconds. Up to it, that all but never takes long. */
#define PIPSUM_QUICK_DIGITS 20

PipsumDecimal *pipsum_chance_round (const PipsumChance *self, PipsumMeasure measure,
                                    PipsumPrecision precision);

/* As in files and command output: a count in full where it is known, anything else to 15 digits. */
void pipsum_chance_print (const PipsumChance *self, PipsumMeasure measure, char point,
                          GString *text);
char *pipsum_chance_to_string (const PipsumChance *self, PipsumMeasure measure);
