/* Rolls to be drawn against theory. With @theory off, what is drawn or said depends on nothing but
 * the rolls and which sums are possible. */

#pragma once

#include "core/query/lineup.h"
#include "experiment/simulation.h"
#include "paint/canvas.h"

typedef struct
{
  const PipsumLineup *lineup; /* of one roll */
  const PipsumTally *tally;
  const PipsumSimulation *simulation; /* when it made the whole tally, so that the order is known */
  const char *label;                  /* of the rolls, in the legend */
  gboolean theory;
  double sunk; /* from 0 to 1: how far the theory in the histogram has yet to rise */
} PipsumObservation;

/* The share of the rolls that each sum took. Sums too many to see are put into equal groups. */
void pipsum_paint_histogram (const PipsumObservation *self, const PipsumCanvas *canvas);
/* The average after each roll, in a band of two standard errors about the mean. */
void pipsum_paint_average (const PipsumObservation *self, const PipsumCanvas *canvas);
/* The first above the second. */
void pipsum_observation_paint (const PipsumObservation *self, const PipsumCanvas *canvas);

/* The average of the rolls, to three decimals. There must be at least one. */
char *pipsum_observation_dup_average (const PipsumObservation *self);
/* The two pictures in words, for someone who cannot see them. */
char *pipsum_histogram_describe (const PipsumObservation *self);
char *pipsum_average_describe (const PipsumObservation *self);
