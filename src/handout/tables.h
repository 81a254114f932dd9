/* What the tables of a handout hold, for a exhibit's first roll. */

#pragma once

#include "handout/figure.h"

/* Whether a tally of the scores would not tell how often the events happened, so that they are
 * tallied instead. */
gboolean pipsum_tally_is_of_events (const PipsumExhibit *exhibit);

PipsumFigure *pipsum_tally_table_new (const PipsumExhibit *exhibit, gboolean solved);
/* The published counts, beside what was to be expected. */
PipsumFigure *pipsum_counts_table_new (const PipsumExhibit *exhibit, gboolean solved);
/* The ways and the chance of each score. */
PipsumFigure *pipsum_ways_table_new (const PipsumExhibit *exhibit, gboolean solved);
PipsumFigure *pipsum_two_way_table_new (const PipsumExhibit *exhibit, gboolean solved);
/* The ways to make each sum with one die, two dice and so on. */
PipsumFigure *pipsum_dp_table_new (const PipsumExhibit *exhibit, gboolean solved);
/* Each horse's chance of moving, and of winning where that is quick to work out. */
PipsumFigure *pipsum_race_table_new (const PipsumExhibit *exhibit);
