#include "files/import/propose/reading.h"

#include <glib/gi18n.h>

#define MAX_NOTES 1000
#define MAX_LISTED 8
#define NOTE(self, i) GPOINTER_TO_UINT (g_hash_table_lookup ((self)->notes, GUINT_TO_POINTER (i)))

PipsumReading *
pipsum_reading_copy (const PipsumReading *self)
{
  PipsumReading *copy = g_memdup2 (self, sizeof *self);

  copy->roles = pipsum_roles_copy (self->roles);
  copy->headings = g_strdupv (self->headings);
  copy->reasons = g_memdup2 (self->reasons, self->roles->n_fields * sizeof (PipsumReason));
  copy->notes = g_hash_table_ref (self->notes);
  copy->doubt = g_strdup (self->doubt);
  copy->tally = NULL;
  copy->error = NULL;
  return copy;
}

void
pipsum_reading_free (PipsumReading *self)
{
  pipsum_roles_free (self->roles);
  g_strfreev (self->headings);
  g_free (self->reasons);
  g_hash_table_unref (self->notes);
  g_free (self->doubt);
  g_clear_pointer (&self->tally, pipsum_tally_free);
  g_clear_error (&self->error);
  g_free (self);
}

void
pipsum_reading_leave_field (PipsumReading *self, guint field, PipsumReason reason)
{
  self->roles->fields[field] = PIPSUM_ROLE_NONE;
  self->reasons[field] = reason;
}

void
pipsum_reading_leave_record (PipsumReading *self, guint record, PipsumReason reason)
{
  pipsum_roles_tick (self->roles, record, FALSE);
  if (reason != PIPSUM_REASON_CHOICE && g_hash_table_size (self->notes) < MAX_NOTES)
    g_hash_table_insert (self->notes, GUINT_TO_POINTER (record), GUINT_TO_POINTER (reason));
}

/* A record is named with those after it, up to @last. */
static char *
dup_phrase (const PipsumReading *self, const char *format, PipsumSpot spot, guint last)
{
  const gboolean field = spot.field != PIPSUM_NOWHERE, line = field == self->roles->across;
  const char *heading = field ? self->headings[spot.field] : "";
  const guint first = 1 + (field ? spot.field : spot.record);
  GString *phrase = g_string_new (format);
  g_autofree char *name =
      /* Translators: these name parts of an imported file, inside a sentence. */
      *heading != '\0' && !g_ascii_isdigit (*heading) ? g_strdup_printf (_ ("“%s”"), heading)
      : last < first
          ? g_strdup_printf (line ? _ ("line %u") : _ ("column %u"), first)
          : g_strdup_printf (line ? _ ("lines %1$u to %2$u") : _ ("columns %1$u to %2$u"), first,
                             last + 1);

  g_string_replace (phrase, "%s", name, 1);
  return g_string_free (phrase, FALSE);
}

char *
pipsum_reading_dup_phrase (const PipsumReading *self, const char *format, PipsumSpot spot)
{
  return dup_phrase (self, _ (format), spot, 0);
}

/* Frees @list. */
static char *
join (GPtrArray *list)
{
  g_autoptr (GPtrArray) items = list;

  if (items->len > MAX_LISTED)
    {
      g_ptr_array_set_size (items, MAX_LISTED);
      g_ptr_array_add (items, g_strdup ("…"));
    }
  g_ptr_array_add (items, NULL);
  /* Translators: between the items of a list. */
  return g_strjoinv (C_ ("list", ", "), (GStrv) items->pdata);
}

static char *
dup_names (const PipsumReading *self, PipsumRole role)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);

  PIPSUM_FOR_ROLE (i, self->roles, role)
    g_ptr_array_add (list, dup_phrase (self, "%s", PIPSUM_FIELD (i), 0));
  return join (list);
}

char *
pipsum_reading_dup_uses (const PipsumReading *self)
{
  g_autofree char *scores = dup_names (self, PIPSUM_ROLE_SCORES);
  g_autofree char *counts = dup_names (self, PIPSUM_ROLE_COUNTS);
  g_autofree char *dice = dup_names (self, PIPSUM_ROLE_DIE);

  /* Translators: in these four, each %s is a list of columns or lines. */
  return *dice != '\0'     ? g_strdup_printf (_ ("A die in each of %s."), dice)
         : *counts == '\0' ? g_strdup_printf (_ ("Each number in %s is one roll."), scores)
         : *scores == '\0'
             ? g_strdup_printf (_ ("A count for each score, in order, in %s."), counts)
             : g_strdup_printf (_ ("Scores in %1$s; counts in %2$s."), scores, counts);
}

char *
pipsum_reading_dup_omissions (const PipsumReading *self)
{
  static const char *const formats[] = {
    /* Translators: items in a list of what was left out of a file. %s is a column or a line. */
    [PIPSUM_REASON_CHOICE] = N_ ("%s (not chosen)"),
    [PIPSUM_REASON_HEADING] = N_ ("%s (a heading or a note)"),
    [PIPSUM_REASON_LABEL] = N_ ("%s (labels or times)"),
    [PIPSUM_REASON_INDEX] = N_ ("%s (a running number)"),
    [PIPSUM_REASON_TOTAL] = N_ ("%s (a total)"),
    [PIPSUM_REASON_EXPECTED] = N_ ("%s (what theory expects)"),
    [PIPSUM_REASON_DERIVED] = N_ ("%s (worked out from the rest)"),
    [PIPSUM_REASON_NO_DIE] = N_ ("%s (not the faces of a die)"),
    [PIPSUM_REASON_DOUBT] = N_ ("%s (in doubt)"),
  };
  const PipsumRoles *roles = self->roles;
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *items = NULL;

  PIPSUM_FOR_ROLE (i, roles, PIPSUM_ROLE_NONE)
    if (formats[self->reasons[i]] != NULL)
      g_ptr_array_add (list, dup_phrase (self, _ (formats[self->reasons[i]]), PIPSUM_FIELD (i), 0));
  for (guint i = 0; i / 8 < roles->unticked->len && list->len <= MAX_LISTED; i++)
    if (!pipsum_roles_is_ticked (roles, i) && formats[NOTE (self, i)] != NULL)
      {
        const guint first = i;

        while (!pipsum_roles_is_ticked (roles, i + 1) && NOTE (self, i + 1) == NOTE (self, first))
          i++;
        g_ptr_array_add (
            list, dup_phrase (self, _ (formats[NOTE (self, first)]), PIPSUM_RECORD (first), i));
      }
  items = join (list);
  return *items != '\0' ? g_strdup_printf (_ ("Left out: %s."), items) : NULL;
}
