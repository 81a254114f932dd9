#include "algorithm/listing.h"

#include <glib/gi18n.h>

#include "algorithm/listing-files.h"
#include "core/base/error.h"

/* Code, and then perhaps a mark: a mistake with its own code, or events. */
#define LINE "^(?<code>.*?)(?:(?:#|//) @(?:(?<mistake>[\\w-]+): (?<wrong>.*)|(?<events>.*)))?$"

const PipsumLanguage pipsum_languages[] = {
  { "pseudocode", N_ ("Pseudocode"), "txt" },
  { "python", "Python", "py", TRUE },
  { "java", "Java", "java", TRUE },
  { "cpp", "C++", "cpp", TRUE },
  { NULL },
};

const PipsumLanguage *
pipsum_language_find (const char *name)
{
  for (const PipsumLanguage *language = pipsum_languages; language->name != NULL; language++)
    if (g_strcmp0 (language->name, name) == 0)
      return language;
  return NULL;
}

static const char *
get_file (const char *stem, const PipsumLanguage *language)
{
  g_autofree char *name = g_strconcat (stem, ".", language->suffix, NULL);
  const PipsumListingFile *file = pipsum_listing_files;

  while (!g_str_equal (file->name, name))
    file++;
  return file->text;
}

static gboolean
append_for_sides (const GMatchInfo *match, GString *text, gpointer sides)
{
  g_autofree char *digit = g_match_info_fetch (match, 0);

  g_string_append_printf (text, "%d", *(int *) sides + digit[0] - '6');
  return FALSE;
}

char *
pipsum_code_dup_for_sides (const char *code, int sides)
{
  g_autoptr (GRegex) number = g_regex_new ("(?<!\\w)[567](?![0-9])", 0, 0, NULL);

  return g_regex_replace_eval (number, code, -1, 0, 0, append_for_sides, &sides, NULL);
}

static void
line_clear (gpointer line)
{
  g_free (((PipsumCodeLine *) line)->text);
  g_strfreev (((PipsumCodeLine *) line)->events);
}

static char *
fetch (const GMatchInfo *match, const char *group)
{
  char *text = g_match_info_fetch_named (match, group);

  return text != NULL ? text : g_strdup ("");
}

/* The faulty lines from @waiting on take the place of the next right one, and get its events. */
static void
add_line (GArray *listing, guint *waiting, const GMatchInfo *match, const PipsumMistake *mistake)
{
  g_autofree char *code = fetch (match, "code");
  g_autofree char *name = fetch (match, "mistake");
  g_autofree char *wrong = fetch (match, "wrong");
  g_autofree char *events = fetch (match, "events");

  if (mistake != NULL && g_str_equal (name, mistake->name))
    g_array_append_vals (listing,
                         &(PipsumCodeLine){ g_strconcat (code, wrong, NULL), .faulty = TRUE }, 1);
  if (*name != '\0')
    return;
  if (*waiting == listing->len)
    g_array_append_vals (listing, &(PipsumCodeLine){ g_strdup (g_strchomp (code)) }, 1);
  for (; *waiting < listing->len; ++*waiting)
    g_array_index (listing, PipsumCodeLine, *waiting).events = g_strsplit (events, " ", -1);
}

GArray *
pipsum_listing_new (const PipsumExercise *exercise, const PipsumLanguage *language, GError **error)
{
  g_autofree char *text =
      pipsum_code_dup_for_sides (get_file (exercise->method->name, language), exercise->sides);
  g_autoptr (GRegex) line = g_regex_new (LINE, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GArray) listing = g_array_new (FALSE, FALSE, sizeof (PipsumCodeLine));
  g_autoptr (GMatchInfo) match = NULL;
  guint waiting = 0;

  g_array_set_clear_func (listing, line_clear);
  for (g_regex_match (line, g_strchomp (text), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    add_line (listing, &waiting, match, exercise->mistake);

  for (guint i = 0; i < listing->len; i++)
    if (exercise->mistake == NULL || g_array_index (listing, PipsumCodeLine, i).faulty)
      return g_steal_pointer (&listing);
  /* Translators: %s is a programming language. */
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
               _ ("%s cannot make this mistake. Choose another language."), _ (language->title));
  return NULL;
}

char *
pipsum_listing_dup_text (const GArray *listing)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < listing->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (listing, PipsumCodeLine, i).text);
  return g_string_free (text, FALSE);
}

char *
pipsum_listing_dup_program (const GArray *listing, const PipsumLanguage *language)
{
  g_autoptr (GRegex) place = g_regex_new ("(#|//) @class\n", 0, 0, NULL);
  g_autofree char *text = pipsum_listing_dup_text (listing);

  return g_regex_replace_literal (place, get_file ("main", language), -1, 0, text, 0, NULL);
}

static const char *
get_event (const PipsumStep *step)
{
  static const char *const events[] = {
    [PIPSUM_STEP_CHOOSE] = "choose",
    [PIPSUM_STEP_TALLY] = "tally",
    [PIPSUM_STEP_CALL] = "call",
    [PIPSUM_STEP_RETURN] = "return",
    [PIPSUM_STEP_UNREACHABLE] = "unreachable",
    [PIPSUM_STEP_BASE] = "base",
    [PIPSUM_STEP_RECALL] = "recall",
    [PIPSUM_STEP_SEED] = "seed",
    [PIPSUM_STEP_ADD] = "add",
    [PIPSUM_STEP_SHARE] = "share",
    [PIPSUM_STEP_DIVIDE] = "divide",
  };

  if (pipsum_step_is_partial (step))
    return pipsum_range_is_empty (step->read) ? "skip" : "term";
  return events[step->kind];
}

gboolean
pipsum_code_line_is_lit (const PipsumCodeLine *self, const PipsumTraceState *state)
{
  const PipsumStep *step = pipsum_trace_state_get_step (state);

  return step != NULL && g_strv_contains ((const char *const *) self->events, get_event (step));
}
