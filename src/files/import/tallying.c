#include "files/import/tallying.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/base/error.h"
#include "experiment/counter.h"

#define THOUSAND 1000

typedef struct
{
  const PipsumRoles *roles;
  const PipsumDistribution *distribution;
  const PipsumRoll *roll;
  PipsumSpot *fault;
  GError **error;
  PipsumGrouping *grouping; /* may be NULL */

  gboolean has_counts;
  guint first_scores;
  GArray *dice; /* the fields of dice */
  gint64 *faces;

  const PipsumRecord *record;
  gsize n_records; /* so far, for counts that have no scores beside them */
  PipsumCounter *counter;
  guint64 n_rolls;
} Tallying;

gboolean
pipsum_is_score (const PipsumDistribution *distribution, double value)
{
  const PipsumRange score = PIPSUM_RANGE ((gint64) value, (gint64) value);

  return pipsum_distribution_find_rows (distribution, score, NULL) > 0;
}

static int
compare_face (const void *value, const void *face)
{
  const double left = *(const double *) value, right = ((const PipsumFace *) face)->value;

  return (left > right) - (left < right);
}

gboolean
pipsum_is_face (const PipsumDice *dice, double value)
{
  return bsearch (&value, dice->faces, dice->n_faces, sizeof (PipsumFace), compare_face) != NULL;
}

/* In @format, "%1$u" is the line and "%2$s" the cell. */
static gboolean
fail (const Tallying *self, guint field, const char *format)
{
  const PipsumCell *cell = pipsum_record_get (self->record, field);
  g_autofree char *text = pipsum_cell_dup_excerpt (cell);
  g_autofree char *line =
      g_strdup_printf ("%u", 1 + (self->roles->across ? field : self->record->index));
  g_autoptr (GString) message = g_string_new (
      cell->kind == PIPSUM_CELL_EMPTY ? _ ("Line %1$u has an empty cell where a number is needed.")
      : !PIPSUM_IS_WHOLE (cell)       ? _ ("Line %1$u has “%2$s”, which is not a whole number.")
      : cell->kind == PIPSUM_CELL_DOUBTFUL
          ? _ ("Line %1$u has “%2$s”, where the mark could be a decimal point or could group "
               "thousands. Write the number without it.")
          : format);

  g_string_replace (message, "%1$u", line, 1);
  g_string_replace (message, "%2$s", text, 1);
  *self->fault = (PipsumSpot){ field, self->record->index };
  g_set_error_literal (self->error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, message->str);
  return FALSE;
}

/* All rolls pass through here. */
static gboolean
add (Tallying *self, guint field, gint64 score, guint64 count)
{
  if (!pipsum_tally_check_room (self->n_rolls, count, self->error))
    return FALSE;
  *pipsum_counter_at (self->counter, score) += count;
  self->n_rolls += count;
  if (self->grouping != NULL)
    pipsum_grouping_add (self->grouping, field, score, count);
  return TRUE;
}

/* The score is in @field, and @count comes from @source. */
static gboolean
add_score (Tallying *self, guint field, guint source, guint64 count)
{
  const PipsumCell *cell = pipsum_record_get (self->record, field);
  const gboolean plain = pipsum_is_score (self->distribution, cell->value);
  const gboolean grouped = cell->kind == PIPSUM_CELL_DOUBTFUL
                           && pipsum_is_score (self->distribution, cell->value * THOUSAND);

  if (!PIPSUM_IS_WHOLE (cell) || cell->unit >= PIPSUM_UNIT_COUNT || plain == grouped)
    return fail (self, field, _ ("Line %1$u has %2$s, which these dice cannot make."));
  return add (self, source, (gint64) cell->value * (grouped ? THOUSAND : 1), count);
}

static gboolean
add_count (Tallying *self, guint field, guint owner)
{
  const PipsumCell *cell = &self->record->cells[field];
  const guint64 count = (guint64) MAX (cell->value, 0);

  if (cell->kind != PIPSUM_CELL_WHOLE || cell->value < 0 || cell->unit == PIPSUM_UNIT_SCORE)
    return fail (self, field, _ ("Line %1$u has %2$s, which cannot be a count."));
  if (owner == PIPSUM_NOWHERE)
    return self->n_records >= pipsum_distribution_get_n_rows (self->distribution)
           || add (self, field, pipsum_distribution_get_sum (self->distribution, self->n_records),
                   count);
  /* A table in two halves may end with its total, on a line that the first half needs. */
  if (owner != self->first_scores && count == self->n_rolls
      && !PIPSUM_IS_NUMBER (pipsum_record_get (self->record, owner)))
    return TRUE;
  return count == 0 || add_score (self, owner, field, count);
}

