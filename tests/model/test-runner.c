#include "core/base/error.h"
#include "model/row-list.h"
#include "model/runner.h"

/* A job whose input is 0 runs until it is cancelled; any other gives its input back. */
static gint n_started;
static gint n_freed;

typedef struct
{
  guint n_answers;
  int result;
  gboolean cancelled;
} Owner;

static gpointer
work (gpointer input, PipsumProgress *progress, GError **error)
{
  g_atomic_int_inc (&n_started);
  while (*(int *) input == 0 && pipsum_progress_report (progress, 0.25, error))
    g_usleep (100);
  return *(int *) input != 0 ? g_memdup2 (input, sizeof (int)) : NULL;
}

static void
done (gpointer data, gpointer input, gpointer result, const GError *error)
{
  Owner *owner = data;
  g_autofree int *value = result;

  owner->n_answers++;
  owner->result = value != NULL ? *value : 0;
  owner->cancelled = g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
}

static void
free_input (gpointer input)
{
  n_freed++;
  g_free (input);
}

static void
submit (PipsumRunner *runner, int value)
{
  static const PipsumJobType type = { work, done, free_input, g_free };

  pipsum_runner_submit (runner, &type, g_memdup2 (&value, sizeof value));
}

static PipsumRunner *
start_endless_job (Owner *owner)
{
  PipsumRunner *runner = pipsum_runner_new (owner);

  n_started = n_freed = 0;
  submit (runner, 0);
  while (g_atomic_int_get (&n_started) == 0)
    g_usleep (100);
  return runner;
}

static void
await_freed (int n_jobs)
{
  while (n_freed < n_jobs)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_only_the_last_runs (void)
{
  Owner owner = { 0 };
  PipsumRunner *runner = start_endless_job (&owner);

  for (int value = 1; value <= 100; value++)
    submit (runner, value);
  await_freed (101);
  g_assert_cmpint (n_started, ==, 2);
  g_assert_cmpuint (owner.n_answers, ==, 1);
  g_assert_cmpint (owner.result, ==, 100);
  g_assert_false (pipsum_runner_is_busy (runner));
  pipsum_runner_close (runner);
}

static void
test_progress_and_cancel (void)
{
  Owner owner = { 0 };
  PipsumRunner *runner = start_endless_job (&owner);
  gboolean slow = FALSE;
  double fraction = 0;

  while (!slow || fraction != 0.25)
    {
      g_main_context_iteration (NULL, TRUE);
      g_object_get (runner, "slow", &slow, "fraction", &fraction, NULL);
    }
  pipsum_runner_cancel (runner);
  await_freed (1);
  g_assert_true (owner.cancelled);
  g_object_get (runner, "slow", &slow, NULL);
  g_assert_false (slow);
  pipsum_runner_close (runner);
}

static void
test_close_mid_run (void)
{
  Owner owner = { 0 };
  PipsumRunner *runner = start_endless_job (&owner);

  submit (runner, 1);
  pipsum_runner_close (runner);
  await_freed (2);
  g_assert_cmpuint (owner.n_answers, ==, 0);
  g_assert_cmpint (n_started, ==, 1);
}

static void
on_items_changed (guint *change, guint position, guint removed, guint added)
{
  change[0] = position;
  change[1] = removed;
  change[2] = added;
}

static void
test_row_list (void)
{
  g_autoptr (PipsumRowList) list = pipsum_row_list_new ();
  g_autoptr (PipsumListRow) last = NULL;
  g_autoptr (PipsumListRow) again = NULL;
  const guint expected[3] = { 11, 4999990, 0 };
  guint change[3] = { 0 };

  g_signal_connect_swapped (list, "items-changed", G_CALLBACK (on_items_changed), change);
  pipsum_row_list_set_length (list, 5000001);
  last = g_list_model_get_item (G_LIST_MODEL (list), 5000000);
  again = g_list_model_get_item (G_LIST_MODEL (list), 5000000);
  g_assert_true (last == again);
  g_assert_cmpuint (pipsum_list_row_get_position (last), ==, 5000000);

  pipsum_row_list_set_length (list, 11);
  g_assert_cmpmem (change, sizeof change, expected, sizeof expected);
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (list), 5000000));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/only-the-last-runs", test_only_the_last_runs);
  g_test_add_func ("/runner/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func ("/runner/close-mid-run", test_close_mid_run);
  g_test_add_func ("/row-list/lazy", test_row_list);
  return g_test_run ();
}
