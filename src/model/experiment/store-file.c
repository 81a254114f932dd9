#include "model/experiment/store-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "experiment/fit.h"
#include "model/experiment/merge.h"
#include "model/experiment/store-format.h"

#define NAME_CHARACTERS 40
#define DIGEST_CHARACTERS 16
/* A copy that was suspended while it held the lock must not hold up this one for ever. */
#define LOCK_PATIENCE (2 * G_TIME_SPAN_SECOND)
#define LOCK_PAUSE (5 * G_TIME_SPAN_MILLISECOND)

void
pipsum_findings_clear (PipsumFindings *self)
{
  g_clear_pointer (&self->from, pipsum_entries_unref);
  g_clear_pointer (&self->to, pipsum_entries_unref);
  g_clear_pointer (&self->remark, g_free);
}

static char *
dup_path (const PipsumRoll *roll)
{
  const char *name = pipsum_roll_get_name (roll);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);
  g_autofree char *start = g_strndup (name, NAME_CHARACTERS);
  g_autofree char *file = NULL;

  g_strcanon (start, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+", '_');
  file = g_strdup_printf ("%s-%.*s.txt", start, DIGEST_CHARACTERS, digest);
  return g_build_filename (g_get_user_data_dir (), "pipsum", "rolls", file, NULL);
}

static char *
dup_free_path (const char *path, const char *ending)
{
  for (guint copy = 1;; copy++)
    {
      g_autofree char *other = g_strdup_printf ("%s.%s-%u", path, ending, copy);

      if (!g_file_test (other, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&other);
    }
}

static gboolean
check_call (int result, GError **error)
{
  const int code = errno;

  if (result < 0)
    g_set_error_literal (error, G_FILE_ERROR, (int) g_file_error_from_errno (code),
                         g_strerror (code));
  return result >= 0;
}

/* A descriptor, whose closing gives up the lock; or −1. */
static int
lock_folder (const char *folder, GError **error)
{
  const gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;
  g_autofree char *path = g_strconcat (folder, ".lock", NULL);
  const int fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  int result;

  if (!check_call (fd, error))
    return -1;
  while ((result = flock (fd, LOCK_EX | LOCK_NB)) < 0 && errno == EWOULDBLOCK
         && g_get_monotonic_time () < deadline)
    g_usleep (LOCK_PAUSE);
  if (check_call (result, error))
    return fd;
  close (fd);
  return -1;
}

typedef enum
{
  TROUBLE_NONE,
  TROUBLE_UNREADABLE,
  TROUBLE_NEWER,
  TROUBLE_TOO_MANY,
} Trouble;

/* NULL when there is no file, or there is @trouble with it. */
static PipsumEntries *
read_file (const char *path, const PipsumRoll *roll, Trouble *trouble)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;
  PipsumEntries *entries;
  gboolean newer = FALSE;
  char *contents = NULL;
  gsize length = 0;

  if (!g_file_get_contents (path, &contents, &length, &error))
    {
      if (error->code != G_FILE_ERROR_NOENT && error->code != G_FILE_ERROR_NOTDIR)
        *trouble = TROUBLE_UNREADABLE;
      return NULL;
    }
  text = g_bytes_new_take (contents, length);
  entries = pipsum_store_format_read (text, roll, &newer);
  if (entries == NULL)
    *trouble = newer ? TROUBLE_NEWER : TROUBLE_UNREADABLE;
  return entries;
}

static gboolean
are_possible (const PipsumEntries *entries, const PipsumDistribution *distribution)
{
  for (guint i = 0; i < entries->classes->len; i++)
    if (!pipsum_fit_check (distribution,
                           pipsum_groups_get_total (pipsum_entries_get_class (entries, i)->groups),
                           NULL))
      return FALSE;
  return pipsum_fit_check (distribution, entries->simulated, NULL);
}

/* Returns a remark that says where the file went. */
static char *
move_aside (const char *path, Trouble trouble, GError **error)
{
  g_autofree char *aside = dup_free_path (path, "aside");
  g_autofree char *shown = g_filename_display_name (aside);
  g_autofree char *original = g_filename_display_name (path);

  if (g_rename (path, aside) != 0)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("“%s” cannot be read or moved."),
                   original);
      return NULL;
    }
  if (trouble == TROUBLE_TOO_MANY)
    return g_strdup_printf (_ ("Another copy of Pipsum kept too many rolls to add to these. They "
                               "have been set aside in “%s”."),
                            shown);
  return g_strdup_printf (
      trouble == TROUBLE_NEWER
          ? _ ("A newer Pipsum kept rolls for these dice. They have been set aside in “%s”.")
          : _ ("The rolls kept for these dice cannot be read. They have been set aside in “%s”."),
      shown);
}

