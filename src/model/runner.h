/* Runs one background job at a time for its owner. A new job cancels the running one and takes the
 * single waiting place, so rapid requests never queue, and only the last is answered.
 *
 * Properties: "busy"; "slow", which is "busy" after 150 ms; and "fraction", the progress of a slow
 * job. The default GApplication, if there is one, stays alive until the worker has stopped. */

#pragma once

#include <gio/gio.h>

#include "core/base/progress.h"

typedef struct
{
  /* In a worker thread, so it touches nothing but @input. Returns the result, or sets @error. */
  gpointer (*work) (gpointer input, PipsumProgress *progress, GError **error);
  /* In the main thread, unless the job was replaced or abandoned. It takes @result. */
  void (*done) (gpointer owner, gpointer input, gpointer result, const GError *error);
  GDestroyNotify free_input;
  GDestroyNotify free_result; /* may be NULL */
} PipsumJobType;

#define PIPSUM_TYPE_RUNNER (pipsum_runner_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRunner, pipsum_runner, PIPSUM, RUNNER, GObject)

PipsumRunner *pipsum_runner_new (gpointer owner);
/* For the owner's dispose: abandons any job, and drops the owner's reference. */
void pipsum_runner_close (PipsumRunner *self);

/* Takes @input. @type is static. */
void pipsum_runner_submit (PipsumRunner *self, const PipsumJobType *type, gpointer input);
/* Asks the job to stop. Its owner hears how it ended, usually with PIPSUM_ERROR_CANCELLED. */
void pipsum_runner_cancel (PipsumRunner *self);
/* Asks the job to stop. Its owner hears nothing. */
void pipsum_runner_abandon (PipsumRunner *self);

/* Whether an answer is awaited. */
gboolean pipsum_runner_is_busy (PipsumRunner *self);
/* Whether no runner of the program is busy. */
gboolean pipsum_runners_are_idle (void);

/* Frees @data in a worker thread, for a table so large that unmapping it would drop a frame. */
void pipsum_runner_discard (gpointer data, GDestroyNotify free_data);
