/* A window that shows the Experiment page, with no rolls kept from before. */

#pragma once

#include "harness.h"
#include "support/data-folder.h"
#include "ui/experiment/experiment-page.h"

typedef struct
{
  PipsumWindow *window;
  PipsumExperimentPage *page;
  PipsumExperiment *experiment;
} Scene;

void scene_add (const char *path, const char *roll, void (*test) (Scene *, gconstpointer));

/* Waits for batches and the fit too. */
void scene_settle (const Scene *self);
void scene_click (const Scene *self, const char *id);
void scene_roll (const Scene *self, guint n_rolls);
/* The entry for @sum, which is in view. */
GtkEditable *scene_find_entry (const Scene *self, gint64 sum);
void scene_type_count (const Scene *self, gint64 sum, const char *text);

const PipsumTally *scene_get_tally (const Scene *self);
guint64 scene_count_rolls (const Scene *self);