PipsumEntries *
pipsum_store_file_read (const PipsumDistribution *distribution, char **remark)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  g_autofree char *path = dup_path (roll);
  g_autoptr (GError) error = NULL;
  Trouble trouble = TROUBLE_NONE;
  g_autoptr (PipsumEntries) entries = read_file (path, roll, &trouble);

  if (entries != NULL && are_possible (entries, distribution))
    return g_steal_pointer (&entries);
  if (entries != NULL)
    trouble = TROUBLE_UNREADABLE;
  if (trouble != TROUBLE_NONE)
    *remark = move_aside (path, trouble, &error);
  if (error != NULL)
    *remark = g_strdup (error->message);
  return pipsum_entries_new (roll);
}

/* Leaves no copy unless the file is written too, or every retry would add one. */
static gboolean
write_with_dated_copy (const char *path, PipsumEntries *old, PipsumEntries *new, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *ending = g_date_time_format (now, "cleared-%Y-%m-%d-%H%M%S");
  g_autofree char *copy = dup_free_path (path, ending);

  if (!pipsum_save (copy, pipsum_store_format_write, old, error))
    return FALSE;
  if (pipsum_save (path, pipsum_store_format_write, new, error))
    return TRUE;
  g_unlink (copy);
  return FALSE;
}

/* The entries that @edit is to be made to. A file that is missing or of no use is written afresh
 * from @known; that is why clearing leaves a file with no rolls, and does not remove it. */
static PipsumEntries *
read_for_edit (const char *path, const PipsumEntries *known, const PipsumEdit *edit, char **remark,
               GError **error)
{
  Trouble trouble = TROUBLE_NONE;
  g_autoptr (PipsumEntries) found = read_file (path, known->roll, &trouble);

  if (found != NULL && !pipsum_entries_equal (found, known))
    {
      /* Counted again on this rare path, so that the store holds on to no large table. */
      g_autoptr (PipsumDistribution) distribution =
          pipsum_distribution_new (known->roll, NULL, error);
      g_autoptr (PipsumEntries) merged = pipsum_entries_merge (edit->before, edit->after, found);

      if (distribution == NULL)
        return NULL;
      if (merged != NULL && are_possible (found, distribution))
        return g_steal_pointer (&found);
      trouble = merged == NULL ? TROUBLE_TOO_MANY : TROUBLE_UNREADABLE;
    }
  if (trouble != TROUBLE_NONE && (*remark = move_aside (path, trouble, error)) == NULL)
    return NULL;
  return pipsum_entries_ref (known);
}

static PipsumEntries *
edit_locked (const char *path, const PipsumEntries *known, const PipsumEdit *edit,
             PipsumFindings *findings, GError **error)
{
  g_autoptr (PipsumEntries) found = read_for_edit (path, known, edit, &findings->remark, error);
  g_autoptr (PipsumEntries) merged = NULL;
  gboolean set_aside = edit->set_aside;

  if (found == NULL)
    return NULL;
  merged = pipsum_entries_merge (edit->before, edit->after, found);
  if (merged == NULL)
    {
      /* Only an edit that was made before another copy's rolls came in can overshoot here. */
      merged = pipsum_entries_ref (edit->after);
      set_aside = TRUE;
    }
  /* The rolls that this takes away may not be the ones that were on show. */
  if (found != known && !pipsum_entries_contain (merged, found))
    set_aside = TRUE;

  if (set_aside && pipsum_entries_get_n_rolls (found) > 0
          ? !write_with_dated_copy (path, found, merged, error)
          : !pipsum_save (path, pipsum_store_format_write, merged, error))
    return NULL;
  if (found != known)
    {
      findings->from = pipsum_entries_ref (known);
      findings->to = g_steal_pointer (&found);
    }
  return g_steal_pointer (&merged);
}

PipsumEntries *
pipsum_store_file_edit (const PipsumEntries *known, const PipsumEdit *edit,
                        PipsumFindings *findings, GError **error)
{
  g_autofree char *path = dup_path (known->roll);
  g_autofree char *folder = g_path_get_dirname (path);
  const int lock =
      check_call (g_mkdir_with_parents (folder, 0700), error) ? lock_folder (folder, error) : -1;
  PipsumEntries *entries;

  if (lock < 0)
    return NULL;
  entries = edit_locked (path, known, edit, findings, error);
  close (lock);
  return entries;
}
