/* Which records are headings, titles and totals. A label alone never drops a roll. */

#include <string.h>

#include "files/import/propose/private.h"

#define SAMPLE_CELLS 200000
#define MIN_SAMPLE_RECORDS 30
/* So many rolls count up by chance less than once in 7,000 times. */
#define MIN_NUMBERED 6

#define SAMPLE(self, row) ((const PipsumRecord *) (self)->sample->pdata[row])

/* Of the whole numbers that a field has given so far. */
typedef struct
{
  double sum, subtotal, min, max;
  guint count;
} Running;

typedef struct
{
  guint n_numbers, n_words;
  guint n_steps; /* numbers that are one more than the cell before */
} Census;

static Census
take_census (const PipsumSurvey *self, const PipsumRecord *record)
{
  Census census = { 0 };
  guint n_spelt = 0;

  for (guint i = self->first_field; i < record->n_cells; i++)
    {
      const PipsumCell *cell = &record->cells[i];

      census.n_steps += census.n_numbers > 0 && cell->value == cell[-1].value + 1;
      census.n_numbers += PIPSUM_IS_NUMBER (cell);
      census.n_words += cell->kind == PIPSUM_CELL_WORD;
      n_spelt += PIPSUM_IS_NUMBER (cell) && g_ascii_isupper (*cell->text);
    }
  /* Among words, "Sixes" and "I" are words too. */
  if (n_spelt == census.n_numbers
      && n_spelt <= MAX (census.n_words, record->cells->unit == PIPSUM_UNIT_SCORE))
    return (Census){ 0, census.n_words + n_spelt };
  return census;
}

/* How many more numbers than words @field has in the sample, leaving out the records before @row,
 * and, for a @key, those that have no number at all. */
static int
count_surplus (const PipsumSurvey *self, guint field, guint row, gboolean key)
{
  int surplus = 0;

  for (guint end = MIN (self->sample->len, row + MIN_SAMPLE_RECORDS); row < end; row++)
    {
      const PipsumCell *cell = pipsum_record_get (SAMPLE (self, row), field);

      surplus += PIPSUM_IS_NUMBER (cell) * (1 + key)
                 - (cell->kind == PIPSUM_CELL_WORD
                    && (!key || take_census (self, SAMPLE (self, row)).n_numbers > 0));
    }
  return surplus;
}

static gboolean
has_same_text (const PipsumRecord *record, const PipsumRecord *other)
{
  gboolean same = other != NULL && record->n_cells == other->n_cells;

  for (guint i = 0; same && i < record->n_cells; i++)
    same = record->cells[i].kind == other->cells[i].kind
           && pipsum_cell_has_same_text (&record->cells[i], &other->cells[i]);
  return same;
}

static guint
count_known_words (const PipsumRecord *record)
{
  guint count = 0;

  for (guint i = 0; i < record->n_cells && count < 2; i++)
    count += pipsum_word_classify (&record->cells[i]) != PIPSUM_WORD_NONE;
  return count;
}

#define STARTS_WITH_TIME(record)                                                                   \
  (g_ascii_isdigit (*(record)->cells->text)                                                        \
   && memchr ((record)->cells->text, ':', (record)->cells->length) != NULL)

static gboolean
is_heading (const PipsumRecord *record, Census census)
{
  return census.n_numbers == 0 && census.n_words > 1 && !STARTS_WITH_TIME (record)
         && (record->after_gap || count_known_words (record) > 1);
}

static gboolean
is_wanted (const PipsumSurvey *self, const PipsumRecord *record)
{
  return !self->records_chosen
         || (self->across ? pipsum_is_named (self->hints->columns, NULL, record->index)
                          : pipsum_hints_want_line (self->hints, record->index));
}

static void
take_sample (PipsumSurvey *self, PipsumProgress *progress)
{
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (self->table, self->across, progress);
  const PipsumRecord *record;

  while (self->sample->len < MAX (SAMPLE_CELLS / (self->n_fields + 1), MIN_SAMPLE_RECORDS)
         && (record = pipsum_cursor_next (cursor)) != NULL)
    if (is_wanted (self, record) || take_census (self, record).n_numbers == 0)
      {
        PipsumRecord *copy = g_malloc (sizeof *record + record->n_cells * sizeof (PipsumCell));

        *copy = *record;
        copy->cells = memcpy (copy + 1, record->cells, record->n_cells * sizeof (PipsumCell));
        g_ptr_array_add (self->sample, copy);
      }
}

