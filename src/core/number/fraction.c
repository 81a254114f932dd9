#include "core/number/fraction.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/character.h"
#include "core/number/readable.h"
#include "core/number/whole-number.h"

static gboolean
read_fraction (const char *text, mpq_ptr value)
{
  g_autofree char *plain = pipsum_character_fold_text (text);
  g_auto (GStrv) parts = g_regex_split_simple ("^(?:\\+|(-))? ?([0-9]*)([.,/])([0-9]+)$", plain,
                                               G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_autofree char *top = NULL;

  if (g_strv_length (parts) < 5)
    return FALSE;
  top = g_strconcat (parts[1], parts[2], parts[3][0] != '/' ? parts[4] : NULL, NULL);
  if (parts[3][0] == '/')
    mpz_set_str (mpq_denref (value), parts[4], 10);
  else
    mpz_ui_pow_ui (mpq_denref (value), 10, strlen (parts[4]));
  if (mpz_set_str (mpq_numref (value), top, 10) != 0 || mpz_sgn (mpq_denref (value)) == 0)
    return FALSE;
  mpq_canonicalize (value);
  return TRUE;
}

gboolean
pipsum_fraction_parse (const char *text, mpq_ptr value, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *quoted = pipsum_readable_name (valid, 30);
  gint64 whole = 0;

  if (pipsum_whole_number_parse (valid, -G_MAXINT64, G_MAXINT64, &whole, NULL))
    mpq_set_si (value, whole, 1);
  else if (!read_fraction (valid, value))
    {
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                   _ ("“%s” is not a number such as 3.5 or 7/2."), quoted);
      return FALSE;
    }
  return TRUE;
}
