/* A count as it is typed: 12, or several joined by +, or +5 to add to the count that is there. */

#pragma once

#include <glib.h>

/* @count comes in as what a leading + adds to. Empty text is 0. */
gboolean pipsum_count_text_parse (const char *text, guint64 *count, GError **error);
