/* Which fields are single rolls, or the dice of a roll. */

#include "files/import/propose/private.h"

#define ROLLS PIPSUM_ROLE_SCORES
#define DIE PIPSUM_ROLE_DIE
/* Fewer rows may count up, or add up, by chance: in the first field, and in any. */
#define MIN_ROWS 3
#define MIN_ROWS_ANYWHERE 5
/* The logarithm of a chance too small to put down to luck. */
#define LOG_UNLIKELY (-5)

#define SAYS_ROLLS(it) ((it)->word == PIPSUM_WORD_SCORE || (it)->word == PIPSUM_WORD_RESULT)

static gboolean
is_index (const PipsumSurvey *survey, guint field, gboolean after_index)
{
  const PipsumField *it = &survey->fields[field];

  if (it->named || it->word == PIPSUM_WORD_SCORE || it->unit != PIPSUM_UNIT_NONE || !it->counts_up
      || (survey->across && field != survey->key && !after_index))
    return FALSE;
  if (it->first > 1 || field != survey->key)
    return it->n_wholes >= MIN_ROWS_ANYWHERE
           && (it->first <= 1 || after_index || !PIPSUM_IS_MOST (it->n_scores, it->n_wholes));
  return it->n_wholes >= MIN_ROWS || it->word != PIPSUM_WORD_NONE;
}

/* Gives @role to the fields, but not to running numbers so long as @n_needed are left. Without
 * such numbers there is no sign that a table runs across, and this returns FALSE. */
static gboolean
sift (PipsumDraft *self, PipsumRole role, guint n_needed)
{
  const PipsumSurvey *survey = self->survey;
  gboolean found = FALSE, striking = FALSE, headed = FALSE, sure = FALSE;

  pipsum_draft_sift (self, role);
  for (guint i = 0; i < survey->n_fields; i++)
    {
      const PipsumField *it = &self->fields[i];

      if (is_index (survey, i, found)
          && (!it->wanted || pipsum_roles_count (self->roles, role) > n_needed))
        pipsum_reading_leave_field (self->reading, i, PIPSUM_REASON_INDEX);
      if (self->roles->fields[i] == role)
        sure |= headed && SAYS_ROLLS (it);
      else if (self->reading->reasons[i] == PIPSUM_REASON_INDEX)
        found = TRUE, striking |= it->striking, headed |= it->word != PIPSUM_WORD_NONE;
    }
  self->reading->evidence = PIPSUM_EVIDENCE_HEADING * sure + PIPSUM_EVIDENCE_ORDER * striking;
  return found || !survey->across || survey->hints->direction == PIPSUM_WAY_ACROSS
         || survey->table->n_columns > PIPSUM_MAX_COLUMNS;
}

/* Whether it is headed otherwise than the rest, too steady, or keeps too low or too high. */
static gboolean
is_unlike_rolls (const PipsumDraft *self, guint field)
{
  const PipsumField *it = &self->fields[field];
  const PipsumRange range = PIPSUM_RANGE ((gint64) it->min, (gint64) it->max);

  return it->word == PIPSUM_WORD_COUNT || it->striking
         || (it->steady && it->n_wholes > 2 * MIN_ROWS_ANYWHERE)
         || (field > 0 && it[-1].n_words > 0 && 2 * it->n_wholes < self->survey->body->len)
         || (!SAYS_ROLLS (it)
             && pipsum_draft_count_headed (self, ROLLS, PIPSUM_WORD_SCORE)
                        + pipsum_draft_count_headed (self, ROLLS, PIPSUM_WORD_RESULT)
                    > 0)
         || ((it->n_scores > 0 || self->survey->header != NULL) && it->n_wholes > 1
             && it->n_wholes * pipsum_distribution_get_log (self->survey->distribution, range)
                    < LOG_UNLIKELY);
}

gboolean
pipsum_draft_rolls (PipsumDraft *self)
{
  const PipsumSurvey *survey = self->survey;
  guint n_used = 0, n_numbered = 0, last = 0;

  /* Over a long list, "Frequency of each score" is only a title. */
  if (!sift (self, ROLLS, 1)
      || (!self->asked && pipsum_draft_count_headed (self, ROLLS, PIPSUM_WORD_COUNT) > 0
          && survey->body->len <= survey->n_scores))
    return FALSE;
  pipsum_draft_weed (self, ROLLS, is_unlike_rolls);

  /* Numbers along the top are those of the throws only if they start at 1. */
  PIPSUM_FOR_ROLE (i, self->roles, ROLLS)
    {
      const PipsumCell *heading = self->fields[last = i].heading;

      n_used++;
      n_numbered += heading->value == n_used && heading->unit == PIPSUM_UNIT_NONE;
      if (PIPSUM_IS_WHOLE (heading) && n_numbered < n_used && n_used > 1 && !self->asked)
        pipsum_draft_doubt (self, PIPSUM_FIELD (i), PIPSUM_ASK_COUNTS);
    }
  if (n_numbered > 2 && n_numbered == survey->n_scores)
    self->reading->evidence = MAX (self->reading->evidence, PIPSUM_EVIDENCE_ORDER);
  /* A heading for each score, over the lines of groups, may name the faces. */
  else if (n_used == survey->n_scores && n_used > MIN_ROWS && survey->key > 0 && !self->asked
           && self->reading->evidence == 0 && self->fields[last].heading->length > 0
           && self->fields[last].word != PIPSUM_WORD_RESULT)
    self->reading->evidence = -PIPSUM_EVIDENCE_ORDER;
  else if (self->reading->doubt == NULL && n_used == 1 && SAYS_ROLLS (&self->fields[last]))
    self->reading->evidence += PIPSUM_EVIDENCE_SLIGHT;
  else if (self->reading->doubt == NULL
           && self->fields[survey->n_fields - 1].word == PIPSUM_WORD_TOTAL)
    self->reading->evidence = MAX (self->reading->evidence, PIPSUM_EVIDENCE_SLIGHT);
  /* The scores of a table of theory are no rolls. */
  return n_used > 1
         || (n_used == 1
             && (self->asked || survey->fields_chosen || survey->n_fields == 1
                 || !self->fields[last].counts_up
                 || self->fields[last].n_wholes < MIN_ROWS_ANYWHERE));
}

