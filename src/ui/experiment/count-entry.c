#include "ui/experiment/count-entry.h"

#include <glib/gi18n.h>

#include "core/number/whole-number.h"
#include "core/query/readable-chance.h"
#include "model/experiment/group-cells.h"

struct _PipsumCountEntry
{
  GtkEntry parent_instance;

  PipsumExperiment *experiment;
  PipsumNotice *notice;
  int row;
  int n_rows;
  gint64 sum;      /* or PIPSUM_GROUP_NAME */
  gboolean edited; /* since it last showed the count */
};

G_DEFINE_FINAL_TYPE (PipsumCountEntry, pipsum_count_entry, GTK_TYPE_ENTRY)

static void
on_edited (PipsumCountEntry *self)
{
  self->edited = TRUE;
  pipsum_experiment_type (self->experiment, self->sum, gtk_editable_get_text (GTK_EDITABLE (self)));
}

/* A count is left selected, so that typing replaces it. */
static void
set_text (PipsumCountEntry *self, const char *text, gboolean typed)
{
  GtkEditable *editable = GTK_EDITABLE (self);

  if (self->edited == typed && g_str_equal (text, gtk_editable_get_text (editable)))
    return;
  g_signal_handlers_block_by_func (self, on_edited, NULL);
  gtk_editable_set_text (editable, text);
  g_signal_handlers_unblock_by_func (self, on_edited, NULL);
  self->edited = typed;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_editable_select_region (editable, typed ? -1 : 0, -1);
}

void
pipsum_count_entry_show (PipsumCountEntry *self, const PipsumTallyRows *rows, guint row)
{
  const gboolean editable = pipsum_tally_rows_are_editable (rows);
  const PipsumRange sums = pipsum_tally_rows_get_sums (rows, row);
  const char *typed = editable ? pipsum_experiment_get_typed (self->experiment, sums.from) : NULL;
  g_autofree char *name =
      pipsum_scale_dup_range (pipsum_lineup_get_scale (rows->results->lineup), sums);
  g_autofree char *count = pipsum_tally_rows_dup_observed (rows, row);

  self->row = (int) row;
  self->n_rows = (int) pipsum_tally_rows_get_length (rows);
  self->sum = sums.from;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  if (editable != gtk_editable_get_editable (GTK_EDITABLE (self)))
    {
      gtk_editable_set_editable (GTK_EDITABLE (self), editable);
      gtk_widget_set_can_target (GTK_WIDGET (self), editable);
      (editable ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self),
                                                                           "fixed");
      pipsum_notice_show (self->notice, NULL);
    }
  set_text (self, typed != NULL ? typed : count, typed != NULL);
}

void
pipsum_count_entry_show_cell (PipsumCountEntry *self, int row, int column)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  g_autofree char *name = pipsum_group_cells_dup_name (results, row, column);
  g_autofree char *text = pipsum_group_cells_dup_text (results, row, column);
  const char *typed;

  self->row = row;
  self->n_rows = (int) pipsum_distribution_get_n_rows (results->distribution);
  self->sum =
      row < 0 ? PIPSUM_GROUP_NAME : pipsum_distribution_get_sum (results->distribution, row);
  typed = pipsum_experiment_get_typed (self->experiment, self->sum);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  set_text (self, typed != NULL ? typed : text, typed != NULL);
}

gboolean
pipsum_count_entry_is_edited (PipsumCountEntry *self)
{
  return self->edited;
}

gboolean
pipsum_count_entry_enter (PipsumCountEntry *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->edited)
    return TRUE;
  pipsum_experiment_enter_typed (self->experiment, &error);
  pipsum_notice_show (self->notice, error != NULL ? error->message : NULL);
  return error == NULL;
}

/* While another window has the keyboard, the typing waits for its return. */
static void
on_leave (PipsumCountEntry *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root == NULL || !gtk_window_is_active (GTK_WINDOW (root)))
    return;
  if (!pipsum_count_entry_enter (self))
    pipsum_experiment_drop_typed (self->experiment);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, 0);
}

