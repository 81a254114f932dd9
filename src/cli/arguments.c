#include "cli/arguments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/help.h"
#include "cli/report.h"
#include "core/base/error.h"

#define REPLACEMENT_CHARACTER 0xFFFD
/* Put before a word such as -2d20kh1, which GOptionContext would take for short options. */
#define GUARD "\001"

gboolean
pipsum_arguments_fail (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error,
                     g_error_new_valist (PIPSUM_ERROR, PIPSUM_ERROR_INVALID, format, values));
  va_end (values);
  return FALSE;
}

static char *
dup_one_line (const char *bytes)
{
  g_autofree char *valid = g_utf8_make_valid (bytes, -1);
  GString *text = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (g_unichar_iscntrl (c))
        g_string_append_unichar (text, g_unichar_isspace (c) ? ' ' : REPLACEMENT_CHARACTER);
      else
        g_string_append_unichar (text, c);
    }
  return g_string_free (text, FALSE);
}

char *
pipsum_word_dup_text (const char *word)
{
  g_autofree char *converted = g_locale_to_utf8 (word, -1, NULL, NULL, NULL);

  return dup_one_line (converted != NULL ? converted : word);
}

/* The one that @word names, as in --from, --from=3, -o and -oFILE, or else NULL. */
static const GOptionEntry *
find_option (const PipsumArguments *self, const char *word)
{
  g_autofree char *name = g_strndup (word, strcspn (word, "="));

  if (name[0] == '-' && name[1] != '\0')
    for (const GOptionEntry *option = self->options; option->long_name != NULL; option++)
      if (name[1] == '-' ? g_str_equal (name + 2, option->long_name)
                         : name[1] == option->short_name)
        return option;
  return NULL;
}

const GOptionEntry *
pipsum_arguments_get_option (const PipsumArguments *self, const char *name)
{
  const GOptionEntry *option = find_option (self, name);

  g_assert (option != NULL);
  return option;
}

const char *const *
pipsum_arguments_get_values (const PipsumArguments *self, const char *name)
{
  const GPtrArray *values =
      g_hash_table_lookup (self->values, pipsum_arguments_get_option (self, name));

  return values != NULL ? (const char *const *) values->pdata : NULL;
}

gboolean
pipsum_arguments_has (const PipsumArguments *self, const char *name)
{
  return pipsum_arguments_get_values (self, name) != NULL;
}

const char *
pipsum_arguments_get_value (const PipsumArguments *self, const char *name)
{
  return pipsum_arguments_has (self, name) ? pipsum_arguments_get_values (self, name)[0] : NULL;
}

static const char *
unguard (const char *word)
{
  return word + g_str_has_prefix (word, GUARD "-");
}

/* GOptionContext would also miss the value in -oFILE, and read --log=no as --log. */
static GStrv
guard_words (const PipsumArguments *self, char *const *words, GError **error)
{
  g_auto (GStrv) guarded = g_strdupv ((GStrv) words);

  for (GStrv word = guarded; *word != NULL && !g_str_equal (*word, "--"); word++)
    {
      const GOptionEntry *option = find_option (self, *word);
      g_autofree char *old = *word;

      if (option != NULL && old[1] != '-' && old[2] != '\0')
        *word = g_strdup_printf ("--%s=%s", option->long_name, old + 2);
      /* After its minus sign, a roll starts with no letter but d, unless with a function. */
      else if (old[0] == '-' && old[1] != '-'
               && (!g_ascii_isalpha (old[1]) || g_ascii_tolower (old[1]) == 'd'
                   || strchr (old, '(') != NULL))
        *word = g_strconcat (GUARD, old, NULL);
      else
        *word = g_strdup (old);

      if (option != NULL && option->arg == G_OPTION_ARG_NONE && strchr (*word, '=') != NULL)
        {
          /* Translators: %s is the name of an option, such as "semicolon". */
          pipsum_arguments_fail (error, _ ("--%s takes no value."), option->long_name);
          return NULL;
        }
    }
  return g_steal_pointer (&guarded);
}

