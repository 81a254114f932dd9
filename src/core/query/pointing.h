/* An event changed by pointing at a score, an outcome or a die. @event suits the roll, or is NULL
 * for one that holds nothing. The text of the result is kept short. If it would still be too long,
 * they fail with PIPSUM_ERROR_LIMIT. */

#pragma once

#include "core/query/subset.h"

/* The most cells in a grid of the faces of every die, for the last two functions. */
#define PIPSUM_POINTING_MAX_CELLS 8000

/* With all the outcomes that make @score @inside it, or else none of them. */
PipsumEvent *pipsum_event_with_score (const PipsumEvent *event,
                                      const PipsumDistribution *distribution, gint64 score,
                                      gboolean inside, GError **error);

/* These take their outcomes out if all of them are in the event, and otherwise put them in. Any
 * three six-sided dice can be clicked for ever. @die is counted from 0. */
PipsumEvent *pipsum_event_toggle_outcome (const PipsumEvent *event,
                                          const PipsumDistribution *distribution,
                                          const gint64 *faces, GError **error);
PipsumEvent *pipsum_event_toggle_face (const PipsumEvent *event,
                                       const PipsumDistribution *distribution, guint die,
                                       gint64 face, GError **error);
