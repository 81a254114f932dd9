#include "core/base/error.h"
#include "experiment/groups.h"

static void
append (PipsumGroups *groups, const char *name, gint64 sum, guint64 count)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();

  pipsum_tally_set (tally, sum, count, NULL);
  g_assert_true (pipsum_groups_append (groups, name, tally, NULL));
}

static void
test_total (void)
{
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
  g_autoptr (PipsumGroups) copy = NULL;
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  g_autoptr (GError) error = NULL;

  append (groups, NULL, 7, 3);
  append (groups, NULL, 7, 4);
  append (groups, NULL, 2, 1);
  copy = pipsum_groups_copy (groups);
  g_assert_true (pipsum_groups_equal (groups, copy));

  pipsum_tally_set (tally, 7, 10, NULL);
  g_assert_true (pipsum_groups_set_tally (copy, 0, tally, NULL));
  g_assert_cmpuint (pipsum_tally_get_count (pipsum_groups_get_total (copy), 7), ==, 14);
  pipsum_groups_remove (copy, 1);
  g_assert_cmpuint (pipsum_tally_get_n_rolls (pipsum_groups_get_total (copy)), ==, 11);

  pipsum_tally_set (tally, 7, PIPSUM_MAX_TALLY, NULL);
  g_assert_false (pipsum_groups_append (groups, NULL, tally, NULL));
  g_assert_false (pipsum_groups_set_tally (groups, 0, tally, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
  g_assert_cmpuint (pipsum_tally_get_n_rolls (pipsum_groups_get_total (groups)), ==, 8);
}

static void
test_names (void)
{
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
  g_autofree char *long_name = g_strnfill (100, 'x');
  g_autofree char *title = NULL;

  append (groups, "2", 7, 1);
  append (groups, " ", 7, 1);
  append (groups, "\tAda\n& Bo ", 7, 1);
  append (groups, long_name, 7, 1);
  g_assert_cmpstr (pipsum_groups_get (groups, 1)->name, ==, "3");
  g_assert_cmpstr (pipsum_groups_get (groups, 2)->name, ==, "Ada & Bo");
  g_assert_cmpstr (pipsum_groups_get (groups, 3)->name, ==, long_name + 100 - PIPSUM_MAX_NAME);

  pipsum_groups_rename (groups, 0, "");
  title = pipsum_group_dup_title (pipsum_groups_get (groups, 0));
  g_assert_cmpstr (title, ==, "Group 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/groups/total", test_total);
  g_test_add_func ("/groups/names", test_names);
  return g_test_run ();
}
