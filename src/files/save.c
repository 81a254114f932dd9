/* g_file_replace() is no use here: on a full disk it destroys the old file, and it leaves parts of
 * new ones. */

#include "files/save.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "core/base/error.h"

/* What a pipe holds on Linux. */
#define BUFFER_BYTES 65536
/* As many as Linux follows. A loop is then reported by stat(). */
#define MAX_LINKS 40
/* Not made from the file's own name, which may already be as long as a name can be. */
#define TEMPORARY_NAME ".pipsum-XXXXXX"
#define PERMISSIONS 0777
#define WRITABLE 0222
#define NEW_FILE_MODE 0666
#define PRIVATE_MODE 0600
#define ACL_ATTRIBUTE "system.posix_acl_access"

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

/* Sets the GFileError for the errno value @code, and returns FALSE. */
static gboolean
fail (const char *path, int code, GError **error)
{
  const GFileError kind = g_file_error_from_errno (code);
  g_autofree char *name = g_filename_display_name (path);

  if (g_str_equal (path, PIPSUM_STANDARD_OUTPUT))
    g_set_error (error, G_FILE_ERROR, kind,
                 /* Translators: %s is the cause, such as "No space left on device". */
                 _ ("Could not write to standard output: %s."), g_strerror (code));
  else
    /* Translators: a file name, then the cause, such as "No space left on device". */
    g_set_error (error, G_FILE_ERROR, kind, _ ("Could not save “%s”: %s."), name,
                 g_strerror (code));
  return FALSE;
}

/* The errno value behind an error of GIO, which has no code for many, such as EFBIG, but ends its
 * message with their words. */
static int
find_errno (const GError *error)
{
  for (int code = 1; code <= EHWPOISON; code++)
    if (g_str_has_suffix (error->message, g_strerror (code)))
      return code;
  return EIO;
}

