#pragma once

#include "algorithm/trace.h"
#include "model/export.h"

/* The array that @trace ends on, right or wrong, for the clipboard. */
PipsumExport *pipsum_export_new_trace_array (const PipsumTrace *trace);
