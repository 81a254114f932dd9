#include "model/experiment/store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/experiment/store-format.h"

#define NAME_CHARACTERS 40
#define DIGEST_CHARACTERS 16

struct _PipsumStore
{
  GObject parent_instance;

  GThreadPool *writer;
  GAsyncQueue *failures; /* messages from the writer */
  GHashTable *barred;    /* the paths of files that could be neither read nor set aside */
};

G_DEFINE_FINAL_TYPE (PipsumStore, pipsum_store, G_TYPE_OBJECT)

static guint failed_signal;

char *
pipsum_store_dup_path (const PipsumRoll *roll)
{
  const char *name = pipsum_roll_get_name (roll);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);
  g_autofree char *start = g_strndup (name, NAME_CHARACTERS);
  g_autofree char *file = NULL;

  g_strcanon (start, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+", '_');
  file = g_strdup_printf ("%s-%.*s.txt", start, DIGEST_CHARACTERS, digest);
  return g_build_filename (g_get_user_data_dir (), "pipsum", "rolls", file, NULL);
}

static gboolean
check_call (int result, GError **error)
{
  const int code = errno;

  if (result != 0)
    g_set_error_literal (error, G_FILE_ERROR, (int) g_file_error_from_errno (code),
                         g_strerror (code));
  return result == 0;
}

/* Rolls that were cleared get another name, as a last resort for when Undo has gone. */
static gboolean
write_entries (PipsumEntries *entries, GError **error)
{
  g_autofree char *path = pipsum_store_dup_path (entries->roll);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *cleared = g_strconcat (path, ".cleared", NULL);

  if (pipsum_entries_get_n_rolls (entries) == 0)
    return !g_file_test (path, G_FILE_TEST_EXISTS) || check_call (g_rename (path, cleared), error);
  return check_call (g_mkdir_with_parents (folder, 0700), error)
         && pipsum_save (path, pipsum_store_format_write, entries, error);
}

static void
report_failure (gpointer data)
{
  g_autofree char *cause = g_async_queue_pop (PIPSUM_STORE (data)->failures);
  g_autofree char *message = g_strdup_printf (
      /* Translators: %s is the cause, as the system gives it. */
      _ ("These rolls could not be kept for next time, so export them before you quit. %s"), cause);

  g_signal_emit (data, failed_signal, 0, message);
}

static void
write_in_thread (gpointer task, gpointer data)
{
  g_autoptr (PipsumEntries) entries = task;
  g_autoptr (GError) error = NULL;

  if (write_entries (entries, &error))
    return;
  g_async_queue_push (PIPSUM_STORE (data)->failures, g_strdup (error->message));
  g_idle_add_once (report_failure, data);
}

void
pipsum_store_save (PipsumStore *self, const PipsumEntries *entries)
{
  g_autofree char *path = pipsum_store_dup_path (entries->roll);
  const char *bar = g_hash_table_lookup (self->barred, path);

  if (bar != NULL)
    g_signal_emit (self, failed_signal, 0, bar);
  else
    g_thread_pool_push (self->writer, pipsum_entries_ref (entries), NULL);
}

static void
set_aside (PipsumStore *self, const char *path, gboolean newer)
{
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *message = NULL;

  for (guint copy = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); copy++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.aside-%u", path, copy);
    }

  if (g_rename (path, aside) != 0)
    {
      shown = g_filename_display_name (path);
      message = g_strdup_printf (_ ("“%s” cannot be read or moved, so new rolls are not kept. "
                                    "Export them before you quit."),
                                 shown);
      g_hash_table_insert (self->barred, g_strdup (path), g_strdup (message));
    }
  else
    {
      shown = g_filename_display_name (aside);
      message = g_strdup_printf (
          newer ? _ ("A newer Pipsum kept rolls for these dice. They have been set aside in “%s”.")
                : _ ("The rolls kept for these dice cannot be read. They have been set aside in "
                     "“%s”."),
          shown);
    }
  g_signal_emit (self, failed_signal, 0, message);
}

PipsumEntries *
pipsum_store_load (PipsumStore *self, const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  g_autofree char *path = pipsum_store_dup_path (roll);
  g_autoptr (GError) error = NULL;
  gboolean newer = FALSE;
  char *contents = NULL;
  gsize length = 0;

  if (g_file_get_contents (path, &contents, &length, &error))
    {
      g_autoptr (GBytes) text = g_bytes_new_take (contents, length);
      PipsumEntries *entries = pipsum_store_format_read (text, distribution, &newer);

      if (entries != NULL)
        return entries;
    }
  if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT)
      && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    set_aside (self, path, newer);
  return pipsum_entries_new (roll);
}

static void
pipsum_store_finalize (GObject *object)
{
  PipsumStore *self = PIPSUM_STORE (object);

  g_thread_pool_free (self->writer, FALSE, TRUE);
  while (g_idle_remove_by_data (self))
    continue;
  g_async_queue_unref (self->failures);
  g_hash_table_unref (self->barred);

  G_OBJECT_CLASS (pipsum_store_parent_class)->finalize (object);
}

static void
pipsum_store_class_init (PipsumStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_store_finalize;
  failed_signal = g_signal_new ("failed", PIPSUM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pipsum_store_init (PipsumStore *self)
{
  self->writer = g_thread_pool_new (write_in_thread, self, 1, FALSE, NULL);
  self->failures = g_async_queue_new_full (g_free);
  self->barred = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

PipsumStore *
pipsum_store_new (void)
{
  return g_object_new (PIPSUM_TYPE_STORE, NULL);
}
