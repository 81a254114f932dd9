#include "files/output-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <unistd.h>

#include "core/base/error.h"

/* What a pipe holds on Linux. */
#define BUFFER_BYTES 65536
#define IN_MEMORY (-1)

struct _PipsumOutput
{
  GString *buffer;
  int fd;
  const char *path;
  gsize max_bytes; /* for IN_MEMORY alone */
};

gboolean
pipsum_output_fail (const char *path, int code, GError **error)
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

static gboolean
flush (PipsumOutput *self, GError **error)
{
  gsize done = 0;

  while (done < self->buffer->len)
    {
      const gssize written = write (self->fd, self->buffer->str + done, self->buffer->len - done);

      if (written > 0)
        done += (gsize) written;
      else if (written == 0)
        return pipsum_output_fail (self->path, ENOSPC, error);
      else if (errno == EAGAIN) /* an inherited descriptor may be non-blocking */
        poll (&(struct pollfd){ .fd = self->fd, .events = POLLOUT }, 1, -1);
      else if (errno != EINTR)
        return pipsum_output_fail (self->path, errno, error);
    }

  g_string_truncate (self->buffer, 0);
  return TRUE;
}

gboolean
pipsum_output_write (PipsumOutput *self, const char *bytes, gsize length, GError **error)
{
  if (self->fd == IN_MEMORY && length > self->max_bytes - self->buffer->len)
    {
      g_autofree char *size = g_format_size (self->max_bytes);

      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   /* Translators: %s is a size, such as "16.0 MB". */
                   _ ("The text would be longer than the limit of %s. Save it to a file instead."),
                   size);
      return FALSE;
    }

  g_string_append_len (self->buffer, bytes, (gssize) length);
  return self->fd == IN_MEMORY || self->buffer->len < BUFFER_BYTES || flush (self, error);
}

gboolean
pipsum_output_run (int fd, const char *path, PipsumWriteFunc write, gpointer data, GError **error)
{
  g_autoptr (GString) buffer = g_string_sized_new (BUFFER_BYTES);
  PipsumOutput output = { .buffer = buffer, .fd = fd, .path = path };

  return write (&output, data, error) && flush (&output, error);
}

char *
pipsum_save_to_string (gsize max_bytes, PipsumWriteFunc write, gpointer data, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  PipsumOutput output = { .buffer = buffer, .fd = IN_MEMORY, .max_bytes = max_bytes };

  if (!write (&output, data, error))
    return NULL;
  return g_string_free (g_steal_pointer (&buffer), FALSE);
}

gboolean
pipsum_output_write_bytes (PipsumOutput *self, gpointer bytes, GError **error)
{
  return pipsum_output_write (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                              error);
}

gboolean
pipsum_output_write_file (PipsumOutput *self, gpointer path, GError **error)
{
  g_autofree char *block = g_malloc (BUFFER_BYTES);
  const int fd = open (path, O_RDONLY | O_CLOEXEC);
  gssize length;

  if (fd < 0)
    return pipsum_output_fail (self->path, errno, error);

  do
    length = TEMP_FAILURE_RETRY (read (fd, block, BUFFER_BYTES));
  while (length > 0 && pipsum_output_write (self, block, (gsize) length, error));

  if (length < 0)
    pipsum_output_fail (self->path, errno, error);
  close (fd);
  return length == 0;
}
