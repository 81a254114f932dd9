/* The list of sums. One roll has its ways and its three chances; several have a column each, with
 * the chance that the chart shows. */

#pragma once

#include "ui/widgets/number-list.h"

#define PIPSUM_TYPE_SUM_LIST (pipsum_sum_list_get_type ())
G_DECLARE_FINAL_TYPE (PipsumSumList, pipsum_sum_list, PIPSUM, SUM_LIST, PipsumNumberList)
