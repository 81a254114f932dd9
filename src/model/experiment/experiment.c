#include "model/experiment/experiment-private.h"

#include "model/experiment/merge.h"

G_DEFINE_FINAL_TYPE (PipsumExperiment, pipsum_experiment, G_TYPE_OBJECT)

static GType pipsum_source_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumSource, pipsum_source,
                    G_DEFINE_ENUM_VALUE (PIPSUM_SOURCE_SIMULATED, "simulated"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SOURCE_REAL, "real"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SOURCE_BOTH, "both"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SOURCE_PUBLISHED, "published"))

enum
{
  PROP_SOURCE = 1,
  PROP_POOLED_CELLS,
  PROP_PROBLEM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint recovered_signal;
static guint merged_signal;
static guint stepped_signal;

void
pipsum_experiment_announce (PipsumExperiment *self)
{
  const PipsumTallyRows rows = pipsum_experiment_get_rows (self);

  if (self->pooled_cells && !pipsum_tally_rows_are_pooled (&rows))
    {
      self->pooled_cells = FALSE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POOLED_CELLS]);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
pipsum_experiment_set_problem (PipsumExperiment *self, const char *message)
{
  g_free (self->problem);
  self->problem = g_strdup (message);
  if (message != NULL)
    pipsum_play_timer_stop (self->timer);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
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
  const PipsumEntries *after = logbook->entries;
  const gboolean set_aside =
      pipsum_entries_get_n_rolls (after) < pipsum_entries_get_n_rolls (before)
      && (change == PIPSUM_CHANGE_CLEAR || change == PIPSUM_CHANGE_REMOVAL
          || pipsum_school_class_get_n_rolls (pipsum_entries_get_open (after))
                     + pipsum_tally_get_n_rolls (after->simulated)
                 == 0);

  if (before != after && !pipsum_entries_equal (before, after))
    pipsum_store_save (self->store, before, after, set_aside);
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
  pipsum_experiment_announce (self);
}

void
pipsum_experiment_show (PipsumExperiment *self)
{
  static const PipsumJobType job = { compute_fit, on_fitted, (GDestroyNotify) pipsum_results_unref,
                                     (GDestroyNotify) pipsum_fit_free };
  g_autoptr (PipsumResults) before = self->results;

  self->results = self->published != NULL ? pipsum_results_ref (self->published)
                                          : pipsum_results_new (self->lineup, get_logbook (self));
  if (before == NULL || before->lineup != self->lineup || before->source != self->results->source)
    g_clear_pointer (&self->fit, pipsum_fit_free);
  pipsum_runner_submit (self->fitter, &job, pipsum_results_ref (self->results));
  if (self->results->source == PIPSUM_SOURCE_REAL)
    pipsum_play_timer_stop (self->timer);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SOURCE]);
  pipsum_experiment_announce (self);
}

void
pipsum_experiment_catch_up (PipsumExperiment *self)
{
  const PipsumDistribution *first = pipsum_rolls_get_first (self->rolls);
  const PipsumRoll *roll = pipsum_distribution_get_roll (first);

  if (self->lineup != NULL && pipsum_roll_equal (roll, get_logbook (self)->entries->roll)
      && pipsum_lineup_get_scale (self->lineup).mean == pipsum_distribution_get_scale (first).mean)
    return;

  pipsum_experiment_finish_typing (self);
  pipsum_experiment_abandon_rolling (self);
  if (find_logbook (self, roll) == NULL)
    put_logbook (self, pipsum_logbook_new_take (pipsum_store_load (
                           self->store, pipsum_distribution_get_undivided (first))));
  g_clear_pointer (&self->published, pipsum_results_unref);
  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  self->lineup = pipsum_lineup_new_single (first);
  pipsum_experiment_show (self);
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
  const guint32 typed_into = pipsum_experiment_peek_group (self)->id;

  pipsum_logbook_rebase (find_logbook (self, to->roll), from, to);
  if (pipsum_experiment_peek_group (self)->id != typed_into)
    g_clear_pointer (&self->typed, g_free);
  pipsum_history_rebase (&self->history, from, to);
  pipsum_history_rebase (&self->earlier_history, from, to);
  pipsum_experiment_show (self);
  g_signal_emit (self, merged_signal, 0);
}

