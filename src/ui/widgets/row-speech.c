#include "ui/widgets/row-speech.h"

#include <glib/gi18n.h>

#include "ui/widgets/announce.h"

static char *
dup_reading (PipsumNumberList *list, guint row, guint first_column)
{
  const PipsumNumberListClass *klass = PIPSUM_NUMBER_LIST_GET_CLASS (list);
  GString *reading = g_string_new (NULL);

  for (guint column = first_column; column < pipsum_number_list_get_n_columns (list); column++)
    {
      g_autofree char *title = klass->dup_title (list, column);
      g_autofree char *text = klass->dup_text (list, column, row);
      /* Translators: read out by a screen reader, for the "?" in the place of an answer. */
      const char *value = g_strcmp0 (text, PIPSUM_HIDDEN) == 0 ? _ ("hidden") : text;

      if (value != NULL && *value != '\0')
        g_string_append_printf (reading, "%s%s %s", reading->len > 0 ? ", " : "", title, value);
    }
  return g_string_free (reading, FALSE);
}

void
pipsum_row_speech_announce (PipsumNumberList *list, guint row)
{
  g_autofree char *reading = dup_reading (list, row, 0);

  pipsum_announce (list, reading);
}

static GtkWidget *
get_focus (PipsumNumberList *list)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (list));

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

void
pipsum_row_speech_refresh (PipsumNumberList *list)
{
  GtkWidget *focus = get_focus (list);
  const gint64 row = pipsum_number_list_find_row (list, focus);
  g_autofree char *reading = NULL;

  if (row < 0 || GTK_IS_EDITABLE (focus))
    return;
  reading = dup_reading (list, (guint) row, 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_LABEL, reading,
                                  -1);
}

/* An entry speaks for the cells as far as its own. */
static void
on_focus_moved (PipsumNumberList *list)
{
  GtkWidget *focus = get_focus (list);
  const gint64 row = pipsum_number_list_find_row (list, focus);
  g_autofree char *rest =
      row >= 0 && GTK_IS_EDITABLE (focus) ? dup_reading (list, (guint) row, 2) : NULL;

  pipsum_announce (list, rest);
  pipsum_row_speech_refresh (list);
}

static void
on_realized (GtkWidget *list)
{
  g_signal_connect_object (gtk_widget_get_root (list), "notify::focus-widget",
                           G_CALLBACK (on_focus_moved), list, G_CONNECT_SWAPPED);
}

/* Told of it, Orca would turn to the selected row, and hear no more from what has the focus. */
static void
keep_selection_quiet (GtkSelectionModel *selection)
{
  g_signal_stop_emission_by_name (selection, "selection-changed");
}

void
pipsum_row_speech_set_up (PipsumNumberList *list, GtkSelectionModel *selection)
{
  g_signal_connect (selection, "selection-changed", G_CALLBACK (keep_selection_quiet), NULL);
  g_signal_connect (list, "realize", G_CALLBACK (on_realized), NULL);
}

static void
name_end (GtkWidget *list, GParamSpec *pspec, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_has_focus (list) ? name : "", -1);
}

void
pipsum_row_speech_name_end (GtkWidget *list, const char *name)
{
  g_signal_connect (list, "notify::has-focus", G_CALLBACK (name_end), (gpointer) name);
}
