/* Two rolls thrown against each other: the higher sum wins. */

#pragma once

#include "core/query/distribution.h"

/* For the first roll. */
typedef struct
{
  PipsumChance *win;
  PipsumChance *tie;
  PipsumChance *lose;
} PipsumContest;

/* Fails with PIPSUM_ERROR_LIMIT unless both hold exact counts. */
PipsumContest *pipsum_contest_new (const PipsumDistribution *first,
                                   const PipsumDistribution *second, PipsumProgress *progress,
                                   GError **error);
void pipsum_contest_free (PipsumContest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumContest, pipsum_contest_free)