static void
on_recovered (PipsumExperiment *self)
{
  pipsum_experiment_set_problem (self, NULL);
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
  const PipsumRoll *roll = pipsum_rolls_get (self->rolls, 0);
  const PipsumLogbook *left;
  const gboolean was_published = self->published != NULL;

  if (pipsum_roll_equal (roll, self->asked))
    return;
  pipsum_experiment_finish_typing (self);
  left = find_logbook (self, self->asked);
  if (self->recording && self->lineup != NULL)
    pipsum_history_record_roll (&self->history, self->asked,
                                left != NULL && pipsum_logbook_count (left, PIPSUM_SOURCE_BOTH) > 0,
                                roll);
  pipsum_roll_unref (self->asked);
  self->asked = pipsum_roll_ref (roll);
  g_clear_pointer (&self->published, pipsum_results_unref);
  g_signal_emit (self, stepped_signal, 0, PIPSUM_UNDO, FALSE);
  if (was_published)
    pipsum_experiment_show (self);
  else if (self->awake)
    pipsum_experiment_announce (self);
}

void
pipsum_experiment_set_awake (PipsumExperiment *self, gboolean awake)
{
  pipsum_experiment_finish_typing (self);
  pipsum_play_timer_stop (self->timer);
  self->awake = awake;
  follow_lineup (self);
  if (awake)
    pipsum_experiment_announce (self);
}

gboolean
pipsum_experiment_is_awake (PipsumExperiment *self)
{
  return self->awake;
}

void
pipsum_experiment_set_recording (PipsumExperiment *self, gboolean recording)
{
  self->recording = recording;
}

void
pipsum_experiment_commit (PipsumExperiment *self, PipsumChange change, PipsumLogbook *logbook)
{
  gboolean set_aside;

  pipsum_history_record (&self->history, change, get_logbook (self));
  set_aside = replace_logbook (self, change, logbook);
  g_clear_pointer (&self->published, pipsum_results_unref);
  pipsum_experiment_show (self);
  g_signal_emit (self, stepped_signal, 0, PIPSUM_UNDO, set_aside);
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

  if (!pipsum_rolls_set (self->rolls, 0, roll, &error))
    pipsum_experiment_set_problem (self, error->message);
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
  self->recording = FALSE;
  arrived = ask_for_roll (self, next->roll);
  self->recording = TRUE;
  if (!arrived)
    return;

  pipsum_experiment_abandon_rolling (self);
  step = pipsum_history_travel (&self->history, direction, g_steal_pointer (&present));
  set_aside = step->logbook != NULL
              && replace_logbook (self, step->change, g_steal_pointer (&step->logbook));
  g_clear_pointer (&self->published, pipsum_results_unref);
  pipsum_experiment_show (self);
  g_signal_emit (self, stepped_signal, 0, direction == PIPSUM_UNDO ? PIPSUM_REDO : PIPSUM_UNDO,
                 set_aside);
}

static void
on_secrets_changed (PipsumExperiment *self)
{
  if (self->lineup != NULL)
    pipsum_experiment_announce (self);
}

