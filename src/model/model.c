#include "model/model.h"

#include "core/base/limits.h"
#include "core/dice/notation.h"

struct _PipsumModel
{
  GObject parent_instance;

  GPtrArray *rolls; /* replaced, never changed, so a job can share it */
  PipsumLineup *lineup;
  PipsumRunner *runner;
  PipsumRange chosen;

  GSettings *settings;
  GStrv on_trial; /* the remembered rolls, until a count ends */

  PipsumView view;
  PipsumForm form;
  gboolean log_scale;
  gboolean normal_curve;
};

G_DEFINE_FINAL_TYPE (PipsumModel, pipsum_model, G_TYPE_OBJECT)

enum
{
  PROP_VIEW = 1,
  PROP_FORM,
  PROP_LOG_SCALE,
  PROP_NORMAL_CURVE,
  N_PROPS
};

enum
{
  ROLLS_CHANGED,
  LINEUP_CHANGED,
  SELECTION_CHANGED,
  FAILED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

typedef struct
{
  GPtrArray *rolls;
  PipsumLineup *previous;
} Request;

static GPtrArray *
new_roll_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);
}

static GPtrArray *
dup_shown_rolls (const PipsumModel *self)
{
  GPtrArray *rolls = new_roll_array ();

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    g_ptr_array_add (rolls, pipsum_roll_ref (pipsum_distribution_get_roll (
                                pipsum_lineup_get (self->lineup, i))));
  return rolls;
}

static gboolean
rolls_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len && i < b->len; i++)
    if (!pipsum_roll_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_ptr_array_unref (request->rolls);
  pipsum_runner_discard (request->previous, (GDestroyNotify) pipsum_lineup_unref);
  g_free (request);
}

static gpointer
compute (gpointer input, PipsumProgress *progress, GError **error)
{
  const Request *request = input;

  return pipsum_lineup_new ((const PipsumRoll *const *) request->rolls->pdata, request->rolls->len,
                            request->previous, progress, error);
}

/* Only rolls that have been counted are remembered. */
static void
remember_rolls (PipsumModel *self)
{
  const char *names[PIPSUM_MAX_ROLLS + 1] = { NULL };

  g_clear_pointer (&self->on_trial, g_strfreev);
  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    names[i] = pipsum_lineup_get_name (self->lineup, i);
  if (self->settings != NULL)
    g_settings_set_strv (self->settings, "rolls", names);
}

static void
on_computed (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumModel *self = owner;

  if (result == NULL)
    {
      g_ptr_array_unref (self->rolls);
      self->rolls = dup_shown_rolls (self);
      g_signal_emit (self, signals[ROLLS_CHANGED], 0);
      g_signal_emit (self, signals[FAILED], 0, error->message);
      remember_rolls (self);
      return;
    }

  pipsum_lineup_unref (self->lineup);
  self->lineup = result;
  g_signal_emit (self, signals[LINEUP_CHANGED], 0);
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
  remember_rolls (self);
}

static const PipsumJobType lineup_job = { compute, on_computed, request_free,
                                          (GDestroyNotify) pipsum_lineup_unref };

static gboolean
set_rolls (PipsumModel *self, GPtrArray *rolls, GError **error)
{
  Request *request;

  if (rolls_equal (rolls, self->rolls))
    return TRUE;
  if (!pipsum_lineup_check ((const PipsumRoll *const *) rolls->pdata, rolls->len, error))
    return FALSE;

  g_ptr_array_unref (self->rolls);
  self->rolls = g_ptr_array_ref (rolls);
  request = g_new (Request, 1);
  *request = (Request){ g_ptr_array_ref (rolls), pipsum_lineup_ref (self->lineup) };
  pipsum_runner_submit (self->runner, &lineup_job, request);
  g_signal_emit (self, signals[ROLLS_CHANGED], 0);
  return TRUE;
}

/* A single bar that was chosen stays chosen, and now answers the new view's question. */
static void
set_view (PipsumModel *self, PipsumView view)
{
  const gint64 sum = self->view == PIPSUM_VIEW_AT_MOST ? self->chosen.to : self->chosen.from;
  const gboolean one_bar =
      pipsum_range_contains (pipsum_lineup_get_span (self->lineup), sum)
      && pipsum_range_equal (self->chosen, pipsum_range_for_view (self->view, sum));

  if (view == self->view)
    return;
  self->view = view;
  if (one_bar)
    self->chosen = pipsum_range_for_view (view, sum);
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

static void
pipsum_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumModel *self = PIPSUM_MODEL (object);

  if (id == PROP_VIEW || id == PROP_FORM)
    g_value_set_enum (value, id == PROP_VIEW ? (int) self->view : (int) self->form);
  else
    g_value_set_boolean (value, id == PROP_LOG_SCALE ? self->log_scale : self->normal_curve);
}

