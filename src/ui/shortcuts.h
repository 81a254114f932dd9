/* Every key in one table, which both binds them and lists them in Help. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title; /* untranslated */
  /* As GtkShortcutLabel takes them. NULL makes the entry a heading. */
  const char *keys;
  /* NULL for a key that the focused widget handles, or that an entry must see first. */
  const char *action;
} PipsumShortcut;

/* Ends with an entry that has no title. */
extern const PipsumShortcut pipsum_shortcuts[];

void pipsum_shortcuts_install (GtkApplication *application);