/* Headings divide a file into tables. This is where the main one starts in the sample: the one with
 * a column that the user named, the first in the user's lines, or else the longest. */
static guint
find_main_table (const PipsumSurvey *self)
{
  guint start = 0, size = 0, best = 0, best_size = 0;

  for (guint row = 0; row < self->sample->len; row++)
    {
      const Census census = take_census (self, SAMPLE (self, row));

      if (is_heading (SAMPLE (self, row), census)
          && !has_same_text (SAMPLE (self, row), SAMPLE (self, start)))
        start = row, size = 0;
      size += census.n_numbers > 0;
      for (guint i = 0; size == 1 && i < SAMPLE (self, start)->n_cells; i++)
        if (pipsum_is_named (self->hints->columns, &SAMPLE (self, start)->cells[i], 0))
          return start;
      if (size > best_size && !(self->records_chosen && best_size > 1))
        best = start, best_size = size;
    }
  return best;
}

/* Whether @record, which comes before the body or starts it, is a title or holds the headings. With
 * numbers it may be "Sum,1,2,3" or "Class,7"; without, it may yet be an answer in words. */
static gboolean
is_header (const PipsumSurvey *self, const PipsumRecord *record, const PipsumRecord *next)
{
  const Census census = take_census (self, record);
  const PipsumCell *corner = pipsum_record_get (record, self->first_field);
  const PipsumWord word = pipsum_word_classify (corner);
  const gboolean known = word != PIPSUM_WORD_NONE && word != PIPSUM_WORD_MEMBER;
  const gboolean headed = self->header != NULL && self->header->n_cells >= record->n_cells;
  const gboolean numbered = census.n_steps > 0 && census.n_steps + 1 == census.n_numbers;
  const PipsumCell *above = headed ? pipsum_record_get (self->header, self->key) : NULL;

  if (census.n_numbers == 0)
    return !headed || above->length == 0 || pipsum_record_get (record, self->key)->length == 0
           || !(STARTS_WITH_TIME (record) || above->text[above->length - 1] == '?'
                || ((self->key > self->first_field
                     || (record->n_cells == 1 && memchr (above->text, ' ', above->length) == NULL))
                    && count_known_words (record) == 0
                    && pipsum_word_classify (above) >= PIPSUM_WORD_COUNT));
  if (PIPSUM_IS_NUMBER (corner) || word == PIPSUM_WORD_TOTAL
      || (headed && !(known && self->across)))
    return FALSE;
  if (self->key == self->first_field && corner->kind == PIPSUM_CELL_WORD)
    return known || numbered || next->after_gap || census.n_words > census.n_numbers;
  return numbered && census.n_numbers >= (known || corner->length == 0 ? 3 : MIN_NUMBERED);
}

typedef struct
{
  PipsumSurvey *survey;
  PipsumDraft draft;
  Running *running;
  guint top, start; /* the first record of the main table, and of its body */
  gboolean outside; /* under other headings */
  gboolean warned;  /* by a title since the last numbers */
} Walk;

#define KEEP PIPSUM_REASON_INDEX
#define SUSPECT(self, record, question)                                                            \
  (pipsum_draft_suspect (&(self)->draft, PIPSUM_RECORD ((record)->index), question)                \
       ? PIPSUM_REASON_DOUBT                                                                       \
       : KEEP)

/* A record that is no heading or title stays, for step 3 to refuse. */
static PipsumReason
judge_words (Walk *self, const PipsumRecord *record, Census census)
{
  const PipsumSurvey *survey = self->survey;
  const PipsumCell *first = pipsum_record_get (record, survey->first_field);
  const gboolean alone = census.n_words == 1 && first->kind == PIPSUM_CELL_WORD;
  const PipsumWord word = alone ? pipsum_word_classify (first) : PIPSUM_WORD_NONE;
  const gboolean repeated = has_same_text (record, survey->header);

  self->warned |= word == PIPSUM_WORD_DERIVED || word == PIPSUM_WORD_TOTAL
                  || (alone && pipsum_word_names_other_dice (first, survey->roll));
  if (repeated || is_heading (record, census))
    self->outside = !repeated;
  else if (!self->outside && record->index >= self->start && census.n_words > 0
           && !(alone && (record->after_gap || word != PIPSUM_WORD_NONE || survey->n_fields > 1)))
    return KEEP;
  return PIPSUM_REASON_NO_NUMBERS;
}