static void
pipsum_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumModel *self = PIPSUM_MODEL (object);

  if (id == PROP_VIEW)
    set_view (self, g_value_get_enum (value));
  else if (id == PROP_FORM)
    self->form = g_value_get_enum (value);
  else if (id == PROP_LOG_SCALE)
    self->log_scale = g_value_get_boolean (value);
  else
    self->normal_curve = g_value_get_boolean (value);
}

static void
pipsum_model_finalize (GObject *object)
{
  PipsumModel *self = PIPSUM_MODEL (object);

  if (self->on_trial != NULL)
    g_settings_set_strv (self->settings, "rolls", (const char *const *) self->on_trial);
  g_strfreev (self->on_trial);
  g_clear_object (&self->settings);
  pipsum_runner_close (self->runner);
  pipsum_lineup_unref (self->lineup);
  g_ptr_array_unref (self->rolls);

  G_OBJECT_CLASS (pipsum_model_parent_class)->finalize (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, PIPSUM_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
pipsum_model_class_init (PipsumModelClass *klass)
{
  /* The nicks are stored in the settings, and are the targets of actions. */
  static const GEnumValue views[] = {
    { PIPSUM_VIEW_EXACTLY, "PIPSUM_VIEW_EXACTLY", "exactly" },
    { PIPSUM_VIEW_AT_LEAST, "PIPSUM_VIEW_AT_LEAST", "at-least" },
    { PIPSUM_VIEW_AT_MOST, "PIPSUM_VIEW_AT_MOST", "at-most" },
    { 0 },
  };
  static const GEnumValue forms[] = {
    { PIPSUM_FORM_PERCENT, "PIPSUM_FORM_PERCENT", "percent" },
    { PIPSUM_FORM_DECIMAL, "PIPSUM_FORM_DECIMAL", "decimal" },
    { PIPSUM_FORM_FRACTION, "PIPSUM_FORM_FRACTION", "fraction" },
    { 0 },
  };
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_model_get_property;
  object_class->set_property = pipsum_model_set_property;
  object_class->finalize = pipsum_model_finalize;

  properties[PROP_VIEW] = g_param_spec_enum (
      "view", NULL, NULL, g_enum_register_static ("PipsumView", views), PIPSUM_VIEW_EXACTLY, flags);
  properties[PROP_FORM] = g_param_spec_enum (
      "form", NULL, NULL, g_enum_register_static ("PipsumForm", forms), PIPSUM_FORM_PERCENT, flags);
  properties[PROP_LOG_SCALE] = g_param_spec_boolean ("log-scale", NULL, NULL, FALSE, flags);
  properties[PROP_NORMAL_CURVE] = g_param_spec_boolean ("normal-curve", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ROLLS_CHANGED] = add_signal ("rolls-changed");
  signals[LINEUP_CHANGED] = add_signal ("lineup-changed");
  signals[SELECTION_CHANGED] = add_signal ("selection-changed");
  signals[FAILED] = g_signal_new ("failed", PIPSUM_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pipsum_model_init (PipsumModel *self)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (2, 6, NULL);

  self->runner = pipsum_runner_new (self);
  self->lineup = pipsum_lineup_new ((const PipsumRoll *const *) &roll, 1, NULL, NULL, NULL);
  self->rolls = dup_shown_rolls (self);
  self->chosen = PIPSUM_RANGE_NONE;
}

PipsumModel *
pipsum_model_new (void)
{
  return g_object_new (PIPSUM_TYPE_MODEL, NULL);
}

/* Those of @texts that can be read, as far as they keep within the limits. */
static GPtrArray *
dup_usable_rolls (const char *const *texts)
{
  GPtrArray *rolls = new_roll_array ();

  for (; *texts != NULL && rolls->len < PIPSUM_MAX_ROLLS; texts++)
    {
      PipsumRoll *roll = pipsum_roll_parse (*texts, NULL, NULL);

      if (roll == NULL)
        continue;
      g_ptr_array_add (rolls, roll);
      if (!pipsum_lineup_check ((const PipsumRoll *const *) rolls->pdata, rolls->len, NULL))
        g_ptr_array_remove_index (rolls, rolls->len - 1);
    }
  return rolls;
}

void
pipsum_model_bind_settings (PipsumModel *self, GSettings *settings)
{
  g_auto (GStrv) texts = g_settings_get_strv (settings, "rolls");
  g_autoptr (GPtrArray) rolls = dup_usable_rolls ((const char *const *) texts);

  self->settings = g_object_ref (settings);
  /* They are out of the settings while they are counted. If that ends the program, as it may on a
   * computer with less memory, the next start is with two dice. */
  if (rolls->len > 0 && set_rolls (self, rolls, NULL) && pipsum_runner_is_busy (self->runner))
    {
      self->on_trial = g_steal_pointer (&texts);
      g_settings_reset (settings, "rolls");
    }

  for (guint i = 1; i < N_PROPS; i++)
    g_settings_bind (settings, properties[i]->name, self, properties[i]->name,
                     G_SETTINGS_BIND_DEFAULT);
}

guint
pipsum_model_get_n_rolls (PipsumModel *self)
{
  return self->rolls->len;
}

const PipsumRoll *
pipsum_model_get_roll (PipsumModel *self, guint index)
{
  g_assert (index < self->rolls->len);

  return self->rolls->pdata[index];
}

static GPtrArray *
copy_rolls (const PipsumModel *self)
{
  GPtrArray *rolls = new_roll_array ();

  for (guint i = 0; i < self->rolls->len; i++)
    g_ptr_array_add (rolls, pipsum_roll_ref (self->rolls->pdata[i]));
  return rolls;
}

gboolean
pipsum_model_set_roll (PipsumModel *self, guint index, const PipsumRoll *roll, GError **error)
{
  g_autoptr (GPtrArray) rolls = copy_rolls (self);

  g_return_val_if_fail (index <= rolls->len, FALSE);

  if (index < rolls->len)
    g_ptr_array_remove_index (rolls, index);
  g_ptr_array_insert (rolls, (int) index, pipsum_roll_ref (roll));
  return set_rolls (self, rolls, error);
}

gboolean
pipsum_model_parse_rolls (PipsumModel *self, const char *const *texts, GError **error)
{
  g_autoptr (GPtrArray) rolls = pipsum_roll_parse_all (texts, error);

  return rolls != NULL && set_rolls (self, rolls, error);
}

void
pipsum_model_remove_roll (PipsumModel *self, guint index)
{
  g_autoptr (GPtrArray) rolls = copy_rolls (self);

  g_return_if_fail (rolls->len > 1 && index < rolls->len);

  g_ptr_array_remove_index (rolls, index);
  set_rolls (self, rolls, NULL);
}

const PipsumLineup *
pipsum_model_get_lineup (PipsumModel *self)
{
  return self->lineup;
}

const PipsumDistribution *
pipsum_model_get_first (PipsumModel *self)
{
  return pipsum_lineup_get (self->lineup, 0);
}

PipsumRunner *
pipsum_model_get_runner (PipsumModel *self)
{
  return self->runner;
}

gboolean
pipsum_model_has_choice (PipsumModel *self)
{
  return !pipsum_range_is_empty (
      pipsum_range_intersect (self->chosen, pipsum_lineup_get_span (self->lineup)));
}

PipsumRange
pipsum_model_get_selection (PipsumModel *self)
{
  const PipsumRange shown =
      pipsum_range_intersect (self->chosen, pipsum_lineup_get_span (self->lineup));

  if (pipsum_range_is_empty (shown))
    return pipsum_range_for_view (
        self->view, pipsum_distribution_get_mode (pipsum_model_get_first (self), NULL));
  return PIPSUM_RANGE (self->chosen.from == PIPSUM_OPEN_BELOW ? PIPSUM_OPEN_BELOW : shown.from,
                       self->chosen.to == PIPSUM_OPEN_ABOVE ? PIPSUM_OPEN_ABOVE : shown.to);
}

void
pipsum_model_select (PipsumModel *self, PipsumRange range)
{
  const PipsumRange before = pipsum_model_get_selection (self);

  self->chosen = range;
  if (!pipsum_range_equal (before, pipsum_model_get_selection (self)))
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

PipsumView
pipsum_model_get_view (PipsumModel *self)
{
  return self->view;
}

PipsumForm
pipsum_model_get_form (PipsumModel *self)
{
  return self->form;
}

gboolean
pipsum_model_get_log_scale (PipsumModel *self)
{
  return self->log_scale;
}

gboolean
pipsum_model_get_normal_curve (PipsumModel *self)
{
  return self->normal_curve;
}
