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

  for (; *token != '\0'; token = g_utf8_next_char (token), at++)
    if (character_at (self, at) != g_utf8_get_char (token))
      return FALSE;
  self->at = self->token_end = at;
  return TRUE;
}

gint64
pipsum_scanner_take_digits (PipsumScanner *self)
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

  *value = pipsum_scanner_take_digits (self);
  if (character_at (self, self->at) == '.' && is_digit (character_at (self, self->at + 1)))
    {
      self->at++;
      pipsum_scanner_take_digits (self);
      return pipsum_scanner_fail (self, start, PIPSUM_ERROR_INVALID,
                                  _ ("Only whole numbers can be used in a roll."));
    }
  if (pipsum_scanner_sees_digit (self))
    {
      pipsum_scanner_take_digits (self);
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

/* What to write for the notation of other tools, on whose meaning they disagree. */
static const char *
advise (gunichar character, gunichar next)
{
  switch (character)
    {
    case 'r':
      return _ ("To throw again once, write ro, as in 2d6ro1. To throw until the face misses, "
                "write rr.");
    case 'k':
      return _ ("To keep the highest or the lowest dice, write kh or kl, as in 4d6kh3.");
    case 'd':
      return is_digit (next) ? _ ("To drop the lowest or the highest dice, write dl or dh, as in "
                                  "4d6dl1. To add more dice, put “+” before them.")
                             : NULL;
    case 'l':
    case 'h':
      return _ ("To drop the lowest or the highest die, write dl or dh, as in 4d6dl1.");
    case 'e':
      return _ ("To make dice explode, write “!”, as in d6! or d6!>=5.");
    case 'w':
      return _ ("Dice are written with “d”, as in 2d6.");
    case 'x':
      return _ ("To multiply, write “*”, as in 2*d6. To make dice explode, write “!”.");
    case '/':
    case 0x00f7: /* ÷ */
      return _ ("To divide, say which way to round, as in floor(d6/2) or ceil(d6/2).");
    case '^':
      return _ ("There are no powers. To multiply dice, write d6*d6 or product(3d6).");
    case '[':
    case ']':
      return _ ("Use round brackets to group, as in (d6+1)*2, and braces for faces, as in "
                "d{1,2,2}.");
    case '<':
    case '>':
    case '=':
      return _ ("To count the dice that pass, write cs with =, >= or <=, as in 5d6cs>=5. For the "
                "chance of a total, choose a range of scores instead.");
    default:
      return NULL;
    }
}

gboolean
pipsum_scanner_fail_expecting (PipsumScanner *self, const char *message)
{
  const guint start = pipsum_scanner_mark (self);
  const gunichar first = character_at (self, start);
  const gunichar next = character_at (self, start + 1);
  /* Letters that follow no number are more likely a word than another tool's operator. */
  const gboolean word = g_unichar_isalpha (first) && g_unichar_isalpha (next)
                        && (start == 0 || !is_digit (character_at (self, start - 1)));
  const char *advice = word ? NULL : advise (first, next);

  self->token_end = MIN (start + 1, self->length);
  return pipsum_scanner_fail (self, start, PIPSUM_ERROR_INVALID, "%s",
                              advice != NULL ? advice : message);
}