static void
go_to_row (PipsumCountEntry *self, gint64 row)
{
  if (pipsum_count_entry_enter (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "tally.edit-row", "x", row);
}

/* Only a single step leads past the first row or the last. */
static gboolean
move_on (GtkWidget *widget, int distance)
{
  PipsumCountEntry *self = PIPSUM_COUNT_ENTRY (widget);
  const gint64 row = (gint64) self->row + distance;

  go_to_row (self, CLAMP (row, MIN (self->row - 1, 0), MAX (self->row + 1, self->n_rows - 1)));
  return TRUE;
}

static gboolean
on_tab (GtkWidget *widget, int distance)
{
  return gtk_editable_get_editable (GTK_EDITABLE (widget))
         && (gint64) PIPSUM_COUNT_ENTRY (widget)->row + distance >= 0 && move_on (widget, distance);
}

static void
on_activate (PipsumCountEntry *self)
{
  go_to_row (self, (gint64) self->row + 1);
}

/* With nothing to take back, it leads out of the cells, however many there are. */
static gboolean
on_escape (GtkWidget *widget, int amount)
{
  PipsumCountEntry *self = PIPSUM_COUNT_ENTRY (widget);

  pipsum_notice_show (self->notice, NULL);
  if (!pipsum_experiment_drop_typed (self->experiment))
    go_to_row (self, self->n_rows);
  return TRUE;
}

static gboolean
on_key (PipsumCountEntry *self, guint key, guint code, GdkModifierType state)
{
  if (g_unichar_isdigit (gdk_keyval_to_unicode (key))
      && (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
      && pipsum_experiment_get_results (self->experiment)->source != PIPSUM_SOURCE_REAL)
    /* Translators: Real is the button above the list. */
    pipsum_notice_show (self->notice, _ ("Choose Real to type counts."));
  return GDK_EVENT_PROPAGATE;
}

/* One row or column with a cell for each sum from here to the last is taken for their counts, as a
 * spreadsheet would take it, and is set beside those sums. Any other @text is left as it is. */
static char *
dup_table (const PipsumCountEntry *self, const char *text)
{
  const PipsumDistribution *distribution =
      pipsum_experiment_get_results (self->experiment)->distribution;
  const gsize n_sums = pipsum_distribution_get_n_rows (distribution) - self->row;
  g_autoptr (GString) line = g_string_new (text);
  g_autoptr (GString) table = g_string_new ("sum\tcount\n");
  g_auto (GStrv) cells = NULL;

  g_string_replace (line, "\r", "", 0);
  if (g_str_has_suffix (line->str, "\n"))
    g_string_truncate (line, line->len - 1);
  if (strchr (line->str, '\t') != NULL && strchr (line->str, '\n') != NULL)
    return g_strdup (text);
  cells = g_strsplit_set (line->str, "\t\n", (int) n_sums + 1);
  if (g_strv_length (cells) != n_sums)
    return g_strdup (text);

  for (gsize i = 0; i < n_sums; i++)
    {
      gint64 count = 0;

      if (cells[i][0] != '\0'
          && !pipsum_whole_number_parse (cells[i], 0, PIPSUM_MAX_TALLY, &count, NULL))
        return g_strdup (text);
      g_string_append_printf (table, "%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\n",
                              pipsum_distribution_get_sum (distribution, self->row + i), count);
    }
  return g_string_free (g_steal_pointer (&table), FALSE);
}

static void
paste (PipsumCountEntry *self, const char *text)
{
  GtkEditable *editable = GTK_EDITABLE (self);
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_autofree char *table = NULL;
  int position;

  /* A spreadsheet ends even a single cell with a line break. */
  if (strpbrk (trimmed, "\r\n") == NULL && strchr (text, '\t') == NULL)
    {
      gtk_editable_delete_selection (editable);
      position = gtk_editable_get_position (editable);
      gtk_editable_insert_text (editable, g_strchug (trimmed), -1, &position);
      gtk_editable_set_position (editable, position);
      return;
    }
  pipsum_experiment_drop_typed (self->experiment);
  if (gtk_widget_activate_action (GTK_WIDGET (self), "tally.paste", "s", text))
    return;
  table = dup_table (self, text);
  gtk_widget_activate_action (GTK_WIDGET (self), "experiment.add-text", "s", table);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PipsumCountEntry) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && gtk_editable_get_editable (GTK_EDITABLE (self)))
    paste (self, text);
}

/* GTK's own pasting would first delete the count, even for a table that goes elsewhere. */
static void
on_paste (PipsumCountEntry *self, GtkText *text)
{
  g_signal_stop_emission_by_name (text, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 on_clipboard_read, g_object_ref (self));
}

const PipsumKey pipsum_count_entry_keys[] = {
  { N_ ("Enter the count and move on"), "Return|KP_Enter", NULL, move_on, 1 },
  { NULL, "Tab", NULL, on_tab, 1 },
  { NULL, "Down", NULL, move_on, 1 },
  { N_ ("Enter the count and move back"), "<Shift>Tab", NULL, on_tab, -1 },
  { NULL, "Up", NULL, move_on, -1 },
  { N_ ("Move by ten rows"), "Page_Up", NULL, move_on, -10 },
  { NULL, "Page_Down", NULL, move_on, 10 },
  { N_ ("Take back the typing, or leave the counts"), "Escape", NULL, on_escape },
  { NULL },
};

static void
pipsum_count_entry_class_init (PipsumCountEntryClass *klass)
{
  pipsum_keys_add_to_class (pipsum_count_entry_keys, GTK_WIDGET_CLASS (klass));
}

static void
pipsum_count_entry_init (PipsumCountEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (on_edited), NULL);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self)), "paste-clipboard",
                            G_CALLBACK (on_paste), self);
}

GtkWidget *
pipsum_count_entry_new (PipsumExperiment *experiment, PipsumNotice *notice)
{
  PipsumCountEntry *self =
      g_object_new (PIPSUM_TYPE_COUNT_ENTRY, "xalign", 1.0, "width-chars", 1, "enable-undo", FALSE,
                    "truncate-multiline", TRUE, "input-hints",
                    GTK_INPUT_HINT_NO_EMOJI | GTK_INPUT_HINT_NO_SPELLCHECK, NULL);

  self->experiment = experiment;
  self->notice = notice;
  return GTK_WIDGET (self);
}