/* @fields has one for each die. If all are empty, the line was prepared but not filled in. */
static gboolean
add_throw (Tallying *self, const guint *fields)
{
  guint n = 0;

  while (pipsum_record_get (self->record, fields[n])->kind == PIPSUM_CELL_EMPTY)
    if (++n == pipsum_roll_get_n_dice (self->roll))
      return TRUE;

  n = 0;
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (self->roll); dice != NULL;
       dice = dice->next)
    for (guint i = 0; i < dice->count; i++, n++)
      {
        const PipsumCell *cell = pipsum_record_get (self->record, fields[n]);

        if (!PIPSUM_IS_WHOLE (cell) || !pipsum_is_face (dice, cell->value))
          return fail (self, fields[n], _ ("Line %1$u has %2$s, which is not a face of that die."));
        self->faces[n] = (gint64) cell->value;
      }
  return add (self, fields[0], pipsum_roll_score (self->roll, self->faces, NULL), 1);
}

static gboolean
add_record (Tallying *self)
{
  const PipsumRecord *record = self->record;
  const guint *dice = (const guint *) self->dice->data;
  const guint n_dice = pipsum_roll_get_n_dice (self->roll);

  for (guint i = 0, owner = self->first_scores; i < record->n_cells; i++)
    {
      const PipsumRole role = self->roles->fields[i];

      owner = role == PIPSUM_ROLE_SCORES ? i : owner;
      if (record->cells[i].kind != PIPSUM_CELL_EMPTY
          && ((role == PIPSUM_ROLE_COUNTS && !add_count (self, i, owner))
              || (role == PIPSUM_ROLE_SCORES && !self->has_counts && !add_score (self, i, i, 1))))
        return FALSE;
    }
  for (guint i = 0; i < self->dice->len && dice[i] < record->n_cells; i += n_dice)
    if (!add_throw (self, dice + i))
      return FALSE;
  self->n_records++;
  return TRUE;
}

PipsumTally *
pipsum_tally_grid (const PipsumGrid *table, const PipsumRoles *roles,
                   const PipsumDistribution *distribution, PipsumGrouping *grouping,
                   PipsumSpot *fault, PipsumProgress *progress, GError **error)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  const guint n_dice = pipsum_roll_get_n_dice (roll);
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (table, roles->across, progress);
  g_autoptr (PipsumCounter) counter =
      pipsum_counter_new (pipsum_distribution_get_span (distribution));
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree gint64 *faces = g_new (gint64, roles->n_fields);
  Tallying self = { roles, distribution,      roll, fault, error, grouping, .dice = dice,
                    faces, .counter = counter };

  *fault = PIPSUM_FIELD (PIPSUM_NOWHERE);
  self.has_counts = pipsum_roles_count (roles, PIPSUM_ROLE_COUNTS) > 0;
  self.first_scores = pipsum_roles_find (roles, PIPSUM_ROLE_SCORES, 0);
  PIPSUM_FOR_ROLE (i, roles, PIPSUM_ROLE_DIE)
    g_array_append_val (dice, i);
  if (dice->len > 0 && (n_dice == 0 || dice->len % n_dice != 0))
    {
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                   ngettext ("This roll has %u die, and needs a column for it.",
                             "This roll has %u dice, and needs a column for each.", n_dice),
                   n_dice);
      return NULL;
    }

  while ((self.record = pipsum_cursor_next (cursor)) != NULL)
    {
      if (grouping != NULL)
        pipsum_grouping_begin_record (grouping, self.record);
      if (pipsum_roles_is_ticked (roles, self.record->index) && !add_record (&self))
        return NULL;
    }
  if (!pipsum_progress_check (progress, error))
    return NULL;
  if (self.n_rolls > 0
      && (!self.has_counts || self.first_scores != PIPSUM_NOWHERE
          || self.n_records == pipsum_distribution_get_n_rows (distribution)))
    return pipsum_counter_dup_tally (counter);
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                       self.n_rolls == 0 ? _ ("No rolls were found.")
                                         : _ ("These counts have no scores beside them, and there "
                                              "is not exactly one for each possible score."));
  return NULL;
}
