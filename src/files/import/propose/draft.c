/* What the drafts of all layouts share. */

#include "files/import/propose/private.h"

/* Seconds since 1970, as programs write a time. */
#define MIN_TIMESTAMP 1e9
/* Fewer rows may add up by chance. */
#define MIN_ROWS_FOR_TOTAL 3

void
pipsum_draft_doubt (PipsumDraft *self, PipsumSpot spot, const char *question)
{
  PipsumReading *reading = self->reading;

  reading->doubts_fields |= spot.field != PIPSUM_NOWHERE;
  reading->doubts_records |= spot.field == PIPSUM_NOWHERE;
  if (reading->doubt != NULL)
    return;
  reading->doubt = pipsum_reading_dup_phrase (reading, question, spot);
  reading->doubted = spot;
}

gboolean
pipsum_draft_suspect (PipsumDraft *self, PipsumSpot spot, const char *question)
{
  if (spot.field == PIPSUM_NOWHERE ? self->survey->records_chosen : self->survey->fields_chosen)
    return FALSE;
  pipsum_draft_doubt (self, spot, question);
  if (spot.field != PIPSUM_NOWHERE)
    pipsum_reading_leave_field (self->reading, spot.field, PIPSUM_REASON_DOUBT);
  return TRUE;
}

void
pipsum_draft_suspect_total (PipsumDraft *self, guint field, guint row, double total)
{
  const PipsumRecord *record = self->survey->body->pdata[row];
  g_autofree char *found = pipsum_cell_dup_excerpt (pipsum_record_get (record, field));

  if (!pipsum_draft_suspect (self, PIPSUM_FIELD (field), PIPSUM_ASK_WHAT))
    return;
  g_free (self->reading->doubt);
  self->reading->doubt =
      g_strdup_printf (_ ("Line %1$u has a total of %2$s, but its numbers come to %3$.0f."),
                       1 + (self->survey->across ? field : record->index), found, total);
  self->reading->doubted = (PipsumSpot){ field, record->index };
}

guint
pipsum_draft_count_headed (const PipsumDraft *self, PipsumRole role, PipsumWord word)
{
  guint count = 0;

  PIPSUM_FOR_ROLE (i, self->roles, role)
    count += self->fields[i].word == word;
  return count;
}

/* PIPSUM_REASON_CHOICE if there is none. */
static PipsumReason
find_plain_reason (const PipsumSurvey *survey, guint field, PipsumRole role)
{
  const PipsumField *it = &survey->fields[field];

  if (it->n_numbers == 0 || field < survey->first_field)
    return it->n_numbers == 0 ? PIPSUM_REASON_NO_NUMBERS : PIPSUM_REASON_HEADING;
  if (it->word == PIPSUM_WORD_SERIAL)
    return PIPSUM_REASON_INDEX;
  /* Beside counts, "Class" may head those of the whole class. */
  if ((it->word == PIPSUM_WORD_LABEL
       && (role != PIPSUM_ROLE_COUNTS || field == survey->key || it->steady))
      || (field < survey->key && it->word < PIPSUM_WORD_COUNT)
      || (field == survey->key && it->min > MIN_TIMESTAMP && it->n_scores == 0))
    return PIPSUM_REASON_LABEL;
  if (it->word == PIPSUM_WORD_DERIVED
      || (it->word != PIPSUM_WORD_COUNT && 2 * it->n_wholes <= it->n_numbers))
    return PIPSUM_REASON_DERIVED;
  return PIPSUM_REASON_CHOICE;
}

void
pipsum_draft_sift (PipsumDraft *self, PipsumRole role)
{
  for (guint i = 0; i < self->survey->n_fields; i++)
    {
      const PipsumField *it = &self->fields[i];

      self->reading->reasons[i] = find_plain_reason (self->survey, i, role);
      if (it->wanted && (it->named || self->reading->reasons[i] == PIPSUM_REASON_CHOICE))
        self->roles->fields[i] = role;
      if ((it->filled && it->n_numbers + it->n_words == 0)
          || (self->roles->fields[i] == role && it->n_words > it->n_numbers
              && it->word < PIPSUM_WORD_COUNT))
        pipsum_draft_suspect (self, PIPSUM_FIELD (i), PIPSUM_ASK_WHAT);
    }
}

