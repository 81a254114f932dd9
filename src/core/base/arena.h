/* One large block of memory whose pages cost nothing until they are written. Private to core. */

#pragma once

#include <glib.h>

/* Fails with PIPSUM_ERROR_LIMIT if the system has not that much. The bytes are not cleared. */
gpointer pipsum_arena_new (gsize bytes, GError **error);
/* Has the system supply the pages of the first @bytes now, so that another thread finds them ready.
 * It changes no byte. */
void pipsum_arena_prepare (gpointer arena, gsize bytes);
/* A large arena is kept for the next pipsum_arena_new(), but the system may take its pages back. */
void pipsum_arena_free (gpointer arena);
