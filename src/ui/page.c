#include "ui/page.h"

const PipsumPageType *const pipsum_pages[PIPSUM_N_PAGES] = {
  [PIPSUM_PAGE_DISTRIBUTION] = &pipsum_distribution_page_type,
  [PIPSUM_PAGE_EXPERIMENT] = &pipsum_experiment_page_type,
  [PIPSUM_PAGE_ALGORITHM] = &pipsum_algorithm_page_type,
};
