/* The few sentences that go with an example. They stay until they are closed, or until the rolls
 * are no longer the ones that they are about. */

#pragma once

#include <gtk/gtk.h>

#include "model/examples.h"

#define PIPSUM_TYPE_STORY (pipsum_story_get_type ())
G_DECLARE_FINAL_TYPE (PipsumStory, pipsum_story, PIPSUM, STORY, GtkBox)

void pipsum_story_bind (PipsumStory *self, PipsumModel *model);
/* Sets up the model for @example, and tells its story. */
void pipsum_story_open (PipsumStory *self, const PipsumExample *example);
void pipsum_story_close (PipsumStory *self);
