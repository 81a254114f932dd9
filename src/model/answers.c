#include "model/answers.h"

struct _PipsumAnswers
{
  GObject parent_instance;

  PipsumSecrets *secrets;
};

G_DEFINE_FINAL_TYPE (PipsumAnswers, pipsum_answers, G_TYPE_OBJECT)

static guint changed_signal;

static void
take_secrets (PipsumAnswers *self, PipsumSecrets *secrets)
{
  g_autoptr (PipsumSecrets) before = self->secrets;

  self->secrets = secrets;
  if (secrets != before)
    g_signal_emit (self, changed_signal, 0);
}

const PipsumSecrets *
pipsum_answers_get_secrets (PipsumAnswers *self)
{
  return self->secrets;
}

void
pipsum_answers_reveal (PipsumAnswers *self, PipsumSecret secret)
{
  take_secrets (self, pipsum_secrets_dup_revealing (self->secrets, secret));
}

void
pipsum_answers_hide_again (PipsumAnswers *self, PipsumTopic first)
{
  take_secrets (self, pipsum_secrets_dup_hiding (self->secrets, first));
}

static void
pipsum_answers_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PIPSUM_ANSWERS (object)->secrets != NULL);
}

static void
pipsum_answers_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumAnswers *self = PIPSUM_ANSWERS (object);

  if (g_value_get_boolean (value) == (self->secrets != NULL))
    return;
  take_secrets (self, self->secrets == NULL ? pipsum_secrets_new () : NULL);
  g_object_notify_by_pspec (object, pspec);
}

static void
pipsum_answers_finalize (GObject *object)
{
  pipsum_secrets_unref (PIPSUM_ANSWERS (object)->secrets);

  G_OBJECT_CLASS (pipsum_answers_parent_class)->finalize (object);
}

static void
pipsum_answers_class_init (PipsumAnswersClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_answers_get_property;
  object_class->set_property = pipsum_answers_set_property;
  object_class->finalize = pipsum_answers_finalize;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("hidden", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", PIPSUM_TYPE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pipsum_answers_init (PipsumAnswers *self)
{
}
