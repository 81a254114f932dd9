#include "model/experiment/import.h"

#include "files/load.h"

/* How far the work has come. A job fills in what is missing. */
typedef struct
{
  GObject *origin;
  GCancellable *loading;
  PipsumDistribution *distribution;
  PipsumSeparator separator;
  PipsumWay direction;

  GBytes *bytes;
  PipsumGrid *table;
  PipsumReading *reading;
  PipsumGroups *groups; /* of the reading's tally */
  gboolean crowded;
} State;

struct _PipsumImport
{
  GObject parent_instance;

  PipsumRunner *runner;
  State *state;
  GError *error;
  gboolean awaited;
};

G_DEFINE_FINAL_TYPE (PipsumImport, pipsum_import, G_TYPE_OBJECT)

static guint changed_signal;

static State *
state_copy (const State *self)
{
  const State copy = {
    g_object_ref (self->origin),
    g_object_ref (self->loading),
    pipsum_distribution_ref (self->distribution),
    self->separator,
    self->direction,
    self->bytes != NULL ? g_bytes_ref (self->bytes) : NULL,
    self->table != NULL ? pipsum_grid_ref (self->table) : NULL,
    self->reading != NULL ? pipsum_reading_copy (self->reading) : NULL,
  };

  return g_memdup2 (&copy, sizeof copy);
}

static void
state_free (gpointer data)
{
  State *self = data;

  g_object_unref (self->origin);
  g_object_unref (self->loading);
  pipsum_distribution_unref (self->distribution);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->table, pipsum_grid_unref);
  g_clear_pointer (&self->reading, pipsum_reading_free);
  g_clear_pointer (&self->groups, pipsum_groups_unref);
  g_free (self);
}

static gboolean
propose (State *self, PipsumProgress *progress, GError **error)
{
  const PipsumHints hints = { PIPSUM_LAYOUT_ANY, self->direction };
  g_autoptr (GPtrArray) readings =
      pipsum_propose (self->table, self->distribution, &hints, progress, error);

  self->reading = readings != NULL ? g_ptr_array_steal_index (readings, 0) : NULL;
  if (readings != NULL)
    pipsum_propose_labels (self->reading, self->table);
  return readings != NULL;
}

/* A proposal comes with its result, but without groups. */
static void
tally (State *self, PipsumProgress *progress)
{
  PipsumReading *reading = self->reading;
  g_autoptr (PipsumGrouping) grouping = pipsum_propose_grouping (reading);

  if (reading->error != NULL || (reading->tally != NULL && grouping == NULL))
    return;
  g_clear_pointer (&reading->tally, pipsum_tally_free);
  reading->tally = pipsum_tally_grid (self->table, reading->roles, self->distribution, grouping,
                                      &reading->fault, progress, &reading->error);
  if (reading->tally != NULL && grouping != NULL)
    self->groups = pipsum_grouping_dup_groups (grouping, &self->crowded);
}

static gpointer
work (gpointer input, PipsumProgress *progress, GError **error)
{
  State *self = input;

  if (self->bytes == NULL)
    self->bytes = G_IS_FILE (self->origin)
                      ? pipsum_load_file (G_FILE (self->origin), self->loading, error)
                      : pipsum_load_stream (G_INPUT_STREAM (self->origin), self->loading, error);
  if (self->bytes != NULL && self->table == NULL)
    self->table = pipsum_grid_new (self->bytes, self->separator, progress, error);

  if (self->reading == NULL && (self->table == NULL || !propose (self, progress, error)))
    return NULL;
  tally (self, progress);
  return self;
}

static void
on_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumImport *self = owner;
  State *done = input;
  const State old = *self->state;

  /* The job frees the old state. */
  *self->state = *done;
  *done = old;
  self->error = error != NULL ? g_error_copy (error) : NULL;
  self->awaited = FALSE;
  if (old.distribution != self->state->distribution)
    pipsum_import_set_distribution (self, old.distribution);
  else
    g_signal_emit (self, changed_signal, 0);
}

static void
start (PipsumImport *self)
{
  static const PipsumJobType job = { work, on_done, state_free };

  g_clear_error (&self->error);
  self->awaited = TRUE;
  pipsum_runner_submit (self->runner, &job, state_copy (self->state));
  g_signal_emit (self, changed_signal, 0);
}

