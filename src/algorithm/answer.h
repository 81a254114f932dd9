/* A learner's array, read from what their program printed. */

#pragma once

#include "core/base/error.h"

#define PIPSUM_MAX_ANSWER_BYTES 1000000

/* An array of doubles, never empty. @text need not be UTF-8, and @length may be −1. On failure,
 * @fault is set. */
GArray *pipsum_answer_parse (const char *text, gssize length, PipsumPlace *fault, GError **error);
