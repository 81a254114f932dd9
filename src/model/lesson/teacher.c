#include "model/lesson/teacher-private.h"

#include "algorithm/mistake.h"
#include "model/lesson/library.h"
#include "model/setup.h"

G_DEFINE_FINAL_TYPE (PipsumTeacher, pipsum_teacher, G_TYPE_OBJECT)

enum
{
  PROP_TEACHING = 1,
  PROP_SHOW_CONTROLS,
  PROP_CRAMPED,
  PROP_FOLDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static PipsumRolls *
get_rolls (const PipsumTeacher *self)
{
  return pipsum_workspace_get_rolls (self->workspace);
}

static const PipsumExperimentModels *
get_models (const PipsumTeacher *self)
{
  return pipsum_workspace_get_experiment_models (self->workspace);
}

/* That of the play button on show. */
static PipsumPlayTimer *
get_timer (const PipsumTeacher *self)
{
  const PipsumPage page = pipsum_workspace_get_page (self->workspace);

  if (page == PIPSUM_PAGE_DISTRIBUTION)
    return pipsum_distribution_model_get_sweep (
        pipsum_workspace_get_distribution (self->workspace));
  if (page == PIPSUM_PAGE_ALGORITHM)
    return pipsum_player_get_timer (
        pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (self->workspace)));
  return pipsum_experiment_models_are_racing (get_models (self))
             ? pipsum_horse_race_get_timer (get_models (self)->race)
             : pipsum_experiment_get_timer (get_models (self)->experiment);
}

static void
play (const PipsumTeacher *self)
{
  PipsumAlgorithmModel *algorithm = pipsum_workspace_get_algorithm (self->workspace);
  const PipsumMistake *mistake =
      pipsum_player_get_exercise (pipsum_algorithm_model_get_player (algorithm))->mistake;

  if (pipsum_workspace_get_page (self->workspace) == PIPSUM_PAGE_ALGORITHM && mistake != NULL)
    pipsum_algorithm_model_play_mistake (algorithm, mistake);
  else if (!pipsum_play_timer_is_playing (get_timer (self)))
    pipsum_play_timer_toggle (get_timer (self));
}

static void
do_deed (const PipsumTeacher *self, const PipsumScreen *screen)
{
  const PipsumExperimentModels *models = get_models (self);
  const PipsumExperimentChoices choices = pipsum_experiment_options_get (models->options);
  g_autoptr (GError) error = NULL;

  if (screen->deed == PIPSUM_DEED_PLAY)
    play (self);
  else if (screen->deed == PIPSUM_DEED_ROLL)
    pipsum_experiment_demonstrate (models->experiment, 0, screen->n_more);
  else if (screen->deed == PIPSUM_DEED_CLASS)
    pipsum_experiment_demonstrate (models->experiment, choices.n_groups, choices.group_rolls);
  else if (screen->deed == PIPSUM_DEED_RACES && !pipsum_horse_race_run_many (models->race, &error))
    pipsum_experiment_set_problem (models->experiment, error->message);
}

/* A step's rolls wait for the count, and what it does waits for them and for the answer. */
static void
catch_up (PipsumTeacher *self)
{
  const PipsumScreen *screen = pipsum_teacher_get_screen (self, self->index);
  const PipsumExperimentModels *models = get_models (self);

  if (screen == NULL || self->arranging || pipsum_rolls_are_counting (get_rolls (self)))
    return;
  self->arranging = TRUE;
  if (self->unstaged && pipsum_roll_equal (screen->roll, pipsum_rolls_get (get_rolls (self), 0)))
    {
      pipsum_experiment_stage (models->experiment, &screen->staging);
      pipsum_horse_race_reseed (models->race, screen->staging.seed);
    }
  self->unstaged = FALSE;
  if (self->deed_left && pipsum_teacher_is_revealed (self)
      && !pipsum_runner_is_busy (pipsum_experiment_get_roller (models->experiment)))
    {
      self->deed_left = FALSE;
      do_deed (self, screen);
    }
  self->arranging = FALSE;
}

static void
turn_off (gpointer model, const char *property)
{
  gboolean on = FALSE;

  g_object_get (model, property, &on, NULL);
  if (on)
    g_object_set (model, property, FALSE, NULL);
}

