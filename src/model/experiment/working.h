/* A goodness-of-fit test line by line, as a course sets it out. */

#pragma once

#include "core/query/secrets.h"
#include "experiment/fit.h"

typedef enum
{
  PIPSUM_WORKING_HYPOTHESIS,
  PIPSUM_WORKING_LEVEL,
  /* These are answers. */
  PIPSUM_WORKING_STATISTIC,
  PIPSUM_WORKING_CRITICAL,
  PIPSUM_WORKING_CONCLUSION,
  PIPSUM_N_WORKING_LINES
} PipsumWorkingLine;

/* The numbers above −2 are those of the verdict and the figures. */
#define PIPSUM_WORKING_SECRET(line) PIPSUM_SECRET (PIPSUM_TOPIC_FIT, -(gint64) (line))

gboolean pipsum_working_is_hidden (PipsumWorkingLine line, const PipsumSecrets *secrets);

const char *pipsum_working_get_heading (PipsumWorkingLine line);
/* "5%" for 0.05. */
char *pipsum_working_dup_level (double level);
/* @fit may be NULL, or have no test. Rolls that are all @simulated do follow the theory. */
GStrv pipsum_working_dup_lines (const PipsumFit *fit, double level, gboolean simulated);
