#include "cli/command.h"

static const PipsumOption *const options[] = { NULL };
const PipsumCommand pipsum_command_fit = { "fit", "ROLL", "fit", 1, 1, options, NULL };
