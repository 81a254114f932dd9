/* One large block of memory whose pages cost nothing until they are written. Private to core. */

#pragma once

#include <glib.h>

/* Fails with PIPSUM_ERROR_LIMIT if the system has not that much. The bytes are not cleared. */
gpointer pipsum_arena_new (gsize bytes, GError **error);
void pipsum_arena_free (gpointer arena);
