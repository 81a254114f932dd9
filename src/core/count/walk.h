/* Goes through all the ways in which the dice of a roll can fall. Private to core. */

#pragma once

#include "core/base/integer.h"
#include "core/base/progress.h"
#include "core/dice/roll.h"

typedef struct
{
  /* Of every die, if they are told apart. If not, a face that several equal dice show is listed
   * just twice, which is enough to tell any, all, alike and different. */
  const gint64 *faces;
  guint n_faces;
  gint64 score;
  mpz_srcptr ways; /* the outcomes that the step stands for */
} PipsumWalkStep;

typedef void (*PipsumWalkFunc) (const PipsumWalkStep *step, gpointer data);

/* A step is a combination of faces, or if the dice are told @apart, one ordering of it. */
double pipsum_walk_count_steps (const PipsumRoll *roll, gboolean apart);
/* For a roll with at most PIPSUM_MAX_EVENT_STEPS. */
gboolean pipsum_walk (const PipsumRoll *roll, gboolean apart, PipsumWalkFunc func, gpointer data,
                      PipsumProgress *progress, GError **error);