void
pipsum_experiment_set_source (PipsumExperiment *self, PipsumSource source)
{
  pipsum_experiment_finish_typing (self);
  if (source != PIPSUM_SOURCE_PUBLISHED)
    get_logbook (self)->source = source;
  g_clear_pointer (&self->published, pipsum_results_unref);
  pipsum_experiment_show (self);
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

PipsumTallyRows
pipsum_experiment_get_rows (PipsumExperiment *self)
{
  const gboolean tested =
      pipsum_experiment_get_theory (self) && self->fit != NULL && pipsum_fit_get_df (self->fit) > 0;

  return (PipsumTallyRows){ self->results, tested ? self->fit : NULL,
                            tested && self->pooled_cells };
}

PipsumPlayTimer *
pipsum_experiment_get_timer (PipsumExperiment *self)
{
  return self->timer;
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
  return pipsum_answers_get_secrets (pipsum_rolls_get_answers (self->rolls)) == NULL;
}

static void
pipsum_experiment_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumExperiment *self = PIPSUM_EXPERIMENT (object);

  if (id == PROP_SOURCE)
    g_value_set_enum (value, (int) self->results->source);
  else if (id == PROP_POOLED_CELLS)
    g_value_set_boolean (value, self->pooled_cells);
  else
    g_value_set_string (value, self->problem);
}

static void
pipsum_experiment_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumExperiment *self = PIPSUM_EXPERIMENT (object);

  if (id == PROP_SOURCE)
    pipsum_experiment_set_source (self, g_value_get_enum (value));
  else if (id == PROP_POOLED_CELLS)
    {
      pipsum_experiment_finish_typing (self);
      self->pooled_cells = g_value_get_boolean (value);
      pipsum_experiment_announce (self);
    }
  else
    pipsum_experiment_set_problem (self, g_value_get_string (value));
}

static void
pipsum_experiment_finalize (GObject *object)
{
  PipsumExperiment *self = PIPSUM_EXPERIMENT (object);

  pipsum_runner_close (self->roller);
  pipsum_runner_close (self->fitter);
  g_queue_clear (&self->batches);
  g_object_unref (self->timer);
  g_free (self->typed);
  g_free (self->problem);
  g_clear_pointer (&self->fit, pipsum_fit_free);
  g_clear_pointer (&self->results, pipsum_results_unref);
  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  g_clear_pointer (&self->published, pipsum_results_unref);
  pipsum_history_clear (&self->history);
  pipsum_history_clear (&self->earlier_history);
  g_clear_pointer (&self->earlier_logbooks, g_hash_table_unref);
  g_hash_table_unref (self->logbooks);
  g_object_unref (self->store);
  pipsum_roll_unref (self->asked);
  g_object_unref (self->rolls);

  G_OBJECT_CLASS (pipsum_experiment_parent_class)->finalize (object);
}

static void
pipsum_experiment_class_init (PipsumExperimentClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_experiment_get_property;
  object_class->set_property = pipsum_experiment_set_property;
  object_class->finalize = pipsum_experiment_finalize;

  properties[PROP_SOURCE] =
      g_param_spec_enum ("source", NULL, NULL, pipsum_source_get_type (), 0, flags);
  properties[PROP_POOLED_CELLS] = g_param_spec_boolean ("pooled-cells", NULL, NULL, FALSE, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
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
  self->recording = TRUE;
  self->timer = pipsum_play_timer_new (pipsum_experiment_beat, self);
  self->store = pipsum_store_new ();
  self->logbooks =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pipsum_logbook_free);
  self->fitter = pipsum_runner_new (self);
  self->roller = pipsum_runner_new (self);
  g_signal_connect_swapped (self->store, "failed", G_CALLBACK (pipsum_experiment_set_problem),
                            self);
  g_signal_connect_swapped (self->store, "recovered", G_CALLBACK (on_recovered), self);
  g_signal_connect_swapped (self->store, "merged", G_CALLBACK (on_merged), self);
}

PipsumExperiment *
pipsum_experiment_new (PipsumRolls *rolls)
{
  PipsumExperiment *self = g_object_new (PIPSUM_TYPE_EXPERIMENT, NULL);

  self->rolls = g_object_ref (rolls);
  self->asked = pipsum_roll_ref (pipsum_rolls_get (rolls, 0));
  g_signal_connect_object (rolls, "changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rolls, "counted", G_CALLBACK (follow_lineup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_rolls_get_answers (rolls), "changed",
                           G_CALLBACK (on_secrets_changed), self, G_CONNECT_SWAPPED);
  return self;
}
