/* Whole numbers as people type them. */

#pragma once

#include <glib.h>

/* The ASCII for a full-width character, a minus sign, a mark between thousands or any kind of
 * space. This is narrower than NFKC on purpose: that would read 6² as 62. */
gunichar pipsum_character_fold (gunichar character);

/* The characters that may stand between thousands in this locale, once folded. */
const char *pipsum_whole_number_get_separators (void);

/* Reads "1000", "1,000", "1’000", "1 000", "１２３" or "−3"; "1.000" only where the locale groups
 * so. Anything else, and any number outside @min to @max, fails with a message that quotes the
 * text. */
gboolean pipsum_whole_number_parse (const char *text, gint64 min, gint64 max, gint64 *value,
                                    GError **error);