static gboolean
take_option (const char *name, const char *word, gpointer data, GError **error)
{
  const PipsumArguments *self = data;
  const GOptionEntry *option = find_option (self, name);
  GPtrArray *values = g_hash_table_lookup (self->values, option);

  if (values != NULL && option->arg != G_OPTION_ARG_STRING_ARRAY)
    /* Translators: %s is the name of an option, such as "from". */
    return pipsum_arguments_fail (error, _ ("--%s is given more than once."), option->long_name);
  if (word != NULL && (*word == '\0' || g_str_has_prefix (word, "--")))
    /* Translators: %s is the name of an option, such as "from". */
    return pipsum_arguments_fail (error, _ ("--%s needs a value."), option->long_name);

  if (values == NULL)
    {
      values = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      g_hash_table_insert (self->values, (gpointer) option, values);
    }
  if (word != NULL)
    g_ptr_array_add (values, option->arg == G_OPTION_ARG_FILENAME
                                 ? g_strdup (unguard (word))
                                 : pipsum_word_dup_text (unguard (word)));
  return TRUE;
}

static gboolean
parse (PipsumArguments *self, GStrv *words, gboolean *help, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, self, NULL);
  g_auto (GStrv) rest = NULL;
  const GOptionEntry common[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, help },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) cause = NULL;
  guint n_operands;

  g_option_group_add_entries (group, common);
  for (const GOptionEntry *option = self->options; option->long_name != NULL; option++)
    g_option_group_add_entries (
        group, (GOptionEntry[2]){ { option->long_name, option->short_name,
                                    option->arg == G_OPTION_ARG_NONE ? G_OPTION_FLAG_NO_ARG
                                                                     : G_OPTION_FLAG_FILENAME,
                                    G_OPTION_ARG_CALLBACK, take_option } });
  g_option_context_set_main_group (context, group);
  g_option_context_set_help_enabled (context, FALSE);
  if (!g_option_context_parse_strv (context, words, &cause))
    {
      g_autofree char *message = dup_one_line (cause->message);

      return pipsum_arguments_fail (error, "%s", message);
    }

  n_operands = rest != NULL ? g_strv_length (rest) : 0;
  self->operands = g_new0 (char *, n_operands + 1);
  self->texts = g_new0 (char *, n_operands + 1);
  for (guint i = 0; i < n_operands; i++)
    {
      self->operands[i] = g_strdup (unguard (rest[i]));
      self->texts[i] = pipsum_word_dup_text (self->operands[i]);
    }
  return TRUE;
}

static gboolean
check_operands (const PipsumCommand *command, guint n_operands, GError **error)
{
  g_auto (GStrv) wanted = g_strsplit (command->operands, " ", -1);

  if (n_operands < g_strv_length (wanted))
    /* Translators: a command, such as "compare", then what it takes, such as "ROLL ROLL". */
    return pipsum_arguments_fail (error, _ ("Too few arguments: %s takes %s."), command->name,
                                  command->operands);
  if (n_operands > 0 && wanted[0] == NULL)
    /* Translators: %s is a command, such as "code". */
    return pipsum_arguments_fail (error, _ ("Too many arguments: %s takes only options."),
                                  command->name);
  if (n_operands > g_strv_length (wanted) && !g_str_has_suffix (command->operands, "..."))
    return pipsum_arguments_fail (
        error,
        /* Translators: a command, such as "compare", then what it takes, such as "ROLL ROLL". */
        _ ("Too many arguments: %s takes %s. Put quotes round a roll that has spaces or braces."),
        command->name, command->operands);
  return TRUE;
}

static void
clear_arguments (PipsumArguments *self)
{
  g_strfreev (self->operands);
  g_strfreev (self->texts);
  g_hash_table_unref (self->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumArguments, clear_arguments)

gboolean
pipsum_command_run (const PipsumCommand *command, char *const *words, GError **error)
{
  g_auto (PipsumArguments) self = {
    .options = command->options,
    .values = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
  };
  g_auto (GStrv) guarded = guard_words (&self, words, error);
  gboolean help = FALSE;

  if (command->prepare != NULL)
    command->prepare ();
  if (guarded == NULL || !parse (&self, &guarded, &help, error))
    return FALSE;
  if (help)
    {
      g_autofree char *text = pipsum_help_dup_command (command);

      return pipsum_report_print (text, error);
    }
  return check_operands (command, g_strv_length (self.operands), error)
         && command->run (&self, error);
}
