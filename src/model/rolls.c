#include "model/rolls.h"

#include "core/base/limits.h"
#include "core/query/mean.h"

struct _PipsumRolls
{
  GObject parent_instance;

  GPtrArray *asked; /* replaced, never changed, so a job can share it */
  gboolean mean;
  PipsumRoll *origin; /* the first roll before it was resized, or NULL */
  guint mistyped;     /* a bit for each roll */
  PipsumLineup *lineup;
  PipsumRunner *runner;
  PipsumAnswers *answers;
};

G_DEFINE_FINAL_TYPE (PipsumRolls, pipsum_rolls, G_TYPE_OBJECT)

/* The nicks are stored in the settings, and are the targets of an action. */
static GType pipsum_score_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumScore, pipsum_score, G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_SUM, "sum"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_DIFFERENCE, "difference"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_PRODUCT, "product"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_HIGHEST, "highest"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_LOWEST, "lowest"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_SIXES, "sixes"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_OTHER, "other"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_SCORING_MEAN, "mean"))

static guint changed_signal;
static guint counted_signal;
static guint failed_signal;

typedef struct
{
  GPtrArray *rolls;
  gboolean mean;
  PipsumLineup *previous;
} Request;

static GPtrArray *
new_roll_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);
}

static GPtrArray *
dup_counted (const PipsumRolls *self)
{
  GPtrArray *rolls = new_roll_array ();

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    g_ptr_array_add (rolls, pipsum_roll_ref (pipsum_distribution_get_roll (
                                pipsum_lineup_get (self->lineup, i))));
  return rolls;
}

static GPtrArray *
dup_asked (const PipsumRolls *self)
{
  GPtrArray *rolls = new_roll_array ();

  for (guint i = 0; i < self->asked->len; i++)
    g_ptr_array_add (rolls, pipsum_roll_ref (self->asked->pdata[i]));
  return rolls;
}

