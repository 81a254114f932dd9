/* A range as a condition on the score, such as "score >= 9 and score <= 10". A mean is a
 * fraction over the divisor of its scale: "score = 14/4". */

#pragma once

#include "core/query/scale.h"

/* Empty for an empty range. */
char *pipsum_range_to_text (PipsumRange range, PipsumScale scale);
/* An empty range for any text that the function above does not write. */
PipsumRange pipsum_range_from_text (const char *text, PipsumScale *scale);
