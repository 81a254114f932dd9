#include "model/experiment/event-counter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/event-words.h"
#include "core/query/readable-chance.h"

#define NOTHING "—"
/* A tally of up to this many rows is counted at once. */
#define QUICK_ROWS 2000

struct _PipsumEventCounter
{
  GObject parent_instance;

  PipsumExperiment *experiment;
  PipsumDistributionModel *distribution;
  PipsumExperimentOptions *options;
  PipsumRunner *runner;

  char *subject;          /* names the events and the series of rolls */
  PipsumResults *results; /* those last handed to the runner */
  char *refusal;          /* why they were not gone through one by one, or NULL */
  PipsumEventReport report;
};

G_DEFINE_FINAL_TYPE (PipsumEventCounter, pipsum_event_counter, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  PipsumResults *results;
  PipsumEvent *events[PIPSUM_N_LETTERS];
  gboolean replay;
  PipsumFrequencies *earlier;
  char *refusal;
} Count;

static void
count_free (gpointer data)
{
  Count *count = data;

  pipsum_results_unref (count->results);
  for (PipsumLetter letter = 0; letter < PIPSUM_N_LETTERS; letter++)
    g_clear_pointer (&count->events[letter], pipsum_event_unref);
  g_clear_pointer (&count->earlier, pipsum_frequencies_unref);
  g_free (count->refusal);
  g_free (count);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Count, count_free)

static gpointer
count_events (gpointer input, PipsumProgress *progress, GError **error)
{
  Count *count = input;
  const PipsumResults *results = count->results;
  g_autoptr (GError) refusal = NULL;
  PipsumFrequencies *replayed = count->replay ? pipsum_frequencies_new_replay (
                                    results->distribution, count->events, results->run->simulation,
                                    count->earlier, progress, &refusal)
                                              : NULL;

  if (refusal != NULL)
    count->refusal = g_strdup (refusal->message);
  return replayed != NULL
             ? replayed
             : pipsum_frequencies_new (results->distribution, count->events, results->tally);
}

/* NULL unless it has been chosen. */
static PipsumEvent *
get_event (const PipsumEventCounter *self, PipsumLetter letter)
{
  const PipsumDistributionState *state = pipsum_distribution_model_get_state (self->distribution);

  return letter == PIPSUM_B || state->chosen ? state->events[letter] : NULL;
}

static PipsumEvent *
get_suitable_event (const PipsumEventCounter *self, PipsumLetter letter, GError **error)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  PipsumEvent *event = get_event (self, letter);

  return event != NULL
                 && pipsum_event_check_roll (
                     event, pipsum_distribution_get_roll (results->distribution), error)
             ? event
             : NULL;
}

static char *
dup_frequency (guint64 n_hits, guint64 n_rolls)
{
  g_autofree char *hits = pipsum_readable_integer ((gint64) n_hits);
  g_autofree char *rolls = pipsum_readable_integer ((gint64) n_rolls);
  /* Translators: how often an event happened, as in "127 of 180". */
  g_autofree char *words = g_strdup_printf (C_ ("frequency", "%1$s of %2$s"), hits, rolls);
  g_auto (PipsumInteger) top = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) bottom = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumChance) share = NULL;
  g_autofree char *percent = NULL;

  if (n_rolls == 0)
    return g_steal_pointer (&words);
  mpz_set_ui (&top, n_hits);
  mpz_set_ui (&bottom, n_rolls);
  share = pipsum_chance_new (&top, &bottom);
  percent = pipsum_readable_chance (share, PIPSUM_FORM_PERCENT);
  return g_strconcat (words, n_hits * 10000 % n_rolls == 0 ? " = " : " ≈ ", percent, NULL);
}

static char *
dup_figure (const PipsumFrequencies *counted, PipsumHit hit, PipsumRelation relation)
{
  guint64 n[PIPSUM_N_HITS] = { 0 };

  if (counted == NULL || counted->hits[hit] == NULL)
    return g_strdup (NOTHING);
  for (PipsumHit each = 0; each < PIPSUM_N_HITS; each++)
    if (counted->hits[each] != NULL)
      n[each] = pipsum_tally_get_n_rolls (counted->hits[each]);
  return dup_frequency (
      relation == PIPSUM_RELATION_OR ? n[PIPSUM_HIT_A] + n[PIPSUM_HIT_B] - n[hit] : n[hit],
      relation == PIPSUM_RELATION_GIVEN ? n[PIPSUM_HIT_B]
                                        : pipsum_tally_get_n_rolls (counted->rolls));
}

static char *
dup_chance (const PipsumChance *chance)
{
  return chance != NULL ? pipsum_readable_chance (chance, PIPSUM_FORM_PERCENT) : g_strdup (NOTHING);
}

