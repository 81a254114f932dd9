#include "files/lesson/outline.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

/* Each of the characters is written as a backslash and the letter in its place. */
static const char escaped[] = "\\\n\r\t ";
static const char letters[] = "\\nrts";

static void
entry_clear (gpointer data)
{
  PipsumOutlineEntry *entry = data;

  g_free (entry->above);
  g_free (entry->key);
  g_free (entry->value);
}

static void
section_free (gpointer data)
{
  PipsumSection *section = data;

  g_free (section->above);
  g_free (section->name);
  g_array_unref (section->entries);
  g_free (section);
}

PipsumOutline *
pipsum_outline_new (void)
{
  const PipsumOutline outline = { g_ptr_array_new_with_free_func (section_free),
                                  g_string_new (NULL) };

  return g_memdup2 (&outline, sizeof outline);
}

void
pipsum_outline_free (PipsumOutline *self)
{
  g_ptr_array_unref (self->sections);
  g_string_free (self->tail, TRUE);
  g_free (self);
}

PipsumSection *
pipsum_outline_insert (PipsumOutline *self, guint index, const char *name)
{
  PipsumSection *section = g_new (PipsumSection, 1);

  *section = (PipsumSection){ g_strdup (index > 0 ? "\n" : ""), g_strdup (name),
                              g_array_new (FALSE, FALSE, sizeof (PipsumOutlineEntry)) };
  g_array_set_clear_func (section->entries, entry_clear);
  g_ptr_array_insert (self->sections, (int) index, section);
  return section;
}

static char *
take_tail (PipsumOutline *self)
{
  char *above = g_strdup (self->tail->str);

  g_string_truncate (self->tail, 0);
  return above;
}

/* Returns what is wrong with @line, or NULL. @keys are those of the last section. */
static const char *
read_line (PipsumOutline *self, char *line, GHashTable *keys)
{
  const guint n_sections = self->sections->len;
  char *equals = strchr (line, '=');

  if (*line == '\0' || *line == '#')
    g_string_append_c (g_string_append (self->tail, line), '\n');
  else if (*line == '[' && g_str_has_suffix (line, "]"))
    {
      PipsumSection *section;

      line[strlen (line) - 1] = '\0';
      section = pipsum_outline_insert (self, n_sections, g_strstrip (line + 1));
      g_free (section->above);
      section->above = take_tail (self);
      g_hash_table_remove_all (keys);
    }
  else if (equals == NULL || equals == line || n_sections == 0)
    return _ ("It is not a [heading], a name=value or a # comment.");
  else
    {
      PipsumOutlineEntry entry;

      *equals = '\0';
      if (g_hash_table_contains (keys, g_strchomp (line)))
        return _ ("Its name stands twice under one heading.");
      entry = (PipsumOutlineEntry){ take_tail (self), g_strdup (line),
                                    g_strdup (g_strchug (equals + 1)) };
      g_hash_table_add (keys, entry.key);
      g_array_append_val (((PipsumSection *) self->sections->pdata[n_sections - 1])->entries,
                          entry);
    }
  return NULL;
}

gboolean
pipsum_outline_read (PipsumOutline *self, const char *text, gsize length, GError **error)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  gsize end = 0;

  for (guint number = 1; end < length; number++)
    {
      const gsize start = end;
      g_autofree char *line = NULL;
      const char *fault;

      while (end < length && text[end] != '\n' && text[end] != '\r')
        end++;
      line = g_strndup (text + start, end - start);
      fault = g_utf8_validate_len (text + start, end - start, NULL)
                  ? read_line (self, g_strstrip (line), keys)
                  : _ ("It is not text in the encoding UTF-8.");
      if (fault != NULL)
        {
          g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                       _ ("The file is damaged at line %1$u. %2$s"), number, fault);
          return FALSE;
        }
      end += end + 1 < length && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1;
    }
  return TRUE;
}

char *
pipsum_outline_dup_text (const PipsumOutline *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->sections->len; i++)
    {
      const PipsumSection *section = self->sections->pdata[i];

      g_string_append_printf (text, "%s[%s]\n", section->above, section->name);
      for (guint j = 0; j < section->entries->len; j++)
        {
          const PipsumOutlineEntry *entry =
              &g_array_index (section->entries, PipsumOutlineEntry, j);

          g_string_append (text, entry->above);
          if (entry->value != NULL)
            g_string_append_printf (text, "%s=%s\n", entry->key, entry->value);
        }
    }
  return g_string_free (g_string_append (text, self->tail->str), FALSE);
}

static PipsumOutlineEntry *
find_exactly (const PipsumSection *self, const char *key)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      PipsumOutlineEntry *entry = &g_array_index (self->entries, PipsumOutlineEntry, i);

      if (entry->value != NULL && g_str_equal (entry->key, key))
        return entry;
    }
  return NULL;
}

static PipsumOutlineEntry *
find_translation (const PipsumSection *self, const char *key)
{
  PipsumOutlineEntry *entry = NULL;

  for (const char *const *locale = g_get_language_names (); *locale != NULL && entry == NULL;
       locale++)
    {
      g_autofree char *translated = g_strdup_printf ("%s[%s]", key, *locale);

      entry = find_exactly (self, translated);
    }
  return entry;
}

/* A backslash that begins no escape stands for itself, as in A \ B. */
char *
pipsum_outline_entry_dup_text (const PipsumOutlineEntry *self)
{
  GString *text = g_string_new (NULL);

  for (const char *at = self->value; *at != '\0'; at++)
    {
      const char *letter = at[0] == '\\' && at[1] != '\0' ? strchr (letters, at[1]) : NULL;

      g_string_append_c (text, letter != NULL ? escaped[letter - letters] : *at);
      at += letter != NULL;
    }
  return g_string_free (text, FALSE);
}

static char *
dup_escaped (const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  GString *value = g_string_new (NULL);

  for (const char *at = stripped; *at != '\0'; at++)
    if (*at != ' ' && strchr (escaped, *at) != NULL)
      g_string_append_printf (value, "\\%c", letters[strchr (escaped, *at) - escaped]);
    else
      g_string_append_c (value, *at);
  return g_string_free (value, FALSE);
}

char *
pipsum_section_dup (const PipsumSection *self, const char *key)
{
  const PipsumOutlineEntry *entry = find_translation (self, key);

  if (entry == NULL)
    entry = find_exactly (self, key);
  return entry != NULL ? pipsum_outline_entry_dup_text (entry) : g_strdup ("");
}

void
pipsum_section_set (PipsumSection *self, const char *key, const char *text)
{
  PipsumOutlineEntry *translation = find_translation (self, key);
  PipsumOutlineEntry *entry = translation != NULL ? translation : find_exactly (self, key);

  /* Without its translation, another language's words would show. */
  if (translation != NULL && text == NULL)
    text = "";
  if (entry != NULL)
    {
      g_free (entry->value);
      entry->value = text != NULL ? dup_escaped (text) : NULL;
    }
  else if (text != NULL)
    g_array_append_vals (self->entries,
                         &(PipsumOutlineEntry){ g_strdup (""), g_strdup (key), dup_escaped (text) },
                         1);
}