/* Whether a number in @record is the total of those above it, and could not be just a roll. */
static gboolean
is_total (const Walk *self, const PipsumRecord *record, gboolean labelled)
{
  const gboolean keyed = PIPSUM_IS_NUMBER (pipsum_record_get (record, self->survey->key));

  for (guint i = self->survey->key;
       i < record->n_cells && (!keyed || labelled || i == self->survey->key); i++)
    {
      const Running *above = &self->running[i];
      const double value = record->cells[i].value;

      if (above->count > 1 && value > above->max
          && (value == above->sum || value == above->subtotal)
          && (labelled || !pipsum_is_score (self->survey->distribution, value))
          && (labelled || !keyed || above->count >= MIN_NUMBERED))
        return TRUE;
    }
  return FALSE;
}

static PipsumReason
judge_numbers (Walk *self, const PipsumRecord *record)
{
  const PipsumSurvey *survey = self->survey;
  const PipsumCell *key = pipsum_record_get (record, survey->key);
  const Running *above = &self->running[survey->key];
  /* Max and Min are pupils, unless they come last with the highest or the lowest roll. */
  const gboolean extreme =
      !PIPSUM_IS_WHOLE (key)
      || (above->count > 2 && (key->value == above->min || key->value == above->max)
          && record->index + 2 >= SAMPLE (survey, survey->sample->len - 1)->index);
  gboolean summary = FALSE, total = FALSE;

  for (const PipsumCell *cell = record->cells + survey->first_field; !PIPSUM_IS_NUMBER (cell);
       cell++)
    {
      if (cell->length <= 4 && pipsum_word_names_other_dice (cell, survey->roll))
        return SUSPECT (self, record, PIPSUM_ASK_DICE);
      summary |= pipsum_word_fits (cell, PIPSUM_WORD_SUMMARY)
                 || (extreme && pipsum_word_fits (cell, PIPSUM_WORD_EXTREME));
      total |= summary && pipsum_word_fits (cell, PIPSUM_WORD_TOTAL);
    }
  if (is_total (self, record, summary || key->kind == PIPSUM_CELL_WORD))
    return PIPSUM_REASON_TOTAL;
  if (summary)
    return PIPSUM_IS_WHOLE (key) || total ? SUSPECT (self, record, PIPSUM_ASK_DERIVED)
                                          : PIPSUM_REASON_DERIVED;
  if (key->kind != PIPSUM_CELL_WORD
      || (!survey->across && survey->header != NULL
          && pipsum_word_fits (pipsum_record_get (survey->header, survey->key), PIPSUM_WORD_LABEL)))
    return KEEP;
  if (pipsum_word_fits (key, PIPSUM_WORD_DERIVED) || pipsum_word_fits (key, PIPSUM_WORD_LABEL))
    return PIPSUM_REASON_HEADING;
  return SUSPECT (self, record, PIPSUM_ASK_WHAT);
}

static PipsumReason
judge (Walk *self, const PipsumRecord *record)
{
  const PipsumSurvey *survey = self->survey;
  const Census census = take_census (survey, record);
  const PipsumCell *first = pipsum_record_get (record, survey->first_field);

  if (!is_wanted (survey, record))
    return census.n_numbers > 0 ? PIPSUM_REASON_CHOICE : PIPSUM_REASON_NO_NUMBERS;
  if (census.n_numbers == 0)
    return judge_words (self, record, census);
  if (record->index >= self->top
      && (record->index < self->start || has_same_text (record, survey->header)))
    return PIPSUM_REASON_HEADING;

  self->outside |= self->warned && record->index > self->start;
  self->warned = FALSE;
  if (record->index >= self->start && (!self->outside || survey->records_chosen))
    return judge_numbers (self, record);
  /* A note such as "Dice,2" could not be taken for a record of the table. */
  if (first->kind == PIPSUM_CELL_WORD && census.n_words >= census.n_numbers
      && (survey->key == survey->first_field || count_known_words (record) > 0))
    return PIPSUM_REASON_HEADING;
  return SUSPECT (self, record, N_ ("Does %s belong to another table?"));
}

