/* Tables of keys, each of which both binds them and lists them in Help. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;   /* untranslated; NULL joins the row above in Help */
  const char *trigger; /* such as "<Control>plus|<Control>equal"; NULL ends the table */
  /* A detailed action; or else a function, which gets @amount and says whether it took the key. */
  const char *action;
  gboolean (*func) (GtkWidget *widget, int amount);
  int amount;
} PipsumKey;

typedef struct
{
  const char *heading; /* untranslated; NULL goes on under the one above */
  const PipsumKey *keys;
  gboolean anywhere; /* if not, the widget that has the keys adds them */
} PipsumKeyGroup;

/* Those of @groups, which ends with an empty one, that work anywhere. Menus show them too. */
void pipsum_keys_add_to_application (const PipsumKeyGroup *groups, GtkApplication *application);
/* They work while @page is on show, and come before those of the widget that has the focus. */
void pipsum_keys_add_to_page (const PipsumKey *keys, GtkWidget *page);
/* The same while the focus is in @widget. */
void pipsum_keys_add_to_widget (const PipsumKey *keys, GtkWidget *widget);
/* They work while the focus is in such a widget, unless something inside it takes them. */
void pipsum_keys_add_to_class (const PipsumKey *keys, GtkWidgetClass *widget_class);