/* Also ends all that a setup does not describe. */
static void
apply (const PipsumTeacher *self, GVariant *setup)
{
  PipsumDistributionModel *distribution = pipsum_workspace_get_distribution (self->workspace);
  PipsumAlgorithmModel *algorithm = pipsum_workspace_get_algorithm (self->workspace);
  PipsumRace *race = pipsum_algorithm_model_get_race (algorithm);

  pipsum_play_timer_stop (pipsum_distribution_model_get_sweep (distribution));
  pipsum_play_timer_stop (get_timer (self));
  pipsum_tapper_stop (get_models (self)->tapper);
  pipsum_rolls_drop_mistyped (get_rolls (self));
  turn_off (distribution, "edit-die");
  turn_off (distribution, "edit-events");
  pipsum_setup_apply (setup, self->workspace);
  if (pipsum_workspace_get_page (self->workspace) == PIPSUM_PAGE_ALGORITHM
      && pipsum_algorithm_model_is_racing (algorithm))
    pipsum_race_start (race, pipsum_race_get_racer (race, 0)->exercise.dice,
                       pipsum_race_get_racer (race, 0)->exercise.sides);
}

void
pipsum_teacher_show (PipsumTeacher *self, guint index, gboolean revealed)
{
  const PipsumScreen *screen = pipsum_teacher_get_screen (self, index);

  self->index = index;
  self->unstaged = self->deed_left = screen != NULL;
  if (screen != NULL)
    {
      self->arranging = TRUE;
      g_object_set (self->workspace, "hide-answers", TRUE, NULL);
      pipsum_answers_hide_again (pipsum_rolls_get_answers (get_rolls (self)), PIPSUM_TOPIC_EXACTLY);
      apply (self, screen->setup);
      g_object_set (self->workspace, "hide-answers", !revealed, NULL);
      self->arranging = FALSE;
    }
  catch_up (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_hidden (PipsumTeacher *self)
{
  if (self->lesson == NULL || self->arranging)
    return;
  catch_up (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
notify_folded (PipsumTeacher *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
}

static void
drop_lesson (PipsumTeacher *self)
{
  g_clear_pointer (&self->lesson, pipsum_lesson_unref);
  g_clear_pointer (&self->earlier, pipsum_lesson_unref);
  g_clear_pointer (&self->screens, g_ptr_array_unref);
  g_clear_object (&self->file);
  self->index = 0;
}

void
pipsum_teacher_hold (PipsumTeacher *self, const PipsumLesson *lesson, GPtrArray *screens)
{
  g_clear_pointer (&self->earlier, pipsum_lesson_unref);
  g_clear_pointer (&self->screens, g_ptr_array_unref);
  self->earlier = self->lesson;
  self->earlier_index = self->index;
  self->lesson = pipsum_lesson_ref (lesson);
  self->screens = screens;
}

void
pipsum_teacher_begin (PipsumTeacher *self, const PipsumLesson *lesson, GPtrArray *screens,
                      GFile *file)
{
  g_autoptr (GFile) kept = file != NULL ? g_object_ref (file) : NULL;

  drop_lesson (self);
  if (self->way_back == NULL)
    {
      pipsum_experiment_begin_lesson (get_models (self)->experiment);
      pipsum_horse_race_set_aside (get_models (self)->race);
      self->way_back = pipsum_setup_take (self->workspace);
    }
  pipsum_teacher_hold (self, lesson, screens);
  self->file = g_steal_pointer (&kept);
  self->unstaged = self->deed_left = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEACHING]);
  g_object_set (self, "show-controls", lesson->n_steps == 0, NULL);
}

/* Takes @lesson, which is NULL after a failure. */
static gboolean
open_lesson (PipsumTeacher *self, PipsumLesson *lesson, GFile *file, gboolean at_end,
             GError **error)
{
  g_autoptr (PipsumLesson) taken = lesson;
  GPtrArray *screens = taken != NULL ? pipsum_screens_new (taken, self->workspace, error) : NULL;

  if (screens == NULL)
    return FALSE;
  pipsum_teacher_begin (self, taken, screens, file);
  g_object_set (get_models (self)->predictor, "prediction", "", NULL);
  pipsum_teacher_show (self, at_end ? MAX (taken->n_steps, 1) - 1 : 0, at_end);
  return TRUE;
}

gboolean
pipsum_teacher_open_built_in (PipsumTeacher *self, const char *name, gboolean at_end,
                              GError **error)
{
  return open_lesson (self, pipsum_library_load (name, error), NULL, at_end, error);
}

gboolean
pipsum_teacher_open (PipsumTeacher *self, GFile *file, GError **error)
{
  return open_lesson (self, pipsum_lesson_load (file, error), file, FALSE, error);
}

void
pipsum_teacher_leave (PipsumTeacher *self)
{
  gboolean hidden = FALSE;

  if (self->lesson == NULL)
    return;
  drop_lesson (self);
  pipsum_experiment_end_lesson (get_models (self)->experiment);
  /* First, because turning it on can move the player. */
  g_variant_lookup (self->way_back, "hide-answers", "b", &hidden);
  g_object_set (self->workspace, "hide-answers", hidden, NULL);
  pipsum_answers_hide_again (pipsum_rolls_get_answers (get_rolls (self)), PIPSUM_TOPIC_EXACTLY);
  apply (self, self->way_back);
  pipsum_horse_race_bring_back (get_models (self)->race);
  g_clear_pointer (&self->way_back, g_variant_unref);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEACHING]);
  notify_folded (self);
  g_signal_emit (self, changed_signal, 0);
}

