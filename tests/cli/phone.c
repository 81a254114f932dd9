/* Preloaded, this makes every folder behave like a phone that gvfs before 1.58 has mounted. The
 * digits in FAILING_FLUSHES say which calls of fsync() find it full. */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int
rename (const char *old, const char *new)
{
  unlink (new);
  return 0;
}

int
fsync (int fd)
{
  static int n_calls;
  const char *failing = getenv ("FAILING_FLUSHES");

  if (failing == NULL || strchr (failing, '0' + ++n_calls) == NULL)
    return 0;
  errno = ENOSPC;
  return -1;
}
