#include "cli/command.h"

static const PipsumOption *const options[] = { NULL };
const PipsumCommand pipsum_command_solve = { "solve", "ROLL", "solve", 1, 1, options, NULL };
