/* The chart, the list, and the chance of the selection. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_DISTRIBUTION_PAGE (pipsum_distribution_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDistributionPage, pipsum_distribution_page, PIPSUM, DISTRIBUTION_PAGE,
                      PipsumPane)