/* @fd stays open. */
static gboolean
write_to (const Target *self, int fd, PipsumWriteFunc write, gpointer data, GError **error)
{
  g_autoptr (GOutputStream) file = g_unix_output_stream_new (fd, FALSE);
  g_autoptr (GOutputStream) output = g_buffered_output_stream_new_sized (file, BUFFER_BYTES);
  g_autoptr (GError) cause = NULL;

  if (write (output, data, &cause) && g_output_stream_close (output, NULL, &cause))
    return TRUE;
  if (cause->domain == G_IO_ERROR)
    return fail (self->path, find_errno (cause), error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* A PipsumWriteFunc whose data is the path of a file to copy. */
static gboolean
write_copy (GOutputStream *output, gpointer path, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GInputStream) input = G_INPUT_STREAM (g_file_read (file, NULL, error));

  return input != NULL
         && g_output_stream_splice (output, input, G_OUTPUT_STREAM_SPLICE_NONE, NULL, error) >= 0;
}

/* For the result of a system call. */
static gboolean
check (const Target *self, int result, GError **error)
{
  return result >= 0 || fail (self->path, errno, error);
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
         && close_after (self, fd, write_to (self, fd, write, data, error), error);
}

/* Renaming asks only the folder's leave, and root needs none, so the file's is asked here. */
static gboolean
check_writable (const Target *self, GError **error)
{
  if ((self->status.st_mode & WRITABLE) == 0)
    return fail (self->path, EACCES, error);
  return check (self, faccessat (AT_FDCWD, self->resolved, W_OK, AT_EACCESS), error);
}

/* Where the old file has no ACL, the new one must not keep one that it took from the folder. */
static gboolean
copy_acl (const Target *self, int fd)
{
  g_autofree char *acl = g_malloc (XATTR_SIZE_MAX);
  const gssize size = getxattr (self->resolved, ACL_ATTRIBUTE, acl, XATTR_SIZE_MAX);

  if (size >= 0)
    return fsetxattr (fd, ACL_ATTRIBUTE, acl, (gsize) size, 0) == 0;
  if (errno == ENODATA)
    return fremovexattr (fd, ACL_ATTRIBUTE) == 0 || errno == ENODATA;
  return errno == ENOTSUP;
}

/* Whether @fd could be given the old file's owner, group, ACL and mode. Only root can give a file
 * away. What is right already is not asked for, since FAT and some mounts would refuse. */
static gboolean
copy_access (const Target *self, int fd)
{
  const GStatBuf *old = &self->status;
  GStatBuf now;

  return fstat (fd, &now) == 0
         && ((now.st_uid == old->st_uid && now.st_gid == old->st_gid)
             || fchown (fd, old->st_uid, old->st_gid) == 0)
         && copy_acl (self, fd)
         && (now.st_mode == old->st_mode || fchmod (fd, old->st_mode & PERMISSIONS) == 0);
}

/* Closes @fd, which may be the −1 of a failure to open it. */
static gboolean
fill (const Target *self, int fd, PipsumWriteFunc write, gpointer data, GError **error)
{
  return check (self, fd, error)
         && close_after (
             self, fd, write_to (self, fd, write, data, error) && check (self, g_fsync (fd), error),
             error);
}

static char *
dup_temporary_template (const Target *self)
{
  g_autofree char *folder = g_path_get_dirname (self->resolved);

  return g_build_filename (folder, TEMPORARY_NAME, NULL);
}

static gboolean
overwrite_with (const Target *self, char *source, GError **error)
{
  const int flags = O_WRONLY | O_TRUNC | O_CLOEXEC | (self->kind == TARGET_NEW ? O_CREAT : 0);

  return fill (self, g_open (self->resolved, flags, NEW_FILE_MODE), write_copy, source, error);
}

/* The old contents wait in a second temporary file, and are put back after a failure. */
static gboolean
copy_over_old (const Target *self, char *temporary, GError **error)
{
  g_autofree char *backup = dup_temporary_template (self);
  const gboolean backed_up =
      fill (self, g_mkstemp_full (backup, O_WRONLY | O_CLOEXEC, PRIVATE_MODE), write_copy,
            self->resolved, error);
  const gboolean copied = backed_up && overwrite_with (self, temporary, error);

  g_unlink (temporary); /* to make room */
  if (backed_up && !copied && !overwrite_with (self, backup, NULL))
    {
      g_autofree char *name = g_filename_display_name (backup);

      /* Translators: this goes before the reason why a file could not be saved. */
      g_prefix_error (error, _ ("The old file is now “%s”. "), name);
      return FALSE;
    }
  g_unlink (backup);
  return copied;
}

static gboolean
copy_into_place (const Target *self, char *temporary, GError **error)
{
  if (self->kind == TARGET_REGULAR)
    return copy_over_old (self, temporary, error);
  if (overwrite_with (self, temporary, error))
    return TRUE;
  g_unlink (self->resolved);
  return FALSE;
}

/* On a phone that gvfs before 1.58 has mounted, rename() deletes the destination, leaves the source
 * and reports success. So it is first tried where there is nothing to lose. */
static gboolean
try_rename (const char *from, const char *to)
{
  return g_rename (from, to) == 0 && !g_file_test (from, G_FILE_TEST_EXISTS);
}

/* Renaming is atomic. Copying serves where it does not work, or would change who has access. */
static gboolean
write_and_replace (const Target *self, PipsumWriteFunc write, gpointer data, GError **error)
{
  const gboolean exists = self->kind == TARGET_REGULAR;
  g_autofree char *temporary = dup_temporary_template (self);
  const int fd =
      g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? PRIVATE_MODE : NEW_FILE_MODE);
  g_autofree char *finished = NULL;
  gboolean same_access;
  gboolean saved;

  if (!check (self, fd, error))
    return FALSE;

  finished = g_strconcat (temporary, "-new", NULL);
  same_access = !exists || copy_access (self, fd);
  if (!fill (self, fd, write, data, error))
    saved = FALSE;
  else if (same_access && try_rename (temporary, finished))
    saved = check (self, g_rename (finished, self->resolved), error);
  else
    saved = copy_into_place (self, temporary, error);

  g_unlink (temporary);
  g_unlink (finished);
  return saved && check (self, g_access (self->resolved, F_OK), error);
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
      return write_and_replace (&target, write, data, error);
    case TARGET_REGULAR:
      return check_writable (&target, error) && write_and_replace (&target, write, data, error);
    case TARGET_SPECIAL:
      return write_in_place (&target, write, data, error);
    case TARGET_DESCRIPTOR:
      return write_to (&target, target.descriptor, write, data, error);
    case TARGET_UNREACHABLE:
    default:
      return fail (path, target.code, error);
    }
}

gboolean
pipsum_save_is_in_place (const char *path)
{
  g_auto (Target) target = find_target (path);

  return target.kind == TARGET_SPECIAL || target.kind == TARGET_DESCRIPTOR;
}

char *
pipsum_save_to_string (gsize max_bytes, PipsumWriteFunc write, gpointer data, GError **error)
{
  g_autofree char *text = g_malloc0 (max_bytes + 1);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new (text, max_bytes, NULL, NULL);
  g_autoptr (GError) cause = NULL;
  g_autofree char *size = g_format_size (max_bytes);

  if (write (output, data, &cause))
    return g_strdup (text);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                 /* Translators: %s is a size, such as "16.0 MB". */
                 _ ("The text would be longer than the limit of %s. Save it to a file instead."),
                 size);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

gboolean
pipsum_write_text (GOutputStream *output, gpointer text, GError **error)
{
  return g_output_stream_write_all (output, text, strlen (text), NULL, NULL, error);
}

gboolean
pipsum_write_bytes (GOutputStream *output, gpointer bytes, GError **error)
{
  return g_output_stream_write_all (output, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error);
}
