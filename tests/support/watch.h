/* Lets a test act in the middle of long work, on the working thread, so that nothing is raced. The
 * linker sends every call of pipsum_progress_report () through here: depend on watch_dep. */

#pragma once

#include "core/base/progress.h"

typedef void (*WatchFunc) (PipsumProgress *progress, gpointer data);

/* Calls @func each time that progress has been recorded, until it is replaced or NULL. */
void watch_progress (WatchFunc func, gpointer data);

/* A WatchFunc that cancels the work as soon as some of it is done. */
void watch_cancel_once_begun (PipsumProgress *progress, gpointer data);
