/* Saving that never loses the old file and never leaves part of a new one. */

#pragma once

#include <gio/gio.h>

/* The path that stands for standard output. */
#define PIPSUM_STANDARD_OUTPUT "-"

/* Writes to @output, and leaves it open. */
typedef gboolean (*PipsumWriteFunc) (GOutputStream *output, gpointer data, GError **error);

/* Two such functions: for a string, and for a GBytes. */
gboolean pipsum_write_text (GOutputStream *output, gpointer text, GError **error);
gboolean pipsum_write_bytes (GOutputStream *output, gpointer bytes, GError **error);

/* Runs @write into a temporary file beside @path, which takes that name only once all of it is on
 * the disk. Links are followed and access to an old file is kept. A pipe or a device is written in
 * place, and "-" is standard output. A failure of the system is a GFileError whose message names
 * the file and the cause; any other error from @write is passed on. A read-only file is refused.
 * From the first call on, the process ignores SIGPIPE and SIGXFSZ. */
gboolean pipsum_save (const char *path, PipsumWriteFunc write, gpointer data, GError **error);

/* Whether pipsum_save() would write straight to @path, with no temporary file to clear away. */
gboolean pipsum_save_is_in_place (const char *path);

/* Runs @write into @max_bytes of memory, and fails with PIPSUM_ERROR_LIMIT if that is too little.
 */
char *pipsum_save_to_string (gsize max_bytes, PipsumWriteFunc write, gpointer data, GError **error);
