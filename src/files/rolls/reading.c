#include "files/rolls/reading.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/rolls/attempt.h"

typedef struct
{
  PipsumLayout layout;
  void (*run) (PipsumAttempt *attempt);
} Shape;

/* The most particular first, since one that is certain ends the search. */
static const Shape shapes[] = {
  { PIPSUM_LAYOUT_COUNTS, pipsum_attempt_across },
  { PIPSUM_LAYOUT_COUNTS, pipsum_attempt_counts },
  { PIPSUM_LAYOUT_DICE, pipsum_attempt_dice },
  { PIPSUM_LAYOUT_ROLLS, pipsum_attempt_rolls },
};

/* The readings that fit so far, and the failure of the one that got furthest. */
typedef struct
{
  GPtrArray *readings;
  GError *error;
  guint line;
} Findings;

void
pipsum_reading_free (PipsumReading *self)
{
  g_clear_pointer (&self->tally, pipsum_tally_free);
  g_free (self->description);
  g_free (self->roles);
  g_free (self);
}

static void
attempt_shape (PipsumAttempt *attempt, const Shape *shape)
{
  g_autoptr (PipsumCounter) counter =
      pipsum_counter_new (pipsum_distribution_get_span (attempt->distribution));

  attempt->reading = g_new0 (PipsumReading, 1);
  attempt->reading->layout = shape->layout;
  attempt->reading->n_columns = pipsum_record_get_n_columns (attempt->record);
  attempt->reading->roles = g_new0 (PipsumRole, attempt->reading->n_columns);

  attempt->counter = counter;
  shape->run (attempt);
  attempt->counter = NULL;
}

static gboolean
has_tally (const Findings *self, const PipsumTally *tally)
{
  for (guint i = 0; i < self->readings->len; i++)
    if (pipsum_tally_equal (((const PipsumReading *) self->readings->pdata[i])->tally, tally))
      return TRUE;
  return FALSE;
}

/* Takes the reading and the error of @attempt. */
static void
take_attempt (Findings *self, const PipsumAttempt *attempt)
{
  g_autoptr (PipsumReading) reading = attempt->reading;
  g_autoptr (GError) error = attempt->error;

  if (attempt->certain)
    g_ptr_array_set_size (self->readings, 0);

  if (reading->tally != NULL && !has_tally (self, reading->tally))
    g_ptr_array_add (self->readings, g_steal_pointer (&reading));
  else if (error != NULL && (attempt->certain || attempt->line >= self->line))
    {
      g_clear_error (&self->error);
      self->error = g_steal_pointer (&error);
      self->line = attempt->line;
    }
}

static const char *
explain_no_shape (PipsumLayout layout, int column)
{
  if (layout == PIPSUM_LAYOUT_COUNTS)
    return _ ("Counts need a column or a row of sums, and the counts beside it.");
  if (layout == PIPSUM_LAYOUT_DICE && column != PIPSUM_ANY_COLUMN)
    return _ ("Dice are read from a column each, so one column cannot be chosen.");
  return _ ("No column looks like rolls or counts. Choose the layout and the column.");
}

GPtrArray *
pipsum_record_read (const PipsumRecord *record, const PipsumDistribution *distribution,
                    PipsumLayout layout, int column, PipsumProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (GError) failure = NULL;
  Findings findings = { NULL };

  g_return_val_if_fail (column >= PIPSUM_ANY_COLUMN, NULL);
  g_return_val_if_fail (column < (int) pipsum_record_get_n_columns (record), NULL);

  findings.readings = readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_reading_free);
  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++)
    {
      PipsumAttempt attempt = { record, distribution, layout != PIPSUM_LAYOUT_ANY, column,
                                progress };

      if (attempt.forced && shape->layout != layout)
        continue;
      attempt_shape (&attempt, shape);
      take_attempt (&findings, &attempt);
      if (attempt.certain)
        break;
    }

  failure = findings.error;
  if (!pipsum_progress_check (progress, error))
    return NULL;
  if (readings->len > 0)
    return g_steal_pointer (&readings);

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                         explain_no_shape (layout, column));
  return NULL;
}

const char *
pipsum_layout_get_key (PipsumLayout layout)
{
  static const char *const keys[] = {
    [PIPSUM_LAYOUT_ANY] = "any",
    [PIPSUM_LAYOUT_COUNTS] = "counts",
    [PIPSUM_LAYOUT_ROLLS] = "rolls",
    [PIPSUM_LAYOUT_DICE] = "dice",
  };

  return keys[layout];
}

const char *
pipsum_role_get_label (PipsumRole role)
{
  /* Translators: what a column of an imported file is taken to hold. */
  static const char *const labels[] = {
    [PIPSUM_ROLE_IGNORED] = NC_ ("column", "Not used"),
    [PIPSUM_ROLE_SUMS] = NC_ ("column", "Sums"),
    [PIPSUM_ROLE_COUNTS] = NC_ ("column", "Counts"),
    [PIPSUM_ROLE_ROLLS] = NC_ ("column", "Rolls"),
    [PIPSUM_ROLE_DIE] = NC_ ("column", "Die"),
    [PIPSUM_ROLE_TOTAL] = NC_ ("column", "Total"),
  };

  return g_dpgettext2 (NULL, "column", labels[role]);
}
