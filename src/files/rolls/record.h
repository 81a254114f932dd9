/* Recorded rolls as people save or paste them, decoded and split into a table. A record knows
 * nothing of dice: files/rolls/reading.h says what its numbers mean. It is immutable, and may be
 * shared between threads. The shapes that are read are described in docs/files.md. */

#pragma once

#include "core/base/progress.h"

#include <gio/gio.h>

#define PIPSUM_MAX_RECORD_MB 100
#define PIPSUM_RECORD_PREVIEW_ROWS 8

typedef struct _PipsumRecord PipsumRecord;

/* Fails with PIPSUM_ERROR_INVALID for a workbook (saying to save it as CSV), for anything else that
 * is not text and for text without numbers, and with PIPSUM_ERROR_LIMIT for too much of it. The
 * messages do not name the file. */
PipsumRecord *pipsum_record_new (GBytes *bytes, PipsumProgress *progress, GError **error);
/* The same for a file or a pipe. It blocks, and may also fail with a GIOError. */
PipsumRecord *pipsum_record_load (GFile *file, PipsumProgress *progress, GError **error);
PipsumRecord *pipsum_record_load_stream (GInputStream *stream, PipsumProgress *progress,
                                         GError **error);
PipsumRecord *pipsum_record_ref (const PipsumRecord *self);
void pipsum_record_unref (PipsumRecord *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRecord, pipsum_record_unref)

/* "UTF-8", "UTF-16LE", "Windows-1252", "GB18030", "Big5" and so on. */
const char *pipsum_record_get_encoding (const PipsumRecord *self);

guint pipsum_record_get_n_columns (const PipsumRecord *self);
/* The heading of @column, counted from 0; empty when it has none. It is the user's text. */
const char *pipsum_record_get_heading (const PipsumRecord *self, guint column);
/* The heading, or else "Column 2", translated. */
char *pipsum_record_dup_column_name (const PipsumRecord *self, guint column);
/* By its heading in any letter case, or else by its number counted from 1. On failure it returns
 * −1, and the message lists the columns. */
int pipsum_record_find_column (const PipsumRecord *self, const char *name, GError **error);

/* The first rows below the headings, with long cells cut short. A missing cell is empty. */
guint pipsum_record_get_n_preview_rows (const PipsumRecord *self);
const char *pipsum_record_get_preview (const PipsumRecord *self, guint row, guint column);
