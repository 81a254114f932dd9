/* Which fields are scores and their counts. */

#include <math.h>

#include "files/import/propose/private.h"

#define COUNTS PIPSUM_ROLE_COUNTS
/* A number that is worked out comes from a field at most so far away. */
#define NEIGHBOURS 8
/* Fewer rows may fit a formula by chance. */
#define MIN_ROWS 4
#define ROUNDING 0.51
/* Counts that are this many times others, and never below them, may include them. */
#define OVERLAP_RATIO 1.3

typedef enum
{
  EXPECTED,
  SHARE,
  RUNNING_TOTAL,
  PRODUCT,
  DIFFERENCE,
  N_FORMULAS,
} Formula;

/* A bit for each formula by which @field comes from the counts in @source, of @n_rolls in all. */
static guint
find_formulas (const PipsumDraft *self, guint field, guint source, double n_rolls)
{
  const PipsumSurvey *survey = self->survey;
  const guint scores = pipsum_roles_find (self->roles, PIPSUM_ROLE_SCORES, 0);
  guint formulas = n_rolls > 0 && self->fields[field].max > 0 ? (1 << N_FORMULAS) - 1 : 0;
  double running = 0;

  for (guint row = 0; row < survey->body->len && formulas != 0; row++)
    {
      const double found = PIPSUM_AT (survey, row, field)->value;
      const double count = PIPSUM_AT (survey, row, source)->value;
      const gint64 score =
          scores != PIPSUM_NOWHERE
              ? (gint64) PIPSUM_AT (survey, row, scores)->value
              : pipsum_distribution_get_sum (survey->distribution, MIN (row, survey->n_scores - 1));
      const double expected = n_rolls
                              * pow (10, pipsum_distribution_get_log (survey->distribution,
                                                                      PIPSUM_RANGE (score, score)));
      const double values[N_FORMULAS] = {
        expected,
        100 * count / n_rolls,
        running += count,
        count * score,
        copysign (count - expected, found),
      };

      for (Formula formula = 0; formula < N_FORMULAS; formula++)
        formulas &= ~((fabs (found - values[formula]) > ROUNDING) << formula);
    }
  return formulas;
}

/* @n_rolls is the sum of all fields of counts. */
static void
leave_if_derived (PipsumDraft *self, guint field, double n_rolls)
{
  guint formulas =
      find_formulas (self, field, field, n_rolls - self->fields[field].sum) & 1 << EXPECTED;
  guint n_alike = 0;

  for (guint i = field - MIN (field, NEIGHBOURS); i <= field + NEIGHBOURS; i++)
    if (i < self->survey->n_fields && i != field && self->roles->fields[i] == COUNTS)
      {
        formulas |= find_formulas (self, field, i, self->fields[i].sum);
        n_alike += self->fields[i].sum == self->fields[field].sum;
      }
  /* One of several groups of a size can hit what is expected by luck. */
  if (formulas != 0 && self->survey->body->len >= MIN_ROWS && n_alike < 2)
    pipsum_reading_leave_field (self->reading, field,
                                formulas & 1 << EXPECTED ? PIPSUM_REASON_EXPECTED
                                                         : PIPSUM_REASON_DERIVED);
  else if (self->survey->body->len > 2 ? formulas != 0 : formulas & (1 << EXPECTED | 1 << SHARE))
    pipsum_draft_suspect (self, PIPSUM_FIELD (field), PIPSUM_ASK_DERIVED);
}

/* Whether @outer is @inner again, or much more and nowhere less, as the class is to one pair. */
static gboolean
may_include (const PipsumDraft *self, guint outer, guint inner)
{
  const double big = self->fields[outer].sum, small = self->fields[inner].sum;

  for (guint row = 0; row < self->survey->body->len; row++)
    if (PIPSUM_AT (self->survey, row, outer)->value < PIPSUM_AT (self->survey, row, inner)->value)
      return FALSE;
  return self->fields[outer].word != PIPSUM_WORD_MEMBER
         && self->survey->body->len >= MIN (MIN_ROWS + 1, MAX (self->survey->n_scores, MIN_ROWS))
         && small > 0 && (big == small || big >= OVERLAP_RATIO * small);
}

