#include "model/lesson/vocabulary.h"

#include <glib/gi18n.h>

#include "algorithm/mistake.h"
#include "core/base/error.h"
#include "core/number/readable.h"
#include "core/number/whole-number.h"
#include "model/setup.h"

#define MOST_QUOTED 40

/* Those that are not in a setup, with their defaults. */
static const char *const others[][2] = {
  { "source", "simulated" }, { "seed", "1" }, { "simulated", "0" }, { "counts", "" }, { "do", "" },
};
static const char *const unshared[] = { "simulated", "counts", "do", "step", NULL };
/* The first is for the steps to turn, and the second is the class's own. */
static const char *const withheld[] = { "hide-answers", "prediction", NULL };

GPtrArray *
pipsum_vocabulary_list_names (PipsumWorkspace *workspace)
{
  GPtrArray *names = g_ptr_array_new ();
  g_autoptr (GPtrArray) specs = pipsum_setup_list_specs (workspace);

  g_ptr_array_add (names, (char *) "rolls");
  for (guint i = 0; i < specs->len; i++)
    if (!g_strv_contains (withheld, g_param_spec_get_name (specs->pdata[i])))
      g_ptr_array_add (names, (char *) g_param_spec_get_name (specs->pdata[i]));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_ptr_array_add (names, (char *) others[i][0]);
  return names;
}

static char *
dup_default (PipsumWorkspace *workspace, const char *name)
{
  g_autoptr (GVariant) value = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (g_str_equal (name, others[i][0]))
      return g_strdup (others[i][1]);
  if (g_str_equal (name, "rolls"))
    return g_strdup ("2d6");
  value = pipsum_setup_new_value (
      g_param_spec_get_default_value (pipsum_setup_find_spec (workspace, name)));
  return pipsum_vocabulary_dup_text (value);
}

GHashTable *
pipsum_vocabulary_inherit (PipsumWorkspace *workspace, GHashTable *before)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GPtrArray) names = pipsum_vocabulary_list_names (workspace);

  for (guint i = 0; i < names->len; i++)
    g_hash_table_insert (values, names->pdata[i],
                         before != NULL && !g_strv_contains (unshared, names->pdata[i])
                             ? g_strdup (g_hash_table_lookup (before, names->pdata[i]))
                             : dup_default (workspace, names->pdata[i]));
  return values;
}

int
pipsum_vocabulary_choose (const char *text, const char *const *choices, GError **error)
{
  g_autofree char *quoted = NULL;
  g_autofree char *list = NULL;

  for (int i = 0; choices[i] != NULL; i++)
    if (g_str_equal (text, choices[i]))
      return i;
  quoted = pipsum_readable_name (text, MOST_QUOTED);
  list = g_strjoinv (", ", (char **) choices);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("“%1$s” is not one of these: %2$s."),
               quoted, list);
  return -1;
}

static GStrv
dup_choices (GParamSpec *spec)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  if (G_IS_PARAM_SPEC_ENUM (spec))
    for (guint i = 0; i < G_PARAM_SPEC_ENUM (spec)->enum_class->n_values; i++)
      g_strv_builder_add (choices, G_PARAM_SPEC_ENUM (spec)->enum_class->values[i].value_nick);
  else if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    g_strv_builder_add_many (choices, "false", "true", NULL);
  else if (g_str_equal (spec->name, "method"))
    for (const PipsumMethod *const *method = pipsum_methods; *method != NULL; method++)
      g_strv_builder_add (choices, (*method)->name);
  else if (g_str_equal (spec->name, "language"))
    for (const PipsumLanguage *language = pipsum_languages; language->name != NULL; language++)
      g_strv_builder_add (choices, language->name);
  else
    {
      g_strv_builder_add (choices, PIPSUM_NO_MISTAKE);
      for (const PipsumMistake *mistake = pipsum_mistakes; mistake->name != NULL; mistake++)
        g_strv_builder_add (choices, mistake->name);
    }
  return g_strv_builder_end (choices);
}

static GVariant *
parse_event (const char *text, GError **error)
{
  g_autoptr (PipsumEvent) event = NULL;

  if (*text == '\0')
    return g_variant_new_string ("");
  event = pipsum_event_parse (text, NULL, NULL, error);
  return event != NULL ? g_variant_new_string (event->text) : NULL;
}

GVariant *
pipsum_vocabulary_parse (GParamSpec *spec, const char *text, GError **error)
{
  g_auto (GStrv) choices = NULL;
  gint64 number = 0;

  if (g_str_has_prefix (spec->name, "event-"))
    return parse_event (text, error);
  if (G_IS_PARAM_SPEC_UINT (spec))
    return pipsum_whole_number_parse (text, G_PARAM_SPEC_UINT (spec)->minimum,
                                      G_PARAM_SPEC_UINT (spec)->maximum, &number, error)
               ? g_variant_new_uint32 ((guint32) number)
               : NULL;
  choices = dup_choices (spec);
  number = pipsum_vocabulary_choose (text, (const char *const *) choices, error);
  if (number < 0)
    return NULL;
  return G_IS_PARAM_SPEC_BOOLEAN (spec) ? g_variant_new_boolean (number == 1)
                                        : g_variant_new_string (text);
}

char *
pipsum_vocabulary_dup_text (GVariant *value)
{
  g_autofree const char **list = NULL;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_dup_string (value, NULL);
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_STRING_ARRAY))
    return g_variant_print (value, FALSE);
  list = g_variant_get_strv (value, NULL);
  return g_strjoinv (";", (char **) list);
}
