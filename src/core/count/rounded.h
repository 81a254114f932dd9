/* The running totals of fair dice, to their leading bits only, for when the exact table would be
 * too large. Private to core; docs/mathematics.md has the bounds on the error. */

#pragma once

#include <mpfr.h>

#include "core/count/fair.h"

/* In a stored total, and in the estimates that are made from them. MPFR is quickest when the last
 * limb has a bit to spare. */
#define PIPSUM_ESTIMATE_LIMBS 2
#define PIPSUM_ESTIMATE_BITS (PIPSUM_ESTIMATE_LIMBS * GMP_NUMB_BITS - 1)

typedef struct _PipsumRounded PipsumRounded;

PipsumRounded *pipsum_rounded_new (PipsumFair dice, PipsumProgress *progress, GError **error);
void pipsum_rounded_free (PipsumRounded *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRounded, pipsum_rounded_free)

PipsumFair pipsum_rounded_get_dice (const PipsumRounded *self);
/* Each is off by less than 2^−99 of itself. */
void pipsum_rounded_estimate (const PipsumRounded *self, PipsumRows rows, mpfr_ptr ways);
mpfr_srcptr pipsum_rounded_get_outcomes (const PipsumRounded *self);
/* log₁₀ of the share of all outcomes. */
double pipsum_rounded_get_log (const PipsumRounded *self, PipsumRows rows);
