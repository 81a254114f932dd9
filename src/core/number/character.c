#include "core/number/character.h"

#include <locale.h>

gunichar
pipsum_character_fold (gunichar character)
{
  if (character >= 0xff01 && character <= 0xff5e)
    return character - 0xff01 + '!';
  if (character == 0x2212 || character == 0x2013) /* minus sign, en dash */
    return '-';
  if (character == 0x3001) /* ideographic comma */
    return ',';
  if (character == 0x2019 || character == 0x066c) /* between Swiss and Arabic thousands */
    return '\'';
  return g_unichar_isspace (character) ? ' ' : character;
}

/* The locale's decimal mark is never a separator: 1,000 is one, not a thousand, to someone who
 * writes 2,5. */
const char *
pipsum_character_get_separators (void)
{
  return localeconv ()->decimal_point[0] == ',' ? ". '" : ", '";
}

char *
pipsum_character_fold_text (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    g_string_append_unichar (plain, pipsum_character_fold (g_utf8_get_char (text)));
  return g_strstrip (g_string_free (plain, FALSE));
}
