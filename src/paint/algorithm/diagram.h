#pragma once

#include "algorithm/trace-state.h"
#include "paint/picture.h"

/* The method at that point of its run, filling the canvas. */
void pipsum_paint_diagram (const PipsumCanvas *canvas, const PipsumTraceState *state);

/* The same, above its equation and its sentence. */
PipsumPicture *pipsum_trace_state_dup_picture (const PipsumTraceState *state);
