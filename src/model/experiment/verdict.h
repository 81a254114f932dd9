/* A goodness-of-fit test in words. */

#pragma once

#include "experiment/fit.h"

/* These two need a test. */
char *pipsum_verdict_dup_chi_square (const PipsumFit *fit);
char *pipsum_verdict_dup_p_value (const PipsumFit *fit);

/* One sentence on what the p-value means, or on why there is none. Rolls that are all @simulated do
 * follow the theory, so a small p-value is then no evidence of anything. */
char *pipsum_verdict_dup_sentence (const PipsumFit *fit, gboolean simulated);

typedef enum
{
  PIPSUM_VERDICT_TOO_CLOSE,
  PIPSUM_VERDICT_VERY_FAR,
  PIPSUM_VERDICT_SIMULATED,
  PIPSUM_VERDICT_FAR,
  PIPSUM_VERDICT_OPEN,
  PIPSUM_N_VERDICTS
} PipsumVerdict;

/* One of those sentences, with the p-value as the percentage @share. */
char *pipsum_verdict_dup_words (PipsumVerdict verdict, const char *share);
