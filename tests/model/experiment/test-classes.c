/* Groups and classes: changed, undone, kept, exported and imported. */

#include <glib/gstdio.h>

#include "model/experiment/block.h"
#include "model/experiment/experiment-groups.h"
#include "model/experiment/import.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

/* Two copies of Pipsum with one data folder. */
typedef struct
{
  PipsumRolls *rolls;
  PipsumExperiment *a;
  PipsumExperiment *b;
} Fixture;

static PipsumExperiment *
start (const Fixture *self)
{
  PipsumExperiment *experiment = pipsum_experiment_new (self->rolls);

  pipsum_experiment_set_awake (experiment, TRUE);
  return experiment;
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->rolls = pipsum_rolls_new ();
  self->a = start (self);
  self->b = start (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->a);
  g_assert_finalize_object (self->b);
  g_assert_finalize_object (self->rolls);
  data_folder_forget_rolls ();
}

static void
flush (PipsumExperiment *experiment)
{
  g_assert_true (pipsum_experiment_flush (experiment, NULL));
}

static void
restart_b (Fixture *self)
{
  flush (self->a);
  g_assert_finalize_object (self->b);
  self->b = start (self);
}

/* "Ada 2:1 7:3 | Bo" */
static char *
describe (const PipsumGroups *groups)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; groups != NULL && i < pipsum_groups_get_length (groups); i++)
    {
      const PipsumGroupTally *group = pipsum_groups_get (groups, i);
      gsize n_rows = 0;
      const PipsumTallyRow *rows = pipsum_tally_get_rows (group->tally, PIPSUM_RANGE_ALL, &n_rows);

      g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", group->name);
      for (gsize row = 0; row < n_rows; row++)
        g_string_append_printf (text, " %d:%d", (int) rows[row].sum, (int) rows[row].count);
    }
  return g_string_free (text, FALSE);
}

#define assert_table(experiment, expected)                                                         \
  assert_take_string (describe (pipsum_experiment_get_groups (experiment)), expected)

static void
type (PipsumExperiment *experiment, guint group, gint64 sum, const char *text)
{
  while (pipsum_experiment_get_n_own_groups (experiment) <= group)
    g_assert_true (pipsum_experiment_add_group (experiment, NULL));
  pipsum_experiment_set_current_group (experiment, group);
  pipsum_experiment_type (experiment, sum, text);
  g_assert_true (pipsum_experiment_enter_typed (experiment, NULL));
}

static const PipsumDistribution *
get_distribution (PipsumExperiment *experiment)
{
  return pipsum_experiment_get_results (experiment)->distribution;
}

static const PipsumEntries *
get_entries (PipsumExperiment *experiment)
{
  return pipsum_experiment_get_logbook (experiment)->entries;
}

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "pipsum", "rolls", "2d6-22646825e23dcfd3.txt",
                           NULL);
}