static double
read_chance (const PipsumChance *chance)
{
  g_autoptr (PipsumDecimal) value =
      pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, PIPSUM_SIGNIFICANT (15));
  g_autofree char *text = pipsum_decimal_to_string (value);

  return g_ascii_strtod (text, NULL);
}

/* NULL while the Distribution page has none for the roll on show. */
static const PipsumFinding *
get_finding (const PipsumEventCounter *self)
{
  const PipsumDistributionState *state = pipsum_distribution_model_get_state (self->distribution);
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);

  return state->answered
                 && g_str_equal (pipsum_lineup_get_name (state->lineup, 0),
                                 pipsum_lineup_get_name (results->lineup, 0))
             ? &state->selection->rolls[0]
             : NULL;
}

static void
report_event (PipsumEventCounter *self, PipsumLetter letter)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  const PipsumFinding *finding = get_finding (self);
  const PipsumHit hit = letter == PIPSUM_A ? PIPSUM_HIT_A : PIPSUM_HIT_B;
  PipsumEventReport *report = &self->report;
  g_autofree char *words =
      pipsum_event_dup_words (get_event (self, letter), pipsum_lineup_get_scale (results->lineup));
  g_autoptr (PipsumChance) chance =
      finding != NULL ? pipsum_subset_dup_chance (letter == PIPSUM_A ? finding->a : finding->b)
                      : NULL;
  g_autoptr (GError) error = NULL;
  const gboolean counts =
      get_suitable_event (self, letter, &error) != NULL
      && (report->frequencies == NULL || report->frequencies->hits[hit] != NULL);

  report->figures[hit] =
      (PipsumEventFigures){ g_strdup_printf (letter == PIPSUM_A ? _ ("A: %s") : _ ("B: %s"), words),
                            dup_figure (report->frequencies, hit, PIPSUM_RELATION_EACH),
                            dup_chance (chance) };
  if (letter == PIPSUM_A)
    {
      report->can_follow = counts;
      report->chance = chance != NULL ? read_chance (chance) : NAN;
    }
  if (counts || report->problem != NULL
      || (error == NULL && !pipsum_tally_get_n_rolls (results->tally)))
    return;
  report->problem =
      g_strdup (error != NULL           ? error->message
                : self->refusal != NULL ? self->refusal
                                        : _ ("Only the scores of these rolls are known, "
                                             "so an event about faces cannot be counted."));
}

static void
clear_words (PipsumEventReport *report)
{
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    {
      g_free (report->figures[hit].title);
      g_free (report->figures[hit].frequency);
      g_free (report->figures[hit].chance);
    }
  g_free (report->problem);
  *report = (PipsumEventReport){ .frequencies = report->frequencies, .chance = NAN };
}

static void
write_report (PipsumEventCounter *self)
{
  const char *const titles[] = { [PIPSUM_RELATION_AND] = _ ("A and B"),
                                 [PIPSUM_RELATION_OR] = _ ("A or B"),
                                 [PIPSUM_RELATION_GIVEN] = _ ("A given B") };
  const PipsumRelation relation =
      pipsum_distribution_model_get_state (self->distribution)->relation;
  const PipsumFinding *finding = get_finding (self);
  guint n_events = 0;

  clear_words (&self->report);
  for (PipsumLetter letter = 0; letter < PIPSUM_N_LETTERS; letter++)
    if (get_event (self, letter) != NULL)
      {
        report_event (self, letter);
        n_events++;
      }
  self->report.chosen = n_events > 0;
  if (n_events == PIPSUM_N_LETTERS && relation != PIPSUM_RELATION_EACH)
    self->report.figures[PIPSUM_HIT_BOTH] =
        (PipsumEventFigures){ g_strdup (titles[relation]),
                              dup_figure (self->report.frequencies, PIPSUM_HIT_BOTH, relation),
                              dup_chance (finding != NULL ? finding->chance : NULL) };
  g_signal_emit (self, changed_signal, 0);
}

static void update (PipsumEventCounter *self);

static void
take_result (PipsumEventCounter *self, const Count *count, PipsumFrequencies *result)
{
  g_clear_pointer (&self->report.frequencies, pipsum_frequencies_unref);
  self->report.frequencies = result;
  g_free (self->refusal);
  self->refusal = g_strdup (count->refusal);
}

static void
on_counted (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  take_result (owner, input, result);
  update (owner);
}

static gboolean
is_quick (const Count *count)
{
  gsize n_rows = 0;

  pipsum_tally_get_rows (count->results->tally, PIPSUM_RANGE_ALL, &n_rows);
  return !count->replay && n_rows <= QUICK_ROWS;
}

