/* Handouts on their way from the workspace to a file or a printer. */

#pragma once

#include <gtk/gtk.h>

#include "handout/lesson-sheet.h"
#include "model/export.h"
#include "model/workspace.h"

/* All that it takes to make one in a worker thread. */
typedef struct
{
  PipsumHandoutChoices choices;
  gboolean printing;
  /* Outside a lesson. */
  GVariant *setup;
  PipsumLineup *lineup;
  /* In one. */
  PipsumLesson *lesson;
  char *title;
  PipsumStepSetting *settings;
} PipsumHandoutOrder;

/* @workspace has settled. */
PipsumHandoutOrder *pipsum_handout_order_new (PipsumWorkspace *workspace, guint n_rolls,
                                              gboolean printing);
PipsumHandoutOrder *pipsum_handout_order_ref (PipsumHandoutOrder *self);
void pipsum_handout_order_unref (PipsumHandoutOrder *self);
PipsumHandout *pipsum_handout_order_fill (const PipsumHandoutOrder *self, PipsumProgress *progress,
                                          GError **error);

/* Both take @handout. A failure to print is told in a toast over @widget. */
PipsumExport *pipsum_export_new_handout (PipsumHandout *handout, const PipsumHandoutOrder *order);
void pipsum_print_handout (GtkWidget *widget, PipsumHandout *handout);
