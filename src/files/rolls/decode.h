/* From the bytes of a file to plain text. Private to the reader. */

#pragma once

#include <glib.h>

/* UTF-8 whose lines end in LF, with ASCII in place of full-width characters and special spaces.
 * @encoding is set to a static name. */
char *pipsum_decode (GBytes *bytes, const char **encoding, GError **error);
