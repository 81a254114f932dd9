/* The diagram of each method, and what they share. Private to this folder. */

#pragma once

#include "algorithm/trace-state.h"
#include "paint/algorithm/strip.h"
#include "paint/algorithm/tile.h"

/* Heights, in ems. */
#define PIPSUM_TILE_EMS 2.1
#define PIPSUM_SUMS_EMS 1.5

void pipsum_paint_backtracking (const PipsumCanvas *canvas, const PipsumTraceState *state);
void pipsum_paint_recursion (const PipsumCanvas *canvas, const PipsumTraceState *state);
void pipsum_paint_table (const PipsumCanvas *canvas, const PipsumTraceState *state);
void pipsum_paint_one_array (const PipsumCanvas *canvas, const PipsumTraceState *state);
void pipsum_paint_map (const PipsumCanvas *canvas, const PipsumTraceState *state);
/* The last step of any of them. */
void pipsum_paint_result (const PipsumCanvas *canvas, const PipsumTraceState *state);

/* The step just taken, or at the start one that is about nothing. */
PipsumStep pipsum_diagram_get_step (const PipsumTraceState *state);
/* A column for every sum, wide enough for any count of the round under way, and lit at the cell
 * being written and all that one die can reach it from. */
PipsumStripPlan pipsum_diagram_plan_sums (const PipsumTraceState *state);
