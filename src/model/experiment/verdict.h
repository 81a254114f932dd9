/* A goodness-of-fit test in words. */

#pragma once

#include "core/query/secrets.h"
#include "experiment/fit.h"

/* The two figures are numbered after those of the rolls. */
#define PIPSUM_CHI_SQUARE_SECRET PIPSUM_SECRET (PIPSUM_TOPIC_FIT, 2)
#define PIPSUM_P_VALUE_SECRET PIPSUM_SECRET (PIPSUM_TOPIC_FIT, 3)
#define PIPSUM_VERDICT_SECRET PIPSUM_SECRET (PIPSUM_TOPIC_FIT, -1)

/* These two need a test. */
char *pipsum_verdict_dup_chi_square (const PipsumFit *fit);
char *pipsum_verdict_dup_p_value (const PipsumFit *fit);

/* What the p-value means, or why there is none. One below @level is evidence, unless the rolls are
 * all @simulated and so do follow the theory. */
char *pipsum_verdict_dup_sentence (const PipsumFit *fit, double level, gboolean simulated);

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
