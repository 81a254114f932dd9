/* What the window is about: the rolls asked for, the lineup computed from them, and one selection.
 *
 * Controls read the rolls; everything that shows a result reads the lineup, which carries its own
 * names and stays until the next is ready.
 *
 * Signals: "rolls-changed"; "lineup-changed", which the selection follows at once; then
 * "selection-changed"; and "failed" (message), when rolls that passed every check could not be
 * computed after all and the rolls went back to those of the lineup.
 * Properties: "view", "form", "log-scale" and "normal-curve". */

#pragma once

#include "core/number/readable.h"
#include "core/query/lineup.h"
#include "model/runner.h"

#define PIPSUM_TYPE_MODEL (pipsum_model_get_type ())
G_DECLARE_FINAL_TYPE (PipsumModel, pipsum_model, PIPSUM, MODEL, GObject)

/* It starts with 2d6 computed, so there is always a lineup. */
PipsumModel *pipsum_model_new (void);
/* Loads the rolls and the properties from @settings, and keeps them there. Call it at most once. */
void pipsum_model_bind_settings (PipsumModel *self, GSettings *settings);

guint pipsum_model_get_n_rolls (PipsumModel *self);
const PipsumRoll *pipsum_model_get_roll (PipsumModel *self, guint index);

/* Each of these refuses at once what is past a limit, and then changes nothing. Setting the roll
 * after the last adds one. */
gboolean pipsum_model_set_roll (PipsumModel *self, guint index, const PipsumRoll *roll,
                                GError **error);
gboolean pipsum_model_parse_rolls (PipsumModel *self, const char *const *texts, GError **error);
/* Not the only one. */
void pipsum_model_remove_roll (PipsumModel *self, guint index);

const PipsumLineup *pipsum_model_get_lineup (PipsumModel *self);
/* The lineup's first distribution: the one that Dice and Sides drive. */
const PipsumDistribution *pipsum_model_get_first (PipsumModel *self);
/* Busy while the lineup lags behind the rolls. */
PipsumRunner *pipsum_model_get_runner (PipsumModel *self);

/* Each end of the selection is open or within the lineup's span. Until one is chosen, or
 * while the choice lies outside the span, it is what the view asks about the most likely sum. */
PipsumRange pipsum_model_get_selection (PipsumModel *self);
/* Whether the selection is one that was chosen. */
gboolean pipsum_model_has_choice (PipsumModel *self);
/* PIPSUM_RANGE_NONE takes the choice back. */
void pipsum_model_select (PipsumModel *self, PipsumRange range);

PipsumView pipsum_model_get_view (PipsumModel *self);
PipsumForm pipsum_model_get_form (PipsumModel *self);
gboolean pipsum_model_get_log_scale (PipsumModel *self);
gboolean pipsum_model_get_normal_curve (PipsumModel *self);
