/* The count of each sum and, beside the theory, what was expected and its share of χ². */

#pragma once

#include "model/experiment/experiment.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/number-list.h"

#define PIPSUM_TYPE_TALLY_LIST (pipsum_tally_list_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTallyList, pipsum_tally_list, PIPSUM, TALLY_LIST, PipsumNumberList)

/* @notice says what is wrong with a typed count. */
void pipsum_tally_list_bind (PipsumTallyList *self, PipsumExperiment *experiment,
                             PipsumNotice *notice);

/* Lists the cells of the test in place of the sums. */
void pipsum_tally_list_show_cells (PipsumTallyList *self, gboolean cells);