static gboolean
is_unlike_a_group (const PipsumDraft *self, guint field)
{
  const PipsumField *it = &self->fields[field];
  const guint n_rows = self->survey->body->len;

  if (it->word == PIPSUM_WORD_COUNT || it->word == PIPSUM_WORD_MEMBER)
    return FALSE;
  return pipsum_draft_count_headed (self, COUNTS, PIPSUM_WORD_COUNT) > 0
         || (n_rows >= MIN_ROWS && it->max > 0
             && (it->n_wholes == 1 || (it->min == it->max && it->n_wholes == n_rows)
                 || find_formulas (self, field, field, it->sum) & 1 << EXPECTED));
}

/* Leaves out what is not counts. Returns the first field that is. */
static guint
weed (PipsumDraft *self)
{
  const gboolean in_figures = pipsum_draft_count_headed (self, COUNTS, PIPSUM_WORD_COUNT) > 0;
  guint last = PIPSUM_NOWHERE;
  double n_rolls = 0;

  PIPSUM_FOR_ROLE (i, self->roles, COUNTS)
    if (in_figures && self->fields[i].word == PIPSUM_WORD_TALLY && !self->fields[i].named)
      pipsum_reading_leave_field (self->reading, i, PIPSUM_REASON_DERIVED);
    else
      n_rolls += self->fields[i].sum;
  for (guint i = self->survey->n_fields; i-- > 0;)
    if (self->roles->fields[i] == COUNTS && !self->fields[i].named
        && self->fields[i].word != PIPSUM_WORD_MEMBER)
      leave_if_derived (self, i, n_rolls);
  pipsum_draft_weed (self, COUNTS, is_unlike_a_group);

  PIPSUM_FOR_ROLE (i, self->roles, COUNTS)
    {
      if (last != PIPSUM_NOWHERE && may_include (self, i, last))
        pipsum_draft_suspect (self, PIPSUM_FIELD (last), PIPSUM_ASK_OVERLAP);
      else if (last != PIPSUM_NOWHERE && may_include (self, last, i))
        pipsum_draft_suspect (self, PIPSUM_FIELD (i), PIPSUM_ASK_OVERLAP);
      last = self->roles->fields[i] == COUNTS ? i : last;
    }
  return pipsum_roles_find (self->roles, COUNTS, 0);
}

/* How much @field looks like the scores of a table of counts; 0 for not at all. */
static int
rank_scores (const PipsumSurvey *survey, guint field, gboolean counts_headed)
{
  const PipsumField *it = &survey->fields[field];
  const gboolean said = it->word == PIPSUM_WORD_SCORE || it->unit == PIPSUM_UNIT_SCORE;
  const gboolean hinted =
      counts_headed && (it->word >= PIPSUM_WORD_SCORE || it->word == PIPSUM_WORD_TOTAL);
  /* Read across, the corner may say what the lines below are. */
  const gboolean corner = survey->across && field == survey->key;

  if (it->n_wholes == 0 || field < survey->key || it->unit >= PIPSUM_UNIT_COUNT
      || (survey->across && !it->ordered && !counts_headed))
    return 0;
  if (!said && !hinted
      && (!PIPSUM_IS_MOST (it->n_scores, it->n_wholes) || (survey->across && !corner)
          || !(it->word == PIPSUM_WORD_NONE || it->word > PIPSUM_WORD_SCORE
               || (it->word == PIPSUM_WORD_SERIAL ? counts_headed : corner && it->counts_up))))
    return 0;
  return 1 + 8 * said + 4 * it->striking + 2 * hinted + it->ordered;
}