static gboolean
are_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len && i < b->len; i++)
    if (!pipsum_roll_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

static gboolean
check (const GPtrArray *array, gboolean mean, GError **error)
{
  const PipsumRoll *const *rolls = (const PipsumRoll *const *) array->pdata;

  return pipsum_lineup_check (rolls, array->len, error)
         && (!mean || pipsum_mean_find_divisor (rolls, array->len, error) > 0);
}

static void
take_asked (PipsumRolls *self, GPtrArray *rolls, gboolean mean)
{
  g_ptr_array_unref (self->asked);
  self->asked = rolls;
  self->mean = mean;
  self->mistyped = 0;
  g_clear_pointer (&self->origin, pipsum_roll_unref);
  pipsum_answers_hide_again (self->answers, PIPSUM_TOPIC_EXACTLY);
  g_signal_emit (self, changed_signal, 0);
  g_object_notify (G_OBJECT (self), "score");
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
count (gpointer input, PipsumProgress *progress, GError **error)
{
  const Request *request = input;

  return (request->mean ? pipsum_lineup_new_means : pipsum_lineup_new) (
      (const PipsumRoll *const *) request->rolls->pdata, request->rolls->len, request->previous,
      progress, error);
}

static void
on_counted (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumRolls *self = owner;

  if (result == NULL)
    {
      take_asked (self, dup_counted (self), pipsum_lineup_get_scale (self->lineup).mean);
      g_signal_emit (self, failed_signal, 0, error->message);
      return;
    }
  pipsum_answers_hide_again (self->answers, PIPSUM_TOPIC_EXACTLY);
  pipsum_lineup_unref (self->lineup);
  self->lineup = result;
  g_signal_emit (self, counted_signal, 0);
}

static gboolean
ask (PipsumRolls *self, GPtrArray *rolls, gboolean mean, GError **error)
{
  static const PipsumJobType job = { count, on_counted, request_free,
                                     (GDestroyNotify) pipsum_lineup_unref };
  Request *request;

  if (are_equal (rolls, self->asked) && mean == self->mean)
    return TRUE;
  if (!check (rolls, mean, error))
    return FALSE;

  request = g_new (Request, 1);
  *request = (Request){ g_ptr_array_ref (rolls), mean, pipsum_lineup_ref (self->lineup) };
  pipsum_runner_submit (self->runner, &job, request);
  take_asked (self, g_ptr_array_ref (rolls), mean);
  return TRUE;
}

static gboolean
keeps_mean (const PipsumRolls *self, const GPtrArray *rolls)
{
  for (guint i = 0; i < rolls->len; i++)
    if (!pipsum_roll_is_sum (rolls->pdata[i]))
      return FALSE;
  return self->mean && pipsum_roll_get_scoring (rolls->pdata[0]) == PIPSUM_SCORING_SUM;
}

static GPtrArray *
dup_asked_with (const PipsumRolls *self, guint index, const PipsumRoll *roll)
{
  GPtrArray *rolls = dup_asked (self);

  if (index < rolls->len)
    g_ptr_array_remove_index (rolls, index);
  g_ptr_array_insert (rolls, (int) index, pipsum_roll_ref (roll));
  return rolls;
}

gboolean
pipsum_rolls_set (PipsumRolls *self, guint index, const PipsumRoll *roll, GError **error)
{
  g_autoptr (GPtrArray) rolls = NULL;

  g_return_val_if_fail (index <= self->asked->len, FALSE);

  rolls = dup_asked_with (self, index, roll);
  return ask (self, rolls, keeps_mean (self, rolls), error);
}

gboolean
pipsum_rolls_parse (PipsumRolls *self, const char *const *texts, GError **error)
{
  g_autoptr (GPtrArray) rolls = pipsum_roll_parse_all (texts, error);

  return rolls != NULL && ask (self, rolls, FALSE, error);
}

gboolean
pipsum_rolls_resize (PipsumRolls *self, guint dice, guint sides, GError **error)
{
  g_autoptr (PipsumRoll) origin =
      pipsum_roll_ref (self->origin != NULL ? self->origin : self->asked->pdata[0]);
  g_autoptr (PipsumRoll) sided = pipsum_roll_with_n_sides (origin, sides, error);
  g_autoptr (PipsumRoll) roll = sided != NULL ? pipsum_roll_with_count (sided, dice, error) : NULL;

  if (roll == NULL || !pipsum_rolls_set (self, 0, roll, error))
    return FALSE;
  if (self->origin == NULL)
    self->origin = g_steal_pointer (&origin);
  return TRUE;
}

int
pipsum_rolls_get_score (PipsumRolls *self)
{
  return self->mean ? PIPSUM_SCORING_MEAN : (int) pipsum_roll_get_scoring (self->asked->pdata[0]);
}

static void
set_score (PipsumRolls *self, int score)
{
  const gboolean mean = score == PIPSUM_SCORING_MEAN;
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumRoll) roll = NULL;
  g_autoptr (GPtrArray) rolls = NULL;

  if (score == PIPSUM_SCORING_OTHER)
    return;
  roll =
      pipsum_roll_with_scoring (self->asked->pdata[0], mean ? PIPSUM_SCORING_SUM : score, &error);
  rolls = roll != NULL ? dup_asked_with (self, 0, roll) : NULL;
  if (rolls == NULL || !ask (self, rolls, mean, &error))
    g_signal_emit (self, failed_signal, 0, error->message);
}

/* One die more is a comparison worth seeing. If that is past a limit, the same roll will do. */
gboolean
pipsum_rolls_add (PipsumRolls *self, GError **error)
{
  const guint length = self->asked->len;
  const PipsumRoll *last = self->asked->pdata[length - 1];
  g_autoptr (PipsumRoll) more =
      pipsum_roll_with_count (last, pipsum_roll_get_first_dice (last)->count + 1, NULL);

  return (more != NULL && pipsum_rolls_set (self, length, more, NULL))
         || pipsum_rolls_set (self, length, last, error);
}

void
pipsum_rolls_remove (PipsumRolls *self, guint index)
{
  g_autoptr (GPtrArray) rolls = dup_asked (self);

  g_return_if_fail (rolls->len > 1 && index < rolls->len);

  g_ptr_array_remove_index (rolls, index);
  ask (self, rolls, keeps_mean (self, rolls), NULL);
}

void
pipsum_rolls_salvage (PipsumRolls *self, const char *const *texts)
{
  g_autoptr (GPtrArray) rolls = new_roll_array ();

  for (; *texts != NULL && rolls->len < PIPSUM_MAX_ROLLS; texts++)
    {
      PipsumRoll *roll = pipsum_roll_parse (*texts, NULL, NULL);

      if (roll == NULL)
        continue;
      g_ptr_array_add (rolls, roll);
      if (!check (rolls, keeps_mean (self, rolls), NULL))
        g_ptr_array_remove_index (rolls, rolls->len - 1);
    }
  if (rolls->len > 0)
    ask (self, rolls, keeps_mean (self, rolls), NULL);
}

gboolean
pipsum_rolls_type (PipsumRolls *self, guint index, const char *text, PipsumPlace *fault,
                   GError **error)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_parse (text, fault, error);
  const gboolean taken = roll != NULL && pipsum_rolls_set (self, index, roll, error);

  self->mistyped = (self->mistyped & ~(1U << index)) | (guint) !taken << index;
  return taken;
}

