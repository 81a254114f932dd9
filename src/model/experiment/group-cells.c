#include "model/experiment/group-cells.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "core/query/readable-chance.h"

/* NULL for the class. */
static const PipsumGroupTally *
get_group (const PipsumResults *results, int column)
{
  return (guint) column < pipsum_groups_get_length (results->groups)
             ? pipsum_groups_get (results->groups, column)
             : NULL;
}

static gboolean
is_total (const PipsumResults *results, int row)
{
  return (gsize) row == pipsum_distribution_get_n_rows (results->distribution);
}

static PipsumRange
get_sums (const PipsumResults *results, int row)
{
  return pipsum_range_for_view (PIPSUM_VIEW_EXACTLY,
                                pipsum_distribution_get_sum (results->distribution, row));
}

char *
pipsum_group_cells_dup_text (const PipsumResults *results, int row, int column)
{
  const PipsumScale scale = pipsum_lineup_get_scale (results->lineup);
  const PipsumGroupTally *group = get_group (results, column);
  const PipsumTally *tally = group != NULL ? group->tally : results->tally;

  if (row < 0)
    /* Translators: heads the column that adds up all the groups of a school class. */
    return g_strdup (column < 0 ? scale.noun : group != NULL ? group->name : C_ ("table", "Class"));
  if (column < 0)
    /* Translators: stands before how many rolls each group has made. */
    return is_total (results, row) ? g_strdup (C_ ("table", "Rolls"))
                                   : pipsum_scale_dup_score (scale, get_sums (results, row).from);
  return pipsum_readable_integer (
      (gint64) (is_total (results, row)
                    ? pipsum_tally_get_n_rolls (tally)
                    : pipsum_tally_count_range (tally, get_sums (results, row))));
}

char *
pipsum_group_cells_dup_name (const PipsumResults *results, int row, int column)
{
  const PipsumGroupTally *group = get_group (results, column);
  g_autofree char *whose =
      group != NULL ? pipsum_group_dup_title (group) : g_strdup (C_ ("table", "Class"));
  g_autofree char *what = row < 0 ? g_strdup (C_ ("table", "Name"))
                          : is_total (results, row)
                              ? g_strdup (C_ ("table", "Rolls"))
                              : pipsum_scale_dup_range (pipsum_lineup_get_scale (results->lineup),
                                                        get_sums (results, row));

  return g_strconcat (whose, C_ ("list", ", "), what, NULL);
}

char *
pipsum_group_cells_dup_reading (const PipsumResults *results, int row, int column)
{
  g_autofree char *text = pipsum_group_cells_dup_text (results, row, column);
  g_autofree char *name = NULL;

  if (column < 0 || (row < 0 && get_group (results, column) == NULL))
    return g_steal_pointer (&text);
  name = pipsum_group_cells_dup_name (results, row, column);
  return g_strconcat (name, ": ", text, NULL);
}
