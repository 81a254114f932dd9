/* A range as a condition on the score, such as "score >= 9 and score <= 10". */

#pragma once

#include "core/base/range.h"

/* Empty for an empty range. */
char *pipsum_range_to_text (PipsumRange range);
/* An empty range for any text that the function above does not write. */
PipsumRange pipsum_range_from_text (const char *text);
