/* Rolls to be drawn against theory. With @theory off, what is drawn or said depends on nothing but
 * the rolls and which sums are possible. */

#pragma once

#include "core/query/lineup.h"
#include "experiment/frequencies.h"
#include "experiment/prediction.h"
#include "paint/axes.h"

typedef struct
{
  const PipsumLineup *lineup; /* of one roll */
  const PipsumTally *tally;
  const PipsumSimulation *simulation; /* when it made the whole tally, so that the order is known */
  const char *label;                  /* of the rolls, in the legend */
  gboolean theory;
  double sunk; /* from 0 to 1: how far the theory in the histogram has yet to rise */

  /* The rest may be left as 0. */
  const PipsumGroups *groups;
  const PipsumPrediction *prediction;
  const PipsumFrequencies *events;
  gboolean follow_event; /* the running chart is of A's share, which can be counted */
  const double *chance;  /* of A, if it is known and on show */
  const gint64 *throws;  /* the last of the rolls, in order */
  guint n_throws;
  gboolean counts;       /* over the bars, where there is room */
  gboolean tapping;      /* every score is shown, and the last throw is picked out */
  const gint64 *pointed; /* the score that a click would add */
} PipsumObservation;

/* The share of the rolls that each sum took. Sums too many to see are put into equal groups. */
PipsumPlot pipsum_paint_histogram (const PipsumObservation *self, const PipsumCanvas *canvas);
/* Its scores, with no heights or caption. */
PipsumAxes pipsum_histogram_get_axes (const PipsumObservation *self);
/* The same under a small chart for each group, all on one scale. */
void pipsum_paint_class (const PipsumObservation *self, const PipsumCanvas *canvas);
/* The average or A's share after each roll, in a band of two standard errors about the theory. */
void pipsum_paint_average (const PipsumObservation *self, const PipsumCanvas *canvas);
/* The histogram above that. */
void pipsum_observation_paint (const PipsumObservation *self, const PipsumCanvas *canvas);

/* The average of the rolls, to three decimals. There must be at least one. */
char *pipsum_observation_dup_average (const PipsumObservation *self);
/* The pictures in words, for someone who cannot see them. */
char *pipsum_histogram_describe (const PipsumObservation *self);
char *pipsum_class_describe (const PipsumObservation *self);
char *pipsum_average_describe (const PipsumObservation *self);
