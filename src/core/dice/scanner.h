/* The characters of a roll or an event, one at a time, for their parsers. Private to core. */

#pragma once

#include "core/base/error.h"

typedef struct
{
  gunichar *typed;
  guint length;
  guint at;
  guint token_end; /* of the last thing taken */
  PipsumPlace fault;
  GError **error;
} PipsumScanner;

gboolean pipsum_scanner_init (PipsumScanner *self, const char *text, GError **error);
void pipsum_scanner_clear (PipsumScanner *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumScanner, pipsum_scanner_clear)

/* Skips spaces, and gives the next character in its plain lower-case form: 0 at the end. */
gunichar pipsum_scanner_peek (PipsumScanner *self);
/* Skips spaces, and gives the position of the next character. */
guint pipsum_scanner_mark (PipsumScanner *self);
gboolean pipsum_scanner_sees_digit (PipsumScanner *self);
/* Takes @token if it comes next. */
gboolean pipsum_scanner_take (PipsumScanner *self, const char *token);
/* Takes the digits that come next. A number too large for any use comes out as G_MAXINT64. */
gint64 pipsum_scanner_take_digits (PipsumScanner *self);
/* The same, where a decimal or a second number is a fault. */
gboolean pipsum_scanner_take_number (PipsumScanner *self, gint64 *value);

/* These set the error and return FALSE. The first blames all that was taken since @start; the
 * second blames what comes next, and says what to write if that is another tool's notation. */
gboolean pipsum_scanner_fail (PipsumScanner *self, guint start, int code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean pipsum_scanner_fail_expecting (PipsumScanner *self, const char *message);
