/* Classic questions. Each has its rolls and its selection, and
 * tells its story, with every figure computed. */

#pragma once

#include "core/query/readable-chance.h"
#include "model/rolls.h"

/* What stands beside the selection. */
typedef enum
{
  PIPSUM_DETAIL_WHY,
  PIPSUM_DETAIL_NORMAL,
  PIPSUM_DETAIL_CONTEST,
  PIPSUM_DETAIL_TABLE,
} PipsumDetail;

typedef struct
{
  const char *id;    /* the target of the action that opens it */
  const char *title; /* untranslated */
  const char *rolls[4];
  const char *events[2]; /* A and B, or NULL */
  PipsumView view;
  gboolean normal_curve;
  PipsumDetail details;
  char *(*tell) (const PipsumLineup *lineup);
} PipsumExample;

/* In the order of the menu. NULL past the last. */
const PipsumExample *pipsum_example_get (guint index);
const PipsumExample *pipsum_example_find (const char *id);

/* Whether @rolls are still the ones that the story is about. */
gboolean pipsum_example_matches (const PipsumExample *self, PipsumRolls *rolls);
char *pipsum_example_dup_story (const PipsumExample *self);
