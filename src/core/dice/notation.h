/* Rolls from text. The notation is described in docs/notation.md. */

#pragma once

#include "core/dice/roll.h"

/* Characters (not bytes) of the text as it was typed, from @start up to but not including @end.
 * Where something is missing at the end of the text, both are its length. */
typedef struct
{
  guint start;
  guint end;
} PipsumPlace;

/* @text may be any bytes. On failure @place, unless NULL, says where the fault is. The limits on
 * the notation and its numbers are checked here; pipsum_distribution_check() checks the cost. */
PipsumRoll *pipsum_roll_parse (const char *text, PipsumPlace *place, GError **error);

/* An array of PipsumRoll, for @texts up to a NULL. The message names the text at fault. */
GPtrArray *pipsum_roll_parse_all (const char *const *texts, GError **error);

PipsumRoll *pipsum_roll_new_plain (guint dice, guint sides, GError **error);

/* The same roll with a change to its first group of dice. A new count carries a keep or drop
 * number along where that would no longer fit. */
PipsumRoll *pipsum_roll_with_count (const PipsumRoll *self, guint count, GError **error);
/* A listed die loses its last sides, or gains sides that go on upward from its highest. */
PipsumRoll *pipsum_roll_with_n_sides (const PipsumRoll *self, guint n_sides, GError **error);
/* Spelt as briefly as the order of @sides allows. */
PipsumRoll *pipsum_roll_with_sides (const PipsumRoll *self, const PipsumFace *sides, guint n_sides,
                                    GError **error);
