/* The ways for every sum of a roll, by methods that are slow and plainly right. They share no code
 * with the kernels, and read only what was typed: sign, count, sides and rule. */

#pragma once

#include "core/query/distribution.h"

typedef struct
{
  PipsumRange span; /* the lowest and the highest possible sum */
  mpz_ptr ways;     /* for each whole number in @span, possible or not */
  mpz_t outcomes;
} Oracle;

/* Visits every way that the dice can fall. */
Oracle *oracle_new_by_enumeration (const PipsumRoll *roll);
/* Adds one die at a time to a table of sums. */
Oracle *oracle_new_by_table (const PipsumRoll *roll);
void oracle_free (Oracle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Oracle, oracle_free)

/* @sum is within the span. */
mpz_srcptr oracle_get_ways (const Oracle *self, gint64 sum);
gboolean oracle_is_possible (const Oracle *self, gint64 sum);
void oracle_count_ways (const Oracle *self, PipsumRange range, mpz_ptr ways);

/* Aborts unless @distribution has the same span, outcomes and ways for every sum. */
void oracle_assert_agrees (const Oracle *self, const PipsumDistribution *distribution);
