/* The exact mean and variance of a sum of independent parts, which both just add. Private to core.
 */

#pragma once

#include "core/count/group.h"
#include "core/count/table.h"

typedef struct
{
  mpq_t mean;
  mpq_t variance;
} PipsumMoments;

/* Starts from a sum that is always 0. */
void pipsum_moments_init (PipsumMoments *self);
void pipsum_moments_clear (PipsumMoments *self);

void pipsum_moments_add_number (PipsumMoments *self, gint64 number);
/* Each adds a part whose lowest sum is 0. @group keeps all of its dice. */
void pipsum_moments_add_group (PipsumMoments *self, const PipsumGroup *group);
void pipsum_moments_add_table (PipsumMoments *self, const PipsumTable *table);
