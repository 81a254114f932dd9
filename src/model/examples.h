/* Classic questions. Each sets up the model and tells its story, with every figure computed. */

#pragma once

#include "model/model.h"

typedef struct
{
  const char *id;    /* the target of the action that opens it */
  const char *title; /* untranslated */
  const char *rolls[4];
  PipsumRange selection;
  PipsumView view;
  gboolean normal_curve;
  const char *details; /* what stands beside the selection: "why" unless this is set */
  char *(*tell) (const PipsumLineup *lineup);
} PipsumExample;

/* In the order of the menu. NULL past the last. */
const PipsumExample *pipsum_example_get (guint index);
const PipsumExample *pipsum_example_find (const char *id);

void pipsum_example_apply (const PipsumExample *self, PipsumModel *model);
/* Whether the rolls of @model are still the ones that the story is about. */
gboolean pipsum_example_matches (const PipsumExample *self, PipsumModel *model);
char *pipsum_example_dup_story (const PipsumExample *self);
