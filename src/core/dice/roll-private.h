/* How a roll is put together. Only core/dice and core/count see this. */

#pragma once

#include "core/dice/roll.h"

typedef enum
{
  PIPSUM_DIE_NUMBERED, /* d6 */
  PIPSUM_DIE_FUDGE,    /* dF */
  PIPSUM_DIE_LISTED,   /* d{1..5,6:3} */
} PipsumDieKind;

typedef enum
{
  PIPSUM_KEEP_ALL,
  PIPSUM_KEEP_HIGHEST,
  PIPSUM_KEEP_LOWEST,
  PIPSUM_DROP_HIGHEST,
  PIPSUM_DROP_LOWEST,
} PipsumKeepRule;

/* Some equal dice, or a modifier when there are none. */
typedef struct
{
  PipsumDice dice; /* first, so that a pointer to it is one to the term */
  int sign;        /* 1 or −1 */
  gint64 modifier;
  PipsumDieKind kind;
  char *die; /* as spelt after the "d": "6", "F" or "{1..5,6:3}" */
  PipsumKeepRule rule;
  guint rule_count; /* the number after "kh", "kl", "dh" or "dl" */
} PipsumTerm;

struct _PipsumRoll
{
  PipsumTerm *terms;
  guint n_terms;
  const PipsumDice *first_dice;
  char *name;
  PipsumRange span;
  guint n_dice;
};

static inline gboolean
pipsum_term_drops (const PipsumTerm *self)
{
  return self->rule == PIPSUM_DROP_HIGHEST || self->rule == PIPSUM_DROP_LOWEST;
}

/* Appends the term to the spelling of a roll, after its sign if it needs one. */
void pipsum_term_print (const PipsumTerm *self, GString *text);
void pipsum_term_clear (PipsumTerm *self);

/* Takes @terms, an array of PipsumTerm with at least one die. Of their dice it needs the count and
 * the sides, and works out the rest. */
PipsumRoll *pipsum_roll_new_take (GArray *terms);
