/* Handouts as a reader of the paper sees them. */

#pragma once

#include "handout/booklet.h"

/* The text of each page of the PDF. With PIPSUM_TEST_PICTURES=FOLDER, it is kept there as @name. */
GStrv paper_read (const PipsumHandout *handout, PipsumPaper paper, const char *name);
/* On A4, Letter and A5, each way up: no text passes the margins or lies over other text, and
 * if the questions are to be @whole, each column starts with a heading or a number. */
void paper_assert_tidy (const PipsumHandout *handout, gboolean whole);

#define assert_matches(text, pattern)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!g_regex_match_simple ((pattern), (text), 0, 0))                                           \
      g_assertion_message_cmpstr (G_LOG_DOMAIN, __FILE__, __LINE__, G_STRFUNC, #text, (text),      \
                                  "matches", (pattern));                                           \
  }                                                                                                \
  G_STMT_END
