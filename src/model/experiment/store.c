#include "model/experiment/store.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "model/experiment/store-file.h"

#define RETRY_SECONDS 3
#define SHOWN_NAME 40

/* One roll's file. */
typedef struct
{
  /* The writer's. */
  PipsumEntries *known;
  GQueue edits; /* not yet written, oldest first */

  /* The main thread's. */
  guint n_writes; /* with the writer, or not yet reported */
  char *failure;  /* why the last one failed */
} Kept;

/* Goes to the writer, and comes back with the outcome. */
typedef struct
{
  Kept *kept;
  PipsumEdit *edit; /* NULL only tries again */
  GArray *findings;
  GError *error;
} Write;

struct _PipsumStore
{
  GObject parent_instance;

  GHashTable *kept; /* by the name of the roll */
  GThreadPool *writer;
  GAsyncQueue *written;
  guint timer; /* runs while anything has failed */
};

G_DEFINE_FINAL_TYPE (PipsumStore, pipsum_store, G_TYPE_OBJECT)

static guint failed_signal;
static guint recovered_signal;
static guint merged_signal;

static void
edit_free (gpointer data)
{
  PipsumEdit *edit = data;

  pipsum_entries_unref (edit->before);
  pipsum_entries_unref (edit->after);
  g_free (edit);
}

static void
kept_free (gpointer data)
{
  Kept *kept = data;

  pipsum_entries_unref (kept->known);
  g_queue_clear_full (&kept->edits, edit_free);
  g_free (kept->failure);
  g_free (kept);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  g_array_unref (write->findings);
  g_clear_error (&write->error);
  g_free (write);
}

static void
submit (PipsumStore *self, Kept *kept, PipsumEdit *edit)
{
  const Write write = { kept, edit, g_array_new (FALSE, FALSE, sizeof (PipsumFindings)) };

  g_array_set_clear_func (write.findings, (GDestroyNotify) pipsum_findings_clear);
  kept->n_writes++;
  g_thread_pool_push (self->writer, g_memdup2 (&write, sizeof write), NULL);
}

static gboolean
has_failed (gpointer name, gpointer kept, gpointer data)
{
  return ((Kept *) kept)->failure != NULL;
}

static gboolean
is_writing (gpointer name, gpointer kept, gpointer data)
{
  return ((Kept *) kept)->n_writes > 0;
}

static gboolean
retry (gpointer data)
{
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, PIPSUM_STORE (data)->kept);
  for (Kept *kept; g_hash_table_iter_next (&iter, NULL, (gpointer *) &kept);)
    if (kept->failure != NULL && kept->n_writes == 0)
      submit (data, kept, NULL);
  return G_SOURCE_CONTINUE;
}

/* Takes @write. */
static void
report (PipsumStore *self, Write *write)
{
  Kept *kept = write->kept;

  kept->n_writes--;
  g_free (kept->failure);
  kept->failure = write->error != NULL ? g_strdup (write->error->message) : NULL;
  if (kept->failure != NULL && self->timer == 0)
    self->timer = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
  else if (self->timer != 0 && g_hash_table_find (self->kept, has_failed, NULL) == NULL)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      g_signal_emit (self, recovered_signal, 0);
    }

  for (guint i = 0; i < write->findings->len; i++)
    {
      const PipsumFindings *findings = &g_array_index (write->findings, PipsumFindings, i);

      if (findings->to != NULL)
        g_signal_emit (self, merged_signal, 0, findings->from, findings->to);
      if (findings->remark != NULL)
        g_signal_emit (self, failed_signal, 0, findings->remark);
    }

  /* A retry that fails is no news. */
  if (write->error != NULL && write->edit != NULL)
    {
      g_autofree char *message = g_strdup_printf (
          /* Translators: %s is the cause, as the system gives it. */
          _ ("These rolls are not yet kept for next time. Pipsum will go on trying. %s"),
          write->error->message);

      g_signal_emit (self, failed_signal, 0, message);
    }
  write_free (write);
}

static void
on_written (gpointer data)
{
  /* A flush may have taken it. */
  Write *write = g_async_queue_try_pop (PIPSUM_STORE (data)->written);

  if (write != NULL)
    report (data, write);
}

