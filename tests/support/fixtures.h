/* Values that a test needs and does not expect to fail. */

#pragma once

#include "core/query/selection.h"

PipsumRoll *fixture_roll (const char *text);
PipsumDistribution *fixture_distribution (const char *text);
PipsumDistribution *fixture_distribution_for (const PipsumRoll *roll);
PipsumEvent *fixture_event (const char *text);
/* From two whole numbers in base 10. */
PipsumChance *fixture_chance (const char *ways, const char *outcomes);

/* For a test that depends on test_locales. Without the locale it skips the test and returns FALSE.
 */
gboolean fixture_use_german_numbers (void);
void fixture_use_plain_numbers (void);

/* g_assert_cmpstr() for a string that the caller would have to free. */
#define assert_take_string(expression, expected)                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken = (expression);                                                         \
    g_assert_cmpstr (taken, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

#define assert_integers_equal(a, b)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (mpz_cmp ((a), (b)) != 0)                                                                   \
      g_assertion_message_cmpstr (G_LOG_DOMAIN, __FILE__, __LINE__, G_STRFUNC, #a " == " #b,       \
                                  pipsum_integer_to_string (a),                                    \
                                  "==", pipsum_integer_to_string (b));                             \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_assertion_message_cmpstr (G_LOG_DOMAIN, __FILE__, __LINE__, G_STRFUNC,                     \
                                  #text " contains " #part, (text), "contains", (part));           \
  }                                                                                                \
  G_STMT_END
