/* The characters that people write numbers with. */

#pragma once

#include <glib.h>

/* The ASCII for a full-width character, a minus sign, a mark between thousands or any kind of
 * space. This is narrower than NFKC on purpose: that would read 6² as 62. */
gunichar pipsum_character_fold (gunichar character);
/* The same for all of @text, which is UTF-8, without the spaces around it. */
char *pipsum_character_fold_text (const char *text);

/* The characters that may stand between thousands in this locale, once folded. */
const char *pipsum_character_get_separators (void);
