#include "algorithm/answer.h"

#include <glib/gi18n.h>

#include "core/number/character.h"
#include "core/number/readable.h"

#define BYTE_ORDER_MARK 0xfeff
#define SPACES " \n"
#define OPENERS "[{("
#define CLOSERS "]})"
#define QUOTED_CHARACTERS 24

typedef struct
{
  char *typed;
  char *plain; /* a byte of ASCII for each character */
  const char *at;
  PipsumPlace *fault;
  GError **error;
} Reader;

static char *
dup_plain (const char *typed)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = typed; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = *p == '\n' ? '\n' : pipsum_character_fold (g_utf8_get_char (p));

      if (c == BYTE_ORDER_MARK || (c != '\n' && g_unichar_isspace (c)))
        g_string_append_c (plain, ' ');
      else
        g_string_append_c (plain, c < 128 ? (char) c : '?');
    }
  return g_string_free (plain, FALSE);
}

static gboolean
fail (const Reader *self, gsize length, const char *message)
{
  const guint start = (guint) (self->at - self->plain);

  *self->fault = (PipsumPlace){ start, start + (guint) length };
  g_set_error_literal (self->error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
fail_at_word (const Reader *self, gsize length)
{
  const glong start = self->at - self->plain;
  g_autofree char *word = g_utf8_substring (self->typed, start, start + (glong) length);
  g_autofree char *quoted = pipsum_readable_name (word, QUOTED_CHARACTERS);
  g_autofree char *message = g_strdup_printf (_ ("“%s” is not a number."), quoted);

  if (g_regex_match_simple ("^[A-Z]@[0-9a-f]+$", word, 0, 0))
    return fail (self, length,
                 _ ("Java printed the array’s address. Print Arrays.toString(answer) instead."));
  return fail (self, length, message);
}

/* Skips any label, such as "dp[2] =" or "array(", and the opening bracket. Returns the closing one,
 * or 0. */
static char
skip_label (Reader *self)
{
  static const char *const labels[] = {
    "^[^[{]*?(?:(?:\\[\\w*+\\])++ *[:=][^[{]*+)?([[{])",
    "^[^\n]*[:=] *(\\()?",
    "^[^(0-9]*+(\\()",
    "^(?:\\s*+(?!-?(?:nan|inf))[a-z_?]++)*+",
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_autoptr (GRegex) label = g_regex_new (labels[i], G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;
      int end = 0;

      if (!g_regex_match (label, self->plain, 0, &match))
        continue;
      g_match_info_fetch_pos (match, 0, NULL, &end);
      self->at += end;
      if (g_match_info_get_match_count (match) > 1)
        return CLOSERS[strcspn (OPENERS, (char[]){ self->at[-1], '\0' })];
      break;
    }
  return '\0';
}

static gboolean
read_values (Reader *self, char closer, GArray *values)
{
  for (self->at += strspn (self->at, SPACES); *self->at != closer && *self->at != '\0';)
    {
      const gsize length = MAX (1, strcspn (self->at, SPACES CLOSERS ","));
      char *end = NULL;
      const double value = g_ascii_strtod (self->at, &end);

      if (end != self->at + length)
        return fail_at_word (self, length);
      g_array_append_val (values, value);
      self->at = end + strspn (end, SPACES);
      if (*self->at == ',')
        self->at += 1 + strspn (self->at + 1, SPACES);
    }
  if (*self->at != closer)
    return fail (self, 0, _ ("The closing bracket is missing. Paste the whole array."));
  return values->len > 0 || fail (self, 0, _ ("There are no numbers here."));
}

/* Later lines of words, such as "total: 36", do no harm. */
static gboolean
read_end (Reader *self)
{
  const char *end = self->at + (*self->at != '\0');

  self->at = end + strspn (end, SPACES ");");
  if (*self->at == '\0'
      || (memchr (end, '\n', self->at - end) != NULL && strpbrk (self->at, "[{") == NULL
          && (g_ascii_isalpha (*self->at) || *self->at == '?')))
    return TRUE;
  return fail (self, strcspn (self->at, "\n"),
               _ ("There is more after the array. Give one array alone."));
}

GArray *
pipsum_answer_parse (const char *text, gssize length, PipsumPlace *fault, GError **error)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *typed = NULL;
  g_autofree char *plain = NULL;
  Reader self;

  *fault = (PipsumPlace){ 0 };
  if ((length < 0 ? strlen (text) : (gsize) length) > PIPSUM_MAX_ANSWER_BYTES)
    {
      g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                           _ ("An answer can be at most 1 MB long."));
      return NULL;
    }
  typed = g_utf8_make_valid (text, length);
  plain = dup_plain (typed);
  self = (Reader){ typed, plain, plain, fault, error };
  return read_values (&self, skip_label (&self), values) && read_end (&self)
             ? g_steal_pointer (&values)
             : NULL;
}
