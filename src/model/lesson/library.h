/* The lessons that come with Pipsum. Each is an ordinary lesson file. */

#pragma once

#include "files/lesson/lesson.h"

typedef struct
{
  const char *heading;  /* untranslated; NULL ends the table */
  const char *names[6]; /* the targets of the actions, up to a NULL */
} PipsumShelf;

extern const PipsumShelf pipsum_library[];

PipsumLesson *pipsum_library_load (const char *name, GError **error);
