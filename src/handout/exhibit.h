/* What a setup (see model/setup.h) puts on the screen, counted, and the figure that suits it. */

#pragma once

#include "core/query/selection.h"
#include "experiment/tally.h"

typedef enum
{
  PIPSUM_FIGURE_NONE,
  PIPSUM_FIGURE_GRAPH,
  PIPSUM_FIGURE_GRID,
  PIPSUM_FIGURE_TALLY,
  PIPSUM_FIGURE_COUNTS,
  PIPSUM_FIGURE_WAYS,
  PIPSUM_FIGURE_TWO_WAY,
  PIPSUM_FIGURE_TRACK,
  PIPSUM_FIGURE_DP_TABLE,
} PipsumFigureKind;

typedef struct
{
  GVariant *setup;
  PipsumLineup *lineup;
  PipsumSelection *selection; /* NULL with no event, or with one that does not suit the rolls */
  PipsumView view;
  guint race_length;
  guint n_rolls; /* that each pupil makes; 0 if these dice cannot be thrown by hand */

  /* Published counts and their label, which are borrowed; or NULL. */
  const PipsumTally *counts;
  const char *source;
} PipsumExhibit;

/* @setup has rolls, which tell any score but the mean. @previous is as for pipsum_lineup_new(). */
PipsumExhibit *pipsum_exhibit_new (GVariant *setup, guint n_rolls, const PipsumLineup *previous,
                                   PipsumProgress *progress, GError **error);
void pipsum_exhibit_free (PipsumExhibit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumExhibit, pipsum_exhibit_free)

static inline const PipsumDistribution *
pipsum_exhibit_get_first (const PipsumExhibit *self)
{
  return pipsum_lineup_get (self->lineup, 0);
}

/* Whether the setup turns on the switch @name. */
gboolean pipsum_exhibit_is_on (const PipsumExhibit *self, const char *name);
/* Whether the first roll has a grid that is worth filling in. */
gboolean pipsum_exhibit_has_grid (const PipsumExhibit *self);
gboolean pipsum_exhibit_has_two_way (const PipsumExhibit *self);
PipsumFigureKind pipsum_exhibit_choose_figure (const PipsumExhibit *self);
