/* What a step of a lesson shows, whole: the values that it names, over those of the steps before it
 * and the defaults. So it owes nothing to what was on show. It is immutable. */

#pragma once

#include "files/lesson/lesson.h"
#include "model/experiment/experiment-lesson.h"
#include "model/workspace.h"

/* What revealing a step sets off. */
typedef enum
{
  PIPSUM_DEED_NONE,
  PIPSUM_DEED_PLAY,
  PIPSUM_DEED_CLASS,
  PIPSUM_DEED_RACES,
  PIPSUM_DEED_ROLL,
} PipsumDeed;

typedef struct
{
  GHashTable *values; /* the text for every name */
  GVariant *setup;    /* for pipsum_setup_apply() */
  PipsumRoll *roll;   /* the first */
  PipsumStaging staging;
  PipsumDeed deed;
  guint64 n_more; /* the rolls of PIPSUM_DEED_ROLL */
} PipsumScreen;

/* One for each step; or an error that names the step and the value. @workspace only says what
 * values there are. */
GPtrArray *pipsum_screens_new (const PipsumLesson *lesson, PipsumWorkspace *workspace,
                               GError **error);

/* The text for every name, as @workspace shows it now. What is out of sight is as in @before, which
 * may be NULL. */
GHashTable *pipsum_screen_take_values (PipsumWorkspace *workspace, const PipsumScreen *before);
/* The names and texts that a step needs to get from the values @before, or from the defaults if
 * that is NULL, to @values. */
GStrv pipsum_screen_dup_changes (PipsumWorkspace *workspace, GHashTable *before,
                                 GHashTable *values);
