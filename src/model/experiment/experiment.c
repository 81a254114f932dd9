#include "model/experiment/experiment.h"

#include "core/base/error.h"
#include "model/experiment/count-text.h"
#include "model/experiment/merge.h"
#include "model/experiment/store.h"

struct _PipsumExperiment
{
  GObject parent_instance;

  PipsumModel *model;
  PipsumRoll *asked; /* the model's first roll, which may not have been counted yet */
  gboolean awake;
  gboolean travelling;

  PipsumStore *store;
  GHashTable *logbooks; /* by the name of the roll */
  PipsumHistory history;

  PipsumLineup *lineup; /* of the roll on show, alone */
  const PipsumFamous *famous;
  gboolean theory;
  PipsumResults *results;
  PipsumFit *fit;
  PipsumRunner *fitter;

  char *typed; /* a count that has not been entered, or NULL */
  gint64 typed_sum;

  PipsumRunner *roller;
  GQueue batches; /* the sizes of those that wait */
};

G_DEFINE_FINAL_TYPE (PipsumExperiment, pipsum_experiment, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;
static guint recovered_signal;
static guint merged_signal;
static guint stepped_signal;

static void
fail (PipsumExperiment *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}

static PipsumLogbook *
find_logbook (const PipsumExperiment *self, const PipsumRoll *roll)
{
  return g_hash_table_lookup (self->logbooks, pipsum_roll_get_name (roll));
}

static PipsumLogbook *
get_logbook (const PipsumExperiment *self)
{
  return g_hash_table_lookup (self->logbooks, pipsum_lineup_get_name (self->lineup, 0));
}

/* Takes @logbook as that of its roll. */
static void
put_logbook (PipsumExperiment *self, PipsumLogbook *logbook)
{
  g_hash_table_insert (self->logbooks, g_strdup (pipsum_roll_get_name (logbook->entries->roll)),
                       logbook);
}

/* The same, and keeps its entries if they are new. Returns whether the old ones are set aside. */
static gboolean
replace_logbook (PipsumExperiment *self, PipsumChange change, PipsumLogbook *logbook)
{
  const PipsumEntries *before = find_logbook (self, logbook->entries->roll)->entries;
  const guint64 n_rolls = pipsum_entries_get_n_rolls (logbook->entries);
  const gboolean set_aside = n_rolls < pipsum_entries_get_n_rolls (before)
                             && (change == PIPSUM_CHANGE_CLEAR || n_rolls == 0);

  if (before != logbook->entries && !pipsum_entries_equal (before, logbook->entries))
    pipsum_store_save (self->store, before, logbook->entries, set_aside);
  put_logbook (self, logbook);
  return set_aside;
}

static gpointer
compute_fit (gpointer input, PipsumProgress *progress, GError **error)
{
  const PipsumResults *results = input;

  return pipsum_fit_new (results->distribution, results->tally, progress, error);
}

static void
on_fitted (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumExperiment *self = owner;

  g_clear_pointer (&self->fit, pipsum_fit_free);
  self->fit = result;
  g_signal_emit (self, changed_signal, 0);
}

static void
show (PipsumExperiment *self)
{
  static const PipsumJobType job = { compute_fit, on_fitted, (GDestroyNotify) pipsum_results_unref,
                                     (GDestroyNotify) pipsum_fit_free };
  g_autoptr (PipsumResults) before = self->results;
  const PipsumFamous *famous = pipsum_experiment_get_famous (self);

  self->results = famous != NULL ? pipsum_results_new_famous (self->lineup, famous)
                                 : pipsum_results_new (self->lineup, get_logbook (self));
  if (!self->theory || before == NULL || before->lineup != self->lineup
      || before->source != self->results->source)
    g_clear_pointer (&self->fit, pipsum_fit_free);
  if (self->theory)
    pipsum_runner_submit (self->fitter, &job, pipsum_results_ref (self->results));
  else
    pipsum_runner_abandon (self->fitter);
  g_signal_emit (self, changed_signal, 0);
}

static void
abandon_rolling (PipsumExperiment *self)
{
  g_queue_clear (&self->batches);
  pipsum_runner_abandon (self->roller);
}

void
pipsum_experiment_catch_up (PipsumExperiment *self)
{
  const PipsumDistribution *first = pipsum_model_get_first (self->model);
  const PipsumRoll *roll = pipsum_distribution_get_roll (first);

  if (self->lineup != NULL && pipsum_roll_equal (roll, get_logbook (self)->entries->roll))
    return;

  pipsum_experiment_finish_typing (self);
  abandon_rolling (self);
  if (find_logbook (self, roll) == NULL)
    put_logbook (self, pipsum_logbook_new_take (pipsum_store_load (self->store, first)));
  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  self->lineup = pipsum_lineup_new_single (first);
  show (self);
}

static void
follow_lineup (PipsumExperiment *self)
{
  if (self->awake)
    pipsum_experiment_catch_up (self);
}

static void
on_merged (PipsumExperiment *self, const PipsumEntries *from, const PipsumEntries *to)
{
  pipsum_logbook_rebase (find_logbook (self, to->roll), from, to);
  pipsum_history_rebase (&self->history, from, to);
  show (self);
  g_signal_emit (self, merged_signal, 0);
}

static void
on_recovered (PipsumExperiment *self)
{
  g_signal_emit (self, recovered_signal, 0);
}

gboolean
pipsum_experiment_flush (PipsumExperiment *self, GError **error)
{
  pipsum_experiment_finish_typing (self);
  return pipsum_store_flush (self->store, error);
}

static void
on_rolls_changed (PipsumExperiment *self)
{
  const PipsumRoll *roll = pipsum_model_get_roll (self->model, 0);
  const PipsumLogbook *left;
  const gboolean was_famous = pipsum_experiment_get_famous (self) != NULL;

  if (pipsum_roll_equal (roll, self->asked))
    return;
  pipsum_experiment_finish_typing (self);
  left = find_logbook (self, self->asked);
  if (!self->travelling)
    pipsum_history_record_roll (&self->history, self->asked,
                                left != NULL && pipsum_logbook_count (left, PIPSUM_SOURCE_BOTH) > 0,
                                roll);
  pipsum_roll_unref (self->asked);
  self->asked = pipsum_roll_ref (roll);
  self->famous = NULL;
  g_signal_emit (self, stepped_signal, 0, PIPSUM_UNDO, FALSE);
  if (was_famous)
    show (self);
  else if (self->awake)
    g_signal_emit (self, changed_signal, 0);
}

void
pipsum_experiment_set_awake (PipsumExperiment *self, gboolean awake)
{
  pipsum_experiment_finish_typing (self);
  self->awake = awake;
  follow_lineup (self);
  if (awake)
    g_signal_emit (self, changed_signal, 0);
}

/* Takes @logbook in place of the one on show, as a step that can be undone. */
static void
commit (PipsumExperiment *self, PipsumChange change, PipsumLogbook *logbook)
{
  gboolean set_aside;

  pipsum_history_record (&self->history, change, get_logbook (self));
  set_aside = replace_logbook (self, change, logbook);
  self->famous = NULL;
  show (self);
  g_signal_emit (self, stepped_signal, 0, PIPSUM_UNDO, set_aside);
}

typedef struct
{
  PipsumLogbook *logbook;
  guint64 n_rolls;
} Batch;

static void
batch_free (gpointer data)
{
  pipsum_logbook_free (((Batch *) data)->logbook);
  g_free (data);
}

static gpointer
roll_batch (gpointer input, PipsumProgress *progress, GError **error)
{
  const Batch *batch = input;

  return pipsum_logbook_roll (batch->logbook, batch->n_rolls, progress, error);
}

static void start_batch (PipsumExperiment *self);

static void
on_rolled (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumExperiment *self = owner;

  if (result != NULL)
    {
      PipsumLogbook *logbook = pipsum_logbook_copy (get_logbook (self));

      g_clear_pointer (&logbook->run, pipsum_simulated_rolls_unref);
      logbook->run = result;
      commit (self, PIPSUM_CHANGE_ROLLING, logbook);
    }
  else if (!g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED))
    fail (self, error->message);
  start_batch (self);
}

