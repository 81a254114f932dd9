/* The order in which the moments of a trace are visited. */

#pragma once

#include "algorithm/trace-state.h"

typedef struct
{
  gboolean each_face;  /* an addition is taken a face at a time, and then whole */
  gboolean predicting; /* a value is asked for before it is shown */
} PipsumPace;

/* The whole of the step at @position, or at the nearer end of the trace. */
PipsumMoment pipsum_pace_seek (PipsumPace self, const PipsumTrace *trace, gint64 position);
/* After a question comes its answer. Going back asks nothing, since those values are on show. */
PipsumMoment pipsum_pace_next (PipsumPace self, const PipsumTrace *trace, PipsumMoment moment);
PipsumMoment pipsum_pace_previous (PipsumPace self, const PipsumTrace *trace, PipsumMoment moment);
/* The first moment of the same step. */
PipsumMoment pipsum_pace_enter (PipsumPace self, const PipsumTrace *trace, PipsumMoment moment);