static guint
count_files (void)
{
  g_autofree char *path = dup_path ();
  g_autofree char *name = g_path_get_dirname (path);
  g_autoptr (GDir) folder = g_dir_open (name, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
test_undo (Fixture *self, gconstpointer data)
{
  static const char *const tables[] = {
    "1",
    "1 7:3",
    "1 7:3 | 2",
    "1 7:3 | 2 7:5",
    "1 7:3 | Bo 7:5",
    "1 7:3 | Bo 7:6",
    "1 7:5 | Bo 7:6",
    "Bo 7:6",
    "Bo",
  };

  type (self->a, 0, 7, "3");
  type (self->a, 1, 7, "5");
  type (self->a, 1, PIPSUM_GROUP_NAME, " Bo ");
  g_assert_true (pipsum_experiment_add_throw (self->a, 7, NULL));
  g_assert_false (pipsum_experiment_add_throw (self->a, 1, NULL));
  type (self->a, 0, 7, "+2");
  pipsum_experiment_remove_group (self->a);
  pipsum_experiment_clear (self->a);
  flush (self->a);
  g_assert_cmpuint (count_files (), ==, 3);
  for (gsize i = G_N_ELEMENTS (tables); i-- > 0; pipsum_experiment_travel (self->a, PIPSUM_UNDO))
    assert_table (self->a, tables[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++, pipsum_experiment_travel (self->a, PIPSUM_REDO))
    assert_table (self->a, tables[i]);
}

static void
test_half_typed (Fixture *self, gconstpointer data)
{
  type (self->a, 1, 2, "1");
  pipsum_experiment_type (self->a, 7, "4");
  pipsum_experiment_set_current_group (self->a, 0);
  pipsum_experiment_type (self->a, PIPSUM_GROUP_NAME, "Ada");
  restart_b (self);
  assert_table (self->b, "Ada | 2 2:1 7:4");

  pipsum_experiment_clear (self->b);
  assert_table (self->b, "Ada | 2");
  pipsum_experiment_clear (self->b);
  assert_table (self->b, "1");
}

static void
test_limit (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  type (self->a, PIPSUM_MAX_GROUPS - 1, 2, "1");
  g_assert_false (pipsum_experiment_add_group (self->a, &error));
  assert_contains (error->message, "40");
}

static void
test_classes (Fixture *self, gconstpointer data)
{
  guint32 second;

  type (self->a, 0, 7, "3");
  type (self->a, 1, 7, "5");
  pipsum_experiment_new_class (self->a, "7B");
  assert_table (self->a, "1 | 2");
  second = pipsum_entries_get_open (get_entries (self->a))->id;
  type (self->a, 1, 2, "1");
  for (guint i = 0; i < 2; i++)
    g_assert_true (pipsum_experiment_pool_class (self->a, 0, TRUE, NULL));
  restart_b (self);
  assert_table (self->b, "1 | 2 2:1 | 7B 7:8");
  g_assert_cmpstr (pipsum_experiment_get_results (self->b)->label, ==, "9 real rolls");

  pipsum_experiment_open_class (self->a, 0);
  assert_table (self->a, "1 7:3 | 2 7:5");
  g_assert_true (pipsum_experiment_pool_class (self->a, second, TRUE, NULL));
  assert_table (self->a, "1 7:3 | 2 7:5 | Class 1 2:1");
  pipsum_experiment_clear (self->a);
  g_assert_cmpuint (pipsum_entries_get_n_rolls (get_entries (self->a)), ==, 1);
  pipsum_experiment_delete_class (self->a, second);
  flush (self->a);
  g_assert_cmpuint (count_files (), ==, 3);
  for (guint i = 0; i < 4; i++)
    pipsum_experiment_travel (self->a, PIPSUM_UNDO);
  restart_b (self);
  assert_table (self->b, "1 | 2 2:1 | 7B 7:8");
}

/* Files like this are on users' disks. */
static void
test_format (Fixture *self, gconstpointer data)
{
  static const char text[] = "pipsum-rolls 2\nroll 2d6\n"
                             "class 0 pooled 1778577960 7B\ngroup 0 1\nreal 7 12\n"
                             "class 81 open 0\ngroup 0 Ada & 小明\nreal 2 1\ngroup 4000000000 2\n"
                             "simulated 7 40\ntotal 53\n";
  g_autofree char *path = dup_path ();
  g_autofree char *written = NULL;

  type (self->a, 0, 2, "1");
  flush (self->a);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  restart_b (self);
  assert_table (self->b, "Ada & 小明 2:1 | 2 | 7B 7:12");
  type (self->b, 0, 3, "1");
  pipsum_experiment_travel (self->b, PIPSUM_UNDO);
  flush (self->b);
  g_assert_true (g_file_get_contents (path, &written, NULL, NULL));
  g_assert_cmpstr (written, ==, text);
}

static void
test_two_copies (Fixture *self, gconstpointer data)
{
  type (self->a, 0, PIPSUM_GROUP_NAME, "Ada");
  type (self->a, 1, 7, "5");
  flush (self->a);
  type (self->b, 0, 2, "1");
  flush (self->b);
  assert_table (self->b, "Ada 2:1 | 2 7:5");

  /* The one removes a group to which the other has added. */
  type (self->a, 1, 7, "8");
  flush (self->a);
  pipsum_experiment_set_current_group (self->b, 1);
  pipsum_experiment_remove_group (self->b);
  flush (self->b);
  assert_table (self->b, "Ada 2:1 | 2 7:3");
  pipsum_experiment_travel (self->b, PIPSUM_UNDO);
  flush (self->b);
  assert_table (self->b, "Ada 2:1 | 2 7:8");

  /* Each keeps to the class that it has open. */
  pipsum_experiment_new_class (self->b, "7B");
  type (self->b, 0, 12, "2");
  flush (self->b);
  type (self->a, 0, 3, "1");
  flush (self->a);
  assert_table (self->a, "Ada 2:1 3:1 | 2 7:8");
  g_assert_true (pipsum_experiment_pool_class (self->b, 0, TRUE, NULL));
  flush (self->b);
  assert_table (self->b, "1 12:2 | 2 | 7B 2:1 3:1 7:8");
}

static gboolean
paste (PipsumExperiment *experiment, gint64 row, const char *text)
{
  PipsumRange sums;
  g_autoptr (PipsumGroups) block =
      pipsum_block_parse (text, get_distribution (experiment), row, &sums);

  return block != NULL && pipsum_experiment_fill (experiment, block, sums, row < 0, NULL);
}

static void
test_paste (Fixture *self, gconstpointer data)
{
  type (self->a, 1, 2, "9");
  type (self->a, 1, 4, "9");
  g_assert_true (paste (self->a, 1, "1\t2\r\n\t4\r\n"));
  assert_table (self->a, "1 | 2 2:9 3:1 | 3 3:2 4:4");
  g_assert_true (paste (self->a, PIPSUM_NAMES_ROW, "Ada\t7\n5\t6"));
  assert_table (self->a, "1 | Ada 2:5 3:1 | 7 2:6 3:2 4:4");

  g_assert_false (paste (self->a, 10, "1\n2\n"));
  g_assert_false (paste (self->a, 0, "Ada\tBo\n1\t2\n"));
  g_assert_false (paste (self->a, 0, "2\t1\n3\t0\n4\t6\n"));
  pipsum_experiment_travel (self->a, PIPSUM_UNDO);
  pipsum_experiment_travel (self->a, PIPSUM_UNDO);
  assert_table (self->a, "1 | 2 2:9 4:9");
}

/* It must raise no question. */
static PipsumImport *
import (const PipsumDistribution *distribution, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  PipsumImport *self = pipsum_import_new (G_OBJECT (stream), distribution);

  while (pipsum_runner_is_busy (pipsum_import_get_runner (self)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (pipsum_import_get_trouble (self), ==, NULL);
  return self;
}

static void
test_import (Fixture *self, gconstpointer data)
{
  static const char *const files[][2] = {
    { "Sum,Ada,Bo,Total\n2,1,0,1\n3,2,4,6\n4,3,1,4\n", "Ada 2:1 3:2 4:3 | Bo 3:4 4:1" },
    { "Sum,2,3,4\nAda,1,2,3\nBo,0,4,1\n", "Ada 2:1 3:2 4:3 | Bo 3:4 4:1" },
    { "Ada,Bo\n7,5\n7,9\n4,\n", "Ada 4:1 7:2 | Bo 5:1 9:1" },
    { "Name,Group,Roll\nAda,2,7\nBo,1,5\nCy,2,7\n", "2 7:2 | 1 5:1" },
    { "Name,Die 1,Die 2\nAda,1,2\n,3,4\nBo,6,6\n", "Ada 3:1 7:1 | Bo 12:1" },
    { "Group,Sum,Count\nA,2,1\nA,7,5\nB,2,3\nB,7,4\n", "A 2:1 7:5 | B 2:3 7:4" },
    { "Ada,7,5,9\nBo,4,8,8\n", "Ada 5:1 7:1 9:1 | Bo 4:1 8:2" },
    { "Sum,Count,Sum,Count\n2,1,4,3\n3,2,5,4\n", "" },
    { "Name,Roll\nAda,7\nBo,5\nCy,7\n", "" },
    { "7,5,9\n4,8,8\n6,7,10\n", "" },
  };
  g_autoptr (GString) crowd = g_string_new ("Group,Roll\n");

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (PipsumImport) it = import (get_distribution (self->a), files[i][0]);

      assert_take_string (describe (pipsum_import_get_groups (it)), files[i][1]);
    }
  for (guint n = 1; n <= PIPSUM_MAX_GROUPS + 1; n++)
    {
      g_autoptr (PipsumImport) it = NULL;

      g_string_append_printf (crowd, "g%u,7\ng%u,4\n", n, n);
      if (n < PIPSUM_MAX_GROUPS)
        continue;
      it = import (get_distribution (self->a), crowd->str);
      g_assert_cmpint (pipsum_import_is_crowded (it), ==, n > PIPSUM_MAX_GROUPS);
      g_assert_cmpint (pipsum_import_get_groups (it) == NULL, ==, n > PIPSUM_MAX_GROUPS);
      g_assert_cmpuint (pipsum_tally_get_n_rolls (pipsum_import_get_tally (it)), ==, 2 * (gsize) n);
    }
}

static void
test_import_beside (Fixture *self, gconstpointer data)
{
  g_autoptr (PipsumImport) it = import (get_distribution (self->a), "Group,Roll\n1,7\n1,7\nBo,5\n");

  for (guint i = 0; i < 2; i++)
    g_assert_true (pipsum_experiment_import_groups (self->a, pipsum_import_get_groups (it), NULL));
  assert_table (self->a, "1 7:2 | Bo 5:1 | 3 7:2 | Bo 5:1");
}

/* In each form. The counts are alike, or nested, or none, as would make a guess doubtful. */
static void
check_round_trip (const PipsumDistribution *distribution, const char *const *names, guint n_names)
{
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
  g_autofree char *expected = NULL;

  for (guint i = 0; i < n_names; i++)
    {
      g_autoptr (PipsumTally) tally = pipsum_tally_new ();

      for (gsize row = 0; row < MIN (11, pipsum_distribution_get_n_rows (distribution)); row++)
        pipsum_tally_set (tally, pipsum_distribution_get_sum (distribution, row),
                          (row + 1) * ((i + 2) % 3), NULL);
      pipsum_groups_append (groups, names[i], tally, NULL);
    }
  expected = describe (groups);
  for (guint form = 0; form < 3; form++)
    {
      PipsumExperimentSheet sheet = { distribution, pipsum_groups_get_total (groups), form == 1,
                                      .tabs = form == 2, .groups = groups };
      g_autofree char *text =
          pipsum_save_to_string (1 << 20, pipsum_experiment_sheet_write, &sheet, NULL);
      g_autoptr (PipsumImport) it = import (distribution, text);

      assert_take_string (describe (pipsum_import_get_groups (it)), expected);
    }
}

static void
test_round_trip (void)
{
  static const char *const names[] = {
    "Total",
    "=1+1",
    "7",
    "<b>",
    "Ada, Bo",
    "a;7;b;8",
    "\"Cy\" 5\"",
    "小明、小红（１组）",
    "Ada’s ＂d20＂",
    "observed",
    "group: sum",
    "50%",
    "(3,4) [1,6]",
    "-",
    "'",
    "# 1|2",
    "A name that is longer than any that the reader quotes",
  };
  static const char *const rolls[] = { "2d6", "1d1", "1d2", "1d6", "3d6-d4", "2d6000" };

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (rolls[i]);

      check_round_trip (distribution, names, G_N_ELEMENTS (names));
      for (gsize first = 0; first + 1 < G_N_ELEMENTS (names); first++)
        check_round_trip (distribution, names + first, 2);
    }
}

static void
test_export (Fixture *self, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "class.csv", NULL);
  g_autoptr (PipsumExport) document = NULL;
  g_autofree char *text = NULL;

  type (self->a, 0, 2, "30");
  type (self->a, 1, 2, "6");
  type (self->a, 1, PIPSUM_GROUP_NAME, "=\"x\"");
  flush (self->a);
  document = pipsum_results_dup_export (pipsum_experiment_get_results (self->a));
  g_assert_true (pipsum_export_save (document, &(PipsumSaveChoices){ path }, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  assert_contains (text, "sum,\"group: 1\",\"group: =\"\"x\"\"\",observed,expected\n"
                         "2,30,6,36,1\n3,0,0,0,2\n");
  g_assert_no_errno (g_unlink (path));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  add ("/classes/undo", test_undo);
  add ("/classes/half-typed", test_half_typed);
  add ("/classes/limit", test_limit);
  add ("/classes/open-and-pool", test_classes);
  add ("/classes/format", test_format);
  add ("/classes/two-copies", test_two_copies);
  add ("/classes/paste", test_paste);
  add ("/classes/import", test_import);
  add ("/classes/import-beside", test_import_beside);
  add ("/classes/export", test_export);
  g_test_add_func ("/classes/round-trip", test_round_trip);
  return data_folder_run_tests ();
}
