#include "cli/command.h"

static const PipsumOption *const options[] = { NULL };
const PipsumCommand pipsum_command_simulate = {
  "simulate", "ROLL", "simulate", 1, 1, options, NULL
};
