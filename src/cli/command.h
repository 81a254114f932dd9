/* What a command takes and does. Its description drives both the parser and the help. */

#pragma once

#include <glib.h>

#define PIPSUM_CLI_NAME "pipsum-cli"

/* The domain of the error with which check ends when it has found the array wrong. */
#define PIPSUM_WRONG_ANSWER (pipsum_wrong_answer_quark ())
GQuark pipsum_wrong_answer_quark (void);

typedef struct _PipsumArguments PipsumArguments;

typedef struct
{
  const char *name;
  const char *operands;    /* a word for each, as in "ROLL FILE..."; the dots allow more */
  const char *description; /* marked for translation */
  /* They need no arg_data: cli/arguments.h gives their values. Each is a G_OPTION_ARG_NONE, _STRING
   * or _FILENAME, or else a _STRING_ARRAY if it may be given more than once. */
  const GOptionEntry *options;
  /* The domain of the error decides the exit status. */
  gboolean (*run) (const PipsumArguments *arguments, GError **error);
  void (*prepare) (void); /* completes the options before they are read; may be NULL */
} PipsumCommand;

extern const PipsumCommand pipsum_command_chart;
extern const PipsumCommand pipsum_command_check;
extern const PipsumCommand pipsum_command_code;
extern const PipsumCommand pipsum_command_compare;
extern const PipsumCommand pipsum_command_fit;
extern const PipsumCommand pipsum_command_simulate;
extern const PipsumCommand pipsum_command_solve;
extern const PipsumCommand pipsum_command_summary;
extern const PipsumCommand pipsum_command_table;
