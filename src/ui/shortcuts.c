#include "ui/shortcuts.h"

#include <glib/gi18n.h>

const PipsumShortcut pipsum_shortcuts[] = {
  { .title = N_ ("General") },
  { N_ ("Distribution"), "<Alt>1", "win.page::distribution" },
  { N_ ("Experiment"), "<Alt>2", "win.page::experiment" },
  { N_ ("Algorithm"), "<Alt>3", "win.page::algorithm" },
  { N_ ("Export CSV"), "<Control>s", "win.export-csv" },
  { N_ ("Export the picture"), "<Control><Shift>s", "win.export-picture" },
  { N_ ("Print a handout"), "<Control>p", "win.print" },
  { N_ ("Copy the selected rows"), "<Control>c" },
  { N_ ("Copy as an array"), "<Control><Shift>c", "win.copy-array" },
  { N_ ("Help"), "F1", "win.help::notation" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.help::keys" },
  { N_ ("Quit"), "<Control>q", "app.quit" },

  { .title = N_ ("On a Projector") },
  { N_ ("Present"), "F11", "win.present" },
  { N_ ("Larger text"), "<Control>plus <Control>equal", "win.text-size::larger" },
  { N_ ("Smaller text"), "<Control>minus", "win.text-size::smaller" },
  { N_ ("Usual text size"), "<Control>0", "win.text-size::usual" },

  { .title = N_ ("Choosing the Dice") },
  { N_ ("Type a roll"), "<Control>l", "win.focus-roll" },
  { N_ ("Compare with another roll"), "<Control>t", "win.compare" },
  { N_ ("Edit the die"), "<Control>e", "win.edit-die" },
  { N_ ("Add dice one by one"), "<Control>g", "win.sweep" },

  { .title = N_ ("Chart") },
  { N_ ("Select the next sum"), "Left Right" },
  { N_ ("Extend the selection"), "<Shift>Left <Shift>Right" },
  { N_ ("Select the lowest or the highest sum"), "Home End" },
  { N_ ("Select all sums"), "<Control>a" },
  { N_ ("Select the most likely sum"), "Escape" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Show the whole span"), "0" },

  { .title = N_ ("Experiment") },
  { N_ ("Import rolls"), "<Control>o", "win.import-rolls" },
  { N_ ("Paste rolls"), "<Control>v" },
  { N_ ("Roll once"), "<Control>r" },
  { N_ ("Keep rolling, or stop"), "<Control><Shift>r" },
  { N_ ("Show or hide the theory"), "<Control>h" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },

  { .title = N_ ("Algorithm") },
  { N_ ("Choose a method"), "1...5" },
  { N_ ("Play or pause"), "space" },
  { N_ ("Step back or forward"), "Left Right" },
  { N_ ("Go to the start or the result"), "Home End" },
  { N_ ("Play slower or faster"), "minus plus" },
  { N_ ("Remember answers in the recursion"), "m" },
  { N_ ("Race the methods"), "r" },
  { N_ ("Go back to the steps"), "BackSpace" },
  { NULL },
};

void
pipsum_shortcuts_install (GtkApplication *application)
{
  for (const PipsumShortcut *shortcut = pipsum_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);

        gtk_application_set_accels_for_action (application, shortcut->action,
                                               (const char *const *) keys);
      }
}
