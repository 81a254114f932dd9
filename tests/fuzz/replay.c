/* replay FOLDER
 * Stands in for libFuzzer in ordinary builds: gives the target each file of a corpus, once. */

#include <glib.h>

#include "fuzz.h"

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) corpus = NULL;
  guint n_files = 0;

  g_assert_cmpint (argc, ==, 2);
  corpus = g_dir_open (argv[1], 0, &error);
  g_assert_no_error (error);

  for (const char *name; (name = g_dir_read_name (corpus)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (argv[1], name, NULL);
      g_autofree char *contents = NULL;
      gsize size;

      g_print ("%s\n", name);
      g_file_get_contents (path, &contents, &size, &error);
      g_assert_no_error (error);
      LLVMFuzzerTestOneInput ((const uint8_t *) contents, size);
    }
  g_assert_cmpuint (n_files, >, 0);
  return 0;
}