/* Compares @field with the total of its like neighbours on the side of @step, as many as make up
 * its sum. Returns the first row that differs, or PIPSUM_NOWHERE. */
static guint
find_wrong_total (const PipsumDraft *self, guint field, int step, guint *n_terms, double *total)
{
  const PipsumSurvey *survey = self->survey;
  const PipsumRole *roles = self->roles->fields;
  guint end = field + step;

  *n_terms = 0;
  for (double sum = 0; end < survey->n_fields && sum < self->fields[field].sum; end += step)
    {
      sum += roles[end] == roles[field] ? self->fields[end].sum : 0;
      *n_terms += roles[end] == roles[field] && self->fields[end].sum != 0;
    }
  for (guint row = 0; row < survey->body->len; row++)
    {
      *total = 0;
      for (guint i = field + step; i != end; i += step)
        *total += roles[i] == roles[field] ? PIPSUM_AT (survey, row, i)->value : 0;
      if (PIPSUM_AT (survey, row, field)->length > 0
          && PIPSUM_AT (survey, row, field)->value != *total)
        return row;
    }
  return PIPSUM_NOWHERE;
}

static void
leave_if_total (PipsumDraft *self, guint field)
{
  const PipsumField *it = &self->fields[field];
  const gboolean headed = it->word == PIPSUM_WORD_TOTAL;
  guint n_terms, n_after;
  double total = 0, total_after = 0;
  guint row = find_wrong_total (self, field, -1, &n_terms, &total);
  const guint row_after = find_wrong_total (self, field, 1, &n_after, &total_after);

  if (n_terms == 0 || (row_after == PIPSUM_NOWHERE && n_after > 1))
    row = row_after, n_terms = n_after, total = total_after;
  if (n_terms < (headed ? 1 : 2) || it->n_wholes < (headed ? 1 : 2))
    return;
  if (row == PIPSUM_NOWHERE && (headed || it->n_wholes >= MIN_ROWS_FOR_TOTAL))
    pipsum_reading_leave_field (self->reading, field, PIPSUM_REASON_TOTAL);
  else if (row == PIPSUM_NOWHERE)
    pipsum_draft_suspect (self, PIPSUM_FIELD (field), PIPSUM_ASK_DERIVED);
  else if (headed && n_terms > 1)
    pipsum_draft_suspect_total (self, field, row, total);
  else if (headed && !self->survey->fields_chosen)
    pipsum_draft_doubt (self, PIPSUM_FIELD (field), PIPSUM_ASK_OVERLAP);
}

void
pipsum_draft_weed (PipsumDraft *self, PipsumRole role,
                   gboolean (*is_odd) (const PipsumDraft *self, guint field))
{
  guint n_left;

  PIPSUM_FOR_ROLE (i, self->roles, role)
    if (!self->fields[i].named && self->fields[i].word != PIPSUM_WORD_MEMBER)
      leave_if_total (self, i);
  n_left = pipsum_roles_count (self->roles, role);
  for (guint i = self->survey->n_fields; i-- > 0 && !self->survey->fields_chosen;)
    {
      const PipsumField *it = &self->fields[i];
      const gboolean unheaded = it->heading->length == 0 && self->survey->header != NULL;
      const gboolean other = pipsum_word_names_other_dice (it->heading, self->survey->roll);

      if (self->roles->fields[i] == role && n_left > 1 && (other || unheaded || is_odd (self, i)))
        n_left -= pipsum_draft_suspect (self, PIPSUM_FIELD (i),
                                        other ? PIPSUM_ASK_DICE : PIPSUM_ASK_WHAT);
      else if (self->roles->fields[i] == role && other)
        pipsum_draft_doubt (self, PIPSUM_FIELD (i), PIPSUM_ASK_DICE);
    }
}
