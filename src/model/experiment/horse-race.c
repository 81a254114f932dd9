#include "model/experiment/horse-race.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

#define USUAL_LENGTH 10
#define BEAT_MS 600

struct _PipsumHorseRace
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumHorses horses;
  PipsumStandings *latest; /* past the finish, if the track has been shortened */
  GError *refusal;
  PipsumThrower *thrower; /* made when first needed */
  GRand *seeds;
  PipsumPlayTimer *timer;
  PipsumRunner *runner;

  PipsumHorses *aside; /* or NULL */
  gboolean wanted_back;
};

G_DEFINE_FINAL_TYPE (PipsumHorseRace, pipsum_horse_race, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;

static void
take_standings (PipsumHorseRace *self, PipsumStandings *latest)
{
  g_clear_pointer (&self->latest, pipsum_standings_unref);
  g_clear_pointer (&self->horses.standings, pipsum_standings_unref);
  self->latest = latest;
  self->horses.standings =
      pipsum_standings_ref (pipsum_standings_stop_at (latest, self->horses.length));
  pipsum_play_timer_stop (self->timer);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_wins (PipsumHorseRace *self)
{
  pipsum_runner_abandon (self->runner);
  g_clear_pointer (&self->horses.wins, pipsum_wins_unref);
}

void
pipsum_horse_race_restart (PipsumHorseRace *self)
{
  drop_wins (self);
  take_standings (self, pipsum_standings_new ());
}

void
pipsum_horse_race_reseed (PipsumHorseRace *self, guint32 seed)
{
  g_rand_set_seed (self->seeds, seed);
  g_clear_pointer (&self->thrower, pipsum_thrower_free);
  pipsum_horse_race_restart (self);
}

static gboolean
are_alike (const PipsumDistribution *a, const PipsumDistribution *b)
{
  return pipsum_roll_equal (pipsum_distribution_get_roll (a), pipsum_distribution_get_roll (b))
         && pipsum_distribution_get_scale (a).mean == pipsum_distribution_get_scale (b).mean;
}

static void
return_if_counted (PipsumHorseRace *self)
{
  if (!self->wanted_back || pipsum_rolls_are_counting (self->rolls))
    return;
  self->wanted_back = FALSE;
  pipsum_horse_race_reseed (self, g_random_int ());
  if (are_alike (self->aside->distribution, self->horses.distribution))
    {
      self->horses.wins = g_steal_pointer (&self->aside->wins);
      take_standings (self, pipsum_standings_ref (self->aside->standings));
    }
  g_clear_pointer (&self->aside, pipsum_horses_free);
}

void
pipsum_horse_race_set_aside (PipsumHorseRace *self)
{
  if (self->aside == NULL)
    self->aside = pipsum_horses_copy (&self->horses);
  self->wanted_back = FALSE;
}

void
pipsum_horse_race_bring_back (PipsumHorseRace *self)
{
  self->wanted_back = TRUE;
  return_if_counted (self);
}

static void
follow_roll (PipsumHorseRace *self)
{
  const PipsumDistribution *first = pipsum_rolls_get_first (self->rolls);
  g_autoptr (PipsumDistribution) before = self->horses.distribution;

  self->horses.distribution = pipsum_distribution_dup_alone (first);
  if (before != NULL && are_alike (first, before))
    return;
  g_clear_pointer (&self->thrower, pipsum_thrower_free);
  g_clear_error (&self->refusal);
  pipsum_lanes_init (&self->horses.lanes, self->horses.distribution, &self->refusal);
  pipsum_horse_race_restart (self);
}

/* Takes @throw. */
static void
move (PipsumHorseRace *self, guint lane, PipsumThrow *throw)
{
  take_standings (self, pipsum_standings_new_after (self->horses.standings, lane, throw));
  g_signal_emit (self, moved_signal, 0);
}

void
pipsum_horse_race_step (PipsumHorseRace *self)
{
  PipsumThrow *throw;

  if (!pipsum_horse_race_is_open (self))
    return;
  if (self->thrower == NULL)
    self->thrower = pipsum_thrower_new (pipsum_distribution_get_roll (self->horses.distribution),
                                        g_rand_int (self->seeds));
  throw = pipsum_thrower_next_throw (self->thrower);
  move (self, pipsum_lanes_find (&self->horses.lanes, throw->sum), throw);
}

static guint
beat (gpointer data, gboolean first)
{
  PipsumHorseRace *self = data;

  if (pipsum_horses_have_finished (&self->horses))
    take_standings (self, pipsum_standings_new ());
  pipsum_horse_race_step (self);
  return pipsum_horse_race_is_open (self) ? BEAT_MS : 0;
}

gboolean
pipsum_horse_race_enter (PipsumHorseRace *self, guint lane, GError **error)
{
  g_autofree char *name = NULL;
  gint64 score;

  g_return_val_if_fail (lane < self->horses.lanes.count, FALSE);

  name = pipsum_horses_dup_name (&self->horses, lane);
  score = self->horses.lanes.scores[lane];
  if (!pipsum_horse_race_is_open (self))
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("This race is over."));
  else if (pipsum_distribution_find_rows (self->horses.distribution, PIPSUM_RANGE (score, score),
                                          NULL)
           == 0)
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("These dice cannot make %s."), name);
  else
    {
      move (self, lane, NULL);
      return TRUE;
    }
  return FALSE;
}

