/* Looks for what is cut off or written over in a window that has been laid out. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  FAULTS_ABRIDGED = 1 << 0,    /* a list may end in "…and 3 more" */
  FAULTS_NO_NOTATION = 1 << 1, /* only an entry may show a roll as it is typed */
} FaultsRules;

/* A sentence for each fault. */
GPtrArray *faults_find (GtkWindow *window, FaultsRules rules);
