/* A worksheet for one roll and its answer sheet: a prediction, the grid of outcomes if there are
 * two dice, a tally table, and axes to draw on. It is two pages whatever the roll. */

#pragma once

#include <cairo.h>

#include "core/query/distribution.h"

#define PIPSUM_HANDOUT_PAGES 2

typedef struct _PipsumHandout PipsumHandout;

/* @selection is used as in paint/bins.h. */
PipsumHandout *pipsum_handout_new (const PipsumDistribution *distribution, PipsumRange selection);
void pipsum_handout_free (PipsumHandout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumHandout, pipsum_handout_free)

const char *pipsum_handout_get_title (const PipsumHandout *self);
/* Page 0 is the worksheet. The size is the whole sheet's, in points: the margins are its own. */
void pipsum_handout_paint (const PipsumHandout *self, int page, cairo_t *cr, double width,
                           double height);
