/* The words after a command, sorted into options and operands. GOptionContext and getopt are no use
 * here: both read a roll such as -2d20kh1 as a cluster of short options. */

#pragma once

#include "cli/command.h"

/* Every command takes it. */
extern const PipsumOption pipsum_option_help;

/* Borrows @words, which ends with NULL. */
PipsumArguments *pipsum_arguments_parse (const PipsumCommand *command, char *const *words,
                                         GError **error);
void pipsum_arguments_free (PipsumArguments *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumArguments, pipsum_arguments_free)

/* Operands and values are the bytes that were given, as file names must be. */
guint pipsum_arguments_get_n_operands (const PipsumArguments *self);
const char *pipsum_arguments_get_operand (const PipsumArguments *self, guint index);
gboolean pipsum_arguments_has (const PipsumArguments *self, const PipsumOption *option);
/* NULL when @option was not given. */
const char *pipsum_arguments_get_value (const PipsumArguments *self, const PipsumOption *option);

/* @word in UTF-8 and on one line, character for character. */
char *pipsum_word_dup_text (const char *word);

/* Sets PIPSUM_ERROR_INVALID, and returns FALSE. */
gboolean pipsum_arguments_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
