#include <glib/gi18n.h>
#include <string.h>

#include "core/base/error.h"
#include "core/number/character.h"
#include "files/export/experiment-sheet.h"
#include "files/import/grid-private.h"
#include "files/load.h"

#define BYTES_BETWEEN_CHECKS (1 << 20)
#define BYTE_ORDER_MARK 0xfeff
#define ZERO_WIDTH_SPACE 0x200b
#define LINE_SEPARATOR 0x2028
#define END_OF_FILE_MARK 0x1a

static gboolean
is_document (const char *data, gsize size)
{
  static const char *const starts[] = {
    "PK\3\4", "\xd0\xcf\x11\xe0", "<?xml", "<!doctype", "<html", "<table", "{\\rtf", "%pdf",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (size >= strlen (starts[i])
        && g_ascii_strncasecmp (data, starts[i], strlen (starts[i])) == 0)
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

  if (c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || c == LINE_SEPARATOR)
    return c == LINE_SEPARATOR ? '\n' : 0;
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

/* Where the heading of an exported group ends, if its mark is at @p. @kept is the end of what has
 * been kept of @text. */
static const char *
find_name_end (const char *p, const char *text, const char *kept)
{
  const gboolean quoted = kept > text && kept[-1] == '"';
  const char *before = kept - quoted;

  if (before == text || strchr (",;\t", before[-1]) == NULL
      || strncmp (p, PIPSUM_GROUP_MARK, strlen (PIPSUM_GROUP_MARK)) != 0)
    return p;
  for (const char stops[] = { kept[-1], '\r', '\n', '\0' };; p += 2)
    {
      p += strcspn (p, stops);
      if (!quoted || p[0] != '"' || p[1] != '"')
        return p;
    }
}

static char *
put_character (char *end, gunichar c)
{
  return c != 0 ? end + g_unichar_to_utf8 (c, end) : end;
}

/* In place, since no character grows. FALSE at a control character, or when cancelled. */
static gboolean
simplify (char *text, gsize length, const PipsumProgress *progress)
{
  const gboolean has_separators = strpbrk (text, ",;\t") != NULL;
  char *end = text;
  const char *name_end = text; /* a name stays as it was written */
  gsize n_seen = 0;

  for (const char *p = text, *next; p < text + length; p = next)
    {
      next = g_utf8_next_char (p);
      if (++n_seen % BYTES_BETWEEN_CHECKS == 0 && !pipsum_progress_check (progress, NULL))
        return FALSE;
      if (*p == PIPSUM_GROUP_MARK[0] && p >= name_end)
        name_end = find_name_end (p, text, end);
      if ((guchar) *p >= 128)
        end = put_character (
            end, p < name_end ? g_utf8_get_char (p)
                              : simplify_character (p, end > text ? end[-1] : ' ', has_separators));
      else if (*p >= ' ' || *p == '\n' || *p == '\t')
        *end++ = *p;
      else if (*p != '\r' && *p != '\v' && *p != '\f' && *p != END_OF_FILE_MARK)
        return FALSE;
      else if (*next != '\n')
        *end++ = *p == '\r' ? '\n' : ' ';
    }
  *end = '\0';
  return TRUE;
}

char *
pipsum_decode (GBytes *bytes, PipsumProgress *progress, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gsize length;
  g_autofree char *text = pipsum_load_dup_text (bytes, &length);
  const gboolean plain = text != NULL && simplify (text, length, progress);
  const char *start = plain ? text + strspn (text, " \t\n") : data;

  if (!pipsum_progress_check (progress, error))
    return NULL;
  if (plain && !is_document (start, strlen (start)))
    return g_steal_pointer (&text);
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                       plain || is_document (data, size)
                           ? _ ("This is a workbook or a document, not plain text. Save the sheet "
                                "as CSV, and import that.")
                           : _ ("This is not text, or it is UTF-16 with no byte order mark. Save "
                                "the rolls as CSV or plain text, in UTF-8."));
  return NULL;
}
