/* Arguments read as rolls, numbers and choices, and the options that several commands share. */

#pragma once

#include "cli/arguments.h"
#include "core/query/lineup.h"

/* clang-format off */
#define PIPSUM_OPTIONS_RANGE \
  { "from", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The lowest score to include"), "A" }, \
  { "to", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The highest score to include"), "B" }
#define PIPSUM_OPTION_MEAN \
  { "mean", 0, 0, G_OPTION_ARG_NONE, NULL, \
    N_ ("Divide each sum by the number of dice that count") }
#define PIPSUM_OPTIONS_CSV \
  { "semicolon", 0, 0, G_OPTION_ARG_NONE, NULL, \
    N_ ("Write CSV with semicolons and a decimal comma") }, \
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, NULL, \
    N_ ("Save to FILE; “-” is standard output"), "FILE" }
/* clang-format on */

/* The first operand. */
PipsumRoll *pipsum_read_roll (const PipsumArguments *arguments, GError **error);
/* Every operand, computed; with @mean, for their means. */
PipsumLineup *pipsum_read_lineup (const PipsumArguments *arguments, gboolean mean, GError **error);

/* These two leave @value as it is when the option was not given. */
gboolean pipsum_read_whole (const PipsumArguments *arguments, const char *name, PipsumRange allowed,
                            gint64 *value, GError **error);
/* The choices stand between bars in the option's arg_description, and are counted from 0. */
gboolean pipsum_read_choice (const PipsumArguments *arguments, const char *name, guint *value,
                             GError **error);

/* The values of --from and --to, each NULL if it was not given. They are whole without --mean. */
typedef struct
{
  mpq_ptr from;
  mpq_ptr to;
} PipsumEnds;

void pipsum_ends_clear (PipsumEnds *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumEnds, pipsum_ends_clear)

gboolean pipsum_read_ends (const PipsumArguments *arguments, PipsumEnds *ends, GError **error);
/* The scores from one to the other. */
PipsumRange pipsum_ends_place (const PipsumEnds *self, PipsumScale scale);

/* From --output, or else standard output. */
const char *pipsum_read_output (const PipsumArguments *arguments);
/* The bytes of the file that an operand names; "-" is standard input. */
GBytes *pipsum_read_file (const char *path, GError **error);
