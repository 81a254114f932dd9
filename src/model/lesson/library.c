#include "model/lesson/library.h"

#include <glib/gi18n.h>

#include "files/install.h"
#include "model/lesson/vocabulary.h"

const PipsumShelf pipsum_library[] = {
  { N_ ("First Steps"), { "two-dice", "predict-and-pool", "horse-race" } },
  { N_ ("Famous Problems"), { "galileo", "de-mere", "newton-pepys", "sicherman" } },
  { N_ ("Going Further"),
    { "conditional", "large-numbers", "central-limit", "continuity", "fair-die" } },
  { N_ ("Programming"), { "dynamic-programming" } },
  { N_ ("Short Lessons"), { "loaded-die", "best-three", "weldon", "wolf" } },
  { NULL },
};

PipsumLesson *
pipsum_library_load (const char *name, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = pipsum_install_dup_lesson_dir ();
  g_autofree char *base = g_strconcat (name, PIPSUM_LESSON_SUFFIX, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, base, NULL);
  g_auto (GStrv) names = NULL;

  for (const PipsumShelf *shelf = pipsum_library; shelf->heading != NULL; shelf++)
    g_strv_builder_addv (builder, (const char **) shelf->names);
  names = g_strv_builder_end (builder);
  return pipsum_vocabulary_choose (name, (const char *const *) names, error) >= 0
             ? pipsum_lesson_load (file, error)
             : NULL;
}
