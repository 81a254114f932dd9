/* The link between long work and whoever waits for it, safe to share between two threads. Every
 * function that takes one also takes NULL, for work that nobody watches. */

#pragma once

#include <glib.h>

typedef struct
{
  gint cancelled;
  gint millionths;
} PipsumProgress;

#define PIPSUM_PROGRESS_INIT                                                                       \
  {                                                                                                \
    0, 0                                                                                           \
  }

void pipsum_progress_cancel (PipsumProgress *self);
double pipsum_progress_get_fraction (const PipsumProgress *self);

/* FALSE, with PIPSUM_ERROR_CANCELLED, when the work must stop. */
gboolean pipsum_progress_check (const PipsumProgress *self, GError **error);
/* The same, and records that @fraction of the work is done. */
gboolean pipsum_progress_report (PipsumProgress *self, double fraction, GError **error);
