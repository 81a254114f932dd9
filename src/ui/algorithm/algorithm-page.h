#pragma once

#include <adwaita.h>

#include "ui/page.h"

#define PIPSUM_TYPE_ALGORITHM_PAGE (pipsum_algorithm_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumAlgorithmPage, pipsum_algorithm_page, PIPSUM, ALGORITHM_PAGE, AdwBin)
