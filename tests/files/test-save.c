#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/error.h"
#include "files/save.h"

#define OLD "the old file\n"
#define NEW "the new file\n"
/* Enough to fill the buffer several times. */
#define MANY_LINES 30000
#define NOBODY 65534

/* Every test runs in an empty folder of its own. */
typedef struct
{
  char *folder;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("pipsum-save-XXXXXX", NULL);
  g_assert_no_errno (g_chdir (fixture->folder));
  umask (022);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_no_errno (g_remove (name));
  g_assert_no_errno (g_chdir ("/"));
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_free (fixture->folder);
}

static gboolean
write_line (GOutputStream *output, gpointer data, GError **error)
{
  return g_output_stream_write_all (output, NEW, strlen (NEW), NULL, NULL, error);
}

static gboolean
write_many (GOutputStream *output, gpointer data, GError **error)
{
  for (int i = 0; i < MANY_LINES; i++)
    if (!write_line (output, data, error))
      return FALSE;
  return TRUE;
}

static gboolean
write_and_cancel (GOutputStream *output, gpointer data, GError **error)
{
  g_assert_true (write_many (output, data, NULL));
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED, "Cancelled.");
  return FALSE;
}

static void
make_old (const char *path, int mode)
{
  g_assert_true (g_file_set_contents (path, OLD, -1, NULL));
  g_assert_no_errno (g_chmod (path, mode));
}

static GStatBuf
get_status (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_lstat (path, &status));
  return status;
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static void
assert_n_files (guint expected)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  g_assert_cmpuint (n_files, ==, expected);
}

static void
assert_saves (const char *path)
{
  g_autoptr (GError) error = NULL;
  const gboolean saved = pipsum_save (path, write_line, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (saved);
}

/* @cause is an errno value. */
static void
assert_fails (const char *path, int cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);

  g_assert_false (pipsum_save (path, write_many, NULL, &error));
  g_assert_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (cause));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_nonnull (strstr (error->message, name));
  g_assert_nonnull (strstr (error->message, g_strerror (cause)));
}

static void
test_new (Fixture *fixture, gconstpointer data)
{
  umask (027);
  assert_saves ("a.csv");
  assert_holds ("a.csv", NEW);
  g_assert_cmpuint (get_status ("a.csv").st_mode & 0777, ==, 0640);
  assert_n_files (1);
}

static void
test_replace (Fixture *fixture, gconstpointer data)
{
  const uid_t owner = geteuid () == 0 ? NOBODY : geteuid ();

  make_old ("a.csv", 0662);
  g_assert_no_errno (chown ("a.csv", owner, (gid_t) -1));
  assert_saves ("a.csv");
  assert_holds ("a.csv", NEW);
  g_assert_cmpuint (get_status ("a.csv").st_mode & 0777, ==, 0662);
  g_assert_cmpuint (get_status ("a.csv").st_uid, ==, owner);
  assert_n_files (1);
}

static void
test_links (Fixture *fixture, gconstpointer data)
{
  g_autofree char *absolute = g_build_filename (fixture->folder, "a.csv", NULL);

  g_assert_no_errno (g_mkdir ("inner", 0700));
  g_assert_no_errno (symlink ("../second", "inner/first"));
  g_assert_no_errno (symlink (absolute, "second"));

  assert_saves ("inner/first"); /* dangling */
  assert_holds ("a.csv", NEW);

  make_old ("a.csv", 0600);
  assert_saves ("inner/first");
  assert_holds ("a.csv", NEW);

  g_assert_true (S_ISLNK (get_status ("inner/first").st_mode));
  g_assert_true (S_ISLNK (get_status ("second").st_mode));
  g_assert_no_errno (g_unlink ("inner/first"));
  assert_n_files (3);
}

static void
test_odd_names (Fixture *fixture, gconstpointer data)
{
  g_autofree char *longest = g_strnfill (NAME_MAX, 'x');
  const char *const names[] = { longest, "caf\xe9.csv", "骰子 <b>%s\n.csv", "./-" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      assert_saves (names[i]);
      assert_holds (names[i], NEW);
    }
  assert_n_files (G_N_ELEMENTS (names));
}

