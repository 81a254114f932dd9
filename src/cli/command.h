/* What a command takes and does. Its description drives both the parser and the help. */

#pragma once

#include <glib.h>

#define PIPSUM_CLI_NAME "pipsum-cli"

typedef struct
{
  const char *name;        /* "--output" */
  const char *short_name;  /* "-o", or NULL */
  const char *placeholder; /* "FILE"; NULL when it takes no value */
  const char *description; /* marked for translation */
} PipsumOption;

typedef struct _PipsumArguments PipsumArguments;

typedef struct
{
  const char *name;
  const char *operands;    /* "ROLL..." */
  const char *description; /* marked for translation */
  guint min_operands;
  guint max_operands;
  const PipsumOption *const *options; /* ends with NULL */
  void (*prepare) (void);             /* completes the options before they are read; may be NULL */
  /* The domain of the error decides the exit status. */
  gboolean (*run) (const PipsumArguments *arguments, GError **error);
} PipsumCommand;

extern const PipsumCommand pipsum_command_chart;
extern const PipsumCommand pipsum_command_compare;
extern const PipsumCommand pipsum_command_fit;
extern const PipsumCommand pipsum_command_simulate;
extern const PipsumCommand pipsum_command_solve;
extern const PipsumCommand pipsum_command_summary;
extern const PipsumCommand pipsum_command_table;
