#include "ui/experiment/class-dialog.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "model/experiment/experiment-groups.h"
#include "ui/keys.h"
#include "ui/widgets/notice.h"

struct _PipsumClassDialog
{
  AdwWindow parent_instance;

  GtkEditable *name;
  GtkWidget *new_class;
  GtkListBox *earlier;
  PipsumNotice *notice;

  PipsumExperiment *experiment;
  PipsumEntries *shown;
  gboolean pooling; /* the row that asked for it shows the change already */
};

G_DEFINE_FINAL_TYPE (PipsumClassDialog, pipsum_class_dialog, ADW_TYPE_WINDOW)

static guint32
get_id (GtkWidget *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "id"));
}

static void
on_open (PipsumClassDialog *self, GtkWidget *button)
{
  const guint32 id = get_id (button);

  pipsum_experiment_name_class (self->experiment, gtk_editable_get_text (self->name));
  pipsum_experiment_open_class (self->experiment, id);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_pool (PipsumClassDialog *self, GtkWidget *button)
{
  GtkCheckButton *check = GTK_CHECK_BUTTON (button);
  g_autoptr (GError) error = NULL;

  self->pooling = TRUE;
  if (!pipsum_experiment_pool_class (self->experiment, get_id (button),
                                     gtk_check_button_get_active (check), &error))
    gtk_check_button_set_active (check, FALSE);
  self->pooling = FALSE;
  pipsum_notice_show (self->notice, error != NULL ? error->message : NULL);
}

static void
on_delete (PipsumClassDialog *self, GtkWidget *button)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  pipsum_experiment_delete_class (self->experiment, get_id (button));
}

static void
on_new_class (PipsumClassDialog *self)
{
  pipsum_experiment_new_class (self->experiment, gtk_editable_get_text (self->name));
  gtk_window_destroy (GTK_WINDOW (self));
}

static char *
dup_size (const PipsumSchoolClass *class)
{
  const gulong n_rolls = pipsum_school_class_get_n_rolls (class);
  const guint n_groups = pipsum_groups_get_length (class->groups);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);
  g_autofree char *rolls =
      g_strdup_printf (ngettext ("%s real roll", "%s real rolls", n_rolls), number);
  g_autofree char *groups =
      g_strdup_printf (ngettext ("%u group", "%u groups", n_groups), n_groups);

  return g_strconcat (rolls, C_ ("list", ", "), groups, NULL);
}

static GtkWidget *
new_row (PipsumClassDialog *self, const PipsumSchoolClass *class)
{
  g_autofree char *title = pipsum_school_class_dup_title (class);
  g_autofree char *markup = g_markup_escape_text (title, -1);
  g_autofree char *size = dup_size (class);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, "subtitle", size, NULL);
  const struct
  {
    GtkWidget *widget;
    const char *signal;
    void (*handler) (PipsumClassDialog *self, GtkWidget *button);
  } buttons[] = {
    /* Translators: adds the rolls of an earlier class to those on show. */
    { g_object_new (GTK_TYPE_CHECK_BUTTON, "label", C_ ("class", "Pool"), "active",
                    class->standing == PIPSUM_STANDING_POOLED, "tooltip-text",
                    _ ("Count These Rolls with the Open Class"), NULL),
      "toggled", on_pool },
    { gtk_button_new_with_label (C_ ("class", "Open")), "clicked", on_open },
    { g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                    _ ("Remove This Class"), NULL),
      "clicked", on_delete },
  };

  gtk_accessible_update_property (GTK_ACCESSIBLE (buttons[2].widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove This Class"), -1);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_object_set_data (G_OBJECT (buttons[i].widget), "id", GUINT_TO_POINTER (class->id));
      g_signal_connect_swapped (buttons[i].widget, buttons[i].signal,
                                G_CALLBACK (buttons[i].handler), self);
      gtk_accessible_update_property (GTK_ACCESSIBLE (buttons[i].widget),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
      gtk_widget_set_valign (buttons[i].widget, GTK_ALIGN_CENTER);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), buttons[i].widget);
    }
  gtk_widget_set_focusable (row, FALSE);
  return row;
}

static void
refresh (PipsumClassDialog *self)
{
  const PipsumEntries *entries = pipsum_experiment_get_logbook (self->experiment)->entries;
  const PipsumSchoolClass *open = pipsum_entries_get_open (entries);
  g_autoptr (PipsumEntries) before = self->shown;

  self->shown = pipsum_entries_ref (entries);
  if (entries == before || self->pooling)
    return;
  if (before == NULL || !pipsum_roll_equal (before->roll, entries->roll))
    gtk_editable_set_text (self->name, open->name);
  gtk_widget_set_sensitive (self->new_class, pipsum_school_class_get_n_rolls (open) > 0);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->earlier, 0)) != NULL;)
    gtk_list_box_remove (self->earlier, GTK_WIDGET (row));
  for (guint i = 0; i < entries->classes->len; i++)
    if (pipsum_entries_get_class (entries, i) != open)
      gtk_list_box_prepend (self->earlier, new_row (self, pipsum_entries_get_class (entries, i)));
}

static gboolean
pipsum_class_dialog_close_request (GtkWindow *window)
{
  PipsumClassDialog *self = PIPSUM_CLASS_DIALOG (window);

  pipsum_experiment_name_class (self->experiment, gtk_editable_get_text (self->name));
  return GTK_WINDOW_CLASS (pipsum_class_dialog_parent_class)->close_request (window);
}

/* Something else may hold a closed window. */
static void
pipsum_class_dialog_unrealize (GtkWidget *widget)
{
  PipsumClassDialog *self = PIPSUM_CLASS_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->experiment, self);
  g_clear_object (&self->experiment);
  g_clear_pointer (&self->shown, pipsum_entries_unref);

  GTK_WIDGET_CLASS (pipsum_class_dialog_parent_class)->unrealize (widget);
}

static void
pipsum_class_dialog_class_init (PipsumClassDialogClass *klass)
{
  static const PipsumKey keys[] = { { NULL, "Escape", "window.close" }, { NULL } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = pipsum_class_dialog_close_request;
  widget_class->unrealize = pipsum_class_dialog_unrealize;
  pipsum_keys_add_to_class (keys, widget_class);

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/class-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumClassDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PipsumClassDialog, new_class);
  gtk_widget_class_bind_template_child (widget_class, PipsumClassDialog, earlier);
  gtk_widget_class_bind_template_child (widget_class, PipsumClassDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_new_class);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
pipsum_class_dialog_init (PipsumClassDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), PIPSUM_MAX_NAME);
}

GtkWindow *
pipsum_class_dialog_new (GtkWindow *parent, PipsumExperiment *experiment)
{
  PipsumClassDialog *self = g_object_new (PIPSUM_TYPE_CLASS_DIALOG, "transient-for", parent, NULL);

  self->experiment = g_object_ref (experiment);
  pipsum_experiment_finish_typing (experiment);
  g_signal_connect_swapped (experiment, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  return GTK_WINDOW (self);
}
