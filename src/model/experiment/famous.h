/* Published rolls of real dice, each with a story whose figures are computed. */

#pragma once

#include "experiment/fit.h"

typedef struct
{
  const char *id;
  const char *title; /* untranslated */
  const char *roll;
  gint64 lowest; /* the sum that the first count belongs to */
  guint counts[13];
  char *(*tell) (const PipsumTally *tally, const PipsumFit *fit);
} PipsumFamous;

/* NULL for an unknown @id. */
const PipsumFamous *pipsum_famous_find (const char *id);

PipsumRoll *pipsum_famous_dup_roll (const PipsumFamous *self);
PipsumTally *pipsum_famous_dup_tally (const PipsumFamous *self);
char *pipsum_famous_dup_story (const PipsumFamous *self);