/* Also finds the further fields of scores of a table in parts, and running numbers. */
static void
place_scores (PipsumDraft *self, guint scores)
{
  const PipsumField *first = &self->fields[scores], *last = first;

  for (guint i = 0; i < self->survey->n_fields; i++)
    {
      const PipsumField *it = &self->fields[i];
      const gboolean again =
          first->heading->kind == PIPSUM_CELL_WORD
              ? pipsum_cell_has_same_text (first->heading, it->heading)
              : it->counts_up && it->n_wholes > 2
                    && (it->first == last->last + 1 || (it->striking && it->first == first->first));

      if (i == scores || (i > scores + 1 && it->n_wholes > 0 && again))
        self->roles->fields[i] = PIPSUM_ROLE_SCORES, last = it;
      else if (it->counts_up && it->first <= 1 && !it->named
               && ((it->n_wholes > 2 && !first->ordered)
                   || (i < scores && it->word != PIPSUM_WORD_COUNT
                       && (it->heading->length == 0 || it->striking))))
        pipsum_reading_leave_field (self->reading, i, PIPSUM_REASON_INDEX);
    }
}

/* With no heading or order to go by, the scores must all differ. Even then only two bare columns,
 * or scores that count up at the start, pass for counts without a question. */
static gboolean
weigh_unmarked (PipsumDraft *self, guint scores, guint counts)
{
  const PipsumSurvey *survey = self->survey;
  const PipsumField *it = &self->fields[scores];
  const gboolean leading =
      scores == survey->first_field && it->counts_up && it->n_wholes >= MIN (3, survey->n_scores);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_double_hash, g_double_equal);

  for (guint row = 0; row < survey->body->len; row++)
    g_hash_table_add (seen, (gpointer) &PIPSUM_AT (survey, row, scores)->value);
  if (!leading && (survey->across || survey->n_fields > 2))
    self->reading->evidence = -PIPSUM_EVIDENCE_ORDER;
  if (!self->asked && (self->reading->evidence < 0 || (survey->header != NULL && !it->ordered)))
    pipsum_draft_doubt (self, PIPSUM_FIELD (counts), PIPSUM_ASK_COUNTS);
  return self->asked || (it->n_wholes > 1 && g_hash_table_size (seen) == survey->body->len);
}

/* How many fields of counts there are, if all hold as many rolls as @first does; otherwise 0. */
static guint
count_even_groups (const PipsumDraft *self, guint first)
{
  PIPSUM_FOR_ROLE (i, self->roles, COUNTS)
    if (self->fields[i].sum != self->fields[first].sum)
      return 0;
  return pipsum_roles_count (self->roles, COUNTS);
}

/* Where the scores start again with twice the rolls, those may include the ones before. */
static void
doubt_later_tables (PipsumDraft *self, guint scores, guint counts)
{
  const GPtrArray *body = self->survey->body;
  double sum = 0, before = 0;

  for (guint row = 0, start = 0; row < body->len && !self->survey->records_chosen; row++)
    {
      if (PIPSUM_AT (self->survey, row, scores)->value == self->fields[scores].first)
        start = row, before = sum, sum = 0;
      sum += PIPSUM_AT (self->survey, row, counts)->value;
      if (before == 0 || sum < 2 * before || !self->fields[scores].striking)
        continue;
      pipsum_draft_doubt (self, PIPSUM_RECORD (((PipsumRecord *) body->pdata[start])->index),
                          PIPSUM_ASK_OVERLAP);
      for (; start <= row; start++)
        pipsum_roles_tick (self->roles, ((PipsumRecord *) body->pdata[start])->index, FALSE);
      start = row;
    }
}

