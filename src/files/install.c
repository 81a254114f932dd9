#include "files/install.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"
#include "files/install-folders.h"

/* Meson keeps a program's object files beside it, in a folder that is never installed. */
static gboolean
is_in_build_tree (const char *program)
{
  g_autofree char *objects = g_strconcat (program, ".p", NULL);

  return g_file_test (objects, G_FILE_TEST_IS_DIR);
}

static char *
dup_program (void)
{
  char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL)
    program = g_find_program_in_path (program_invocation_name);
  return program != NULL ? program : g_strdup (program_invocation_name);
}

/* Both @built and @installed start from the folder that holds the program. */
static char *
dup_folder (const char *built, const char *installed)
{
  g_autofree char *program = dup_program ();
  g_autofree char *absolute = g_canonicalize_filename (program, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);

  return g_canonicalize_filename (is_in_build_tree (absolute) ? built : installed, folder);
}

void
pipsum_install_init_locale (void)
{
  g_autofree char *folder = dup_folder ("../../po", PIPSUM_LOCALE_FOLDER);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
pipsum_install_dup_schema_dir (void)
{
  return dup_folder ("../../data", PIPSUM_SCHEMA_FOLDER);
}

char *
pipsum_install_dup_lesson_dir (void)
{
  return dup_folder ("../../data/lessons", PIPSUM_LESSON_FOLDER);
}
