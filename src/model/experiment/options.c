#include "model/experiment/options.h"

#include "experiment/groups.h"

enum
{
  PROP_VIEW = 1,
  PROP_SHOW_WORKING,
  PROP_SIGNIFICANCE,
  PROP_RUNNING,
  PROP_SUMMARY,
  PROP_N_GROUPS,
  PROP_GROUP_ROLLS,
  N_PROPS
};

struct _PipsumExperimentOptions
{
  GObject parent_instance;

  GValue values[N_PROPS];
};

G_DEFINE_FINAL_TYPE (PipsumExperimentOptions, pipsum_experiment_options, G_TYPE_OBJECT)

/* The nicks are stored in the settings, and are the targets of actions. */
static GType pipsum_experiment_view_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumExperimentView, pipsum_experiment_view,
                    G_DEFINE_ENUM_VALUE (PIPSUM_EXPERIMENT_CHART, "chart"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_EXPERIMENT_GROUPS, "groups"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_EXPERIMENT_RACE, "race"))
/* In thousandths. */
static GType pipsum_significance_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumSignificance, pipsum_significance, G_DEFINE_ENUM_VALUE (100, "10%"),
                    G_DEFINE_ENUM_VALUE (50, "5%"), G_DEFINE_ENUM_VALUE (25, "2.5%"),
                    G_DEFINE_ENUM_VALUE (10, "1%"), G_DEFINE_ENUM_VALUE (1, "0.1%"))
static GType pipsum_running_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumRunning, pipsum_running,
                    G_DEFINE_ENUM_VALUE (PIPSUM_RUNNING_AVERAGE, "average"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_RUNNING_EVENT, "event-a"))
static GType pipsum_summary_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumSummary, pipsum_summary,
                    G_DEFINE_ENUM_VALUE (PIPSUM_SUMMARY_EVENTS, "events"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SUMMARY_TEST, "test"))

static GParamSpec *properties[N_PROPS];
static guint view_chosen_signal;

PipsumExperimentChoices
pipsum_experiment_options_get (PipsumExperimentOptions *self)
{
  return (PipsumExperimentChoices){
    .view = g_value_get_enum (&self->values[PROP_VIEW]),
    .show_working = g_value_get_boolean (&self->values[PROP_SHOW_WORKING]),
    .significance = g_value_get_enum (&self->values[PROP_SIGNIFICANCE]) / 1000.0,
    .running = g_value_get_enum (&self->values[PROP_RUNNING]),
    .summary = g_value_get_enum (&self->values[PROP_SUMMARY]),
    .n_groups = g_value_get_uint (&self->values[PROP_N_GROUPS]),
    .group_rolls = g_value_get_uint (&self->values[PROP_GROUP_ROLLS]),
  };
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (&PIPSUM_EXPERIMENT_OPTIONS (object)->values[id], value);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_value_copy (value, &PIPSUM_EXPERIMENT_OPTIONS (object)->values[id]);
  if (id == PROP_VIEW)
    g_signal_emit (object, view_chosen_signal, 0);
}

static void
pipsum_experiment_options_class_init (PipsumExperimentOptionsClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;

  properties[PROP_VIEW] = g_param_spec_enum ("experiment-view", NULL, NULL,
                                             pipsum_experiment_view_get_type (), 0, flags);
  properties[PROP_SHOW_WORKING] = g_param_spec_boolean ("show-working", NULL, NULL, FALSE, flags);
  properties[PROP_SIGNIFICANCE] =
      g_param_spec_enum ("significance", NULL, NULL, pipsum_significance_get_type (), 50, flags);
  properties[PROP_RUNNING] =
      g_param_spec_enum ("running-chart", NULL, NULL, pipsum_running_get_type (), 0, flags);
  properties[PROP_SUMMARY] =
      g_param_spec_enum ("experiment-summary", NULL, NULL, pipsum_summary_get_type (), 0, flags);
  properties[PROP_N_GROUPS] = g_param_spec_uint (
      "class-groups", NULL, NULL, PIPSUM_MIN_CLASS_GROUPS, PIPSUM_MAX_GROUPS, 12, flags);
  properties[PROP_GROUP_ROLLS] =
      g_param_spec_uint ("group-rolls", NULL, NULL, 1, PIPSUM_MAX_GROUP_ROLLS, 30, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  view_chosen_signal = g_signal_new ("view-chosen", PIPSUM_TYPE_EXPERIMENT_OPTIONS,
                                     G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pipsum_experiment_options_init (PipsumExperimentOptions *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_param_value_set_default (properties[id],
                               g_value_init (&self->values[id], properties[id]->value_type));
}
