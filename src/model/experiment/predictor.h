/* The class's prediction for one roll. It is on show while that is the first roll.
 *
 * Properties: "predict", the kind that is being made, or "off"; and "prediction", such as
 * "hands 1d4 0 3 12 1": the kind, the roll, and a number for each possible score. Any other text is
 * no prediction. */

#pragma once

#include "experiment/prediction.h"
#include "model/rolls.h"

#define PIPSUM_TYPE_PREDICTOR (pipsum_predictor_get_type ())
G_DECLARE_FINAL_TYPE (PipsumPredictor, pipsum_predictor, PIPSUM, PREDICTOR, GObject)

PipsumPredictor *pipsum_predictor_new (PipsumRolls *rolls);

/* The kind that is being made. */
PipsumPredictionKind pipsum_predictor_get_kind (PipsumPredictor *self);
/* It has no values if there is none for the first roll. */
PipsumPrediction pipsum_predictor_get (PipsumPredictor *self);
/* What is being made: the prediction if it is of that kind, or else level bars or no hands. It has
 * no values if the roll has more than PIPSUM_MAX_POINTED scores. */
PipsumPrediction pipsum_predictor_get_draft (PipsumPredictor *self);
/* Changes the draft, which becomes the prediction. @value is brought within range. */
void pipsum_predictor_set_value (PipsumPredictor *self, guint row, int value);
