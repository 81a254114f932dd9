/* The side of PipsumRecord that only the reader sees. */

#pragma once

#include "files/rolls/outline.h"
#include "files/rolls/record.h"
#include "files/rolls/survey.h"

struct _PipsumRecord
{
  char *text;
  const char *encoding;
  PipsumOutline outline;
  GArray *columns; /* of PipsumColumn */
  guint n_rows;
  gboolean wrapped; /* whether a line is too long for its columns to mean anything */
  GPtrArray *headings;
  GPtrArray *preview; /* of GStrv */
};

static inline const PipsumColumn *
pipsum_record_get_column (const PipsumRecord *self, guint column)
{
  return &g_array_index (self->columns, PipsumColumn, column);
}

/* Returns FALSE to stop. */
typedef gboolean (*PipsumRowFunc) (const PipsumRow *row, gpointer data);

/* Calls @func for each row of data. FALSE when it stopped, or with an error when cancelled. */
gboolean pipsum_record_walk (const PipsumRecord *self, PipsumRowFunc func, gpointer data,
                             PipsumProgress *progress, GError **error);

/* The user's text, on one line and short enough for a message. */
char *pipsum_cell_dup_excerpt (const PipsumCell *cell);
