/* The player, or the race. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_ALGORITHM_PAGE (pipsum_algorithm_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumAlgorithmPage, pipsum_algorithm_page, PIPSUM, ALGORITHM_PAGE,
                      PipsumPane)

extern const PipsumKey pipsum_race_keys[];
