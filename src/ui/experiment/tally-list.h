/* The count of each sum and, beside the theory, what was expected and its share of χ². */

#pragma once

#include "ui/widgets/number-list.h"

#define PIPSUM_TYPE_TALLY_LIST (pipsum_tally_list_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTallyList, pipsum_tally_list, PIPSUM, TALLY_LIST, PipsumNumberList)
