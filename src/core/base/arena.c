#include "core/base/arena.h"

#include <glib/gi18n.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "core/base/error.h"

#define HUGE_PAGE ((gsize) 2 << 20)
/* Faulting in small pages takes as long as computing what goes in them, so an arena of this size or
 * more asks for huge ones. Even those can take longer, so it is kept for the next count. */
#define LARGE (2 * HUGE_PAGE)

/* The last large arenas to be freed: enough for the two ends of a table. */
static gpointer spares[2];
G_LOCK_DEFINE_STATIC (spares);

/* If none suits, all are given up, so that they do not add to the peak. */
static gpointer
take_spare (gsize bytes)
{
  gpointer arena = NULL;

  G_LOCK (spares);
  for (guint i = 0; i < G_N_ELEMENTS (spares) && arena == NULL && bytes >= LARGE; i++)
    if (malloc_usable_size (spares[i]) >= bytes && malloc_usable_size (spares[i]) / 4 <= bytes)
      arena = g_steal_pointer (&spares[i]);
  for (guint i = 0; i < G_N_ELEMENTS (spares) && arena == NULL; i++)
    g_clear_pointer (&spares[i], free);
  G_UNLOCK (spares);
  return arena;
}

/* Returns the oldest spare if there is no room for it. */
static gpointer
keep_spare (gpointer arena)
{
  G_LOCK (spares);
  for (guint i = 0; i < G_N_ELEMENTS (spares) && arena != NULL; i++)
    {
      gpointer older = spares[i];

      spares[i] = arena;
      arena = older;
    }
  G_UNLOCK (spares);
  return arena;
}

gpointer
pipsum_arena_new (gsize bytes, GError **error)
{
  const gboolean large = bytes >= LARGE;
  gpointer arena = take_spare (bytes);

  if (arena != NULL)
    return arena;

  /* The next roll is often a little larger. */
  if (large)
    bytes += bytes / 16;
  if (posix_memalign (&arena, large ? HUGE_PAGE : sizeof (gpointer), bytes) != 0)
    {
      g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                           _ ("There is not enough free memory for this roll."));
      return NULL;
    }
#ifdef MADV_HUGEPAGE
  if (large)
    madvise (arena, bytes, MADV_HUGEPAGE);
#endif
  return arena;
}

void
pipsum_arena_prepare (gpointer arena, gsize bytes)
{
#ifdef MADV_POPULATE_WRITE
  madvise (arena, bytes, MADV_POPULATE_WRITE);
#endif
}

void
pipsum_arena_free (gpointer arena)
{
  const gsize bytes = malloc_usable_size (arena);

  /* A small arena may have been given more than it asked for, but is not aligned. */
  if (bytes >= LARGE && GPOINTER_TO_SIZE (arena) % HUGE_PAGE == 0)
    {
      madvise (arena, bytes - bytes % HUGE_PAGE, MADV_FREE);
      arena = keep_spare (arena);
    }
  free (arena);
}
