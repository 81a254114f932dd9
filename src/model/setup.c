#include "model/setup.h"

#include "core/base/limits.h"
#include "model/lesson/teacher.h"

typedef struct
{
  const char *name;
  gpointer owner;
  gboolean fleeting; /* it has no key in the settings */
} Value;

#define N_VALUES 33

/* In the order in which they are applied, since a choice can change those after it. */
typedef struct
{
  Value at[N_VALUES];
} Values;

static Values
list_values (PipsumWorkspace *workspace)
{
  PipsumDistributionModel *distribution = pipsum_workspace_get_distribution (workspace);
  const PipsumExperimentModels *experiment = pipsum_workspace_get_experiment_models (workspace);
  PipsumPlayer *player =
      pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace));

  return (Values){ {
      { "score", pipsum_workspace_get_rolls (workspace) },
      { "view", distribution },
      { "outcomes", distribution },
      { "form", distribution },
      { "log-scale", distribution },
      { "normal-curve", distribution },
      { "whole-span", distribution },
      { "event-a", distribution },
      { "event-b", distribution },
      { "relation", distribution },
      { "details", distribution },
      { "experiment-view", experiment->options },
      { "show-working", experiment->options },
      { "significance", experiment->options },
      { "running-chart", experiment->options },
      { "experiment-summary", experiment->options },
      { "class-groups", experiment->options },
      { "group-rolls", experiment->options },
      { "race-length", experiment->race },
      { "prediction", experiment->predictor },
      { "predict", experiment->predictor },
      { "method", player },
      { "remember", player },
      { "mistake", player },
      { "language", player },
      { "each-face", player },
      { "show-code", pipsum_workspace_get_algorithm (workspace) },
      { "speed", player, TRUE },
      { "racing", pipsum_workspace_get_algorithm (workspace), TRUE },
      { "show-average", workspace },
      { "hide-answers", workspace },
      { "page", workspace },
      { "step", player, TRUE },
  } };
}

static GParamSpec *
get_spec (Value value)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (value.owner), value.name);
}

GPtrArray *
pipsum_setup_list_specs (PipsumWorkspace *workspace)
{
  const Values values = list_values (workspace);
  GPtrArray *specs = g_ptr_array_new ();

  for (guint i = 0; i < N_VALUES; i++)
    g_ptr_array_add (specs, get_spec (values.at[i]));
  return specs;
}

GParamSpec *
pipsum_setup_find_spec (PipsumWorkspace *workspace, const char *name)
{
  const Values values = list_values (workspace);

  for (guint i = 0; i < N_VALUES; i++)
    if (g_str_equal (values.at[i].name, name))
      return get_spec (values.at[i]);
  return NULL;
}

GVariant *
pipsum_setup_new_value (const GValue *held)
{
  if (G_VALUE_HOLDS_ENUM (held))
    return g_variant_new_string (
        g_enum_get_value (g_type_class_peek (G_VALUE_TYPE (held)), g_value_get_enum (held))
            ->value_nick);
  if (G_VALUE_HOLDS_UINT (held))
    return g_variant_new_uint32 (g_value_get_uint (held));
  return G_VALUE_HOLDS_STRING (held) ? g_variant_new_string (g_value_get_string (held))
                                     : g_variant_new_boolean (g_value_get_boolean (held));
}

static GVariant *
read_value (Value value)
{
  g_auto (GValue) held = G_VALUE_INIT;

  g_object_get_property (value.owner, value.name, &held);
  return pipsum_setup_new_value (&held);
}

static void
apply_value (Value value, GVariant *setup)
{
  GParamSpec *pspec = get_spec (value);
  const GType type = pspec->value_type;
  const GEnumValue *choice;
  const char *word = NULL;
  gboolean on = FALSE;
  guint number = 0;

  if (type == G_TYPE_BOOLEAN && g_variant_lookup (setup, value.name, "b", &on))
    g_object_set (value.owner, value.name, on, NULL);
  else if (type == G_TYPE_UINT && g_variant_lookup (setup, value.name, "u", &number))
    g_object_set (
        value.owner, value.name,
        CLAMP (number, G_PARAM_SPEC_UINT (pspec)->minimum, G_PARAM_SPEC_UINT (pspec)->maximum),
        NULL);
  else if (type == G_TYPE_BOOLEAN || type == G_TYPE_UINT
           || !g_variant_lookup (setup, value.name, "&s", &word))
    return;
  else if (type == G_TYPE_STRING)
    g_object_set (value.owner, value.name, word, NULL);
  else if ((choice = g_enum_get_value_by_nick (g_type_class_peek (type), word)) != NULL)
    g_object_set (value.owner, value.name, choice->value, NULL);
}

GVariant *
pipsum_setup_take (PipsumWorkspace *workspace)
{
  PipsumRolls *rolls = pipsum_workspace_get_rolls (workspace);
  const Values values = list_values (workspace);
  const char *names[PIPSUM_MAX_ROLLS + 1] = { NULL };
  GVariantDict setup;

  g_variant_dict_init (&setup, NULL);
  for (guint i = 0; i < pipsum_rolls_get_length (rolls); i++)
    names[i] = pipsum_roll_get_name (pipsum_rolls_get (rolls, i));
  g_variant_dict_insert (&setup, "rolls", "^as", names);
  for (guint i = 0; i < N_VALUES; i++)
    g_variant_dict_insert_value (&setup, values.at[i].name, read_value (values.at[i]));
  return g_variant_ref_sink (g_variant_dict_end (&setup));
}