static void
start_batch (PipsumExperiment *self)
{
  static const PipsumJobType job = { roll_batch, on_rolled, batch_free,
                                     (GDestroyNotify) pipsum_simulated_rolls_unref };
  Batch *batch;

  if (g_queue_is_empty (&self->batches) || pipsum_runner_is_busy (self->roller))
    return;
  batch = g_new (Batch, 1);
  batch->logbook = pipsum_logbook_copy (get_logbook (self));
  batch->n_rolls = GPOINTER_TO_SIZE (g_queue_pop_head (&self->batches));
  pipsum_runner_submit (self->roller, &job, batch);
}

void
pipsum_experiment_roll (PipsumExperiment *self, guint64 n_rolls)
{
  g_return_if_fail (n_rolls > 0);

  pipsum_experiment_finish_typing (self);
  pipsum_logbook_reveal (get_logbook (self), PIPSUM_SOURCE_SIMULATED);
  if (self->results->source != get_logbook (self)->source)
    pipsum_experiment_set_source (self, get_logbook (self)->source);
  g_queue_push_tail (&self->batches, GSIZE_TO_POINTER (n_rolls));
  start_batch (self);
}

void
pipsum_experiment_stop_rolling (PipsumExperiment *self)
{
  g_queue_clear (&self->batches);
  pipsum_runner_cancel (self->roller);
}

