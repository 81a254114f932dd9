/* What the two halves of the distribution model share. */

#pragma once

#include "model/distribution/distribution-model.h"

struct _PipsumDistributionModel
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumPlayTimer *sweep;
  PipsumRunner *runner;
  PipsumDistributionState state;
  PipsumEvent *choice; /* A as it was made, perhaps for other rolls; or NULL */
  gboolean pointed;    /* at a range, which gives way to rolls that cannot reach it */
  gboolean comparing;
  gboolean whole_span;
  gboolean edit_die;
};

/* Brings the selection up to date with the events and the lineup. */
void pipsum_distribution_model_ask (PipsumDistributionModel *self);
/* Whether A has been chosen, and is a range by its words. */
gboolean pipsum_distribution_model_get_choice (PipsumDistributionModel *self, PipsumRange *range);
void pipsum_distribution_model_parse_event (PipsumDistributionModel *self, PipsumLetter letter,
                                            const char *text);
