#include "support/watch.h"

/* The names that the linker's --wrap gives to the function and to its stand-in. */
__typeof__ (pipsum_progress_report) __real_pipsum_progress_report, __wrap_pipsum_progress_report;

static WatchFunc watcher;
static gpointer watcher_data;

gboolean
__wrap_pipsum_progress_report (PipsumProgress *self, double fraction, GError **error)
{
  const gboolean going_on = __real_pipsum_progress_report (self, fraction, error);

  if (self != NULL && watcher != NULL)
    watcher (self, watcher_data);
  return going_on;
}

void
watch_progress (WatchFunc func, gpointer data)
{
  watcher = func;
  watcher_data = data;
}

void
watch_cancel_once_begun (PipsumProgress *progress, gpointer data)
{
  if (pipsum_progress_get_fraction (progress) > 0)
    pipsum_progress_cancel (progress);
}
