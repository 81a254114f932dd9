/* The words after a command, sorted into options and operands. */

#pragma once

#include "cli/command.h"

struct _PipsumArguments
{
  GStrv operands; /* the bytes that were given, as file names must be */
  GStrv texts;    /* the same through pipsum_word_dup_text() */

  const GOptionEntry *options;
  GHashTable *values; /* a GPtrArray of strings for each option that was given */
};

/* Runs @command on @words, which start with its name and end with NULL, or else prints its help. */
gboolean pipsum_command_run (const PipsumCommand *command, char *const *words, GError **error);

/* Here @name is one of the command's options, such as "--from". */
const GOptionEntry *pipsum_arguments_get_option (const PipsumArguments *self, const char *name);
gboolean pipsum_arguments_has (const PipsumArguments *self, const char *name);
/* Both are NULL when the option was not given. A file name is bytes, and any other value text. */
const char *const *pipsum_arguments_get_values (const PipsumArguments *self, const char *name);
const char *pipsum_arguments_get_value (const PipsumArguments *self, const char *name);

/* @word in UTF-8 and on one line, character for character. */
char *pipsum_word_dup_text (const char *word);

/* Sets PIPSUM_ERROR_INVALID, and returns FALSE. */
gboolean pipsum_arguments_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
