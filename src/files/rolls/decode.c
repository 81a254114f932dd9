#include "files/rolls/decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/base/error.h"
#include "core/number/character.h"

#define SAMPLE_BYTES 4096
#define BYTE_ORDER_MARK 0xfeff
#define ZERO_WIDTH_SPACE 0x200b
#define END_OF_FILE_MARK 0x1a

/* Letters that are common in headings, and that a wrong encoding is unlikely to produce. */
#define FAMILIAR                                                                                   \
  "äöüßéèàñçáíóú点點数數和次计計组組总總频頻骰子结結果第号號验驗实實时時间間掷擲红紅蓝藍"

typedef struct
{
  const char *start;
  const char *encoding; /* NULL for a workbook */
  gsize length;
} Signature;

static const Signature signatures[] = {
  { "\xff\xfe\0\0", "UTF-32LE", 4 },
  { "\0\0\xfe\xff", "UTF-32BE", 4 },
  { "\xff\xfe", "UTF-16LE", 2 },
  { "\xfe\xff", "UTF-16BE", 2 },
  { "PK\3\4", NULL, 4 },
  { "\xd0\xcf\x11\xe0", NULL, 4 },
};

static const char *const legacy_encodings[] = { "Windows-1252", "GB18030", "Big5", "Macintosh" };

static char *
fail (GError **error, const char *message)
{
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, message);
  return NULL;
}

static char *
fail_as_workbook (GError **error)
{
  return fail (error, _ ("This is a workbook or a document, not plain text. Save the sheet as CSV, "
                         "and import that."));
}

/* Digits in UTF-16 put a zero in every other byte, even when there is no byte order mark. */
static const char *
find_unmarked_utf16 (const char *data, gsize size)
{
  gsize zeros[2] = { 0, 0 };

  size = MIN (size, SAMPLE_BYTES);
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) * 4 < size || MIN (zeros[0], zeros[1]) * 8 >= size)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Accented letters stand inside Latin words, and Chinese characters do not. */
static int
score_character (gunichar before, gunichar c, gunichar after)
{
  const gboolean in_word =
      (before < 128 && g_ascii_isalpha (before)) || (after < 128 && g_ascii_islower (after));

  if (g_utf8_strchr (FAMILIAR, -1, c) != NULL)
    return g_unichar_iswide (c) ? 8 : 2 * in_word;
  if (g_unichar_get_script (c) == G_UNICODE_SCRIPT_HAN)
    return in_word ? -2 : 3;
  if (g_unichar_isalpha (c))
    return in_word;
  return g_unichar_isprint (c) && g_unichar_type (c) != G_UNICODE_PRIVATE_USE ? 0 : -4;
}

static int
score_text (const char *text)
{
  gunichar before = ' ';
  int score = 0;

  for (int seen = 0; *text != '\0' && seen < SAMPLE_BYTES; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      if (c >= 128)
        {
          score += score_character (before, c, g_utf8_get_char (g_utf8_next_char (text)));
          seen++;
        }
      before = c;
    }
  return score;
}

/* A wrong choice can garble a heading, but not a number. */
static char *
convert_legacy (const char *data, gsize size, const char **encoding, gsize *length)
{
  char *best = NULL;
  int best_score = G_MININT;

  for (gsize i = 0; i < G_N_ELEMENTS (legacy_encodings); i++)
    {
      gsize written = 0;
      g_autofree char *text =
          g_convert (data, (gssize) size, "UTF-8", legacy_encodings[i], NULL, &written, NULL);
      const int score = text != NULL ? score_text (text) : G_MININT;

      if (score > best_score)
        {
          g_free (best);
          best = g_steal_pointer (&text);
          best_score = score;
          *encoding = legacy_encodings[i];
          *length = written;
        }
    }
  return best;
}

static gboolean
has_control_characters (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if ((guchar) text[i] < ' ' && !g_ascii_isspace (text[i]) && text[i] != END_OF_FILE_MARK)
      return TRUE;
  return FALSE;
}

/* The character at @p as the later stages want it, or 0 to leave it out. @before is the last byte
 * that was kept. */
static gunichar
simplify_character (const char *p, char before, gboolean has_separators)
{
  const gunichar c = g_utf8_get_char (p);
  const gunichar plain = pipsum_character_fold (c);
  const char *next = g_utf8_next_char (p);

  if (c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE)
    return 0;
  if (c == 0x85 || c == 0x2028)
    return '\n';
  /* A no-break space, thin space or curly apostrophe between thousands. */
  if ((c == 0xa0 || c == 0x2009 || c == 0x202f || c == 0x2019) && g_ascii_isdigit (before)
      && strspn (next, "0123456789") == 3)
    return '\'';
  /* A Chinese comma inside a name or a heading. */
  if ((plain == ',' || plain == ';') && has_separators && !g_ascii_isdigit (before)
      && !g_unichar_isdigit (g_utf8_get_char (next)))
    return c;
  return plain;
}

/* In place, since no character grows. */
static void
simplify (char *text)
{
  const gboolean has_separators = strpbrk (text, ",;\t") != NULL;
  char *end = text;

  for (const char *p = text, *next; *p != '\0'; p = next)
    {
      next = g_utf8_next_char (p);
      if ((guchar) *p >= 128)
        {
          const gunichar c = simplify_character (p, end > text ? end[-1] : ' ', has_separators);

          end += c != 0 ? g_unichar_to_utf8 (c, end) : 0;
        }
      else if (*p == '\r' && *next != '\n')
        *end++ = '\n';
      else if (*p != '\r' && *p != END_OF_FILE_MARK)
        *end++ = *p;
    }
  *end = '\0';
}

static char *
convert (const char *data, gsize size, const char **encoding, gsize *length)
{
  if (*encoding != NULL)
    return g_convert (data, (gssize) size, "UTF-8", *encoding, NULL, length, NULL);
  if (!g_utf8_validate_len (data, size, NULL))
    return memchr (data, '\0', size) == NULL ? convert_legacy (data, size, encoding, length) : NULL;

  *encoding = "UTF-8";
  *length = size;
  return g_strndup (data, size);
}

static gboolean
is_markup (const char *text)
{
  static const char *const starts[] = { "<?xml", "<!doctype", "<html", "<table", "{\\rtf", "%pdf" };

  text += strspn (text, " \t\n");
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (g_ascii_strncasecmp (text, starts[i], strlen (starts[i])) == 0)
      return TRUE;
  return FALSE;
}

char *
pipsum_decode (GBytes *bytes, const char **encoding, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const Signature *signature = signatures;
  g_autofree char *text = NULL;
  gsize length = 0;

  while (signature < signatures + G_N_ELEMENTS (signatures)
         && (size < signature->length || memcmp (data, signature->start, signature->length) != 0))
    signature++;
  if (signature == signatures + G_N_ELEMENTS (signatures))
    *encoding = find_unmarked_utf16 (data, size);
  else if (signature->encoding != NULL)
    *encoding = signature->encoding;
  else
    return fail_as_workbook (error);

  text = convert (data, size, encoding, &length);
  if (text == NULL || has_control_characters (text, length))
    return fail (error, _ ("This is not text. Rolls are read from CSV files and plain text."));

  simplify (text);
  return is_markup (text) ? fail_as_workbook (error) : g_steal_pointer (&text);
}
