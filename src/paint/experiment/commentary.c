#include "paint/experiment/commentary.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "paint/experiment/throw.h"

PipsumSecret
pipsum_horses_get_secret (const PipsumHorses *self, guint lane)
{
  return PIPSUM_SECRET (PIPSUM_TOPIC_HORSES, self->length * PIPSUM_MAX_LANES + lane);
}

const char *
pipsum_horses_get_chance (const PipsumHorses *self, guint lane, const PipsumSecrets *secrets)
{
  return pipsum_secrets_hide (secrets, pipsum_horses_get_secret (self, lane))
             ? PIPSUM_HIDDEN
             : self->wins->percentages[lane];
}

char *
pipsum_horses_dup_headline (const PipsumHorses *self)
{
  const PipsumStandings *standings = self->standings;
  g_autoptr (GPtrArray) leaders = g_ptr_array_new_with_free_func (g_free);

  if (standings->n_throws == 0)
    return g_strdup (_ ("Which horse will win?"));
  for (guint lane = 0; lane < self->lanes.count; lane++)
    if (standings->steps[lane] == standings->lead)
      g_ptr_array_add (leaders, pipsum_horses_dup_name (self, lane));

  if (pipsum_horses_have_finished (self))
    return g_strdup_printf (ngettext ("Horse %1$s wins after %2$u throw!",
                                      "Horse %1$s wins after %2$u throws!", standings->n_throws),
                            (char *) leaders->pdata[0], standings->n_throws);
  if (leaders->len == 1)
    return g_strdup_printf (_ ("Horse %s leads."), (char *) leaders->pdata[0]);
  if (leaders->len == 2)
    return g_strdup_printf (_ ("Horses %1$s and %2$s are neck and neck."),
                            (char *) leaders->pdata[0], (char *) leaders->pdata[1]);
  return g_strdup_printf (
      ngettext ("%u horse shares the lead.", "%u horses share the lead.", leaders->len),
      leaders->len);
}

char *
pipsum_horses_describe_throw (const PipsumHorses *self)
{
  g_autofree char *name = pipsum_horses_dup_name (self, self->standings->mover);

  if (self->standings->n_throws == 0)
    return NULL;
  if (self->standings->throw != NULL)
    return pipsum_throw_describe (self->standings->throw,
                                  pipsum_distribution_get_roll (self->distribution));
  /* Translators: which throw of the race it was, and its score. */
  return g_strdup_printf (_ ("Throw %1$u was %2$s."), self->standings->n_throws, name);
}

char *
pipsum_horses_describe_lane (const PipsumHorses *self, guint lane, const PipsumSecrets *secrets)
{
  g_autofree char *name = pipsum_horses_dup_name (self, lane);
  g_autofree char *n_races = pipsum_readable_integer (PIPSUM_N_RACES);
  g_autofree char *n_wins = NULL;

  if (self->wins == NULL)
    return g_strdup_printf (_ ("Horse %1$s: square %2$u of %3$u."), name,
                            self->standings->steps[lane], self->length);
  n_wins = pipsum_readable_integer (self->wins->counts[lane]);
  return g_strdup_printf (
      _ ("Horse %1$s: square %2$u of %3$u, wins %4$s of %5$s, exact chance %6$s."), name,
      self->standings->steps[lane], self->length, n_wins, n_races,
      pipsum_horses_get_chance (self, lane, secrets));
}

char *
pipsum_horses_describe (const PipsumHorses *self, const PipsumSecrets *secrets)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (self->standings->n_throws > 0)
    g_ptr_array_add (sentences, pipsum_horses_describe_throw (self));
  g_ptr_array_add (sentences, pipsum_horses_dup_headline (self));
  for (guint lane = 0; self->wins != NULL && lane < self->lanes.count; lane++)
    g_ptr_array_add (sentences, pipsum_horses_describe_lane (self, lane, secrets));
  return g_strjoinv (" ", (GStrv) sentences->pdata);
}
