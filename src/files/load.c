#include "files/load.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <uchardet.h>

#include "core/base/error.h"

#define CHUNK_BYTES 65536
#define SAMPLE_BYTES 65536

static gboolean
check_size (guint64 size, GError **error)
{
  if (size <= (guint64) PIPSUM_MAX_IMPORT_MB * 1000 * 1000)
    return TRUE;
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("This is too large. The limit for an imported file is %d MB."),
               PIPSUM_MAX_IMPORT_MB);
  return FALSE;
}

GBytes *
pipsum_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_BYTES);
  gssize length;

  while ((length = g_input_stream_read (stream, chunk, CHUNK_BYTES, cancellable, error)) > 0
         && check_size (contents->len + length, error))
    g_byte_array_append (contents, chunk, length);
  return length == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

/* With g_file_read(), neither opening a pipe nor waiting on it could be cancelled. */
static GInputStream *
open_path (const char *path, GError **error)
{
  const int descriptor = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  const int code = errno;

  if (descriptor >= 0)
    return g_unix_input_stream_new (descriptor, TRUE);
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return NULL;
}

GBytes *
pipsum_load_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  g_autoptr (GInputStream) stream = NULL;

  if (info != NULL
      && !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      error))
    return NULL;
  stream = g_file_is_native (file) ? open_path (g_file_peek_path (file), error)
                                   : G_INPUT_STREAM (g_file_read (file, cancellable, error));
  return stream != NULL ? pipsum_load_stream (stream, cancellable, error) : NULL;
}

char *
pipsum_load_dup_text (GBytes *bytes, gsize *length)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *odd;
  uchardet_t detector;
  char *text = NULL;

  *length = size;
  if (g_utf8_validate_len (data, size, &odd))
    return g_strndup (data, size);

  odd -= MIN (odd - data, SAMPLE_BYTES / 2);
  detector = uchardet_new ();
  uchardet_handle_data (detector, odd, MIN (data + size - odd, SAMPLE_BYTES));
  uchardet_data_end (detector);
  if (*uchardet_get_charset (detector) != '\0')
    text = g_convert (data, size, "UTF-8", uchardet_get_charset (detector), NULL, length, NULL);
  uchardet_delete (detector);
  /* iconv lets through code points that Unicode does not have. */
  if (text != NULL && !g_utf8_validate_len (text, *length, NULL))
    g_clear_pointer (&text, g_free);
  /* A heading or two may be too little to tell by. Latin-1 garbles those, and keeps the numbers. */
  return text != NULL ? text : g_convert (data, size, "UTF-8", "ISO-8859-1", NULL, length, NULL);
}
