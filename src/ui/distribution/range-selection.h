/* The model's selection, as a list view sees it. A row is selected if the selection shows it. */

#pragma once

#include <gtk/gtk.h>

#include "model/distribution/distribution-model.h"

#define PIPSUM_TYPE_RANGE_SELECTION (pipsum_range_selection_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRangeSelection, pipsum_range_selection, PIPSUM, RANGE_SELECTION,
                      GObject)

/* @rows has an item for each row of the model's lineup. */
PipsumRangeSelection *pipsum_range_selection_new (PipsumDistributionModel *model, GListModel *rows);

/* Whether the change being signalled was made in the list itself. */
gboolean pipsum_range_selection_is_choosing (PipsumRangeSelection *self);
