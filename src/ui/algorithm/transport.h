/* The player's words and controls: what the step did, the buttons, the scrubber and the speed. */

#pragma once

#include <gtk/gtk.h>

#include "model/algorithm/player.h"

#define PIPSUM_TYPE_TRANSPORT (pipsum_transport_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTransport, pipsum_transport, PIPSUM, TRANSPORT, GtkBox)

void pipsum_transport_bind (PipsumTransport *self, PipsumPlayer *player);
/* By so many places in the list of speeds. */
void pipsum_transport_change_speed (PipsumTransport *self, int places);
void pipsum_transport_set_presenting (PipsumTransport *self, gboolean presenting);
