/* What can go wrong through no fault of the program. Messages are translated, and are whole
 * sentences that can be shown as they are. Trouble with files is a GFileError or a GIOError. */

#pragma once

#include <glib.h>

#define PIPSUM_ERROR (pipsum_error_quark ())

typedef enum
{
  PIPSUM_ERROR_INVALID, /* the input is wrong */
  PIPSUM_ERROR_LIMIT,   /* the input is well formed, but asks for too much */
  PIPSUM_ERROR_CANCELLED,
} PipsumError;

/* Where a fault is: characters (not bytes) of the text as it was typed, from @start up to but not
 * including @end. Where something is missing at the end of the text, both are its length. */
typedef struct
{
  guint start;
  guint end;
} PipsumPlace;

GQuark pipsum_error_quark (void);

/* For a terminal: makes the message go on to show @text with its fault marked. */
void pipsum_error_mark_place (GError **error, const char *text, PipsumPlace place);
