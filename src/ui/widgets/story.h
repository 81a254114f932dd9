/* The few sentences that go with an example, and a button that closes them. */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_STORY (pipsum_story_get_type ())
G_DECLARE_FINAL_TYPE (PipsumStory, pipsum_story, PIPSUM, STORY, GtkBox)

/* The button is named @label, and calls @close with @owner. */
void pipsum_story_set_up (PipsumStory *self, const char *label, GCallback close, gpointer owner);
/* NULL hides it. */
void pipsum_story_tell (PipsumStory *self, const char *text);
