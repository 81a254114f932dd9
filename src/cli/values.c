#include "cli/values.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/dice/notation.h"
#include "core/number/fraction.h"
#include "core/number/whole-number.h"
#include "files/load.h"
#include "files/save.h"

/* Beyond every sum, and short of the values that stand for an open end. */
#define MAX_END G_GINT64_CONSTANT (1000000000000000000)

PipsumRoll *
pipsum_read_roll (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) rolls =
      pipsum_roll_parse_all ((const char *[]){ arguments->texts[0], NULL }, error);

  return rolls != NULL ? g_ptr_array_steal_index (rolls, 0) : NULL;
}

PipsumLineup *
pipsum_read_lineup (const PipsumArguments *arguments, gboolean mean, GError **error)
{
  g_autoptr (GPtrArray) rolls =
      pipsum_roll_parse_all ((const char *const *) arguments->texts, error);

  if (rolls == NULL)
    return NULL;
  return (mean ? pipsum_lineup_new_means : pipsum_lineup_new) (
      (const PipsumRoll *const *) rolls->pdata, rolls->len, NULL, NULL, error);
}

gboolean
pipsum_read_whole (const PipsumArguments *arguments, const char *name, PipsumRange allowed,
                   gint64 *value, GError **error)
{
  const char *text = pipsum_arguments_get_value (arguments, name);

  if (text == NULL || pipsum_whole_number_parse (text, allowed.from, allowed.to, value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
pipsum_read_choice (const PipsumArguments *arguments, const char *name, guint *value,
                    GError **error)
{
  const char *text = pipsum_arguments_get_value (arguments, name);
  const char *all = pipsum_arguments_get_option (arguments, name)->arg_description;
  g_auto (GStrv) choices = g_strsplit (all, "|", -1);

  if (text == NULL)
    return TRUE;
  for (*value = 0; choices[*value] != NULL; ++*value)
    if (g_str_equal (choices[*value], text))
      return TRUE;
  /* Translators: as in "--format takes one of text|csv|array, not “xml”." */
  return pipsum_arguments_fail (error, _ ("%s takes one of %s, not “%s”."), name, all, text);
}

void
pipsum_ends_clear (PipsumEnds *self)
{
  if (self->from != NULL)
    mpq_clear (self->from);
  if (self->to != NULL)
    mpq_clear (self->to);
  g_free (self->from);
  g_free (self->to);
}

static gboolean
read_end (const PipsumArguments *arguments, const char *name, mpq_ptr *end, GError **error)
{
  const char *text = pipsum_arguments_get_value (arguments, name);
  gint64 whole = 0;

  if (text == NULL)
    return TRUE;
  *end = g_new (PipsumRational, 1);
  mpq_init (*end);
  if (!pipsum_arguments_has (arguments, "--mean")
      && !pipsum_read_whole (arguments, name, PIPSUM_RANGE (-MAX_END, MAX_END), &whole, error))
    return FALSE;
  if (pipsum_fraction_parse (text, *end, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
pipsum_read_ends (const PipsumArguments *arguments, PipsumEnds *ends, GError **error)
{
  if (!read_end (arguments, "--from", &ends->from, error)
      || !read_end (arguments, "--to", &ends->to, error))
    return FALSE;
  if (ends->from != NULL && ends->to != NULL && mpq_cmp (ends->from, ends->to) > 0)
    return pipsum_arguments_fail (error, _ ("The range is empty: --from is greater than --to."));
  return TRUE;
}

PipsumRange
pipsum_ends_place (const PipsumEnds *self, PipsumScale scale)
{
  return PIPSUM_RANGE (
      self->from != NULL ? pipsum_scale_place (scale, self->from, TRUE) : PIPSUM_OPEN_BELOW,
      self->to != NULL ? pipsum_scale_place (scale, self->to, FALSE) : PIPSUM_OPEN_ABOVE);
}

const char *
pipsum_read_output (const PipsumArguments *arguments)
{
  const char *path = pipsum_arguments_get_value (arguments, "--output");

  return path != NULL ? path : PIPSUM_STANDARD_OUTPUT;
}

GBytes *
pipsum_read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return g_str_equal (path, "-") ? pipsum_load_stream (input, NULL, error)
                                 : pipsum_load_file (file, NULL, error);
}