/* Scores and counts by turns, as in a printed dictionary. */
static gboolean
alternate (PipsumDraft *self)
{
  guint n_placed = 0;

  PIPSUM_FOR_ROLE (i, self->roles, COUNTS)
    self->roles->fields[i] = n_placed++ % 2 == 0 ? PIPSUM_ROLE_SCORES : COUNTS;
  self->reading->evidence = self->survey->table->keyed ? 2 * PIPSUM_EVIDENCE_HEADING : 0;
  return !self->survey->across && n_placed > 0 && n_placed % 2 == 0;
}

gboolean
pipsum_draft_counts (PipsumDraft *self)
{
  const PipsumSurvey *survey = self->survey;
  const PipsumField *it;
  gboolean headed;
  guint scores = 0, counts;

  if (pipsum_draft_export (self))
    return TRUE;
  pipsum_draft_sift (self, COUNTS);
  if (survey->table->keyed || (survey->table->n_bracketed == 2 && survey->n_fields > 3))
    return alternate (self);
  headed = pipsum_draft_count_headed (self, COUNTS, PIPSUM_WORD_COUNT)
               + pipsum_draft_count_headed (self, COUNTS, PIPSUM_WORD_TALLY)
           > 0;
  for (guint i = 0; i < survey->n_fields; i++)
    scores = rank_scores (survey, i, headed) > rank_scores (survey, scores, headed) ? i : scores;
  it = &self->fields[scores];
  if (rank_scores (survey, scores, headed) == 0)
    return FALSE;
  place_scores (self, scores);
  counts = weed (self);
  if (counts == PIPSUM_NOWHERE || self->fields[counts].n_numbers > 2 * it->n_numbers)
    return FALSE;

  doubt_later_tables (self, scores, counts);
  PIPSUM_FOR_ROLE (i, self->roles, COUNTS)
    if (survey->table->separator == PIPSUM_SEPARATOR_SPACES
        && self->fields[i].n_numbers < it->n_numbers && (survey->across || i != counts))
      pipsum_draft_suspect (
          self, PIPSUM_FIELD (i),
          N_ ("Which counts are missing from %s? Spaces do not show that: write 0 for none."));
  headed = self->fields[counts].word == PIPSUM_WORD_COUNT
           || self->fields[counts].word == PIPSUM_WORD_TALLY
           || ((it->word == PIPSUM_WORD_SCORE || it->unit == PIPSUM_UNIT_SCORE)
               && self->fields[counts].word != PIPSUM_WORD_SCORE
               && (it->striking || (it->ordered && survey->key == survey->first_field)));
  self->reading->evidence =
      PIPSUM_EVIDENCE_HEADING * headed
      + (PIPSUM_EVIDENCE_ORDER + (count_even_groups (self, counts) > 1)) * it->striking;
  return headed || it->striking || weigh_unmarked (self, scores, counts);
}

gboolean
pipsum_draft_bare_counts (PipsumDraft *self)
{
  const PipsumSurvey *survey = self->survey;
  const gboolean complete = survey->body->len == survey->n_scores;
  gboolean headed;
  guint first;

  pipsum_draft_sift (self, COUNTS);
  first = weed (self);
  if (first == PIPSUM_NOWHERE
      || (self->fields[survey->key].striking && self->fields[survey->key].counts_up))
    return FALSE;
  headed = self->fields[first].word == PIPSUM_WORD_COUNT
           || self->fields[first].word == PIPSUM_WORD_TALLY;
  self->reading->evidence = !complete || survey->n_scores < 3 ? -PIPSUM_EVIDENCE_HEADING
                            : headed                          ? PIPSUM_EVIDENCE_ORDER
                                     : -(count_even_groups (self, first) == 0);
  /* Numbers that could mostly be scores may be rolls, with a slip among them. */
  if (!self->asked && self->reading->evidence <= 0
      && (self->reading->evidence < 0
          || 2 * self->fields[first].n_scores > self->fields[first].n_wholes))
    pipsum_draft_doubt (self, PIPSUM_FIELD (first), PIPSUM_ASK_COUNTS);
  return complete || (!survey->across && (headed || self->asked));
}
