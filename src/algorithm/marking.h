/* A learner's array, held against the right one. */

#pragma once

#include "algorithm/variant.h"
#include "core/number/decimal.h"

/* Dice × sides, which keeps the search for a mistake to a moment. */
#define PIPSUM_MAX_MARKED_SUM 6000

typedef struct
{
  gboolean right;
  int dice_to_try; /* or 0 */
  char *advice;    /* translated; NULL if there is none */

  /* For a wrong array. A value is NULL where that array has ended. */
  int first_wrong_sum;
  PipsumDecimal *expected;
  char *got;
  const PipsumVariant *variant; /* NULL if none gives these values */
} PipsumMarking;

/* @values is an array of doubles. It fails past the limit. */
PipsumMarking *pipsum_marking_new (int dice, int sides, const GArray *values, GError **error);
void pipsum_marking_free (PipsumMarking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumMarking, pipsum_marking_free)

/* That it is right, or where it first goes wrong; translated. */
char *pipsum_marking_dup_sentence (const PipsumMarking *self);
