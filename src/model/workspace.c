#include "model/workspace.h"

#include "model/lesson/teacher.h"

struct _PipsumWorkspace
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumDistributionModel *distribution;
  PipsumExperiment *experiment;
  PipsumExperimentModels experiment_models;
  PipsumAlgorithmModel *algorithm;
  PipsumTeacher *teacher;

  PipsumPage page;
  gboolean presenting;
  gboolean show_average;
};

G_DEFINE_FINAL_TYPE (PipsumWorkspace, pipsum_workspace, G_TYPE_OBJECT)

static GType pipsum_page_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumPage, pipsum_page,
                    G_DEFINE_ENUM_VALUE (PIPSUM_PAGE_DISTRIBUTION, "distribution"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_PAGE_EXPERIMENT, "experiment"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_PAGE_ALGORITHM, "algorithm"))

enum
{
  PROP_PAGE = 1,
  PROP_PRESENTING,
  PROP_SHOW_AVERAGE,
  PROP_HIDE_ANSWERS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint settled_signal;

PipsumRolls *
pipsum_workspace_get_rolls (PipsumWorkspace *self)
{
  return self->rolls;
}

PipsumDistributionModel *
pipsum_workspace_get_distribution (PipsumWorkspace *self)
{
  return self->distribution;
}

PipsumExperiment *
pipsum_workspace_get_experiment (PipsumWorkspace *self)
{
  return self->experiment;
}

const PipsumExperimentModels *
pipsum_workspace_get_experiment_models (PipsumWorkspace *self)
{
  return &self->experiment_models;
}

PipsumAlgorithmModel *
pipsum_workspace_get_algorithm (PipsumWorkspace *self)
{
  return self->algorithm;
}

PipsumTeacher *
pipsum_workspace_get_teacher (PipsumWorkspace *self)
{
  return self->teacher;
}

PipsumPage
pipsum_workspace_get_page (PipsumWorkspace *self)
{
  return self->page;
}

void
pipsum_workspace_set_page (PipsumWorkspace *self, PipsumPage page)
{
  if (page == self->page)
    return;
  self->page = page;
  pipsum_tapper_stop (self->experiment_models.tapper);
  pipsum_play_timer_stop (pipsum_horse_race_get_timer (self->experiment_models.race));
  pipsum_experiment_set_awake (self->experiment, page == PIPSUM_PAGE_EXPERIMENT);
  pipsum_algorithm_model_set_awake (self->algorithm, page == PIPSUM_PAGE_ALGORITHM);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
}

gboolean
pipsum_workspace_flush (PipsumWorkspace *self, GError **error)
{
  return pipsum_experiment_flush (self->experiment, error);
}

gboolean
pipsum_workspace_is_settled (PipsumWorkspace *self)
{
  return !pipsum_rolls_are_counting (self->rolls)
         && !pipsum_runner_is_busy (pipsum_distribution_model_get_runner (self->distribution));
}

static void
on_busy (PipsumWorkspace *self)
{
  if (pipsum_workspace_is_settled (self))
    g_signal_emit (self, settled_signal, 0);
}

static void
pipsum_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumWorkspace *self = PIPSUM_WORKSPACE (object);

  if (id == PROP_PAGE)
    g_value_set_enum (value, (int) self->page);
  else if (id == PROP_PRESENTING)
    g_value_set_boolean (value, self->presenting);
  else if (id == PROP_SHOW_AVERAGE)
    g_value_set_boolean (value, self->show_average);
  else
    g_object_get_property (G_OBJECT (pipsum_rolls_get_answers (self->rolls)), "hidden", value);
}

static void
pipsum_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumWorkspace *self = PIPSUM_WORKSPACE (object);

  pipsum_experiment_finish_typing (self->experiment);
  if (id == PROP_PAGE)
    pipsum_workspace_set_page (self, g_value_get_enum (value));
  else if (id == PROP_PRESENTING)
    self->presenting = g_value_get_boolean (value);
  else if (id == PROP_SHOW_AVERAGE)
    self->show_average = g_value_get_boolean (value);
  else
    g_object_set_property (G_OBJECT (pipsum_rolls_get_answers (self->rolls)), "hidden", value);
}

static void
pipsum_workspace_finalize (GObject *object)
{
  PipsumWorkspace *self = PIPSUM_WORKSPACE (object);

  g_object_unref (self->teacher);
  g_object_unref (self->algorithm);
  pipsum_experiment_models_clear (&self->experiment_models);
  g_object_unref (self->experiment);
  g_object_unref (self->distribution);
  g_object_unref (self->rolls);

  G_OBJECT_CLASS (pipsum_workspace_parent_class)->finalize (object);
}

static void
pipsum_workspace_class_init (PipsumWorkspaceClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_workspace_get_property;
  object_class->set_property = pipsum_workspace_set_property;
  object_class->finalize = pipsum_workspace_finalize;

  properties[PROP_PAGE] = g_param_spec_enum ("page", NULL, NULL, pipsum_page_get_type (), 0,
                                             flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_PRESENTING] = g_param_spec_boolean ("presenting", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_AVERAGE] = g_param_spec_boolean ("show-average", NULL, NULL, FALSE, flags);
  properties[PROP_HIDE_ANSWERS] = g_param_spec_boolean ("hide-answers", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  settled_signal = g_signal_new ("settled", PIPSUM_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pipsum_workspace_init (PipsumWorkspace *self)
{
  self->rolls = pipsum_rolls_new ();
  self->distribution = pipsum_distribution_model_new (self->rolls);
  self->experiment = pipsum_experiment_new (self->rolls);
  pipsum_experiment_models_init (&self->experiment_models, self->rolls, self->experiment,
                                 self->distribution);
  self->algorithm = pipsum_algorithm_model_new (self->rolls);
  g_object_bind_property (self, "hide-answers", pipsum_algorithm_model_get_player (self->algorithm),
                          "predicting", G_BINDING_DEFAULT);
  self->teacher = pipsum_teacher_new (self);
  g_signal_connect_object (pipsum_distribution_model_get_runner (self->distribution),
                           "notify::busy", G_CALLBACK (on_busy), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_rolls_get_runner (self->rolls), "notify::busy",
                           G_CALLBACK (on_busy), self, G_CONNECT_SWAPPED);
}

PipsumWorkspace *
pipsum_workspace_new (void)
{
  return g_object_new (PIPSUM_TYPE_WORKSPACE, NULL);
}
