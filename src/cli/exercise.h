/* The options that the commands about the textbook exercise share. */

#pragma once

#include "algorithm/exercise.h"
#include "cli/arguments.h"

/* clang-format off */
#define PIPSUM_OPTION_SIDES \
  { "sides", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The sides of each die (6 by default)"), "S" }
#define PIPSUM_OPTIONS_METHOD \
  { "method", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("How to count (table by default)") }, \
  { "mistake", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Break the one-array method") }
/* clang-format on */

/* Fills in the choices of PIPSUM_OPTIONS_METHOD, with which @options starts. */
void pipsum_prepare_method_options (GOptionEntry *options);

/* Each sets its own part of @exercise. The dice are the first operand. */
gboolean pipsum_read_dice (const PipsumArguments *arguments, PipsumExercise *exercise,
                           GError **error);
gboolean pipsum_read_sides (const PipsumArguments *arguments, PipsumExercise *exercise,
                            GError **error);
gboolean pipsum_read_method (const PipsumArguments *arguments, PipsumExercise *exercise,
                             GError **error);
