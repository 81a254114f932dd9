/* The ways for one sum after another, as files write them. Any order of sums gives the right text,
 * and a rising run of them may give it much sooner than their chances would. */

#pragma once

#include "core/query/distribution.h"

typedef struct _PipsumWaysColumn PipsumWaysColumn;

/* @distribution must outlive it. */
PipsumWaysColumn *pipsum_ways_column_new (const PipsumDistribution *distribution);
void pipsum_ways_column_free (PipsumWaysColumn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumWaysColumn, pipsum_ways_column_free)

void pipsum_ways_column_print (PipsumWaysColumn *self, gint64 sum, char point, GString *text);
