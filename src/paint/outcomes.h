/* The sample space of a selection's first roll, as large as a chart: a grid with its key, or the
 * combinations in the event where a grid could not be read. */

#pragma once

#include "core/number/readable.h"
#include "core/query/secrets.h"
#include "core/query/why.h"
#include "paint/board.h"
#include "paint/picture.h"

typedef struct
{
  const PipsumSelection *selection;
  PipsumForm form;
  gboolean unmarked; /* as if there were no events */
  const PipsumSecrets *secrets;
} PipsumOutcomes;

/* The scores and marks in the cells, or the counts of the combinations. */
#define PIPSUM_OUTCOMES_SECRET PIPSUM_SECRET (PIPSUM_TOPIC_GRID, 0)

/* NULL if no grid could be read on @canvas. It is the same whatever the events are. */
PipsumBoard *pipsum_outcomes_lay_out (const PipsumOutcomes *self, const PipsumCanvas *canvas);
void pipsum_outcomes_paint_board (const PipsumOutcomes *self, const PipsumCanvas *canvas,
                                  const PipsumBoard *board);

/* This can take a second. */
PipsumWhy *pipsum_outcomes_find_combinations (const PipsumSelection *selection,
                                              PipsumProgress *progress, GError **error);
/* @why comes from that, or is NULL until it does. */
void pipsum_outcomes_paint_combinations (const PipsumOutcomes *self, const PipsumCanvas *canvas,
                                         const PipsumWhy *why);

PipsumPicture *pipsum_outcomes_dup_picture (const PipsumOutcomes *self);

/* In words, for someone who cannot see it: @board and its spot at @index, or without one, @why. */
char *pipsum_outcomes_describe_board (const PipsumOutcomes *self, const PipsumBoard *board,
                                      guint index);
char *pipsum_outcomes_describe_combinations (const PipsumOutcomes *self, const PipsumWhy *why);
