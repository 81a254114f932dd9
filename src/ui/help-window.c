#include "ui/help-window.h"

#include <glib/gi18n.h>

#include "ui/page.h"

struct _PipsumHelpWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  AdwPreferencesPage *notation;
  AdwPreferencesPage *keys;
};

G_DEFINE_FINAL_TYPE (PipsumHelpWindow, pipsum_help_window, ADW_TYPE_WINDOW)

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static void
add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *sample)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  gtk_widget_set_valign (sample, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, sample);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  sample, NULL, -1);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
fill_notation (AdwPreferencesPage *page)
{
  static const char *const samples[][2] = {
    { "3      3d6      d20", N_ ("Three dice, either way; a twenty-sided die") },
    { "d%      4dF", N_ ("A hundred sides; the faces −1, 0 and 1") },
    { "2d{1,2,2,3,3,4}", N_ ("Listed faces, which may repeat or be negative") },
    { "3d{1..5,6:3}", N_ ("A run of faces, and a 6 with the weight 3") },
    { "4d6kh3      2d20kl", N_ ("Keep the highest three; keep the lowest") },
    { "4d6dl      5d10dh2", N_ ("Drop the lowest; drop the highest two") },
    { "(2d6+d8-3)*5", N_ ("Add, subtract and multiply") },
    { "floor(d6/2)      ceil(d6/2)", N_ ("Divide, and round down or up") },
    { "max(d6,d8)      min(d6,4)", N_ ("The greatest or the least") },
    { "abs(d6-d8)", N_ ("The size, without the sign") },
    { "product(3d6)      range(2d6)", N_ ("The product; the highest less the lowest") },
    { "4d6cs6      5d10cs>=8", N_ ("Count the dice that show 6, or 8 and more") },
    { "24d(2d6)cs12", N_ ("A roll as a die: double sixes in 24 throws") },
    { "2d6ro<=2      4d6rr1", N_ ("Throw those faces again: once, or until they miss") },
    { "3d6!      d6!>=5depth2", N_ ("Explode: throw again and add") },
    { "6d10!!kh3", N_ ("Explode, and keep dice by their totals") },
  };
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);

  adw_preferences_group_set_description (
      group,
      _ ("Capitals, spaces between the parts and full-width characters make no difference."));
  for (int i = 0; i < (int) G_N_ELEMENTS (samples); i++)
    {
      GtkWidget *sample =
          g_object_new (GTK_TYPE_LABEL, "label", samples[i][0], "xalign", 0.0, "yalign", 0.0, NULL);
      GtkWidget *meaning = g_object_new (GTK_TYPE_LABEL, "label", _ (samples[i][1]), "xalign", 0.0,
                                         "wrap", TRUE, NULL);

      gtk_widget_add_css_class (sample, "heading");
      gtk_grid_attach (grid, sample, 0, i, 1, 1);
      gtk_grid_attach (grid, meaning, 1, i, 1, 1);
    }
  adw_preferences_group_add (group, GTK_WIDGET (grid));
  adw_preferences_page_add (page, group);
}

/* The keys of @key and of the rows that join it, without their twins on the keypad. */
static GtkWidget *
new_key_label (const PipsumKey *key)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  do
    {
      g_auto (GStrv) triggers = g_strsplit (key->trigger, "|", -1);

      for (char **trigger = triggers; *trigger != NULL; trigger++)
        if (strstr (*trigger, "KP_") == NULL)
          g_string_append_printf (keys, " %s", *trigger);
      key++;
    }
  while (key->trigger != NULL && key->title == NULL);
  g_string_replace (keys, "0 1 2 3 4 5 6 7 8 9", "0...9", 1);
  return gtk_shortcut_label_new (keys->str + 1);
}

static void
add_keys (AdwPreferencesPage *page, const PipsumKeyGroup *groups)
{
  for (AdwPreferencesGroup *group = NULL; groups->keys != NULL; groups++)
    {
      if (groups->heading != NULL)
        group = add_group (page, _ (groups->heading));
      for (const PipsumKey *key = groups->keys; key->trigger != NULL; key++)
        if (key->title != NULL)
          add_row (group, _ (key->title), new_key_label (key));
    }
}

static void
pipsum_help_window_class_init (PipsumHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumHelpWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, PipsumHelpWindow, notation);
  gtk_widget_class_bind_template_child (widget_class, PipsumHelpWindow, keys);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pipsum_help_window_init (PipsumHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_notation (self->notation);
  add_keys (self->keys, pipsum_window_keys);
  for (PipsumPage page = 0; page < PIPSUM_N_PAGES; page++)
    add_keys (self->keys, pipsum_pages[page]->keys);
}

void
pipsum_help_window_show (GtkWindow *parent, const char *page)
{
  PipsumHelpWindow *self = g_object_new (PIPSUM_TYPE_HELP_WINDOW, "transient-for", parent, NULL);

  gtk_stack_set_visible_child_name (self->stack, g_str_equal (page, "keys") ? "keys" : "notation");
  gtk_window_present (GTK_WINDOW (self));
}
