/* What a class expects before it rolls: a number for each possible score, in rising order. */

#pragma once

#include <glib.h>

/* The most possible scores that can each be pointed at in a chart. */
#define PIPSUM_MAX_POINTED 101
/* The full height of a bar in a shape. */
#define PIPSUM_SHAPE_STEPS 24

typedef enum
{
  PIPSUM_PREDICT_NOTHING,
  PIPSUM_PREDICT_SHAPE, /* heights, of which only the proportions matter */
  PIPSUM_PREDICT_HANDS, /* votes for the most likely score */
} PipsumPredictionKind;

typedef struct
{
  PipsumPredictionKind kind;
  guint n_values;
  guint values[PIPSUM_MAX_POINTED];
} PipsumPrediction;

/* Of @n_rows values from @first on. */
guint pipsum_prediction_add_up (const PipsumPrediction *self, gsize first, gsize n_rows);
/* The first row with the highest value. */
guint pipsum_prediction_find_peak (const PipsumPrediction *self);
