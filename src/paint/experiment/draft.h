/* A prediction while it is being made. It shows nothing of the theory but the possible scores. */

#pragma once

#include "experiment/prediction.h"
#include "paint/axes.h"

typedef struct
{
  const PipsumLineup *lineup; /* of one roll */
  PipsumPrediction prediction;
  int cursor; /* the row that is picked out, or −1 */
} PipsumPredictionDraft;

/* A shape's full height is that of the plot. */
PipsumPlot pipsum_prediction_draft_paint (const PipsumPredictionDraft *self,
                                          const PipsumCanvas *canvas);
/* The bar at the cursor, in words. */
char *pipsum_prediction_draft_describe (const PipsumPredictionDraft *self);
