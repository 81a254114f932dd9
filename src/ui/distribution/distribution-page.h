/* The chart, the list, and the chance of the selection. */

#pragma once

#include <adwaita.h>

#include "ui/page.h"

#define PIPSUM_TYPE_DISTRIBUTION_PAGE (pipsum_distribution_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDistributionPage, pipsum_distribution_page, PIPSUM, DISTRIBUTION_PAGE,
                      AdwBin)

/* The probabilities of all of the first roll's sums, as [0.16667,0.16667,…]. */
void pipsum_distribution_page_copy_array (PipsumDistributionPage *self);
/* Every digit of the ways for the selection; with @fraction, over the outcomes. */
void pipsum_distribution_page_copy_count (PipsumDistributionPage *self, gboolean fraction);
/* The die editor takes the place of the list, so that the chart can be watched. */
void pipsum_distribution_page_show_editor (PipsumDistributionPage *self, gboolean show);
/* As pipsum_details_prefer(). */
void pipsum_distribution_page_show_details (PipsumDistributionPage *self, const char *name);
