/* The keys that work while the Experiment page is on show, wherever the focus is. */

#pragma once

#include "ui/keys.h"

extern const PipsumKey pipsum_experiment_keys[];
