/* The count of each sum and, beside the theory, what was expected and its share of χ². It works out
 * only the rows near those in view. */

#pragma once

#include <gtk/gtk.h>

#include "model/experiment/experiment.h"

#define PIPSUM_TYPE_TALLY_LIST (pipsum_tally_list_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTallyList, pipsum_tally_list, PIPSUM, TALLY_LIST, GtkBox)

void pipsum_tally_list_bind (PipsumTallyList *self, PipsumExperiment *experiment);

/* Lists the cells of the test in place of the sums. */
void pipsum_tally_list_show_cells (PipsumTallyList *self, gboolean cells);
/* Takes in a count that has been typed but not entered. */
void pipsum_tally_list_commit (PipsumTallyList *self);
