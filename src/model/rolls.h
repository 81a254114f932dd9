/* The rolls that were asked for, and the lineup counted from them in the background. Controls read
 * the rolls. Whatever shows a result reads the lineup, which carries its own names and stays until
 * the next is ready.
 *
 * Property: "score", a PipsumScoring of the first roll or PIPSUM_SCORING_MEAN. Setting it rewrites
 * that roll. The mean is of all the rolls, and ends when one comes that has none.
 * Signals: "changed", for the rolls; "counted", for the lineup; and "failed" (message), when a
 * score is refused, or rolls that passed every check could not be counted after all and went back
 * to those of the lineup. */

#pragma once

#include "core/dice/notation.h"
#include "core/query/lineup.h"
#include "model/answers.h"
#include "model/runner.h"

#define PIPSUM_TYPE_ROLLS (pipsum_rolls_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRolls, pipsum_rolls, PIPSUM, ROLLS, GObject)

#define PIPSUM_SCORING_MEAN (PIPSUM_SCORING_OTHER + 1)

/* It starts with 2d6 counted, so there is always a lineup. */
PipsumRolls *pipsum_rolls_new (void);

guint pipsum_rolls_get_length (PipsumRolls *self);
const PipsumRoll *pipsum_rolls_get (PipsumRolls *self, guint index);

int pipsum_rolls_get_score (PipsumRolls *self);

/* Each of these refuses at once what is past a limit, and then changes nothing. */
gboolean pipsum_rolls_set (PipsumRolls *self, guint index, const PipsumRoll *roll, GError **error);
/* This also ends the mean. */
gboolean pipsum_rolls_parse (PipsumRolls *self, const char *const *texts, GError **error);
/* Sets the first dice. Going back restores a number to keep, or a face, that did not fit on the
 * way. */
gboolean pipsum_rolls_resize (PipsumRolls *self, guint dice, guint sides, GError **error);
/* Adds a roll to compare with. */
gboolean pipsum_rolls_add (PipsumRolls *self, GError **error);
/* Not the only one. */
void pipsum_rolls_remove (PipsumRolls *self, guint index);
/* Takes those of @texts that can be read, as far as they keep within the limits. */
void pipsum_rolls_salvage (PipsumRolls *self, const char *const *texts);

/* For text that is being typed. While it is refused, the rolls are not those that the user means,
 * and they count as mistyped until it is put right or they change. */
gboolean pipsum_rolls_type (PipsumRolls *self, guint index, const char *text, PipsumPlace *fault,
                            GError **error);
gboolean pipsum_rolls_are_mistyped (PipsumRolls *self);
/* Drops such text, as a change of the rolls would. */
void pipsum_rolls_drop_mistyped (PipsumRolls *self);

const PipsumLineup *pipsum_rolls_get_lineup (PipsumRolls *self);
/* The lineup's first distribution: the one that Dice and Sides drive. */
const PipsumDistribution *pipsum_rolls_get_first (PipsumRolls *self);
/* Whether the lineup lags behind the rolls, which is while the runner is busy. */
gboolean pipsum_rolls_are_counting (PipsumRolls *self);
PipsumRunner *pipsum_rolls_get_runner (PipsumRolls *self);
/* What was revealed is hidden again before either "changed" or "counted". */
PipsumAnswers *pipsum_rolls_get_answers (PipsumRolls *self);
