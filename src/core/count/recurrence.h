/* The coefficients of f = Π Fᵢ^eᵢ, one after another, where each Fᵢ is a polynomial with few terms.
 * With Q = Π Fᵢ and R = Q · Σ eᵢ·x·Fᵢ′/Fᵢ we have Q·x·f′ = R·f, so
 *
 *   k·Q[0]·a[k] = Σ (R[j] − (k − j)·Q[j])·a[k−j]    over j ≥ 1
 *
 * For a single factor this is J. C. P. Miller's recurrence. Private to core. */

#pragma once

#include "core/base/integer.h"
#include "core/count/group.h"

typedef struct
{
  GArray *terms; /* PipsumMonomial, rising from x⁰, whose coefficient is positive */
  gint64 exponent;
} PipsumFactor;

typedef struct _PipsumRecurrence PipsumRecurrence;

/* For up to @limit coefficients of an array of PipsumFactor. They must be whole and not negative.
 */
PipsumRecurrence *pipsum_recurrence_new (const GArray *factors, gsize limit);
void pipsum_recurrence_free (PipsumRecurrence *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRecurrence, pipsum_recurrence_free)

/* a[0], then a[1] and so on. Each lasts until the next call. */
mpz_srcptr pipsum_recurrence_next (PipsumRecurrence *self);