static void
test_unreachable (Fixture *fixture, gconstpointer data)
{
  g_autofree char *too_long = g_strnfill (NAME_MAX + 1, 'x');

  make_old ("a.csv", 0644);
  g_assert_no_errno (symlink ("loop", "loop"));

  assert_fails (too_long, ENAMETOOLONG);
  assert_fails ("caf\xe9/a.csv", ENOENT);
  assert_fails ("missing/", ENOENT);
  assert_fails ("a.csv/b.csv", ENOTDIR);
  assert_fails ("loop", ELOOP);
  assert_fails (".", EISDIR);
  assert_n_files (2);
}

static void
test_read_only_file (Fixture *fixture, gconstpointer data)
{
  make_old ("a.csv", 0444);
  assert_fails ("a.csv", EACCES);
  assert_holds ("a.csv", OLD);
  assert_n_files (1);
}

static void
test_read_only_folder (Fixture *fixture, gconstpointer data)
{
  const uid_t user = geteuid ();

  make_old ("a.csv", 0666);
  g_assert_no_errno (g_chmod (".", 0555));
  if (user == 0) /* root can write anywhere */
    g_assert_no_errno (seteuid (NOBODY));

  assert_fails ("a.csv", EACCES);
  assert_fails ("b.csv", EACCES);

  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (".", 0700));
  assert_holds ("a.csv", OLD);
  assert_n_files (1);
}

/* A limit on the size of files cuts a write short and fails the next, as a full disk does. */
static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  const rlim_t sizes[] = { 0, 100000, MANY_LINES * strlen (NEW) - 1 };
  struct rlimit before;

  make_old ("a.csv", 0644);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &before));
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const struct rlimit limit = { sizes[i], before.rlim_max };

      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
      assert_fails ("a.csv", EFBIG);
      assert_fails ("b.csv", EFBIG);
      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &before));

      assert_holds ("a.csv", OLD);
      assert_n_files (1);
    }
}

static void
test_full_device (Fixture *fixture, gconstpointer data)
{
  /* Checked first, so that a fault cannot make a run as root rename a file over the device. */
  g_assert_true (pipsum_save_is_in_place ("/dev/full"));
  assert_fails ("/dev/full", ENOSPC);
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  const char *const names[] = { "a.csv", "b.csv" };

  make_old ("a.csv", 0644);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (pipsum_save (names[i], write_and_cancel, NULL, &error));
      g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
    }
  assert_holds ("a.csv", OLD);
  assert_n_files (1);
}

static void
test_named_pipe (Fixture *fixture, gconstpointer data)
{
  char received[sizeof NEW] = "";
  int reader;

  g_assert_no_errno (mkfifo ("pipe", 0600));
  reader = g_open ("pipe", O_RDONLY | O_NONBLOCK, 0);

  assert_saves ("pipe");
  g_assert_no_errno ((int) read (reader, received, sizeof received - 1));
  g_assert_cmpstr (received, ==, NEW);
  g_assert_true (S_ISFIFO (get_status ("pipe").st_mode));
  close (reader);
}

static void
test_closed_pipe (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = NULL;
  int ends[2];

  g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));
  close (ends[0]);
  path = g_strdup_printf ("/dev/fd/%d", ends[1]);
  assert_fails (path, EPIPE);
  close (ends[1]);
}

static void
test_open_descriptor (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = NULL;
  int fd;

  make_old ("log", 0644);
  fd = g_open ("log", O_WRONLY | O_APPEND, 0);
  path = g_strdup_printf ("/dev/fd/%d", fd);
  assert_saves (path);
  g_assert_no_errno (close (fd));
  assert_holds ("log", OLD NEW);
}

static void
test_memory (Fixture *fixture, gconstpointer data)
{
  const gsize size = MANY_LINES * strlen (NEW);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = pipsum_save_to_string (size, write_many, NULL, NULL);

  g_assert_cmpuint (strlen (text), ==, size);
  g_assert_true (g_str_has_prefix (text, NEW NEW));
  g_assert_null (pipsum_save_to_string (size - 1, write_many, NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/save/new", test_new);
  add ("/save/replace", test_replace);
  add ("/save/links", test_links);
  add ("/save/odd-names", test_odd_names);
  add ("/save/unreachable", test_unreachable);
  add ("/save/read-only-file", test_read_only_file);
  add ("/save/read-only-folder", test_read_only_folder);
  add ("/save/full-disk", test_full_disk);
  add ("/save/full-device", test_full_device);
  add ("/save/cancel", test_cancel);
  add ("/save/named-pipe", test_named_pipe);
  add ("/save/closed-pipe", test_closed_pipe);
  add ("/save/open-descriptor", test_open_descriptor);
  add ("/save/memory", test_memory);
  return g_test_run ();
}
