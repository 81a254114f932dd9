/* The handout outside a lesson, which asks about the rolls and the events on the screen. */

#pragma once

#include "handout/handout.h"

/* What @counted (which may be NULL) already has is not counted again. */
PipsumHandout *pipsum_handout_new_for_setup (GVariant *setup, const PipsumLineup *counted,
                                             PipsumHandoutChoices choices, PipsumProgress *progress,
                                             GError **error);
