/* Installed and moved programs are tested in tests/cli/test_locale.py. */

#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "files/install.h"

static void
assert_in_build_tree (const char *path, const char *folder)
{
  g_autofree char *tests = realpath (g_test_get_dir (G_TEST_BUILT), NULL);
  g_autofree char *relative = g_build_filename ("..", folder, NULL);
  g_autofree char *expected = g_canonicalize_filename (relative, tests);

  g_assert_cmpstr (path, ==, expected);
}

static void
test_schemas (void)
{
  g_autofree char *folder = pipsum_install_dup_schema_dir ();

  assert_in_build_tree (folder, "data");
}

static void
test_translations (void)
{
  pipsum_install_init_locale ();

  g_assert_cmpstr (textdomain (NULL), ==, GETTEXT_PACKAGE);
  assert_in_build_tree (bindtextdomain (GETTEXT_PACKAGE, NULL), "po");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/install/schemas", test_schemas);
  g_test_add_func ("/install/translations", test_translations);
  return g_test_run ();
}
