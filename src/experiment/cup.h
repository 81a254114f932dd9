/* Faces drawn at random by their weights, many at a time. Private to the thrower. */

#pragma once

#include "core/dice/roll.h"

/* Uniform numbers below @bound, several from each random word: they are the leading digits, in that
 * base, of the word read as a fraction. Turning back the words that would favour some digits leaves
 * no bias (Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation", 2025). */
typedef struct
{
  guint64 bound;
  guint per_word;
  guint64 outcomes; /* bound ^ per_word */
  guint64 surplus;  /* 2⁶⁴ mod outcomes */
  guint64 to_half;  /* bound ^ (per_word / 2) */
} PipsumTickets;

typedef struct
{
  const PipsumFace *faces;
  guint n_faces;
  guint count;     /* in one throw */
  guint64 *starts; /* the first ticket of each face; NULL when a ticket is a face */
  PipsumTickets tickets;
  gint64 *drawn; /* faces, of which those from @next up to @end are yet to be thrown */
  guint next;
  guint end;
  guint stock; /* how many make the cup full; the last word may give more */
} PipsumCup;

/* It borrows @faces, and draws @ahead more than a throw needs. */
PipsumCup pipsum_cup_new (const PipsumFace *faces, guint n_faces, guint count, guint ahead);
void pipsum_cup_clear (PipsumCup *self);
/* Gives a new cup the faces that an equal one has yet to throw. */
void pipsum_cup_copy_drawn (PipsumCup *self, const PipsumCup *other);
void pipsum_cup_fill (PipsumCup *self, GRand *source);
/* Nanoseconds for each face drawn. @weight is that of all @faces. */
double pipsum_cup_estimate (const PipsumFace *faces, guint n_faces, double weight);

/* Borrowed until the next throw. */
static inline const gint64 *
pipsum_cup_throw (PipsumCup *self, GRand *source)
{
  if (self->end - self->next < self->count)
    pipsum_cup_fill (self, source);
  self->next += self->count;
  return self->drawn + self->next - self->count;
}
