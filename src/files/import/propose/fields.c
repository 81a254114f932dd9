/* What each field holds, what its heading hints at, and whether the user chose it. */

#include <string.h>

#include "core/base/error.h"
#include "files/import/propose/private.h"

#define MAX_HEADINGS_LISTED 20
/* So many rolls rise or fall all the way less than once in 1,000 times. */
#define MIN_STRIKING 6

gboolean
pipsum_hints_want_line (const PipsumHints *hints, guint index)
{
  for (guint i = 0; hints->lines != NULL && i < hints->lines->len; i++)
    if (pipsum_range_contains (g_array_index (hints->lines, PipsumRange, i), index + 1))
      return TRUE;
  return hints->lines == NULL;
}

gboolean
pipsum_is_named (const char *const *names, const PipsumCell *heading, guint index)
{
  for (; names != NULL && *names != NULL; names++)
    if (heading != NULL
            ? pipsum_cell_has_same_text (heading, &(PipsumCell){ *names, strlen (*names) })
            : g_ascii_string_to_unsigned (*names, 10, index + 1, index + 1, NULL, NULL))
      return TRUE;
  return FALSE;
}

static void
measure (const PipsumSurvey *self, guint field)
{
  PipsumField *it = &self->fields[field];
  guint n_rises = 0, n_falls = 0, n_steps = 0, n = 0;

  for (guint row = 0; row < self->body->len; row++)
    {
      const PipsumCell *cell = PIPSUM_AT (self, row, field);
      const PipsumDice *dice = pipsum_roll_get_first_dice (self->roll);

      it->n_words += cell->kind == PIPSUM_CELL_WORD;
      it->n_numbers += PIPSUM_IS_NUMBER (cell);
      if (!PIPSUM_IS_WHOLE (cell))
        continue;
      if (n++ == 0)
        it->first = it->last = it->min = it->max = cell->value;
      n_rises += cell->value > it->last;
      n_falls += cell->value < it->last;
      n_steps +=
          cell->value == it->last + 1 || (cell->value == it->first && it->last > it->first + 2);
      it->last = cell->value;
      it->min = MIN (it->min, cell->value);
      it->max = MAX (it->max, cell->value);
      it->sum += cell->value;
      it->unit = MAX (it->unit, cell->unit);
      it->n_scores += pipsum_is_score (self->distribution, cell->value);
      while (dice != NULL && !pipsum_is_face (dice, cell->value))
        dice = dice->next;
      it->n_faces += dice != NULL;
    }
  it->n_wholes = n;
  it->ordered = n > 1 && MAX (n_rises, n_falls) == n - 1;
  it->steady = n_falls == 0;
  it->counts_up = n > 1 && n_steps + n / 8 >= n - 1;
  it->striking = n < MIN_STRIKING ? n > 2 && it->ordered && it->n_scores == self->n_scores
                                  : it->counts_up || MAX (n_rises, n_falls) + n / 10 >= n - 1;
}

static gboolean
fail_for_column (const PipsumSurvey *self, const char *name, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->n_fields, MAX_HEADINGS_LISTED); i++)
    g_string_append_printf (list, *self->reading->headings[i] != '\0' ? "%s%u (%s)" : "%s%u%s",
                            i > 0 ? ", " : "", i + 1, self->reading->headings[i]);
  g_string_append (list, self->n_fields > MAX_HEADINGS_LISTED ? ", …" : "");
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
               /* Translators: the second is a list, such as "1 (Trial), 2 (Result)". */
               _ ("There is no column “%1$s”. The columns are: %2$s."), name, list->str);
  return FALSE;
}

/* A name is a heading in words, or else a number. */
static gboolean
choose_fields (PipsumSurvey *self, const char *const *names, GError **error)
{
  for (guint n = 0; names != NULL && names[n] != NULL; n++)
    {
      const char *const name[] = { names[n], NULL };
      gboolean found = FALSE;

      for (guint i = 0; i < self->n_fields; i++)
        if ((!PIPSUM_IS_WHOLE (self->fields[i].heading)
             && pipsum_is_named (name, self->fields[i].heading, i))
            || (!self->across && pipsum_is_named (name, NULL, i)))
          found = self->fields[i].named = TRUE;
      if (!found)
        return fail_for_column (self, *name, error);
    }
  for (guint i = 0; i < self->n_fields; i++)
    self->fields[i].wanted = (names == NULL || self->fields[i].named)
                             && (!self->across || pipsum_hints_want_line (self->hints, i));
  self->fields_chosen = names != NULL || (self->across && self->hints->lines != NULL);
  return TRUE;
}

gboolean
pipsum_survey_fields (PipsumSurvey *self, GError **error)
{
  static const PipsumWord unit_words[] = { PIPSUM_WORD_NONE, PIPSUM_WORD_SCORE, PIPSUM_WORD_COUNT,
                                           PIPSUM_WORD_TALLY };
  const PipsumRecord *first =
      self->body->len > 0 ? self->body->pdata[self->body->len / 2] : self->header;
  const gboolean spaced = self->table->separator == PIPSUM_SEPARATOR_SPACES && !self->across;
  gboolean lettered = FALSE;

  /* A title over a wider table heads no field, nor do words that spaces have parted unevenly. */
  if (self->header != NULL && self->header->n_cells != first->n_cells
      && (spaced
          || (self->header->n_cells < first->n_cells
              && (((PipsumRecord *) self->body->pdata[0])->after_gap
                  || self->header->n_cells <= self->first_field + 1))))
    self->header = NULL;
  self->reading->heading_record = self->header != NULL ? self->header->index : PIPSUM_NOWHERE;
  for (guint i = 0; i < self->n_fields; i++)
    {
      PipsumField *it = &self->fields[i];

      measure (self, i);
      it->heading =
          pipsum_record_get (self->header != NULL ? self->header : &(PipsumRecord){ 0 }, i);
      self->reading->headings[i] = pipsum_cell_dup_excerpt (it->heading);
      /* Among groups called A, B and so on, F is no frequency. */
      lettered |= g_ascii_strcasecmp (self->reading->headings[i], "b") == 0;
      it->word = (lettered || self->across) && it->heading->length == 1
                     ? PIPSUM_WORD_NONE
                     : pipsum_word_classify (it->heading);
      it->word = it->word != PIPSUM_WORD_NONE ? it->word : unit_words[it->unit];
    }
  return choose_fields (self, self->across && self->records_chosen ? NULL : self->hints->columns,
                        error);
}
