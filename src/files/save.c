/* g_file_replace() is no use here: on a full disk it destroys the old file, and it leaves parts of
 * new ones. */

#include "files/save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "files/output-private.h"

/* As many as Linux follows. A loop is then reported by stat(). */
#define MAX_LINKS 40
/* Not made from the file's own name, which may already be as long as a name can be. */
#define TEMPORARY_NAME ".pipsum-XXXXXX"
#define PERMISSIONS 0777
#define WRITABLE 0222
#define NEW_FILE_MODE 0666

typedef enum
{
  TARGET_NEW,
  TARGET_REGULAR,
  TARGET_SPECIAL,    /* a pipe, a device or a folder */
  TARGET_DESCRIPTOR, /* one that this process has open */
  TARGET_UNREACHABLE,
} TargetKind;

typedef struct
{
  TargetKind kind;
  const char *path; /* as given */
  char *resolved;   /* where its links lead, whether or not a file is there */
  GStatBuf status;
  int descriptor;
  int code; /* why it is unreachable */
} Target;

static void
target_clear (Target *self)
{
  g_free (self->resolved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

/* The number in /dev/fd/N, or −1. /dev/stdout leads there, and may then lead on to a file that the
 * shell has opened for appending, which must not be replaced. */
static int
find_descriptor (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = realpath (folder, NULL);
  g_autofree char *own = realpath ("/proc/self/fd", NULL);
  gint64 number = -1;

  if (real != NULL && g_strcmp0 (real, own) == 0)
    g_ascii_string_to_signed (name, 10, 0, G_MAXINT, &number, NULL);
  return (int) number;
}

/* realpath() would refuse a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS && find_descriptor (current) < 0; i++)
    {
      g_autofree char *link = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (link == NULL)
        break;
      g_free (current);
      current = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return current;
}

static Target
find_target (const char *path)
{
  Target self = { .kind = TARGET_DESCRIPTOR, .path = path, .descriptor = STDOUT_FILENO };

  if (g_str_equal (path, PIPSUM_STANDARD_OUTPUT))
    return self;

  self.resolved = follow_links (path);
  self.descriptor = find_descriptor (self.resolved);
  if (self.descriptor >= 0)
    return self;

  if (g_stat (path, &self.status) == 0)
    self.kind = S_ISREG (self.status.st_mode) ? TARGET_REGULAR : TARGET_SPECIAL;
  else
    {
      self.code = errno;
      self.kind = self.code == ENOENT ? TARGET_NEW : TARGET_UNREACHABLE;
    }
  return self;
}

/* For the result of a system call. */
static gboolean
check (const Target *self, int result, GError **error)
{
  return result >= 0 || pipsum_output_fail (self->path, errno, error);
}

/* Some file systems report a failed write only on closing. */
static gboolean
close_after (const Target *self, int fd, gboolean written, GError **error)
{
  const int result = close (fd);

  return written && check (self, result, error);
}

static gboolean
write_in_place (const Target *self, PipsumWriteFunc write, gpointer data, GError **error)
{
  const int fd = g_open (self->path, O_WRONLY | O_NOCTTY | O_CLOEXEC, 0);

  return check (self, fd, error)
         && close_after (self, fd, pipsum_output_run (fd, self->path, write, data, error), error);
}

/* Renaming asks only the folder's leave, and root needs none, so the file's is asked here. */
static gboolean
check_writable (const Target *self, GError **error)
{
  if ((self->status.st_mode & WRITABLE) == 0)
    return pipsum_output_fail (self->path, EACCES, error);
  return check (self, faccessat (AT_FDCWD, self->resolved, W_OK, AT_EACCESS), error);
}

/* As far as the system allows: only root can give a file away, and FAT has no modes. */
static void
copy_ownership (const GStatBuf *old, int fd)
{
  if (fchown (fd, old->st_uid, old->st_gid) < 0 && fchown (fd, (uid_t) -1, old->st_gid) < 0)
    g_debug ("The group of the old file was not kept: %s", g_strerror (errno));
  if (fchmod (fd, old->st_mode & PERMISSIONS) < 0)
    g_debug ("The mode of the old file was not kept: %s", g_strerror (errno));
}

static gboolean
write_and_rename (const Target *self, PipsumWriteFunc write, gpointer data, GError **error)
{
  const gboolean exists = self->kind == TARGET_REGULAR;
  const int mode = exists ? (int) (self->status.st_mode & PERMISSIONS) : NEW_FILE_MODE;
  g_autofree char *folder = g_path_get_dirname (self->resolved);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_NAME, NULL);
  const int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, mode);
  gboolean written;

  if (!check (self, fd, error))
    return FALSE;
  if (exists)
    copy_ownership (&self->status, fd);

  written =
      pipsum_output_run (fd, self->path, write, data, error) && check (self, g_fsync (fd), error);
  if (close_after (self, fd, written, error)
      && check (self, g_rename (temporary, self->resolved), error))
    return TRUE;

  g_unlink (temporary);
  return FALSE;
}

gboolean
pipsum_save (const char *path, PipsumWriteFunc write, gpointer data, GError **error)
{
  g_auto (Target) target = find_target (path);

  /* Each would end the program where write() should fail. */
  (void) signal (SIGXFSZ, SIG_IGN);
  (void) signal (SIGPIPE, SIG_IGN);

  switch (target.kind)
    {
    case TARGET_NEW:
      return write_and_rename (&target, write, data, error);
    case TARGET_REGULAR:
      return check_writable (&target, error) && write_and_rename (&target, write, data, error);
    case TARGET_SPECIAL:
      return write_in_place (&target, write, data, error);
    case TARGET_DESCRIPTOR:
      return pipsum_output_run (target.descriptor, path, write, data, error);
    case TARGET_UNREACHABLE:
    default:
      return pipsum_output_fail (path, target.code, error);
    }
}

gboolean
pipsum_save_is_in_place (const char *path)
{
  g_auto (Target) target = find_target (path);

  return target.kind == TARGET_SPECIAL || target.kind == TARGET_DESCRIPTOR;
}