static Count *
count_new (const PipsumEventCounter *self)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  const PipsumRunning running = pipsum_experiment_options_get (self->options).running;
  Count *count = g_new0 (Count, 1);

  count->results = pipsum_results_ref (results);
  for (PipsumLetter letter = 0; letter < PIPSUM_N_LETTERS; letter++)
    {
      const PipsumEvent *event = get_suitable_event (self, letter, NULL);

      if (event == NULL)
        continue;
      count->events[letter] = pipsum_event_ref (event);
      count->replay |= event->need != PIPSUM_NEED_SCORE || running == PIPSUM_RUNNING_EVENT;
    }
  count->replay &= pipsum_results_get_simulation (results) != NULL;
  return count;
}

/* Counts of one subject differ only in how far the rolls have gone. */
static char *
dup_subject (const Count *count)
{
  const PipsumResults *results = count->results;
  PipsumEvent *const *events = count->events;

  return g_strdup_printf (
      "%s %d %d %" G_GINT64_FORMAT "\n%s\n%s", pipsum_lineup_get_name (results->lineup, 0),
      pipsum_lineup_get_scale (results->lineup).mean, results->source,
      count->replay ? (gint64) pipsum_simulation_get_seed (results->run->simulation) : -1,
      events[PIPSUM_A] != NULL ? events[PIPSUM_A]->text : "",
      events[PIPSUM_B] != NULL ? events[PIPSUM_B]->text : "");
}

/* A count of the same subject is left to finish, or Keep Rolling would never let one end. */
static void
start_count (PipsumEventCounter *self)
{
  static const PipsumJobType job = { count_events, on_counted, count_free,
                                     (GDestroyNotify) pipsum_frequencies_unref };
  g_autoptr (Count) count = count_new (self);
  g_autofree char *before = g_steal_pointer (&self->subject);

  self->subject = dup_subject (count);
  if (g_strcmp0 (before, self->subject) != 0)
    {
      pipsum_runner_abandon (self->runner);
      g_clear_pointer (&self->report.frequencies, pipsum_frequencies_unref);
      g_clear_pointer (&self->results, pipsum_results_unref);
    }
  if (count->results == self->results || pipsum_runner_is_busy (self->runner)
      || (count->events[PIPSUM_A] == NULL && count->events[PIPSUM_B] == NULL))
    return;
  g_clear_pointer (&self->results, pipsum_results_unref);
  self->results = pipsum_results_ref (count->results);
  if (self->report.frequencies != NULL)
    count->earlier = pipsum_frequencies_ref (self->report.frequencies);
  if (is_quick (count))
    take_result (self, count, count_events (count, NULL, NULL));
  else
    pipsum_runner_submit (self->runner, &job, g_steal_pointer (&count));
}

static void
update (PipsumEventCounter *self)
{
  if (pipsum_experiment_get_results (self->experiment) == NULL)
    return;
  start_count (self);
  write_report (self);
}

/* The experiment announces itself when it wakes. */
static void
update_if_awake (PipsumEventCounter *self)
{
  if (pipsum_experiment_is_awake (self->experiment))
    update (self);
}

const PipsumEventReport *
pipsum_event_counter_get_report (PipsumEventCounter *self)
{
  return &self->report;
}

static void
pipsum_event_counter_finalize (GObject *object)
{
  PipsumEventCounter *self = PIPSUM_EVENT_COUNTER (object);

  pipsum_runner_close (self->runner);
  clear_words (&self->report);
  g_clear_pointer (&self->report.frequencies, pipsum_frequencies_unref);
  g_clear_pointer (&self->results, pipsum_results_unref);
  g_free (self->subject);
  g_free (self->refusal);
  g_object_unref (self->options);
  g_object_unref (self->distribution);
  g_object_unref (self->experiment);

  G_OBJECT_CLASS (pipsum_event_counter_parent_class)->finalize (object);
}

static void
pipsum_event_counter_class_init (PipsumEventCounterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_event_counter_finalize;
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_EVENT_COUNTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
pipsum_event_counter_init (PipsumEventCounter *self)
{
  self->runner = pipsum_runner_new (self);
}

PipsumEventCounter *
pipsum_event_counter_new (PipsumExperiment *experiment, PipsumDistributionModel *distribution,
                          PipsumExperimentOptions *options)
{
  PipsumEventCounter *self = g_object_new (PIPSUM_TYPE_EVENT_COUNTER, NULL);

  self->experiment = g_object_ref (experiment);
  self->distribution = g_object_ref (distribution);
  self->options = g_object_ref (options);
  g_signal_connect_object (experiment, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (distribution, "selection-changed", G_CALLBACK (update_if_awake), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (options, "notify::running-chart", G_CALLBACK (update_if_awake), self,
                           G_CONNECT_SWAPPED);
  return self;
}
