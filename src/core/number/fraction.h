/* Numbers that need not be whole, as people type them. */

#pragma once

#include "core/base/integer.h"

/* Reads "3.5", "3,5", ".5", "−2" or "10/3" exactly, unless the text is a whole number as in
 * whole-number.h. Anything else fails with a message that quotes it. */
gboolean pipsum_fraction_parse (const char *text, mpq_ptr value, GError **error);