gboolean
pipsum_rolls_are_mistyped (PipsumRolls *self)
{
  return self->mistyped != 0;
}

void
pipsum_rolls_drop_mistyped (PipsumRolls *self)
{
  if (self->mistyped != 0)
    take_asked (self, g_ptr_array_ref (self->asked), self->mean);
}

guint
pipsum_rolls_get_length (PipsumRolls *self)
{
  return self->asked->len;
}

const PipsumRoll *
pipsum_rolls_get (PipsumRolls *self, guint index)
{
  g_assert (index < self->asked->len);

  return self->asked->pdata[index];
}

const PipsumLineup *
pipsum_rolls_get_lineup (PipsumRolls *self)
{
  return self->lineup;
}

const PipsumDistribution *
pipsum_rolls_get_first (PipsumRolls *self)
{
  return pipsum_lineup_get (self->lineup, 0);
}

gboolean
pipsum_rolls_are_counting (PipsumRolls *self)
{
  return pipsum_runner_is_busy (self->runner);
}

PipsumAnswers *
pipsum_rolls_get_answers (PipsumRolls *self)
{
  return self->answers;
}

PipsumRunner *
pipsum_rolls_get_runner (PipsumRolls *self)
{
  return self->runner;
}

static void
pipsum_rolls_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, pipsum_rolls_get_score (PIPSUM_ROLLS (object)));
}

static void
pipsum_rolls_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_score (PIPSUM_ROLLS (object), g_value_get_enum (value));
}

static void
pipsum_rolls_finalize (GObject *object)
{
  PipsumRolls *self = PIPSUM_ROLLS (object);

  pipsum_runner_close (self->runner);
  pipsum_lineup_unref (self->lineup);
  g_clear_pointer (&self->origin, pipsum_roll_unref);
  g_ptr_array_unref (self->asked);
  g_object_unref (self->answers);

  G_OBJECT_CLASS (pipsum_rolls_parent_class)->finalize (object);
}

static void
pipsum_rolls_class_init (PipsumRollsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_rolls_get_property;
  object_class->set_property = pipsum_rolls_set_property;
  object_class->finalize = pipsum_rolls_finalize;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_enum ("score", NULL, NULL, pipsum_score_get_type (),
                                                      0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_ROLLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  counted_signal = g_signal_new ("counted", PIPSUM_TYPE_ROLLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", PIPSUM_TYPE_ROLLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pipsum_rolls_init (PipsumRolls *self)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (2, 6, NULL);

  self->answers = g_object_new (PIPSUM_TYPE_ANSWERS, NULL);
  self->runner = pipsum_runner_new (self);
  self->lineup = pipsum_lineup_new ((const PipsumRoll *const *) &roll, 1, NULL, NULL, NULL);
  self->asked = dup_counted (self);
}

PipsumRolls *
pipsum_rolls_new (void)
{
  return g_object_new (PIPSUM_TYPE_ROLLS, NULL);
}
