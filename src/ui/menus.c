#include "ui/menus.h"

#include <glib/gi18n.h>

#include "model/lesson/library.h"

/* All in one list would be taller than a small screen. */
static void
add_built_in (GMenu *section)
{
  for (const PipsumShelf *shelf = pipsum_library; shelf->heading != NULL; shelf++)
    {
      g_autoptr (GMenu) group = g_menu_new ();

      for (const char *const *name = shelf->names; *name != NULL; name++)
        {
          g_autoptr (PipsumLesson) lesson = pipsum_library_load (*name, NULL);
          g_autofree char *action = g_strconcat ("win.lesson::", *name, NULL);

          g_menu_append (group, lesson != NULL ? lesson->notes[PIPSUM_NOTE_TITLE] : *name, action);
        }
      g_menu_append_submenu (section, _ (shelf->heading), G_MENU_MODEL (group));
    }
}

/* With no header bar, one menu holds all three of its own. */
static void
gather_menus (GtkBuilder *builder)
{
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, "presenting"));

  g_menu_prepend_submenu (menu, _ ("Export"),
                          G_MENU_MODEL (gtk_builder_get_object (builder, "export")));
  g_menu_prepend_submenu (menu, _ ("Lessons"),
                          G_MENU_MODEL (gtk_builder_get_object (builder, "lessons")));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, "main")));
  g_menu_append_section (G_MENU (gtk_builder_get_object (builder, "presented-lesson")), NULL,
                         G_MENU_MODEL (gtk_builder_get_object (builder, "lesson")));
}

static void
build_menu (GtkMenuButton *button, gpointer id)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/io/github/pipsum/Pipsum/menus.ui");
  add_built_in (G_MENU (gtk_builder_get_object (builder, "built-in")));
  gather_menus (builder);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, id)));
}

void
pipsum_menu_attach (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, (gpointer) id, NULL);
}
