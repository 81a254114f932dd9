#include "config.h"

#include "ui/accessibility.h"
#include "ui/application.h"

#include <glib/gi18n.h>

#include "core/dice/notation.h"
#include "files/install.h"
#include "files/lesson/lesson.h"
#include "ui/lesson/lessons.h"
#include "ui/page.h"
#include "ui/primary.h"
#include "ui/tooltips.h"

#define EXIT_BAD_INPUT 2

struct _PipsumApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (PipsumApplication, pipsum_application, ADW_TYPE_APPLICATION)

/* NULL if the schema is nowhere to be found: the window then works without remembering. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = pipsum_install_dup_schema_dir ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, PIPSUM_APP_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

static PipsumWindow *
ensure_window (GtkApplication *application)
{
  g_autoptr (GSettings) settings = NULL;

  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (PIPSUM_IS_WINDOW (link->data))
      return link->data;
  settings = open_settings ();
  return pipsum_window_new (application, settings);
}

static void
pipsum_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (GTK_APPLICATION (application))));
}

/* A double click has no terminal, so a bad lesson is reported in the window too. */
static int
open_lesson (PipsumWindow *window, GApplicationCommandLine *command_line, const char *argument)
{
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, argument);
  g_autofree char *name = g_filename_display_name (argument);
  g_autoptr (GError) error = NULL;

  if (pipsum_lessons_open (window, file, &error))
    return EXIT_SUCCESS;
  g_application_command_line_printerr (command_line, "pipsum: %s: %s\n", name, error->message);
  return EXIT_BAD_INPUT;
}

static int
pipsum_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  PipsumWindow *window = ensure_window (GTK_APPLICATION (application));
  g_autofree const char **arguments = NULL;
  gboolean is_lesson;

  g_variant_dict_lookup (g_application_command_line_get_options_dict (command_line),
                         G_OPTION_REMAINING, "^a&ay", &arguments);
  is_lesson = arguments != NULL && pipsum_lesson_has_suffix (arguments[0]);
  if (arguments != NULL && !is_lesson)
    pipsum_rolls_parse (pipsum_workspace_get_rolls (pipsum_window_get_workspace (window)),
                        arguments, NULL);
  g_application_activate (application);
  return is_lesson ? open_lesson (window, command_line, arguments[0]) : EXIT_SUCCESS;
}

static gboolean
check_rolls (const char *const *texts, GError **error)
{
  g_autoptr (GPtrArray) rolls = pipsum_roll_parse_all (texts, error);

  return rolls != NULL
         && pipsum_lineup_check ((const PipsumRoll *const *) rolls->pdata, rolls->len, error);
}

static gboolean
check_arguments (const char *const *arguments, GError **error)
{
  const char *const *lesson = arguments;

  while (*lesson != NULL && !pipsum_lesson_has_suffix (*lesson))
    lesson++;
  if (*lesson == NULL)
    return check_rolls (arguments, error);
  if (arguments[1] != NULL)
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                         _ ("Give either some rolls or one lesson file."));
  return arguments[1] == NULL;
}

/* Bad rolls are reported here, to the terminal that they were typed in, and open no window. */
static int
pipsum_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **rolls = NULL;
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("pipsum %s\n", PIPSUM_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &rolls)
      && !check_arguments (rolls, &error))
    {
      g_printerr ("pipsum: %s\n", error->message);
      return EXIT_BAD_INPUT;
    }
  return -1;
}

/* A roll may begin with "-". A space in front, which the notation ignores, keeps it from being
 * taken for an option. */
static gboolean
pipsum_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  for (char **argument = *arguments; *argument != NULL; argument++)
    if ((*argument)[0] == '-' && strchr ("-h?", (*argument)[1]) == NULL
        && !pipsum_lesson_has_suffix (*argument))
      {
        g_autofree char *roll = *argument;

        *argument = g_strconcat (" ", roll, NULL);
      }
  return G_APPLICATION_CLASS (pipsum_application_parent_class)
      ->local_command_line (application, arguments, status);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (data));

  /* Closing, not g_application_quit(), so that nothing unsaved is lost. */
  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  adw_show_about_window (
      gtk_application_get_active_window (data), "application-name", "Pipsum", "application-icon",
      PIPSUM_APP_ID, "version", PIPSUM_VERSION, "developer-name", _ ("The Pipsum developers"),
      "comments",
      _ ("Throw some dice and add them up: Pipsum gives the exact probability of every sum."),
      "license-type", GTK_LICENSE_MIT_X11,
      /* Translators: say who or what made the translation. */
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
pipsum_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit }, { "about", on_about } };

  G_APPLICATION_CLASS (pipsum_application_parent_class)->startup (application);

  /* No language that Pipsum speaks runs from the right, and there −9 would read as 9−. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  pipsum_tooltips_widen ();
  pipsum_primary_guard ();
  pipsum_accessibility_mend ();
  g_set_application_name ("Pipsum");
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  pipsum_keys_add_to_application (pipsum_window_keys, GTK_APPLICATION (application));
  for (PipsumPage page = 0; page < PIPSUM_N_PAGES; page++)
    pipsum_keys_add_to_application (pipsum_pages[page]->keys, GTK_APPLICATION (application));
}

static void
pipsum_application_class_init (PipsumApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = pipsum_application_local_command_line;
  application_class->handle_local_options = pipsum_application_handle_local_options;
  application_class->startup = pipsum_application_startup;
  application_class->command_line = pipsum_application_command_line;
  application_class->activate = pipsum_application_activate;
}

static void
pipsum_application_init (PipsumApplication *self)
{
  const GOptionEntry options[] = {
    { "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, NULL, _ ("Show the version and exit") },
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL,
      _ ("[ROLL… | FILE.pipsum]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self),
      _ ("Shows the probability of every sum of a roll, such as 3d6 or 4d6kh3."));
}

PipsumApplication *
pipsum_application_new (void)
{
  return g_object_new (PIPSUM_TYPE_APPLICATION, "application-id", PIPSUM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