void
pipsum_horse_race_take_back (PipsumHorseRace *self)
{
  if (self->horses.standings->before != NULL)
    take_standings (self, pipsum_standings_ref (self->horses.standings->before));
}

typedef struct
{
  PipsumHorses *horses;
  guint32 seed;
} Meeting;

static void
meeting_free (gpointer data)
{
  pipsum_horses_free (((Meeting *) data)->horses);
  g_free (data);
}

static gpointer
run_many (gpointer input, PipsumProgress *progress, GError **error)
{
  const Meeting *meeting = input;

  return pipsum_horses_run_many (meeting->horses, meeting->seed, progress, error);
}

static void
on_many_run (gpointer owner, gpointer input, gpointer wins, const GError *error)
{
  PipsumHorseRace *self = owner;

  g_clear_pointer (&self->horses.wins, pipsum_wins_unref);
  self->horses.wins = wins;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pipsum_horse_race_run_many (PipsumHorseRace *self, GError **error)
{
  static const PipsumJobType job = { run_many, on_many_run, meeting_free,
                                     (GDestroyNotify) pipsum_wins_unref };
  Meeting *meeting;

  if (self->refusal != NULL)
    return TRUE;
  if (!pipsum_horses_check_many (&self->horses, error))
    return FALSE;
  meeting = g_new (Meeting, 1);
  *meeting = (Meeting){ pipsum_horses_copy (&self->horses), g_rand_int (self->seeds) };
  pipsum_runner_submit (self->runner, &job, meeting);
  return TRUE;
}

const PipsumHorses *
pipsum_horse_race_get_horses (PipsumHorseRace *self)
{
  return &self->horses;
}

const char *
pipsum_horse_race_get_refusal (PipsumHorseRace *self)
{
  return self->refusal != NULL ? self->refusal->message : NULL;
}

gboolean
pipsum_horse_race_is_open (PipsumHorseRace *self)
{
  return self->refusal == NULL && !pipsum_horses_have_finished (&self->horses);
}

PipsumPlayTimer *
pipsum_horse_race_get_timer (PipsumHorseRace *self)
{
  return self->timer;
}

PipsumRunner *
pipsum_horse_race_get_runner (PipsumHorseRace *self)
{
  return self->runner;
}

static void
pipsum_horse_race_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, PIPSUM_HORSE_RACE (object)->horses.length);
}

static void
pipsum_horse_race_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumHorseRace *self = PIPSUM_HORSE_RACE (object);

  if (g_value_get_uint (value) == self->horses.length)
    return;
  self->horses.length = g_value_get_uint (value);
  drop_wins (self);
  take_standings (self, pipsum_standings_ref (self->latest));
  g_object_notify_by_pspec (object, pspec);
}

static void
pipsum_horse_race_finalize (GObject *object)
{
  PipsumHorseRace *self = PIPSUM_HORSE_RACE (object);

  pipsum_runner_close (self->runner);
  g_object_unref (self->timer);
  g_clear_pointer (&self->thrower, pipsum_thrower_free);
  g_rand_free (self->seeds);
  g_clear_pointer (&self->aside, pipsum_horses_free);
  g_clear_error (&self->refusal);
  pipsum_standings_unref (self->latest);
  pipsum_horses_clear (&self->horses);
  g_object_unref (self->rolls);

  G_OBJECT_CLASS (pipsum_horse_race_parent_class)->finalize (object);
}

static void
pipsum_horse_race_class_init (PipsumHorseRaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_horse_race_get_property;
  object_class->set_property = pipsum_horse_race_set_property;
  object_class->finalize = pipsum_horse_race_finalize;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_uint ("race-length", NULL, NULL, 1, PIPSUM_MAX_RACE_LENGTH, USUAL_LENGTH,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_HORSE_RACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", PIPSUM_TYPE_HORSE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
pipsum_horse_race_init (PipsumHorseRace *self)
{
  self->horses.length = USUAL_LENGTH;
  self->seeds = g_rand_new ();
  self->timer = pipsum_play_timer_new (beat, self);
  self->runner = pipsum_runner_new (self);
}

PipsumHorseRace *
pipsum_horse_race_new (PipsumRolls *rolls)
{
  PipsumHorseRace *self = g_object_new (PIPSUM_TYPE_HORSE_RACE, NULL);

  self->rolls = g_object_ref (rolls);
  g_signal_connect_object (rolls, "counted", G_CALLBACK (follow_roll), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_rolls_get_runner (rolls), "notify::busy",
                           G_CALLBACK (return_if_counted), self, G_CONNECT_SWAPPED);
  follow_roll (self);
  return self;
}
