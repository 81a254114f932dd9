#include "ui/menus.h"

#include <glib/gi18n.h>

#include "model/distribution/examples.h"

static void
add_examples (GMenu *section)
{
  for (guint i = 0; pipsum_example_get (i) != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.example::", pipsum_example_get (i)->id, NULL);

      g_menu_append (section, _ (pipsum_example_get (i)->title), action);
    }
}

/* With no header bar, one menu holds all three of its own. */
static void
gather_menus (GtkBuilder *builder)
{
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, "presenting"));

  g_menu_prepend_submenu (menu, _ ("Export"),
                          G_MENU_MODEL (gtk_builder_get_object (builder, "export")));
  g_menu_prepend_submenu (menu, _ ("Examples"),
                          G_MENU_MODEL (gtk_builder_get_object (builder, "examples")));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, "main")));
}

static void
build_menu (GtkMenuButton *button, gpointer id)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/io/github/pipsum/Pipsum/menus.ui");
  add_examples (G_MENU (gtk_builder_get_object (builder, "computed")));
  gather_menus (builder);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, id)));
}

void
pipsum_menu_attach (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, (gpointer) id, NULL);
}
