#include "model/experiment/experiment-private.h"

#include "core/number/whole-number.h"

/* @count comes in as what a leading + adds to. */
static gboolean
parse_count (const char *text, guint64 *count, GError **error)
{
  g_autoptr (GString) folded = g_string_new (text);
  g_auto (GStrv) parts = NULL;

  g_string_replace (folded, "＋", "+", 0);
  parts = g_strsplit (g_strstrip (folded->str), "+", -1);
  if (folded->str[0] != '+')
    *count = 0;
  for (guint i = folded->str[0] == '+'; parts[i] != NULL; i++)
    {
      gint64 part = 0;

      if (!pipsum_whole_number_parse (parts[i], 0, PIPSUM_MAX_TALLY, &part, error))
        return FALSE;
      *count += (guint64) part;
    }
  return TRUE;
}

void
pipsum_experiment_type (PipsumExperiment *self, gint64 sum, const char *text)
{
  char *typed = g_strdup (text);

  if (sum != self->typed_sum)
    pipsum_experiment_finish_typing (self);
  g_free (self->typed);
  self->typed = typed;
  self->typed_sum = sum;
}

const char *
pipsum_experiment_get_typed (PipsumExperiment *self, gint64 sum)
{
  return sum == self->typed_sum ? self->typed : NULL;
}

gboolean
pipsum_experiment_drop_typed (PipsumExperiment *self)
{
  if (self->typed == NULL)
    return FALSE;
  g_clear_pointer (&self->typed, g_free);
  pipsum_experiment_announce (self);
  return TRUE;
}

gboolean
pipsum_experiment_enter_typed (PipsumExperiment *self, GError **error)
{
  guint64 count;

  if (self->typed == NULL)
    return TRUE;
  if (self->typed_sum == PIPSUM_GROUP_NAME)
    {
      pipsum_experiment_rename_group (self, self->typed);
      pipsum_experiment_drop_typed (self);
      return TRUE;
    }
  count = pipsum_tally_get_count (pipsum_experiment_peek_group (self)->tally, self->typed_sum);
  return parse_count (self->typed, &count, error)
         && pipsum_experiment_set_count (self, self->typed_sum, count, error)
         && pipsum_experiment_drop_typed (self);
}

void
pipsum_experiment_finish_typing (PipsumExperiment *self)
{
  g_autoptr (GError) error = NULL;

  if (pipsum_experiment_enter_typed (self, &error))
    return;
  pipsum_experiment_drop_typed (self);
  pipsum_experiment_set_problem (self, error->message);
}
