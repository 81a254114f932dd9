/* The line of the running chart. Private to paint. */

#pragma once

#include "paint/experiment/observation.h"

/* A PipsumTracePoint for each moment at which the average or A's share is known: along a
 * simulation, after each throw that was tapped in, after each group, or else only at the end. */
GArray *pipsum_running_dup_points (const PipsumObservation *self);
