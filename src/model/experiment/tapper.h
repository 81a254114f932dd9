/* Real throws that are called aloud, and entered one at a time.
 *
 * Property: "tap-throws". Only while it is on does a click on the chart count. Turning it on shows
 * the real rolls, and it goes off with them, with the roll and with the page. It is never
 * remembered. Signal: "tapped", once a throw has been added. */

#pragma once

#include "model/experiment/experiment.h"

#define PIPSUM_TYPE_TAPPER (pipsum_tapper_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTapper, pipsum_tapper, PIPSUM, TAPPER, GObject)

PipsumTapper *pipsum_tapper_new (PipsumExperiment *experiment);

gboolean pipsum_tapper_is_on (PipsumTapper *self);
void pipsum_tapper_stop (PipsumTapper *self);

/* Each is a step for Undo. @text is a score as the chart names it. */
gboolean pipsum_tapper_add (PipsumTapper *self, gint64 score, GError **error);
gboolean pipsum_tapper_add_text (PipsumTapper *self, const char *text, GError **error);

/* The last of the real rolls, in order, as far back as they were tapped in with no other change
 * between. It follows Undo and Redo, and is borrowed until the next throw. */
const gint64 *pipsum_tapper_get_throws (PipsumTapper *self, guint *n_throws);
