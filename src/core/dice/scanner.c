#include "core/dice/scanner.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/number/character.h"
#include "core/number/readable.h"

gboolean
pipsum_scanner_init (PipsumScanner *self, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = 0;

  *self = (PipsumScanner){ .error = error };
  self->typed = g_utf8_to_ucs4_fast (valid, -1, &length);
  self->length = (guint) length;
  if (length > PIPSUM_MAX_CHARACTERS)
    {
      g_autofree char *limit = pipsum_readable_integer (PIPSUM_MAX_CHARACTERS);

      self->token_end = self->length;
      return pipsum_scanner_fail (self, PIPSUM_MAX_CHARACTERS, PIPSUM_ERROR_LIMIT,
                                  _ ("A roll can be at most %s characters long."), limit);
    }
  return TRUE;
}

void
pipsum_scanner_clear (PipsumScanner *self)
{
  g_clear_pointer (&self->typed, g_free);
}

static gunichar
character_at (const PipsumScanner *self, guint at)
{
  const gunichar plain = at < self->length ? pipsum_character_fold (self->typed[at]) : 0;

  return plain < 128 ? (gunichar) g_ascii_tolower ((char) plain) : plain;
}

static gboolean
is_digit (gunichar character)
{
  return character >= '0' && character <= '9';
}

guint
pipsum_scanner_mark (PipsumScanner *self)
{
  while (character_at (self, self->at) == ' ')
    self->at++;
  return self->at;
}

gunichar
pipsum_scanner_peek (PipsumScanner *self)
{
  return character_at (self, pipsum_scanner_mark (self));
}

gboolean
pipsum_scanner_sees_digit (PipsumScanner *self)
{
  return is_digit (pipsum_scanner_peek (self));
}

gboolean
pipsum_scanner_take (PipsumScanner *self, const char *token)
{
  guint at = pipsum_scanner_mark (self);

  for (; *token != '\0'; token++, at++)
    if (character_at (self, at) != (gunichar) *token)
      return FALSE;
  self->at = self->token_end = at;
  return TRUE;
}

static gint64
take_digits (PipsumScanner *self)
{
  gint64 value = 0;

  for (; is_digit (character_at (self, self->at)); self->at++)
    value =
        value > G_MAXINT64 / 100 ? G_MAXINT64 : value * 10 + (character_at (self, self->at) - '0');
  self->token_end = self->at;
  return value;
}

gboolean
pipsum_scanner_take_number (PipsumScanner *self, gint64 *value)
{
  const guint start = pipsum_scanner_mark (self);

  *value = take_digits (self);
  if (character_at (self, self->at) == '.' && is_digit (character_at (self, self->at + 1)))
    {
      self->at++;
      take_digits (self);
      return pipsum_scanner_fail (self, start, PIPSUM_ERROR_INVALID,
                                  _ ("Only whole numbers can be used in a roll."));
    }
  if (pipsum_scanner_sees_digit (self))
    {
      take_digits (self);
      return pipsum_scanner_fail (
          self, start, PIPSUM_ERROR_INVALID,
          _ ("A space splits this number. Close it up, or put a sign or a comma between the two."));
    }
  return TRUE;
}

gboolean
pipsum_scanner_fail (PipsumScanner *self, guint start, int code, const char *format, ...)
{
  va_list arguments;

  self->fault = (PipsumPlace){ start, MAX (start, self->token_end) };
  va_start (arguments, format);
  g_propagate_error (self->error, g_error_new_valist (PIPSUM_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

static const char *
describe_unsupported (gunichar character)
{
  switch (character)
    {
    case '!':
      return _ ("Exploding dice are not supported.");
    case 'r':
      return _ ("Rerolling is not supported.");
    case '*':
    case 'x':
    case 0x00d7: /* × */
      return _ ("Multiplication is not supported.");
    case '/':
    case 0x00f7: /* ÷ */
      return _ ("Division is not supported.");
    case '^':
      return _ ("Powers are not supported.");
    case '(':
    case ')':
    case '[':
    case ']':
      return _ ("Brackets are not supported. Faces are listed in braces, as in d{1,2,2}.");
    case '<':
    case '>':
    case '=':
      return _ (
          "Comparisons and counting successes are not supported. Choose a range of sums instead.");
    case 'k':
      return _ (
          "This way of keeping dice is not supported. Use one of kh, kl, dh and dl, as in 4d6kh3.");
    default:
      return NULL;
    }
}

gboolean
pipsum_scanner_fail_expecting (PipsumScanner *self, const char *message)
{
  const guint start = pipsum_scanner_mark (self);
  /* A letter at the very start is more likely a word than another tool's operator. */
  const gboolean word = start == 0 && g_unichar_isalpha (character_at (self, start));
  const char *unsupported = word ? NULL : describe_unsupported (character_at (self, start));

  self->token_end = MIN (start + 1, self->length);
  return pipsum_scanner_fail (self, start, PIPSUM_ERROR_INVALID, "%s",
                              unsupported != NULL ? unsupported : message);
}
