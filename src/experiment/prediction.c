#include "experiment/prediction.h"

guint
pipsum_prediction_add_up (const PipsumPrediction *self, gsize first, gsize n_rows)
{
  guint total = 0;

  for (gsize row = first; row < MIN (first + n_rows, self->n_values); row++)
    total += self->values[row];
  return total;
}

guint
pipsum_prediction_find_peak (const PipsumPrediction *self)
{
  guint peak = 0;

  for (guint row = 1; row < self->n_values; row++)
    if (self->values[row] > self->values[peak])
      peak = row;
  return peak;
}
