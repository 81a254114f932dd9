/* What stands for the groups of a class. */

#include <string.h>

#include "files/import/propose/private.h"

/* More than any other reading can gather. */
#define CERTAIN (8 * PIPSUM_EVIDENCE_HEADING)

static void
check_observed (PipsumDraft *self, guint observed)
{
  for (guint row = 0; row < self->survey->body->len; row++)
    {
      double total = 0;

      PIPSUM_FOR_ROLE (i, self->roles, PIPSUM_ROLE_COUNTS)
        total += PIPSUM_AT (self->survey, row, i)->value;
      if (total != PIPSUM_AT (self->survey, row, observed)->value)
        {
          pipsum_draft_suspect_total (self, observed, row, total);
          return;
        }
    }
}

/* Pipsum's own table of groups, whose headings leave nothing to guess. */
gboolean
pipsum_draft_export (PipsumDraft *self)
{
  const guint n_fields = self->survey->n_fields;
  char **headings = self->reading->headings;
  const guint scores = n_fields > 0 && g_str_equal (headings[0], "mean");
  guint end = scores + 1;

  while (end < n_fields && g_str_has_prefix (headings[end], PIPSUM_GROUP_MARK))
    end++;
  if (self->survey->fields_chosen || end == scores + 1 || end + 2 != n_fields
      || !g_str_equal (headings[scores], "sum") || !g_str_equal (headings[end], "observed")
      || !g_str_equal (headings[end + 1], "expected"))
    return FALSE;

  self->reading->reasons[0] = PIPSUM_REASON_DERIVED;
  self->reading->reasons[end] = PIPSUM_REASON_TOTAL;
  self->reading->reasons[end + 1] = PIPSUM_REASON_EXPECTED;
  for (guint i = scores; i < end; i++)
    self->roles->fields[i] = i == scores ? PIPSUM_ROLE_SCORES : PIPSUM_ROLE_COUNTS;
  check_observed (self, end);
  self->reading->evidence = CERTAIN;
  return TRUE;
}

static PipsumCell
get_heading (const PipsumReading *reading, guint field)
{
  const char *text = reading->headings[field] != NULL ? reading->headings[field] : "";

  return pipsum_cell_parse (text, strlen (text), (PipsumSpelling){ 0 });
}

/* Whether rolls with no headings have a name before them, and not a time. */
static gboolean
starts_with_name (const PipsumReading *reading, const PipsumGrid *table)
{
  g_autoptr (PipsumCursor) cursor = NULL;
  const PipsumRecord *record;

  if (reading->layout == PIPSUM_LAYOUT_COUNTS || reading->roles->across
      || reading->heading_record != PIPSUM_NOWHERE)
    return FALSE;
  cursor = pipsum_cursor_new (table, FALSE, NULL);
  do
    record = pipsum_cursor_next (cursor);
  while (record != NULL && !pipsum_roles_is_ticked (reading->roles, record->index));
  return record != NULL && record->cells[0].kind == PIPSUM_CELL_WORD
         && !g_ascii_isdigit (*record->cells[0].text);
}

/* A group is preferred to a pupil. */
void
pipsum_propose_labels (PipsumReading *reading, const PipsumGrid *table)
{
  static const PipsumWord words[] = { PIPSUM_WORD_GROUPS, PIPSUM_WORD_NAMES };
  PipsumRoles *roles = reading->roles;

  for (gsize n = 0; n < G_N_ELEMENTS (words); n++)
    PIPSUM_FOR_ROLE (i, roles, PIPSUM_ROLE_NONE)
      {
        const PipsumCell heading = get_heading (reading, i);

        if (reading->reasons[i] != PIPSUM_REASON_DOUBT && pipsum_word_fits (&heading, words[n]))
          {
            roles->fields[i] = PIPSUM_ROLE_GROUPS;
            return;
          }
      }
  if (roles->n_fields > 1 && roles->fields[0] == PIPSUM_ROLE_NONE
      && starts_with_name (reading, table))
    roles->fields[0] = PIPSUM_ROLE_GROUPS;
}

/* Rolls are also written in blocks, and under "Throw 1", "Throw 2". */
static gboolean
are_rolls_named (const PipsumReading *reading)
{
  PIPSUM_FOR_ROLE (i, reading->roles, PIPSUM_ROLE_SCORES)
    {
      const PipsumCell heading = get_heading (reading, i);

      if (heading.length == 0 || (PIPSUM_IS_NUMBER (&heading) && g_ascii_isdigit (*heading.text))
          || pipsum_word_classify (&heading) > PIPSUM_WORD_SCORE)
        return FALSE;
    }
  return pipsum_roles_count (reading->roles, PIPSUM_ROLE_SCORES) > 1;
}

PipsumGrouping *
pipsum_propose_grouping (const PipsumReading *reading)
{
  const PipsumRoles *roles = reading->roles;
  const guint n_counts = pipsum_roles_count (roles, PIPSUM_ROLE_COUNTS);

  if (pipsum_roles_count (roles, PIPSUM_ROLE_GROUPS) > 0
      || (pipsum_roles_count (roles, PIPSUM_ROLE_DIE) == 0
          && (n_counts > 0 ? n_counts > 1 : are_rolls_named (reading))))
    return pipsum_grouping_new (roles, reading->heading_record);
  return NULL;
}
