/* Whole numbers as people type them. */

#pragma once

#include <glib.h>

/* Reads "1000", "1,000", "1’000", "1 000", "１２３" or "−3"; "1.000" only where the locale groups
 * so. Anything else, and any number outside @min to @max, fails with a message that quotes the
 * text. */
gboolean pipsum_whole_number_parse (const char *text, gint64 min, gint64 max, gint64 *value,
                                    GError **error);
