/* The link between long work and whoever waits for it, safe to share between two threads. Every
 * function that takes one also takes NULL, for work that nobody watches. */

#pragma once

#include <glib.h>

/* A part of the work, as the shares of the whole that come before and after it. */
typedef struct
{
  double before;
  double after;
} PipsumStage;

typedef struct
{
  gint cancelled;
  gint millionths;
  PipsumStage stage; /* for the working thread alone */
} PipsumProgress;

#define PIPSUM_PROGRESS_INIT                                                                       \
  {                                                                                                \
    0                                                                                              \
  }

void pipsum_progress_cancel (PipsumProgress *self);
double pipsum_progress_get_fraction (const PipsumProgress *self);

/* FALSE, with PIPSUM_ERROR_CANCELLED, when the work must stop. */
gboolean pipsum_progress_check (const PipsumProgress *self, GError **error);
/* The same, and records that @fraction of the present stage is done. */
gboolean pipsum_progress_report (PipsumProgress *self, double fraction, GError **error);

/* For work in several parts, each of which reports from 0 to 1. Take the stage at the start, set
 * each part's place within it, and set all of it, from 0 to 1, before returning. */
PipsumStage pipsum_progress_get_stage (const PipsumProgress *self);
void pipsum_progress_set_stage (PipsumProgress *self, PipsumStage whole, double from, double to);
