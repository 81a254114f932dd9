/* Rolls from text. The notation is described in docs/notation.md. */

#pragma once

#include "core/base/error.h"
#include "core/dice/roll.h"

/* @text may be any bytes. On failure @place, unless NULL, says where the fault is. The limits on
 * the notation and its numbers are checked here; pipsum_distribution_check() checks the cost. */
PipsumRoll *pipsum_roll_parse (const char *text, PipsumPlace *place, GError **error);

/* An array of PipsumRoll, for @texts up to a NULL. The message is for a terminal: it goes on to
 * show the text with its fault marked. */
GPtrArray *pipsum_roll_parse_all (const char *const *texts, GError **error);

PipsumRoll *pipsum_roll_new_plain (guint dice, guint sides, GError **error);

/* The same roll with a change to its first group of dice. A new count carries a keep or drop
 * number along where that would no longer fit. With new sides, a count of the highest side and
 * the usual depth follow the die. */
PipsumRoll *pipsum_roll_with_count (const PipsumRoll *self, guint count, GError **error);
/* The least count that leaves that number as it is. */
guint pipsum_roll_get_least_count (const PipsumRoll *self);
/* A listed die loses its last sides, or gains sides that go on upward from its highest. */
PipsumRoll *pipsum_roll_with_n_sides (const PipsumRoll *self, guint n_sides, GError **error);
/* Spelt as briefly as the order of @sides allows. */
PipsumRoll *pipsum_roll_with_sides (const PipsumRoll *self, const PipsumFace *sides, guint n_sides,
                                    GError **error);
/* The same roll with one fewer of @dice, which are its own, have a factor, and are not its only
 * die. */
PipsumRoll *pipsum_roll_without_die (const PipsumRoll *self, const PipsumDice *dice,
                                     GError **error);
