/* What is behind a play button: it calls a function again and again, at the pace that the function
 * sets. The property is "playing". */

#pragma once

#include <glib-object.h>

#define PIPSUM_TYPE_PLAY_TIMER (pipsum_play_timer_get_type ())
G_DECLARE_FINAL_TYPE (PipsumPlayTimer, pipsum_play_timer, PIPSUM, PLAY_TIMER, GObject)

/* Takes one step, the @first at once, and returns the milliseconds until the next: 0 to stop. */
typedef guint (*PipsumBeatFunc) (gpointer owner, gboolean first);

/* Once @owner has gone, it cannot be played. */
PipsumPlayTimer *pipsum_play_timer_new (PipsumBeatFunc beat, gpointer owner);

gboolean pipsum_play_timer_is_playing (PipsumPlayTimer *self);
void pipsum_play_timer_toggle (PipsumPlayTimer *self);
/* Does nothing in the course of a beat, so it can follow changes that a beat makes too. */
void pipsum_play_timer_stop (PipsumPlayTimer *self);
/* While it plays, sets the time to the next beat anew. */
void pipsum_play_timer_postpone (PipsumPlayTimer *self, guint milliseconds);
