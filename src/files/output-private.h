/* The side of PipsumOutput that only saving sees. */

#pragma once

#include "files/save.h"

/* Runs @write into @fd, which stays open. @path names the destination in errors. */
gboolean pipsum_output_run (int fd, const char *path, PipsumWriteFunc write, gpointer data,
                            GError **error);

/* A PipsumWriteFunc whose data is the path of a file to copy. */
gboolean pipsum_output_write_file (PipsumOutput *self, gpointer path, GError **error);

/* Sets the GFileError for the errno value @code, and returns FALSE. */
gboolean pipsum_output_fail (const char *path, int code, GError **error);
