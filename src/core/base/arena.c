#include "core/base/arena.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "core/base/error.h"

#define HUGE_PAGE ((gsize) 2 << 20)

gpointer
pipsum_arena_new (gsize bytes, GError **error)
{
  /* Faulting in small pages takes as long as computing what goes in them, so ask for huge ones
   * when several would be filled. */
  const gboolean huge = bytes >= 2 * HUGE_PAGE;
  gpointer arena = NULL;

  if (posix_memalign (&arena, huge ? HUGE_PAGE : sizeof (gpointer), bytes) != 0)
    {
      g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                           _ ("There is not enough free memory for this roll."));
      return NULL;
    }
#ifdef MADV_HUGEPAGE
  if (huge)
    madvise (arena, bytes, MADV_HUGEPAGE);
#endif
  return arena;
}

void
pipsum_arena_free (gpointer arena)
{
  free (arena);
}
