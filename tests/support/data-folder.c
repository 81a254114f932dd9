#include "support/data-folder.h"

#include <glib/gstdio.h>

static char *data_folder;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

void
data_folder_init (void)
{
  data_folder = g_dir_make_tmp (NULL, NULL);
  g_assert_nonnull (data_folder);
  g_setenv ("XDG_DATA_HOME", data_folder, TRUE);
}

void
data_folder_forget_rolls (void)
{
  g_autofree char *store = g_build_filename (data_folder, "pipsum", NULL);

  remove_tree (store);
}

int
data_folder_run_tests (void)
{
  const int status = g_test_run ();

  remove_tree (data_folder);
  g_free (data_folder);
  return status;
}
