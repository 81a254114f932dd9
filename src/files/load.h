/* The bytes of a file or a pipe. These block, and fail with a GIOError, or with PIPSUM_ERROR_LIMIT
 * for too many bytes. The messages do not name the file. */

#pragma once

#include <gio/gio.h>

#define PIPSUM_MAX_IMPORT_MB 100

GBytes *pipsum_load_file (GFile *file, GCancellable *cancellable, GError **error);
GBytes *pipsum_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

/* @bytes as UTF-8, from whatever encoding uchardet names. */
char *pipsum_load_dup_text (GBytes *bytes, gsize *length);