void
pipsum_teacher_next (PipsumTeacher *self)
{
  if (pipsum_teacher_get_screen (self, self->index) == NULL)
    return;
  if (!pipsum_teacher_is_revealed (self))
    g_object_set (self->workspace, "hide-answers", FALSE, NULL);
  else if (self->index + 1 < self->lesson->n_steps)
    pipsum_teacher_show (self, self->index + 1, FALSE);
}

void
pipsum_teacher_previous (PipsumTeacher *self)
{
  if (self->lesson == NULL)
    return;
  if (pipsum_teacher_is_revealed (self) || self->index == 0)
    pipsum_teacher_show (self, self->index, FALSE);
  else
    pipsum_teacher_show (self, self->index - 1, TRUE);
}

const PipsumLesson *
pipsum_teacher_get_lesson (PipsumTeacher *self)
{
  return self->lesson;
}

GFile *
pipsum_teacher_get_file (PipsumTeacher *self)
{
  return self->file;
}

char *
pipsum_teacher_dup_title (PipsumTeacher *self)
{
  const char *title = self->lesson->notes[PIPSUM_NOTE_TITLE];

  return *title != '\0' || self->file == NULL ? g_strdup (title)
                                              : pipsum_lesson_dup_name (self->file);
}

guint
pipsum_teacher_get_index (PipsumTeacher *self)
{
  return self->index;
}

const PipsumScreen *
pipsum_teacher_get_screen (PipsumTeacher *self, guint index)
{
  return self->screens != NULL && index < self->screens->len ? self->screens->pdata[index] : NULL;
}

gboolean
pipsum_teacher_is_revealed (PipsumTeacher *self)
{
  return pipsum_answers_get_secrets (pipsum_rolls_get_answers (get_rolls (self))) == NULL;
}

GVariant *
pipsum_teacher_get_way_back (PipsumTeacher *self)
{
  return self->way_back;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumTeacher *self = PIPSUM_TEACHER (object);
  gboolean presenting = FALSE;

  g_object_get (self->workspace, "presenting", &presenting, NULL);
  if (id == PROP_SHOW_CONTROLS)
    g_value_set_boolean (value, self->show_controls);
  else if (id == PROP_CRAMPED)
    g_value_set_boolean (value, self->cramped);
  else if (id == PROP_TEACHING)
    g_value_set_boolean (value, self->lesson != NULL);
  else
    g_value_set_boolean (value, self->lesson != NULL && (presenting || self->cramped)
                                    && !self->show_controls);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumTeacher *self = PIPSUM_TEACHER (object);

  *(id == PROP_CRAMPED ? &self->cramped : &self->show_controls) = g_value_get_boolean (value);
  notify_folded (self);
}

static void
pipsum_teacher_finalize (GObject *object)
{
  drop_lesson (PIPSUM_TEACHER (object));
  g_clear_pointer (&PIPSUM_TEACHER (object)->way_back, g_variant_unref);

  G_OBJECT_CLASS (pipsum_teacher_parent_class)->finalize (object);
}

static void
pipsum_teacher_class_init (PipsumTeacherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = pipsum_teacher_finalize;

  properties[PROP_TEACHING] = g_param_spec_boolean ("teaching", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_CONTROLS] =
      g_param_spec_boolean ("show-controls", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  properties[PROP_CRAMPED] =
      g_param_spec_boolean ("cramped", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_TEACHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pipsum_teacher_init (PipsumTeacher *self)
{
}

PipsumTeacher *
pipsum_teacher_new (PipsumWorkspace *workspace)
{
  PipsumTeacher *self = g_object_new (PIPSUM_TYPE_TEACHER, NULL);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "notify::presenting", G_CALLBACK (notify_folded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::hide-answers", G_CALLBACK (on_hidden), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_rolls_get_runner (get_rolls (self)), "notify::busy",
                           G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_experiment_get_roller (get_models (self)->experiment),
                           "notify::busy", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  return self;
}
