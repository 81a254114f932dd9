#include "core/number/whole-number.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/character.h"
#include "core/number/readable.h"

/* Digits alone, or in threes with one separator throughout. */
static gboolean
is_whole_number (const char *text)
{
  g_autofree char *pattern =
      g_strdup_printf ("^[-+]? ?([0-9]+|[1-9][0-9]{0,2}([%s])[0-9]{3}(\\2[0-9]{3})*)$",
                       pipsum_character_get_separators ());

  return g_regex_match_simple (pattern, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
read_digits (const char *text, gint64 *value)
{
  const int sign = text[0] == '-' ? -1 : 1;

  *value = 0;
  for (; *text != '\0'; text++)
    if (g_ascii_isdigit (*text)
        && (__builtin_mul_overflow (*value, 10, value)
            || __builtin_add_overflow (*value, sign * (*text - '0'), value)))
      return FALSE;
  return TRUE;
}

gboolean
pipsum_whole_number_parse (const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *plain = pipsum_character_fold_text (valid);
  g_autofree char *quoted = pipsum_readable_name (valid, 30);
  gint64 number = 0;

  if (plain[0] == '\0')
    {
      g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                           _ ("A whole number is needed."));
      return FALSE;
    }
  if (!is_whole_number (plain))
    {
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("“%s” is not a whole number."),
                   quoted);
      return FALSE;
    }
  if (!read_digits (plain, &number) || number < min || number > max)
    {
      g_autofree char *low = pipsum_readable_integer (min);
      g_autofree char *high = pipsum_readable_integer (max);

      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   _ ("“%1$s” is out of range: it must be from %2$s to %3$s."), quoted, low, high);
      return FALSE;
    }
  *value = number;
  return TRUE;
}
