/* The small tables of figures on the Distribution page, each with a row for every roll. */

#pragma once

#include "core/number/readable.h"
#include "core/query/selection.h"
#include "ui/widgets/figure-grid.h"

/* Mean, variance and standard deviation; for one roll, its most likely score and outcomes too. */
void pipsum_statistics_show_summary (PipsumFigureGrid *figures, const PipsumLineup *lineup);
/* What the summary leaves out for compared rolls. */
void pipsum_statistics_show_peaks (PipsumFigureGrid *figures, const PipsumLineup *lineup);
/* The mean and the deviation alone. */
void pipsum_statistics_show_moments (PipsumFigureGrid *figures, const PipsumLineup *lineup);
/* The chance of @selection, and how seldom that is; or under Each, the chances of A and of B. */
void pipsum_statistics_show_chances (PipsumFigureGrid *figures, const PipsumSelection *selection,
                                     PipsumForm form);
/* The first roll's two-way table, for a selection with B and exact counts. */
void pipsum_statistics_show_two_way (PipsumFigureGrid *figures, const PipsumSelection *selection);
/* The chance of @range beside its two normal estimates. */
void pipsum_statistics_show_normal (PipsumFigureGrid *figures, const PipsumLineup *lineup,
                                    PipsumRange range);

/* The N of "1 in N", for an event that is possible. */
char *pipsum_statistics_dup_one_in (const PipsumChance *chance);
