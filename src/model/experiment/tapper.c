#include "model/experiment/tapper.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/fraction.h"
#include "core/number/readable.h"
#include "experiment/prediction.h"

struct _PipsumTapper
{
  GObject parent_instance;

  PipsumExperiment *experiment;
  PipsumLineup *lineup; /* for which it is on; NULL while it is off */
  GArray *scores;
  GPtrArray *entries; /* as each of those left them; Undo brings back the very same */
};

G_DEFINE_FINAL_TYPE (PipsumTapper, pipsum_tapper, G_TYPE_OBJECT)

static guint tapped_signal;

gboolean
pipsum_tapper_is_on (PipsumTapper *self)
{
  return self->lineup != NULL;
}

void
pipsum_tapper_stop (PipsumTapper *self)
{
  if (pipsum_tapper_is_on (self))
    g_object_set (self, "tap-throws", FALSE, NULL);
}

const gint64 *
pipsum_tapper_get_throws (PipsumTapper *self, guint *n_throws)
{
  guint last = 0;

  *n_throws = g_ptr_array_find (self->entries,
                                pipsum_experiment_get_logbook (self->experiment)->entries, &last)
                  ? last + 1
                  : 0;
  return (const gint64 *) self->scores->data;
}

gboolean
pipsum_tapper_add (PipsumTapper *self, gint64 score, GError **error)
{
  guint n_before = 0;

  pipsum_experiment_finish_typing (self->experiment);
  pipsum_tapper_get_throws (self, &n_before);
  if (!pipsum_experiment_add_throw (self->experiment, score, error))
    return FALSE;
  g_array_set_size (self->scores, n_before);
  g_array_append_val (self->scores, score);
  g_ptr_array_set_size (self->entries, (int) n_before);
  g_ptr_array_add (self->entries,
                   pipsum_entries_ref (pipsum_experiment_get_logbook (self->experiment)->entries));
  g_signal_emit (self, tapped_signal, 0);
  return TRUE;
}

gboolean
pipsum_tapper_add_text (PipsumTapper *self, const char *text, GError **error)
{
  const PipsumScale scale = pipsum_lineup_get_scale (self->lineup);
  g_auto (PipsumRational) typed = PIPSUM_RATIONAL_INIT;
  g_auto (PipsumRational) exact = PIPSUM_RATIONAL_INIT;
  g_autofree char *quoted = pipsum_readable_name (text, 30);

  if (!pipsum_fraction_parse (text, &typed, error))
    return FALSE;
  for (gsize row = 0; row < pipsum_lineup_get_n_rows (self->lineup); row++)
    {
      const gint64 score = pipsum_lineup_get_sum (self->lineup, row);
      g_autofree char *name = pipsum_scale_dup_score (scale, score);

      pipsum_scale_read (scale, score, &exact);
      if (mpq_equal (&typed, &exact) || g_str_equal (name, text))
        return pipsum_tapper_add (self, score, error);
    }
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("These dice cannot score “%s”."),
               quoted);
  return FALSE;
}

static void
on_changed (PipsumTapper *self)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);

  if (results->lineup != self->lineup || results->source != PIPSUM_SOURCE_REAL)
    pipsum_tapper_stop (self);
}

static void
start (PipsumTapper *self)
{
  const PipsumLineup *lineup;

  pipsum_experiment_catch_up (self->experiment);
  lineup = pipsum_experiment_get_results (self->experiment)->lineup;
  if (pipsum_lineup_get_n_rows (lineup) > PIPSUM_MAX_POINTED)
    {
      pipsum_experiment_set_problem (self->experiment,
                                     _ ("These dice have too many scores to point at each one."));
      return;
    }
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_REAL);
  self->lineup = pipsum_lineup_ref (lineup);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, pipsum_tapper_is_on (PIPSUM_TAPPER (object)));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumTapper *self = PIPSUM_TAPPER (object);

  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  if (g_value_get_boolean (value))
    start (self);
}

static void
pipsum_tapper_finalize (GObject *object)
{
  PipsumTapper *self = PIPSUM_TAPPER (object);

  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  g_array_unref (self->scores);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->experiment);

  G_OBJECT_CLASS (pipsum_tapper_parent_class)->finalize (object);
}

static void
pipsum_tapper_class_init (PipsumTapperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = pipsum_tapper_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("tap-throws", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  tapped_signal = g_signal_new ("tapped", PIPSUM_TYPE_TAPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
pipsum_tapper_init (PipsumTapper *self)
{
  self->scores = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_entries_unref);
}

PipsumTapper *
pipsum_tapper_new (PipsumExperiment *experiment)
{
  PipsumTapper *self = g_object_new (PIPSUM_TYPE_TAPPER, NULL);

  self->experiment = g_object_ref (experiment);
  g_signal_connect_object (experiment, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
