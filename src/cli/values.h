/* Arguments read as rolls, numbers and choices, and the options that several commands share. */

#pragma once

#include "cli/arguments.h"
#include "core/query/lineup.h"

extern const PipsumOption pipsum_option_from;
extern const PipsumOption pipsum_option_to;
extern const PipsumOption pipsum_option_output;
extern const PipsumOption pipsum_option_semicolon;

/* The operand at @index. The message of an error goes on to show the text with its fault marked. */
PipsumRoll *pipsum_read_roll (const PipsumArguments *arguments, guint index, GError **error);
/* Every operand, computed. */
PipsumLineup *pipsum_read_lineup (const PipsumArguments *arguments, GError **error);

/* These two leave @value as it is when @option was not given. */
gboolean pipsum_read_whole (const PipsumArguments *arguments, const PipsumOption *option,
                            PipsumRange allowed, gint64 *value, GError **error);
/* The choices stand between bars in the option's placeholder, and are counted from 0. */
gboolean pipsum_read_choice (const PipsumArguments *arguments, const PipsumOption *option,
                             guint *value, GError **error);

/* From --from and --to. It is never empty. */
gboolean pipsum_read_range (const PipsumArguments *arguments, PipsumRange *range, GError **error);
/* From --output, or else standard output. */
const char *pipsum_read_output (const PipsumArguments *arguments);
