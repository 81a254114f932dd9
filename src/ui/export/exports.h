/* The window's actions that take something out of it, as its pages list them. What leaves is for
 * the rolls that were typed and the page that was on show, so each waits its turn until the
 * workspace has settled. */

#pragma once

#include "ui/export/saver.h"
#include "ui/window.h"

typedef struct _PipsumExports PipsumExports;

/* Adds the actions to @window. */
PipsumExports *pipsum_exports_new (PipsumWindow *window, PipsumSaver *saver);
void pipsum_exports_free (PipsumExports *self);
