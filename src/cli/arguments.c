#include "cli/arguments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/base/error.h"

#define REPLACEMENT_CHARACTER 0xFFFD

struct _PipsumArguments
{
  const PipsumCommand *command;
  GPtrArray *operands;
  GHashTable *values; /* by PipsumOption */
};

const PipsumOption pipsum_option_help = { "--help", "-h", NULL, N_ ("Show this help") };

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

char *
pipsum_word_dup_text (const char *word)
{
  g_autofree char *converted = g_locale_to_utf8 (word, -1, NULL, NULL, NULL);
  g_autofree char *valid = g_utf8_make_valid (converted != NULL ? converted : word, -1);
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

/* After its minus sign, the only letter that a roll can start with is d. */
static gboolean
is_option (const char *word)
{
  return word[0] == '-'
         && (word[1] == '-' || (g_ascii_isalpha (word[1]) && g_ascii_tolower (word[1]) != 'd'));
}

/* On a match, @value is what was joined on, as in --from=3 and -oFILE, or else NULL. */
static gboolean
matches (const PipsumOption *option, const char *word, const char **value)
{
  if (g_str_has_prefix (word, option->name))
    {
      const char *rest = word + strlen (option->name);

      *value = *rest == '=' ? rest + 1 : NULL;
      return *rest == '=' || *rest == '\0';
    }
  if (option->short_name != NULL && g_str_has_prefix (word, option->short_name))
    {
      const char *rest = word + strlen (option->short_name);

      *value = *rest != '\0' ? rest : NULL;
      return *value == NULL || option->placeholder != NULL;
    }
  return FALSE;
}

static const PipsumOption *
find_option (const PipsumCommand *command, const char *word, const char **value)
{
  for (const PipsumOption *const *option = command->options; *option != NULL; option++)
    if (matches (*option, word, value))
      return *option;
  return matches (&pipsum_option_help, word, value) ? &pipsum_option_help : NULL;
}

/* Leaves @index on the last word that it used. */
static gboolean
take_option (PipsumArguments *self, char *const *words, gsize *index, GError **error)
{
  const char *value = NULL;
  const PipsumOption *option = find_option (self->command, words[*index], &value);

  if (option == NULL)
    {
      g_autofree char *text = pipsum_word_dup_text (words[*index]);

      /* Translators: the first %s is a command, such as "table". */
      return pipsum_arguments_fail (error, _ ("The %s command has no option “%s”."),
                                    self->command->name, text);
    }
  if (pipsum_arguments_has (self, option))
    /* Translators: %s is an option, such as "--from". */
    return pipsum_arguments_fail (error, _ ("%s is given more than once."), option->name);
  if (option->placeholder == NULL && value != NULL)
    /* Translators: %s is an option, such as "--semicolon". */
    return pipsum_arguments_fail (error, _ ("%s takes no value."), option->name);

  if (option->placeholder != NULL)
    {
      if (value == NULL)
        value = words[++*index];
      if (value == NULL || *value == '\0' || g_str_has_prefix (value, "--"))
        /* Translators: %s is an option, such as "--from". */
        return pipsum_arguments_fail (error, _ ("%s needs a value."), option->name);
    }

  g_hash_table_insert (self->values, (gpointer) option, (gpointer) value);
  return TRUE;
}

static gboolean
check_operands (const PipsumArguments *self, GError **error)
{
  const PipsumCommand *command = self->command;

  if (self->operands->len < command->min_operands)
    /* Translators: a command, such as "compare", then what it takes, such as "ROLL ROLL". */
    return pipsum_arguments_fail (error, _ ("Too few arguments: %s takes %s."), command->name,
                                  command->operands);
  if (self->operands->len > command->max_operands)
    return pipsum_arguments_fail (
        error,
        /* Translators: a command, such as "compare", then what it takes, such as "ROLL ROLL". */
        _ ("Too many arguments: %s takes %s. Put quotes round a roll that has spaces or braces."),
        command->name, command->operands);
  return TRUE;
}

PipsumArguments *
pipsum_arguments_parse (const PipsumCommand *command, char *const *words, GError **error)
{
  g_autoptr (PipsumArguments) self = g_new (PipsumArguments, 1);
  gboolean options_ended = FALSE;

  *self = (PipsumArguments){ command, g_ptr_array_new (), g_hash_table_new (NULL, NULL) };

  for (gsize i = 0; words[i] != NULL; i++)
    {
      if (options_ended || !is_option (words[i]))
        g_ptr_array_add (self->operands, words[i]);
      else if (g_str_equal (words[i], "--"))
        options_ended = TRUE;
      else if (!take_option (self, words, &i, error))
        return NULL;
    }

  if (!pipsum_arguments_has (self, &pipsum_option_help) && !check_operands (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
pipsum_arguments_free (PipsumArguments *self)
{
  g_ptr_array_unref (self->operands);
  g_hash_table_unref (self->values);
  g_free (self);
}

guint
pipsum_arguments_get_n_operands (const PipsumArguments *self)
{
  return self->operands->len;
}

const char *
pipsum_arguments_get_operand (const PipsumArguments *self, guint index)
{
  g_return_val_if_fail (index < self->operands->len, NULL);

  return g_ptr_array_index (self->operands, index);
}

gboolean
pipsum_arguments_has (const PipsumArguments *self, const PipsumOption *option)
{
  return g_hash_table_contains (self->values, option);
}

const char *
pipsum_arguments_get_value (const PipsumArguments *self, const PipsumOption *option)
{
  return g_hash_table_lookup (self->values, option);
}
