#include "model/algorithm/race.h"

typedef struct
{
  guint racer;
  int dice;
  int sides;
} Heat;

struct _PipsumRace
{
  GObject parent_instance;

  PipsumRunner *runner;
  PipsumRacerState states[PIPSUM_N_RACERS];
  PipsumLap laps[PIPSUM_N_RACERS];
};

G_DEFINE_FINAL_TYPE (PipsumRace, pipsum_race, G_TYPE_OBJECT)

static guint changed_signal;

static void start_next (PipsumRace *self, int dice, int sides);

static gpointer
run_heat (gpointer input, PipsumProgress *progress, GError **error)
{
  const Heat *heat = input;
  PipsumLap lap = { 0 };

  if (!pipsum_racer_run (heat->racer, heat->dice, heat->sides, &lap, progress, error))
    return NULL;
  return g_memdup2 (&lap, sizeof lap);
}

static void
on_heat_run (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumRace *self = owner;
  const Heat *heat = input;
  g_autofree PipsumLap *lap = result;

  self->states[heat->racer] = lap != NULL ? PIPSUM_RACER_FINISHED : PIPSUM_RACER_REFUSED;
  if (lap != NULL)
    self->laps[heat->racer] = *lap;
  start_next (self, heat->dice, heat->sides);
}

static void
start_next (PipsumRace *self, int dice, int sides)
{
  static const PipsumJobType job = { run_heat, on_heat_run, g_free, g_free };
  static const guint order[PIPSUM_N_RACERS] = {
    PIPSUM_RACER_KERNEL, PIPSUM_METHOD_ONE_ARRAY,    PIPSUM_METHOD_TABLE,     PIPSUM_METHOD_MEMO,
    PIPSUM_METHOD_MAP,   PIPSUM_METHOD_BACKTRACKING, PIPSUM_METHOD_RECURSION,
  };

  for (guint i = 0; i < PIPSUM_N_RACERS; i++)
    if (self->states[order[i]] == PIPSUM_RACER_WAITING)
      {
        const Heat heat = { order[i], dice, sides };

        self->states[heat.racer] = PIPSUM_RACER_RUNNING;
        pipsum_runner_submit (self->runner, &job, g_memdup2 (&heat, sizeof heat));
        break;
      }
  g_signal_emit (self, changed_signal, 0);
}

static void
pipsum_race_dispose (GObject *object)
{
  g_clear_pointer (&PIPSUM_RACE (object)->runner, pipsum_runner_close);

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
  self->runner = pipsum_runner_new (self);
}

void
pipsum_race_start (PipsumRace *self, int dice, int sides)
{
  for (guint racer = 0; racer < PIPSUM_N_RACERS; racer++)
    self->states[racer] = PIPSUM_RACER_WAITING;
  start_next (self, dice, sides);
}

void
pipsum_race_cancel (PipsumRace *self)
{
  pipsum_runner_abandon (self->runner);
  for (guint racer = 0; racer < PIPSUM_N_RACERS; racer++)
    if (self->states[racer] == PIPSUM_RACER_WAITING || self->states[racer] == PIPSUM_RACER_RUNNING)
      self->states[racer] = PIPSUM_RACER_CANCELLED;
  g_signal_emit (self, changed_signal, 0);
}

PipsumRunner *
pipsum_race_get_runner (PipsumRace *self)
{
  return self->runner;
}

guint
pipsum_race_get_running_racer (PipsumRace *self)
{
  guint racer = 0;

  while (racer < PIPSUM_N_RACERS && self->states[racer] != PIPSUM_RACER_RUNNING)
    racer++;
  return racer;
}

PipsumRacerState
pipsum_race_get_state (PipsumRace *self, guint racer)
{
  return self->states[racer];
}

PipsumLap
pipsum_race_get_lap (PipsumRace *self, guint racer)
{
  return self->laps[racer];
}
