#include "model/experiment/merge.h"

static gboolean
merge_tallies (const PipsumTally *base, const PipsumTally *ours, const PipsumTally *theirs,
               PipsumTally *merged)
{
  gsize n_ours = 0;
  gsize n_theirs = 0;
  const PipsumTallyRow *our_row = pipsum_tally_get_rows (ours, PIPSUM_RANGE_ALL, &n_ours);
  const PipsumTallyRow *their_row = pipsum_tally_get_rows (theirs, PIPSUM_RANGE_ALL, &n_theirs);

  for (gsize i = 0, j = 0; i < n_ours || j < n_theirs;)
    {
      const gint64 sum = MIN (i < n_ours ? our_row[i].sum : G_MAXINT64,
                              j < n_theirs ? their_row[j].sum : G_MAXINT64);
      const guint64 a = i < n_ours && our_row[i].sum == sum ? our_row[i++].count : 0;
      const guint64 b = j < n_theirs && their_row[j].sum == sum ? their_row[j++].count : 0;
      const guint64 was = pipsum_tally_get_count (base, sum);

      if (!pipsum_tally_set (merged, sum, MAX (a, b) < was ? MIN (a, b) : a + b - was, NULL))
        return FALSE;
    }
  return TRUE;
}

PipsumEntries *
pipsum_entries_merge (const PipsumEntries *base, const PipsumEntries *ours,
                      const PipsumEntries *theirs)
{
  g_autoptr (PipsumEntries) merged = pipsum_entries_new (base->roll);

  if (merge_tallies (base->real, ours->real, theirs->real, merged->real)
      && merge_tallies (base->simulated, ours->simulated, theirs->simulated, merged->simulated)
      && pipsum_entries_get_n_rolls (merged) <= PIPSUM_MAX_TALLY)
    return g_steal_pointer (&merged);
  return NULL;
}

static gboolean
tally_contains (const PipsumTally *tally, const PipsumTally *other)
{
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (other, PIPSUM_RANGE_ALL, &n_rows);

  for (gsize i = 0; i < n_rows; i++)
    if (pipsum_tally_get_count (tally, rows[i].sum) < rows[i].count)
      return FALSE;
  return TRUE;
}

gboolean
pipsum_entries_contain (const PipsumEntries *self, const PipsumEntries *other)
{
  return tally_contains (self->real, other->real)
         && tally_contains (self->simulated, other->simulated);
}

gboolean
pipsum_entries_equal (const PipsumEntries *a, const PipsumEntries *b)
{
  return pipsum_tally_equal (a->real, b->real) && pipsum_tally_equal (a->simulated, b->simulated);
}

void
pipsum_logbook_rebase (PipsumLogbook *logbook, const PipsumEntries *from, const PipsumEntries *to)
{
  PipsumEntries *merged = pipsum_entries_merge (from, logbook->entries, to);

  if (merged == NULL)
    return;
  pipsum_entries_unref (logbook->entries);
  logbook->entries = merged;
}