/* Goes through the whole table. @top and @start are places in the sample. */
static void
tick_records (PipsumSurvey *self, guint top, guint start, PipsumProgress *progress)
{
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (self->table, self->across, progress);
  g_autofree Running *running = g_new0 (Running, self->n_fields + 1);
  Walk walk = {
    self, { self, self->reading }, running, SAMPLE (self, top)->index, SAMPLE (self, start)->index
  };

  for (const PipsumRecord *record; (record = pipsum_cursor_next (cursor)) != NULL;)
    {
      const PipsumReason reason = judge (&walk, record);

      walk.outside &= record->index >= walk.start;
      if (reason != KEEP)
        pipsum_reading_leave_record (self->reading, record->index, reason);
      for (guint i = 0; i < record->n_cells; i++)
        if (reason == PIPSUM_REASON_TOTAL)
          running[i].subtotal = 0;
        else if (reason == KEEP && PIPSUM_IS_WHOLE (&record->cells[i]))
          {
            const double value = record->cells[i].value;
            const Running old = running[i].count > 0 ? running[i] : (Running){ 0, 0, value, value };

            running[i] = (Running){ old.sum + value, old.subtotal + value, MIN (old.min, value),
                                    MAX (old.max, value), old.count + 1 };
            self->fields[i].filled = TRUE;
          }
    }
  for (guint row = start; row < self->sample->len; row++)
    if (pipsum_roles_is_ticked (self->reading->roles, SAMPLE (self, row)->index))
      g_ptr_array_add (self->body, self->sample->pdata[row]);
}

gboolean
pipsum_survey_init (PipsumSurvey *self, PipsumProgress *progress, GError **error)
{
  const char *const *names = self->hints->columns;
  const guint n_fields = pipsum_grid_get_n_fields (self->table, self->across);
  guint top, start;

  if (!pipsum_grid_check_direction (self->table, self->across, error))
    return FALSE;
  self->roll = pipsum_distribution_get_roll (self->distribution);
  self->n_scores = pipsum_distribution_get_n_rows (self->distribution);
  /* Read across, a number chooses a column, which is a record, and any other name a line. */
  self->records_chosen =
      self->across ? names != NULL && g_ascii_isdigit (**names) : self->hints->lines != NULL;
  self->sample = g_ptr_array_new_with_free_func (g_free);
  self->body = g_ptr_array_new ();
  self->fields = g_new0 (PipsumField, n_fields + 1);
  self->n_fields = n_fields;
  self->reading = g_new (PipsumReading, 1);
  *self->reading = (PipsumReading){
    PIPSUM_LAYOUT_ROLLS,
    pipsum_roles_new (self->across, n_fields),
    g_new0 (char *, n_fields + 1),
    PIPSUM_NOWHERE,
    g_new0 (PipsumReason, n_fields),
    g_hash_table_new (NULL, NULL),
    .doubted = PIPSUM_FIELD (PIPSUM_NOWHERE),
    .fault = PIPSUM_FIELD (PIPSUM_NOWHERE),
  };

  take_sample (self, progress);
  while (self->across && self->first_field < n_fields
         && count_surplus (self, self->first_field, 0, FALSE) <= 0)
    self->first_field++;
  top = find_main_table (self);
  for (self->key = self->first_field;
       self->key < n_fields && count_surplus (self, self->key, top, TRUE) <= 0;)
    self->key++;
  for (start = top; start + 1 < self->sample->len
                    && is_header (self, SAMPLE (self, start), SAMPLE (self, start + 1));
       start++)
    self->header = SAMPLE (self, start);
  if (self->sample->len > 0)
    tick_records (self, top, start, progress);
  return pipsum_survey_fields (self, error);
}

void
pipsum_survey_clear (PipsumSurvey *self)
{
  g_clear_pointer (&self->reading, pipsum_reading_free);
  g_clear_pointer (&self->sample, g_ptr_array_unref);
  g_clear_pointer (&self->body, g_ptr_array_unref);
  g_free (self->fields);
}