/* The first row in which @field is not the score of @dice, or else PIPSUM_NOWHERE. */
static guint
find_wrong_score (const PipsumSurvey *survey, guint field, const guint *dice, double *score)
{
  g_autofree gint64 *faces = g_new (gint64, pipsum_roll_get_n_dice (survey->roll));

  for (guint row = 0; row < survey->body->len; row++)
    {
      gboolean thrown = PIPSUM_AT (survey, row, field)->kind != PIPSUM_CELL_EMPTY;
      guint n = 0;

      for (const PipsumDice *it = pipsum_roll_get_first_dice (survey->roll); it != NULL;
           it = it->next)
        for (guint i = 0; i < it->count; i++, n++)
          {
            faces[n] = (gint64) PIPSUM_AT (survey, row, dice[n])->value;
            thrown &=
                PIPSUM_IS_WHOLE (PIPSUM_AT (survey, row, dice[n])) && pipsum_is_face (it, faces[n]);
          }
      *score = thrown ? pipsum_roll_score (survey->roll, faces, NULL) : 0;
      if (thrown && *score != PIPSUM_AT (survey, row, field)->value)
        return row;
    }
  return PIPSUM_NOWHERE;
}

/* Accounts for @field, which stands beside @dice. Says whether it is their score beyond doubt. */
static gboolean
leave_beside_dice (PipsumDraft *self, guint field, const guint *dice)
{
  const PipsumField *it = &self->fields[field];
  double score = 0;
  const guint row = find_wrong_score (self->survey, field, dice, &score);

  pipsum_reading_leave_field (self->reading, field,
                              row == PIPSUM_NOWHERE ? PIPSUM_REASON_TOTAL : PIPSUM_REASON_NO_DIE);
  if (row != PIPSUM_NOWHERE && (it->word == PIPSUM_WORD_TOTAL || it->word == PIPSUM_WORD_SCORE))
    pipsum_draft_suspect_total (self, field, row, score);
  else if (row != PIPSUM_NOWHERE && (!self->asked || it->n_faces == it->n_wholes))
    pipsum_draft_suspect (self, PIPSUM_FIELD (field), PIPSUM_ASK_WHAT);
  return row == PIPSUM_NOWHERE && it->n_wholes >= MIN_ROWS;
}

gboolean
pipsum_draft_dice (PipsumDraft *self)
{
  const PipsumSurvey *survey = self->survey;
  const guint n_dice = pipsum_roll_get_n_dice (survey->roll);
  const gboolean likely = sift (self, DIE, n_dice);
  const guint n_headed = pipsum_draft_count_headed (self, DIE, PIPSUM_WORD_DIE);
  const gboolean one_score = pipsum_draft_count_headed (self, DIE, PIPSUM_WORD_SCORE) == 1;
  const gboolean headed = n_dice > 0 && n_headed > 0 && n_headed % n_dice == 0;
  const gboolean marked = headed || survey->table->n_bracketed == n_dice;
  g_autofree guint *dice = g_new0 (guint, survey->n_fields);
  guint n_found = 0, n_passed = 0;
  gboolean totalled = FALSE;

  if (self->asked
      && (survey->hints->columns != NULL || pipsum_roles_count (self->roles, DIE) <= n_dice))
    return likely || headed;
  PIPSUM_FOR_ROLE (i, self->roles, DIE)
    {
      const PipsumField *it = &self->fields[i];

      if (headed ? it->word == PIPSUM_WORD_DIE
                 : PIPSUM_IS_MOST (it->n_faces, it->n_wholes) && it->word != PIPSUM_WORD_TOTAL
                       && it->word != PIPSUM_WORD_COUNT
                       && !(it->word == PIPSUM_WORD_SCORE && one_score))
        dice[n_found++] = i;
    }
  /* The faces of a single die are a list of rolls. */
  if (n_dice == 0 || n_found < n_dice || !(likely || headed) || (n_dice == 1 && !self->asked)
      || (survey->fields_chosen && n_found < pipsum_roles_count (self->roles, DIE)
          && !survey->across))
    return FALSE;

  n_found = marked || survey->fields_chosen ? n_found - n_found % n_dice : n_dice;
  PIPSUM_FOR_ROLE (i, self->roles, DIE)
    if (n_passed < n_found && dice[n_passed] == i)
      n_passed++;
    else
      totalled |= leave_beside_dice (self, i, dice + (MAX (n_passed / n_dice, 1) - 1) * n_dice);
  if (n_dice < 4 && !survey->fields_chosen
      && pipsum_word_names_other_dice (self->fields[dice[n_dice - 1]].heading, survey->roll))
    pipsum_draft_doubt (self, PIPSUM_FIELD (dice[n_dice - 1]), PIPSUM_ASK_DICE);
  self->reading->evidence += marked * (PIPSUM_EVIDENCE_HEADING + PIPSUM_EVIDENCE_SLIGHT)
                             + totalled * PIPSUM_EVIDENCE_ORDER;
  return TRUE;
}
