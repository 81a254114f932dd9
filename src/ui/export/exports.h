/* The window's actions that take something out of it: to a file, the clipboard or a printer. What
 * leaves is for the rolls that were typed and the page that was on show, so each waits its turn
 * until those rolls are counted. */

#pragma once

#include "ui/distribution/distribution-page.h"
#include "ui/export/saver.h"
#include "ui/roll-bar.h"

/* It is part of the window, and borrows the other parts. */
typedef struct
{
  PipsumModel *model;
  PipsumRollBar *roll_bar;
  PipsumSaver *saver;
  PipsumDistributionPage *distribution;
  PipsumPage *page; /* the one on show */

  GQueue waiting; /* oldest first */
} PipsumExports;

void pipsum_exports_add_actions (PipsumExports *self, GActionMap *window);
/* Before the window goes. */
void pipsum_exports_disconnect (PipsumExports *self);
