/* Runs a method. The window's player, its race and the command line all come through here. */

#pragma once

#include "algorithm/mistake.h"
#include "core/base/progress.h"

typedef struct _PipsumSolution PipsumSolution;

/* Fails as pipsum_exercise_check() does, or when cancelled. @observer may be NULL. */
PipsumSolution *pipsum_solution_new (const PipsumExercise *exercise, const PipsumObserver *observer,
                                     PipsumProgress *progress, GError **error);
void pipsum_solution_free (PipsumSolution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumSolution, pipsum_solution_free)

PipsumRange pipsum_solution_get_sums (const PipsumSolution *self);
mpz_srcptr pipsum_solution_get_count (const PipsumSolution *self, gint64 sum);
/* Of the counts. */
mpz_srcptr pipsum_solution_get_total (const PipsumSolution *self);
/* What the counts are divided by. Wrapped at 32 bits it may be negative, or even 0. */
mpz_srcptr pipsum_solution_get_outcomes (const PipsumSolution *self);
/* Complete rolls, calls, cells filled or shares handed out, as the method counted them. */
guint64 pipsum_solution_get_steps (const PipsumSolution *self);

/* [0.16667,0.16667,…], with @separator between the items. NULL when the outcomes are 0. */
char *pipsum_solution_dup_array (const PipsumSolution *self, int digits, const char *separator);