void
pipsum_setup_apply (GVariant *setup, PipsumWorkspace *workspace)
{
  PipsumRolls *rolls = pipsum_workspace_get_rolls (workspace);
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (workspace);
  const Values values = list_values (workspace);
  g_autofree const char **names = NULL;

  for (guint i = 0; i < N_VALUES; i++)
    g_object_freeze_notify (values.at[i].owner);
  pipsum_experiment_set_recording (experiment, FALSE);
  if (g_variant_lookup (setup, "rolls", "^a&s", &names))
    pipsum_rolls_salvage (rolls, names);
  for (guint i = 0; i < N_VALUES; i++)
    apply_value (values.at[i], setup);
  pipsum_experiment_set_recording (experiment, TRUE);
  for (guint i = 0; i < N_VALUES; i++)
    g_object_thaw_notify (values.at[i].owner);

  if (pipsum_workspace_is_settled (workspace))
    g_signal_emit_by_name (workspace, "settled");
}

typedef struct
{
  PipsumWorkspace *workspace;
  GSettings *settings;
  GVariant *on_trial; /* the remembered rolls, until a count ends */
} Memory;

static void
store_value (const Memory *self, GVariant *setup, const char *name)
{
  g_autoptr (GVariant) value = g_variant_lookup_value (setup, name, NULL);
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, name);

  if (!g_variant_equal (stored, value))
    g_settings_set_value (self->settings, name, value);
}

/* During a lesson, it is the setup from before it. */
static void
store (const Memory *self)
{
  const Values values = list_values (self->workspace);
  GVariant *way_back = pipsum_teacher_get_way_back (pipsum_workspace_get_teacher (self->workspace));
  g_autoptr (GVariant) setup =
      way_back != NULL ? g_variant_ref (way_back) : pipsum_setup_take (self->workspace);

  /* Only rolls that have been counted are remembered. */
  if (!pipsum_rolls_are_counting (pipsum_workspace_get_rolls (self->workspace)))
    store_value (self, setup, "rolls");
  for (guint i = 0; i < N_VALUES; i++)
    if (!values.at[i].fleeting)
      store_value (self, setup, values.at[i].name);
}

static void
on_settled (Memory *self)
{
  g_clear_pointer (&self->on_trial, g_variant_unref);
  store (self);
}

static void
memory_free (gpointer data, GObject *workspace)
{
  Memory *self = data;

  if (self->on_trial != NULL)
    g_settings_set_value (self->settings, "rolls", self->on_trial);
  g_clear_pointer (&self->on_trial, g_variant_unref);
  g_object_unref (self->settings);
  g_free (self);
}

void
pipsum_setup_remember (PipsumWorkspace *workspace, GSettings *settings)
{
  const Values values = list_values (workspace);
  Memory *self = g_new (Memory, 1);
  g_autoptr (GVariant) rolls = g_settings_get_value (settings, "rolls");
  g_autofree char *score = g_settings_get_string (settings, "score");
  g_autoptr (GVariant) setup = NULL;
  GClosure *on_change = g_cclosure_new_swap (G_CALLBACK (store), self, NULL);
  GVariantDict stored;

  g_variant_dict_init (&stored, NULL);
  g_variant_dict_insert_value (&stored, "rolls", rolls);
  for (guint i = 0; i < N_VALUES; i++)
    if (!values.at[i].fleeting)
      {
        g_autoptr (GVariant) value = g_settings_get_value (settings, values.at[i].name);

        g_variant_dict_insert_value (&stored, values.at[i].name, value);
      }
  /* Any other score is told by the rolls, which an older release may have changed since. */
  if (!g_str_equal (score, "mean"))
    g_variant_dict_remove (&stored, "score");
  setup = g_variant_ref_sink (g_variant_dict_end (&stored));
  pipsum_setup_apply (setup, workspace);

  *self = (Memory){ workspace, g_object_ref (settings) };
  /* The rolls are out of the settings while they are counted. If that ends the program, as it may
   * on a computer with less memory, the next start is with two dice. */
  if (pipsum_rolls_are_counting (pipsum_workspace_get_rolls (workspace)))
    {
      self->on_trial = g_steal_pointer (&rolls);
      g_settings_reset (settings, "rolls");
    }

  g_object_watch_closure (G_OBJECT (workspace), on_change);
  for (guint i = 0; i < N_VALUES; i++)
    if (!values.at[i].fleeting)
      {
        g_autofree char *signal = g_strconcat ("notify::", values.at[i].name, NULL);

        g_signal_connect_closure (values.at[i].owner, signal, on_change, FALSE);
      }
  g_signal_connect_swapped (workspace, "settled", G_CALLBACK (on_settled), self);
  g_object_weak_ref (G_OBJECT (workspace), memory_free, self);
}
