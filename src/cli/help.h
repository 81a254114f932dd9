/* The text of --help, made from the descriptions of the commands. */

#pragma once

#include "cli/command.h"

/* @commands ends with NULL. */
char *pipsum_help_dup_overview (const PipsumCommand *const *commands);
char *pipsum_help_dup_command (const PipsumCommand *command);
