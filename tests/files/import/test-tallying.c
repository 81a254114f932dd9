/* Steps 2 and 3, with roles that are given and not proposed. */

#include "files/import/tallying.h"
#include "support/fixtures.h"

static void
test_roles (void)
{
  g_autoptr (PipsumRoles) roles = pipsum_roles_new (FALSE, 4);
  g_autoptr (PipsumRoles) copy = NULL;

  roles->fields[1] = roles->fields[3] = PIPSUM_ROLE_DIE;
  pipsum_roles_tick (roles, 1000, FALSE);
  copy = pipsum_roles_copy (roles);
  pipsum_roles_tick (roles, 1000, TRUE);
  g_assert_true (pipsum_roles_is_ticked (roles, 1000));
  for (guint record = 0; record < 2000; record++)
    g_assert_cmpint (pipsum_roles_is_ticked (copy, record), ==, record != 1000);
  g_assert_cmpuint (pipsum_roles_count (copy, PIPSUM_ROLE_DIE), ==, 2);
  g_assert_cmpuint (pipsum_roles_find (copy, PIPSUM_ROLE_DIE, 2), ==, 3);
  g_assert_cmpuint (pipsum_roles_find (copy, PIPSUM_ROLE_COUNTS, 0), ==, PIPSUM_NOWHERE);
}

/* @fields has a letter for each role, after ">" to read across. The first record is left out.
 * @expected is the tally, or else the place of the fault and its message. */
static void
assert_tally (const char *roll, const char *text, const char *fields, const char *expected)
{
  static const char letters[] = "-scd";
  const gboolean across = *fields == '>';
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (roll);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (PipsumGrid) table = pipsum_grid_new (bytes, PIPSUM_SEPARATOR_COMMA, NULL, NULL);
  g_autoptr (PipsumRoles) roles =
      pipsum_roles_new (across, pipsum_grid_get_n_fields (table, across));
  g_autoptr (PipsumTally) tally = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  const PipsumTallyRow *rows = NULL;
  PipsumSpot fault;
  gsize n_rows = 0;

  for (guint i = 0; i < roles->n_fields; i++)
    roles->fields[i] = strchr (letters, fields[across + i]) - letters;
  pipsum_roles_tick (roles, 0, FALSE);
  tally = pipsum_tally_grid (table, roles, distribution, NULL, &fault, NULL, &error);
  if (tally != NULL)
    rows = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);
  else
    g_string_printf (found, "%d,%d %s", (int) fault.field, (int) fault.record, error->message);
  for (gsize i = 0; i < n_rows; i++)
    g_string_append_printf (found, "%d:%d ", (int) rows[i].sum, (int) rows[i].count);
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_tallies (void)
{
  const char *text = "9,9,9,9\n2,3,4,5\n6,1,2,3\n";

  assert_tally ("2d6", text, "s--s", "2:1 3:1 5:1 6:1");
  assert_tally ("2d6", text, "sc-c", "2:8 6:4");
  assert_tally ("2d6", text, "c-s-", "2:6 4:2");
  assert_tally ("2d6", text, "scsc", "2:6 4:5 6:1");
  assert_tally ("2d6", text, "dddd", "5:2 7:1 9:1");
  assert_tally ("d6-d4", text, "d-d-", "-2:1 4:1");
  assert_tally ("d2", text, "-c-c", "1:8 2:4");
  assert_tally ("2d6", text, ">-sc", "3:1 4:2 5:3");
  assert_tally ("2d6", text, ">-dd", "4:1 6:1 8:1");
}

static void
test_faults (void)
{
  const char *text = "a,b\n2,3\n\n7,x\n";

  assert_tally ("d6", text, "s-", "0,3 Line 4 has 7, which these dice cannot make.");
  assert_tally ("2d6", text, "sc", "1,3 Line 4 has “x”, which is not a whole number.");
  assert_tally ("2d6", text, "dd", "0,3 Line 4 has 7, which is not a face of that die.");
  assert_tally ("2d6", text, ">-s-c", "3,1 Line 4 has “x”, which is not a whole number.");
  assert_tally ("3d6", text, "dd", "-1,-1 This roll has 3 dice, and needs a column for each.");
  assert_tally ("2d6", text, "--", "-1,-1 No rolls were found.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tallying/roles", test_roles);
  g_test_add_func ("/tallying/tallies", test_tallies);
  g_test_add_func ("/tallying/faults", test_faults);
  return g_test_run ();
}
