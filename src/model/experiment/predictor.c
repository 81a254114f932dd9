#include "model/experiment/predictor.h"

#define MOST_HANDS 999
#define LEVEL_HEIGHT (PIPSUM_SHAPE_STEPS / 4)
/* Before the numbers. */
#define N_WORDS 2

struct _PipsumPredictor
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumPredictionKind kind;
  char *text;
};

G_DEFINE_FINAL_TYPE (PipsumPredictor, pipsum_predictor, G_TYPE_OBJECT)

static GType pipsum_prediction_kind_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumPredictionKind, pipsum_prediction_kind,
                    G_DEFINE_ENUM_VALUE (PIPSUM_PREDICT_NOTHING, "off"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_PREDICT_SHAPE, "shape"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_PREDICT_HANDS, "hands"))

enum
{
  PROP_PREDICT = 1,
  PROP_PREDICTION,
};

static const char *
get_word (PipsumPredictionKind kind)
{
  return g_enum_get_value (g_type_class_peek (pipsum_prediction_kind_get_type ()), (int) kind)
      ->value_nick;
}

static int
get_most (PipsumPredictionKind kind)
{
  return kind == PIPSUM_PREDICT_SHAPE ? PIPSUM_SHAPE_STEPS : MOST_HANDS;
}

static const char *
get_roll (const PipsumPredictor *self)
{
  return pipsum_lineup_get_name (pipsum_rolls_get_lineup (self->rolls), 0);
}

static guint
count_rows (const PipsumPredictor *self)
{
  const gsize n_rows = pipsum_distribution_get_n_rows (pipsum_rolls_get_first (self->rolls));

  return n_rows <= PIPSUM_MAX_POINTED ? n_rows : 0;
}

static gboolean
parse (const PipsumPredictor *self, PipsumPrediction *prediction)
{
  g_auto (GStrv) words = g_strsplit (self->text, " ", N_WORDS + PIPSUM_MAX_POINTED + 1);

  prediction->n_values = count_rows (self);
  if (g_strv_length (words) != N_WORDS + prediction->n_values
      || !g_str_equal (words[1], get_roll (self)))
    return FALSE;
  prediction->kind = g_str_equal (words[0], get_word (PIPSUM_PREDICT_SHAPE)) ? PIPSUM_PREDICT_SHAPE
                                                                             : PIPSUM_PREDICT_HANDS;
  for (guint row = 0; row < prediction->n_values; row++)
    {
      guint64 value = 0;

      if (!g_ascii_string_to_unsigned (words[N_WORDS + row], 10, 0, get_most (prediction->kind),
                                       &value, NULL))
        return FALSE;
      prediction->values[row] = value;
    }
  return g_str_equal (words[0], get_word (prediction->kind));
}

PipsumPredictionKind
pipsum_predictor_get_kind (PipsumPredictor *self)
{
  return self->kind;
}

PipsumPrediction
pipsum_predictor_get (PipsumPredictor *self)
{
  PipsumPrediction prediction = { 0 };

  return parse (self, &prediction)
                 && pipsum_prediction_add_up (&prediction, 0, prediction.n_values) > 0
             ? prediction
             : (PipsumPrediction){ 0 };
}

PipsumPrediction
pipsum_predictor_get_draft (PipsumPredictor *self)
{
  PipsumPrediction draft = { 0 };

  if (parse (self, &draft) && draft.kind == self->kind)
    return draft;
  draft = (PipsumPrediction){ self->kind, count_rows (self) };
  for (guint row = 0; self->kind == PIPSUM_PREDICT_SHAPE && row < draft.n_values; row++)
    draft.values[row] = LEVEL_HEIGHT;
  return draft;
}

void
pipsum_predictor_set_value (PipsumPredictor *self, guint row, int value)
{
  PipsumPrediction draft = pipsum_predictor_get_draft (self);
  g_autoptr (GString) text = g_string_new (NULL);

  g_return_if_fail (draft.kind != PIPSUM_PREDICT_NOTHING && row < draft.n_values);

  draft.values[row] = CLAMP (value, 0, get_most (draft.kind));
  g_string_printf (text, "%s %s", get_word (draft.kind), get_roll (self));
  for (guint i = 0; i < draft.n_values; i++)
    g_string_append_printf (text, " %u", draft.values[i]);
  if (!g_str_equal (text->str, self->text))
    g_object_set (self, "prediction", text->str, NULL);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumPredictor *self = PIPSUM_PREDICTOR (object);

  if (id == PROP_PREDICT)
    g_value_set_enum (value, (int) self->kind);
  else
    g_value_set_string (value, self->text);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumPredictor *self = PIPSUM_PREDICTOR (object);

  if (id == PROP_PREDICT)
    self->kind = g_value_get_enum (value);
  else
    {
      g_free (self->text);
      self->text = g_value_dup_string (value);
    }
}

static void
pipsum_predictor_finalize (GObject *object)
{
  g_free (PIPSUM_PREDICTOR (object)->text);
  g_object_unref (PIPSUM_PREDICTOR (object)->rolls);

  G_OBJECT_CLASS (pipsum_predictor_parent_class)->finalize (object);
}

static void
pipsum_predictor_class_init (PipsumPredictorClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = pipsum_predictor_finalize;
  g_object_class_install_property (
      object_class, PROP_PREDICT,
      g_param_spec_enum ("predict", NULL, NULL, pipsum_prediction_kind_get_type (), 0, flags));
  g_object_class_install_property (object_class, PROP_PREDICTION,
                                   g_param_spec_string ("prediction", NULL, NULL, "", flags));
}

static void
pipsum_predictor_init (PipsumPredictor *self)
{
  self->text = g_strdup ("");
}

PipsumPredictor *
pipsum_predictor_new (PipsumRolls *rolls)
{
  PipsumPredictor *self = g_object_new (PIPSUM_TYPE_PREDICTOR, NULL);

  self->rolls = g_object_ref (rolls);
  return self;
}