static void
write_in_thread (gpointer task, gpointer data)
{
  Write *write = task;
  Kept *kept = write->kept;

  if (write->edit != NULL)
    g_queue_push_tail (&kept->edits, write->edit);
  while (!g_queue_is_empty (&kept->edits))
    {
      PipsumFindings findings = { NULL };
      PipsumEntries *entries = pipsum_store_file_edit (
          kept->known, g_queue_peek_head (&kept->edits), &findings, &write->error);

      g_array_append_val (write->findings, findings);
      if (entries == NULL)
        break;
      pipsum_entries_unref (kept->known);
      kept->known = entries;
      edit_free (g_queue_pop_head (&kept->edits));
    }
  g_async_queue_push (PIPSUM_STORE (data)->written, write);
  g_idle_add_once (on_written, data);
}

void
pipsum_store_save (PipsumStore *self, const PipsumEntries *before, const PipsumEntries *after,
                   gboolean set_aside)
{
  const PipsumEdit edit = { pipsum_entries_ref (before), pipsum_entries_ref (after), set_aside };

  submit (self, g_hash_table_lookup (self->kept, pipsum_roll_get_name (after->roll)),
          g_memdup2 (&edit, sizeof edit));
}

static void
wait_for_writer (PipsumStore *self)
{
  while (g_hash_table_find (self->kept, is_writing, NULL) != NULL)
    report (self, g_async_queue_pop (self->written));
}

gboolean
pipsum_store_flush (PipsumStore *self, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const char *cause = NULL;
  GHashTableIter iter;
  gpointer name;

  wait_for_writer (self);
  retry (self);
  wait_for_writer (self);

  g_hash_table_iter_init (&iter, self->kept);
  for (Kept *kept; g_hash_table_iter_next (&iter, &name, (gpointer *) &kept);)
    if (kept->failure != NULL)
      {
        g_autofree char *shown = pipsum_readable_name (name, SHOWN_NAME);

        g_string_append_printf (names, "%s%s", cause != NULL ? ", " : "", shown);
        cause = kept->failure;
      }
  if (cause != NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                 /* Translators: %1$s lists rolls, such as 2d6, and %2$s is the system's cause. */
                 _ ("The latest rolls of %1$s could not be kept for next time. %2$s"), names->str,
                 cause);
  return cause == NULL;
}

PipsumEntries *
pipsum_store_load (PipsumStore *self, const PipsumDistribution *distribution)
{
  const char *name = pipsum_roll_get_name (pipsum_distribution_get_roll (distribution));
  g_autofree char *remark = NULL;
  PipsumEntries *entries;
  Kept *kept;

  g_return_val_if_fail (!g_hash_table_contains (self->kept, name), NULL);

  entries = pipsum_store_file_read (distribution, &remark);
  kept = g_new0 (Kept, 1);
  kept->known = pipsum_entries_ref (entries);
  g_hash_table_insert (self->kept, g_strdup (name), kept);
  if (remark != NULL)
    g_signal_emit (self, failed_signal, 0, remark);
  return entries;
}

static void
pipsum_store_finalize (GObject *object)
{
  PipsumStore *self = PIPSUM_STORE (object);

  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_clear_handle_id (&self->timer, g_source_remove);
  while (g_idle_remove_by_data (self))
    continue;
  g_async_queue_unref (self->written);
  g_hash_table_unref (self->kept);

  G_OBJECT_CLASS (pipsum_store_parent_class)->finalize (object);
}

static void
pipsum_store_class_init (PipsumStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_store_finalize;
  failed_signal = g_signal_new ("failed", PIPSUM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  recovered_signal = g_signal_new ("recovered", PIPSUM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  merged_signal = g_signal_new ("merged", PIPSUM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
pipsum_store_init (PipsumStore *self)
{
  self->kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, kept_free);
  self->writer = g_thread_pool_new (write_in_thread, self, 1, FALSE, NULL);
  self->written = g_async_queue_new_full (write_free);
}

PipsumStore *
pipsum_store_new (void)
{
  return g_object_new (PIPSUM_TYPE_STORE, NULL);
}
