/* The ways for each score, gathered in any order, and the plain arithmetic on them. It counts what
 * the kernels cannot: operations, the pools that are not sums, and the faces of a die. Private to
 * core; docs/mathematics.md has the formulas. */

#pragma once

#include "core/base/integer.h"
#include "core/base/progress.h"
#include "core/dice/roll-private.h"

typedef struct
{
  PipsumRange span; /* holds every score, and is within PIPSUM_MAX_SPAN */
  gsize width;      /* of a count, in limbs */
  GArray *rows;     /* each a score and then its count, in the order that they were first added */
  guint32 *index;   /* for each number in the span, its row plus 1, or else 0 */
} PipsumWays;

/* What making some ways will take. */
typedef struct
{
  double products; /* of two counts */
  double places;   /* in all the spans that are made */
  double rows;     /* held at once */
} PipsumEffort;

PipsumWays *pipsum_ways_new (PipsumSize size);
void pipsum_ways_free (PipsumWays *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumWays, pipsum_ways_free)

/* A read-only view, in @view, that lasts until the next addition. NULL if there are no ways. */
mpz_srcptr pipsum_ways_view (const PipsumWays *self, gint64 score, mpz_ptr view);
void pipsum_ways_add (PipsumWays *self, gint64 score, mpz_srcptr count);
void pipsum_ways_add_word (PipsumWays *self, gint64 score, guint64 count);
/* Adds @factor times the ways of @other, with @operation and @operand applied to its scores. */
void pipsum_ways_add_all (PipsumWays *self, const PipsumWays *other, PipsumOperation operation,
                          gint64 operand, mpz_srcptr factor);

/* For @operation on two independent scores. @size is that of the result. */
PipsumEffort pipsum_ways_estimate_combining (PipsumOperation operation, PipsumSize left,
                                             PipsumSize right);
PipsumWays *pipsum_ways_combine (PipsumOperation operation, const PipsumWays *left,
                                 const PipsumWays *right, PipsumSize size, PipsumProgress *progress,
                                 GError **error);

/* For the pool of @dice. */
PipsumEffort pipsum_ways_estimate_pool (const PipsumDice *dice);
PipsumWays *pipsum_ways_new_for_pool (const PipsumDice *dice, PipsumProgress *progress,
                                      GError **error);