static void
pipsum_import_dispose (GObject *object)
{
  PipsumImport *self = PIPSUM_IMPORT (object);

  if (self->state != NULL)
    g_cancellable_cancel (self->state->loading);
  g_clear_pointer (&self->runner, pipsum_runner_close);
  pipsum_runner_discard (g_steal_pointer (&self->state), state_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (pipsum_import_parent_class)->dispose (object);
}

static void
pipsum_import_class_init (PipsumImportClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pipsum_import_dispose;
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pipsum_import_init (PipsumImport *self)
{
  self->runner = pipsum_runner_new (self);
}

PipsumImport *
pipsum_import_new (GObject *origin, const PipsumDistribution *distribution)
{
  PipsumImport *self = g_object_new (PIPSUM_TYPE_IMPORT, NULL);
  const State state = { g_object_ref (origin), g_cancellable_new (),
                        pipsum_distribution_ref (distribution), PIPSUM_SEPARATOR_ANY,
                        PIPSUM_WAY_ANY };

  self->state = g_memdup2 (&state, sizeof state);
  start (self);
  return self;
}

PipsumRunner *
pipsum_import_get_runner (PipsumImport *self)
{
  return self->runner;
}

const PipsumDistribution *
pipsum_import_get_distribution (PipsumImport *self)
{
  return self->state->distribution;
}

gboolean
pipsum_import_is_loaded (PipsumImport *self)
{
  return self->state->bytes != NULL;
}

const PipsumGrid *
pipsum_import_get_table (PipsumImport *self)
{
  return self->state->reading != NULL ? self->state->table : NULL;
}

const PipsumReading *
pipsum_import_get_reading (PipsumImport *self)
{
  return self->state->reading;
}

const PipsumTally *
pipsum_import_get_tally (PipsumImport *self)
{
  return self->state->reading != NULL && !self->awaited ? self->state->reading->tally : NULL;
}

const PipsumGroups *
pipsum_import_get_groups (PipsumImport *self)
{
  return pipsum_import_get_tally (self) != NULL ? self->state->groups : NULL;
}

gboolean
pipsum_import_is_crowded (PipsumImport *self)
{
  return pipsum_import_get_tally (self) != NULL && self->state->crowded;
}

const char *
pipsum_import_get_trouble (PipsumImport *self)
{
  const PipsumReading *reading = self->state->reading;

  if (reading == NULL || self->awaited)
    return self->error != NULL ? self->error->message : NULL;
  return reading->error != NULL ? reading->error->message : reading->doubt;
}

static void
propose_again (PipsumImport *self)
{
  g_clear_pointer (&self->state->reading, pipsum_reading_free);
  start (self);
}

void
pipsum_import_set_distribution (PipsumImport *self, const PipsumDistribution *distribution)
{
  G_GNUC_UNUSED g_autoptr (PipsumDistribution) old = self->state->distribution;

  self->state->distribution = pipsum_distribution_ref (distribution);
  /* A pipe can be read only once, so the job that loads is never replaced. */
  if (self->state->bytes != NULL)
    propose_again (self);
  else
    g_signal_emit (self, changed_signal, 0);
}

void
pipsum_import_set_separator (PipsumImport *self, PipsumSeparator separator)
{
  g_return_if_fail (pipsum_import_is_loaded (self));

  self->state->separator = separator;
  self->state->direction = PIPSUM_WAY_ANY;
  g_clear_pointer (&self->state->table, pipsum_grid_unref);
  propose_again (self);
}

void
pipsum_import_set_direction (PipsumImport *self, PipsumWay direction)
{
  g_return_if_fail (pipsum_import_is_loaded (self));

  self->state->direction = direction;
  propose_again (self);
}

static void
tally_again (PipsumImport *self)
{
  PipsumReading *reading = self->state->reading;

  g_clear_pointer (&reading->doubt, g_free);
  reading->doubted = reading->fault = PIPSUM_FIELD (PIPSUM_NOWHERE);
  start (self);
}

void
pipsum_import_set_role (PipsumImport *self, guint field, PipsumRole role)
{
  PipsumReading *reading = self->state->reading;

  g_return_if_fail (reading != NULL && field < reading->roles->n_fields);

  reading->roles->fields[field] = role;
  tally_again (self);
}

void
pipsum_import_tick (PipsumImport *self, guint record, gboolean ticked)
{
  g_return_if_fail (self->state->reading != NULL);

  pipsum_roles_tick (self->state->reading->roles, record, ticked);
  tally_again (self);
}
