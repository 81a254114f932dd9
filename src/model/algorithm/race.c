#include "model/algorithm/race.h"

#include "algorithm/cost.h"

struct _PipsumRace
{
  GObject parent_instance;

  PipsumRunner *runner;
  PipsumRacer *racers;
  guint n_racers;
  PipsumRacer *running; /* or NULL */
};

G_DEFINE_FINAL_TYPE (PipsumRace, pipsum_race, G_TYPE_OBJECT)

static guint changed_signal;

static void start_next (PipsumRace *self);

static gpointer
run_heat (gpointer exercise, PipsumProgress *progress, GError **error)
{
  PipsumLap lap = { 0 };

  return pipsum_racer_run (exercise, &lap, progress, error) ? g_memdup2 (&lap, sizeof lap) : NULL;
}

static void
on_heat_run (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumRace *self = owner;
  g_autofree PipsumLap *lap = result;

  self->running->state = lap != NULL ? PIPSUM_RACER_FINISHED : PIPSUM_RACER_REFUSED;
  if (lap != NULL)
    self->running->lap = *lap;
  start_next (self);
}

static void
start_next (PipsumRace *self)
{
  static const PipsumJobType job = { run_heat, on_heat_run, g_free, g_free };
  PipsumRacer *next = NULL;

  for (PipsumRacer *racer = self->racers; racer < self->racers + self->n_racers; racer++)
    if (racer->state == PIPSUM_RACER_WAITING
        && (next == NULL
            || pipsum_exercise_estimate_seconds (&racer->exercise)
                   < pipsum_exercise_estimate_seconds (&next->exercise)))
      next = racer;

  self->running = next;
  if (next != NULL)
    {
      next->state = PIPSUM_RACER_RUNNING;
      pipsum_runner_submit (self->runner, &job, g_memdup2 (&next->exercise, sizeof next->exercise));
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
pipsum_race_dispose (GObject *object)
{
  g_clear_pointer (&PIPSUM_RACE (object)->runner, pipsum_runner_close);
  g_clear_pointer (&PIPSUM_RACE (object)->racers, g_free);

  G_OBJECT_CLASS (pipsum_race_parent_class)->dispose (object);
}

static void
pipsum_race_class_init (PipsumRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pipsum_race_dispose;
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pipsum_race_init (PipsumRace *self)
{
  guint n_methods = 0;

  while (pipsum_methods[n_methods] != NULL)
    n_methods++;
  self->n_racers = n_methods + 1;
  self->racers = g_new0 (PipsumRacer, self->n_racers);
  for (guint i = 0; i < self->n_racers; i++)
    self->racers[i].exercise.method = i < n_methods ? pipsum_methods[i] : &pipsum_kernel_racer;
  self->runner = pipsum_runner_new (self);
}

void
pipsum_race_start (PipsumRace *self, int dice, int sides)
{
  for (PipsumRacer *racer = self->racers; racer < self->racers + self->n_racers; racer++)
    *racer = (PipsumRacer){ { dice, sides, racer->exercise.method }, PIPSUM_RACER_WAITING };
  start_next (self);
}

void
pipsum_race_cancel (PipsumRace *self)
{
  pipsum_runner_abandon (self->runner);
  self->running = NULL;
  for (PipsumRacer *racer = self->racers; racer < self->racers + self->n_racers; racer++)
    if (racer->state == PIPSUM_RACER_WAITING || racer->state == PIPSUM_RACER_RUNNING)
      racer->state = PIPSUM_RACER_CANCELLED;
  g_signal_emit (self, changed_signal, 0);
}

PipsumRunner *
pipsum_race_get_runner (PipsumRace *self)
{
  return self->runner;
}

gboolean
pipsum_race_is_running (PipsumRace *self)
{
  return self->running != NULL;
}

guint
pipsum_race_get_n_racers (PipsumRace *self)
{
  return self->n_racers;
}

const PipsumRacer *
pipsum_race_get_racer (PipsumRace *self, guint index)
{
  return &self->racers[index];
}
