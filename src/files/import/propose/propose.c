/* Drafts each kind of reading in each direction, and ranks them by their evidence. */

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/import/propose/private.h"

/* In the order of PipsumLayout, and then a second kind of counts. */
static gboolean (*const drafters[]) (PipsumDraft *self) = {
  pipsum_draft_counts,
  pipsum_draft_rolls,
  pipsum_draft_dice,
  pipsum_draft_bare_counts,
};

static void
add_readings (const PipsumSurvey *survey, GPtrArray *readings, PipsumProgress *progress)
{
  for (gsize i = 0; i < G_N_ELEMENTS (drafters) && survey->body->len > 0; i++)
    {
      g_autoptr (PipsumReading) it = pipsum_reading_copy (survey->reading);
      PipsumDraft draft = { survey, it, it->roles, survey->fields };

      it->layout = i % PIPSUM_LAYOUT_ANY;
      draft.asked = survey->hints->layout == it->layout;
      if ((!draft.asked && survey->hints->layout != PIPSUM_LAYOUT_ANY) || !drafters[i](&draft))
        continue;
      it->tally = pipsum_tally_grid (survey->table, it->roles, survey->distribution, NULL,
                                     &it->fault, progress, &it->error);
      g_ptr_array_add (readings, g_steal_pointer (&it));
    }
}

/* Among equals: a sure tally, a doubted one, and then the fault that took longest to turn up. */
static gint64
get_standing (const PipsumReading *self)
{
  if (self->tally != NULL)
    return G_MAXINT64 - (self->doubt != NULL);
  return (guint) (1 + (self->roles->across ? self->fault.field : self->fault.record));
}

static int
compare_readings (gconstpointer a, gconstpointer b)
{
  const PipsumReading *left = *(PipsumReading *const *) a, *right = *(PipsumReading *const *) b;

  if (left->evidence != right->evidence)
    return right->evidence - left->evidence;
  return (get_standing (right) > get_standing (left))
         - (get_standing (right) < get_standing (left));
}

/* Sorts @readings and drops repeats. A rival with as much evidence is a doubt. */
static void
rank (GPtrArray *readings)
{
  PipsumReading *best;

  g_ptr_array_sort (readings, compare_readings);
  for (guint i = readings->len; i-- > 1;)
    for (guint j = 0; j < i; j++)
      {
        const PipsumReading *one = readings->pdata[i], *better = readings->pdata[j];

        if (one->tally == NULL || (one->roles->across && one->evidence < -PIPSUM_EVIDENCE_SLIGHT)
            || (better->tally != NULL && pipsum_tally_equal (one->tally, better->tally)))
          {
            g_ptr_array_remove_index (readings, i);
            break;
          }
      }
  best = readings->pdata[0];
  if (readings->len > 1 && best->tally != NULL && best->doubt == NULL
      && ((const PipsumReading *) readings->pdata[1])->evidence == best->evidence)
    best->doubt = g_strdup (_ ("This can be read in more than one way. Which is right?"));
}

GPtrArray *
pipsum_propose (const PipsumGrid *table, const PipsumDistribution *distribution,
                const PipsumHints *hints, PipsumProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_reading_free);
  g_autoptr (PipsumReading) blank = NULL;
  g_autoptr (GError) cause = NULL;

  for (PipsumWay across = PIPSUM_WAY_DOWN; across <= PIPSUM_WAY_ACROSS; across++)
    {
      g_auto (PipsumSurvey) survey = { table, distribution, hints, across };

      if ((hints->direction != across && hints->direction != PIPSUM_WAY_ANY)
          || !pipsum_survey_init (&survey, progress, cause == NULL ? &cause : NULL))
        continue;
      add_readings (&survey, readings, progress);
      blank = blank != NULL ? blank : pipsum_reading_copy (survey.reading);
    }
  if (!pipsum_progress_check (progress, error))
    return NULL;
  if (readings->len == 0
      && (blank == NULL || (hints->columns != NULL && cause != NULL && blank->roles->across)))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (readings->len == 0)
    {
      blank->error =
          g_error_new_literal (PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                               _ ("No rolls were found: no column looks like rolls or counts."));
      g_ptr_array_add (readings, g_steal_pointer (&blank));
    }
  rank (readings);
  return g_steal_pointer (&readings);
}