gboolean
pipsum_experiment_set_count (PipsumExperiment *self, gint64 sum, guint64 count, GError **error)
{
  g_autoptr (PipsumLogbook) logbook = pipsum_logbook_copy (get_logbook (self));

  if (count == pipsum_tally_get_count (logbook->entries->real, sum))
    return TRUE;
  if (!pipsum_logbook_set_count (logbook, sum, count, error))
    return FALSE;
  commit (self, PIPSUM_CHANGE_COUNT, g_steal_pointer (&logbook));
  return TRUE;
}

void
pipsum_experiment_type (PipsumExperiment *self, gint64 sum, const char *text)
{
  char *typed = g_strdup (text);

  if (sum != self->typed_sum)
    pipsum_experiment_finish_typing (self);
  g_free (self->typed);
  self->typed = typed;
  self->typed_sum = sum;
}

const char *
pipsum_experiment_get_typed (PipsumExperiment *self, gint64 sum)
{
  return sum == self->typed_sum ? self->typed : NULL;
}

gboolean
pipsum_experiment_drop_typed (PipsumExperiment *self)
{
  if (self->typed == NULL)
    return FALSE;
  g_clear_pointer (&self->typed, g_free);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
pipsum_experiment_enter_typed (PipsumExperiment *self, GError **error)
{
  guint64 count;

  if (self->typed == NULL)
    return TRUE;
  count = pipsum_tally_get_count (get_logbook (self)->entries->real, self->typed_sum);
  return pipsum_count_text_parse (self->typed, &count, error)
         && pipsum_experiment_set_count (self, self->typed_sum, count, error)
         && pipsum_experiment_drop_typed (self);
}

void
pipsum_experiment_finish_typing (PipsumExperiment *self)
{
  g_autoptr (GError) error = NULL;

  if (pipsum_experiment_enter_typed (self, &error))
    return;
  pipsum_experiment_drop_typed (self);
  fail (self, error->message);
}

/* The logbook on show, to be changed. What was being typed is in it. */
static PipsumLogbook *
copy_logbook (PipsumExperiment *self)
{
  pipsum_experiment_finish_typing (self);
  return pipsum_logbook_copy (get_logbook (self));
}

gboolean
pipsum_experiment_add (PipsumExperiment *self, const PipsumTally *tally, gboolean simulated,
                       GError **error)
{
  g_autoptr (PipsumLogbook) logbook = copy_logbook (self);

  if (!pipsum_logbook_add (logbook, tally, simulated, error))
    return FALSE;
  commit (self, PIPSUM_CHANGE_IMPORT, g_steal_pointer (&logbook));
  return TRUE;
}

void
pipsum_experiment_restart (PipsumExperiment *self, guint32 seed)
{
  PipsumLogbook *logbook = copy_logbook (self);

  abandon_rolling (self);
  pipsum_logbook_restart (logbook, seed);
  commit (self, PIPSUM_CHANGE_SEED, logbook);
}

void
pipsum_experiment_clear (PipsumExperiment *self)
{
  PipsumLogbook *logbook;

  if (self->results->source == PIPSUM_SOURCE_FAMOUS
      || pipsum_tally_get_n_rolls (self->results->tally) == 0)
    return;
  logbook = copy_logbook (self);
  abandon_rolling (self);
  pipsum_logbook_clear (logbook);
  commit (self, PIPSUM_CHANGE_CLEAR, logbook);
}

PipsumChange
pipsum_experiment_peek (PipsumExperiment *self, PipsumDirection direction)
{
  const PipsumUndoStep *step = pipsum_history_peek (&self->history, direction);

  return step != NULL ? step->change : PIPSUM_CHANGE_NONE;
}

static gboolean
ask_for_roll (PipsumExperiment *self, const PipsumRoll *roll)
{
  g_autoptr (GError) error = NULL;

  if (!pipsum_model_set_roll (self->model, 0, roll, &error))
    fail (self, error->message);
  return error == NULL;
}

void
pipsum_experiment_travel (PipsumExperiment *self, PipsumDirection direction)
{
  const PipsumUndoStep *next;
  g_autoptr (PipsumUndoStep) present = NULL;
  g_autoptr (PipsumUndoStep) step = NULL;
  gboolean arrived;
  gboolean set_aside;

  pipsum_experiment_finish_typing (self);
  next = pipsum_history_peek (&self->history, direction);
  if (next == NULL)
    return;
  present = pipsum_undo_step_new (
      next->change, self->asked,
      next->logbook != NULL ? find_logbook (self, next->logbook->entries->roll) : NULL);
  self->travelling = TRUE;
  arrived = ask_for_roll (self, next->roll);
  self->travelling = FALSE;
  if (!arrived)
    return;

  abandon_rolling (self);
  step = pipsum_history_travel (&self->history, direction, g_steal_pointer (&present));
  set_aside = step->logbook != NULL
              && replace_logbook (self, step->change, g_steal_pointer (&step->logbook));
  self->famous = NULL;
  show (self);
  g_signal_emit (self, stepped_signal, 0, direction == PIPSUM_UNDO ? PIPSUM_REDO : PIPSUM_UNDO,
                 set_aside);
}

void
pipsum_experiment_set_theory (PipsumExperiment *self, gboolean theory)
{
  self->theory = theory;
  show (self);
}

void
pipsum_experiment_set_source (PipsumExperiment *self, PipsumSource source)
{
  g_return_if_fail (source != PIPSUM_SOURCE_FAMOUS);

  pipsum_experiment_finish_typing (self);
  get_logbook (self)->source = source;
  self->famous = NULL;
  show (self);
}

void
pipsum_experiment_show_famous (PipsumExperiment *self, const PipsumFamous *famous)
{
  g_autoptr (PipsumRoll) roll = pipsum_famous_dup_roll (famous);

  pipsum_experiment_finish_typing (self);
  if (!ask_for_roll (self, roll))
    return;
  abandon_rolling (self);
  self->famous = famous;
  pipsum_experiment_set_theory (self, TRUE);
}

const PipsumFamous *
pipsum_experiment_get_famous (PipsumExperiment *self)
{
  return self->famous != NULL && pipsum_roll_equal (self->asked, get_logbook (self)->entries->roll)
             ? self->famous
             : NULL;
}

const PipsumResults *
pipsum_experiment_get_results (PipsumExperiment *self)
{
  return self->results;
}

const PipsumLogbook *
pipsum_experiment_get_logbook (PipsumExperiment *self)
{
  return get_logbook (self);
}

const PipsumFit *
pipsum_experiment_get_fit (PipsumExperiment *self)
{
  return self->fit;
}

PipsumRunner *
pipsum_experiment_get_fitter (PipsumExperiment *self)
{
  return self->fitter;
}

PipsumRunner *
pipsum_experiment_get_roller (PipsumExperiment *self)
{
  return self->roller;
}

gboolean
pipsum_experiment_get_theory (PipsumExperiment *self)
{
  return self->theory;
}

static void
pipsum_experiment_finalize (GObject *object)
{
  PipsumExperiment *self = PIPSUM_EXPERIMENT (object);

  pipsum_runner_close (self->roller);
  pipsum_runner_close (self->fitter);
  g_queue_clear (&self->batches);
  g_free (self->typed);
  g_clear_pointer (&self->fit, pipsum_fit_free);
  g_clear_pointer (&self->results, pipsum_results_unref);
  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  pipsum_history_clear (&self->history);
  g_hash_table_unref (self->logbooks);
  g_object_unref (self->store);
  pipsum_roll_unref (self->asked);

  G_OBJECT_CLASS (pipsum_experiment_parent_class)->finalize (object);
}

static void
pipsum_experiment_class_init (PipsumExperimentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_experiment_finalize;
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", PIPSUM_TYPE_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  recovered_signal = g_signal_new ("recovered", PIPSUM_TYPE_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  merged_signal = g_signal_new ("merged", PIPSUM_TYPE_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  stepped_signal = g_signal_new ("stepped", PIPSUM_TYPE_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
pipsum_experiment_init (PipsumExperiment *self)
{
  self->theory = TRUE;
  self->store = pipsum_store_new ();
  self->logbooks =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pipsum_logbook_free);
  self->fitter = pipsum_runner_new (self);
  self->roller = pipsum_runner_new (self);
  g_signal_connect_swapped (self->store, "failed", G_CALLBACK (fail), self);
  g_signal_connect_swapped (self->store, "recovered", G_CALLBACK (on_recovered), self);
  g_signal_connect_swapped (self->store, "merged", G_CALLBACK (on_merged), self);
}

PipsumExperiment *
pipsum_experiment_new (PipsumModel *model)
{
  PipsumExperiment *self = g_object_new (PIPSUM_TYPE_EXPERIMENT, NULL);

  self->model = model;
  self->asked = pipsum_roll_ref (pipsum_model_get_roll (model, 0));
  g_signal_connect_object (model, "rolls-changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "lineup-changed", G_CALLBACK (follow_lineup), self,
                           G_CONNECT_SWAPPED);
  return self;
}
