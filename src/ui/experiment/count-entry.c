#include "ui/experiment/count-entry.h"

#include <glib/gi18n.h>

#include "core/whole-number.h"

struct _PipsumCountEntry
{
  GtkEntry parent_instance;

  PipsumExperiment *experiment;
  PipsumNotice *notice;
  guint row;
  PipsumRange sums;
  char *shown;           /* the count, as it was last put into the entry */
  PipsumRoll *typed_for; /* NULL while the text is still that */
};

G_DEFINE_FINAL_TYPE (PipsumCountEntry, pipsum_count_entry, GTK_TYPE_ENTRY)

static const PipsumEntries *
get_entries (const PipsumCountEntry *self)
{
  return pipsum_experiment_get_pool (self->experiment)->entries;
}

static gboolean
is_typed (const PipsumCountEntry *self)
{
  return self->typed_for != NULL && pipsum_roll_equal (self->typed_for, get_entries (self)->roll);
}

static void
follow (PipsumCountEntry *self)
{
  const PipsumTally *tally = pipsum_experiment_get_results (self->experiment)->tally;

  g_free (self->shown);
  self->shown = pipsum_readable_integer ((gint64) pipsum_tally_count_range (tally, self->sums));
  g_clear_pointer (&self->typed_for, pipsum_roll_unref);
  if (!g_str_equal (self->shown, gtk_editable_get_text (GTK_EDITABLE (self))))
    gtk_editable_set_text (GTK_EDITABLE (self), self->shown);
}

static void
set_sums (PipsumCountEntry *self, PipsumRange sums)
{
  g_autofree char *name = pipsum_readable_range (sums);

  self->sums = sums;
  g_clear_pointer (&self->typed_for, pipsum_roll_unref);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pipsum_count_entry_show (PipsumCountEntry *self, guint row, PipsumRange sums, gboolean editable)
{
  self->row = row;
  if (!pipsum_range_equal (sums, self->sums))
    set_sums (self, sums);
  if (editable != gtk_editable_get_editable (GTK_EDITABLE (self)))
    {
      gtk_editable_set_editable (GTK_EDITABLE (self), editable);
      gtk_widget_set_can_target (GTK_WIDGET (self), editable);
      (editable ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self),
                                                                           "fixed");
      pipsum_notice_show (self->notice, NULL);
    }
  if (!editable || !is_typed (self))
    follow (self);
}

/* @count comes in as what a leading + adds to. */
static gboolean
parse_count (const char *text, guint64 *count, GError **error)
{
  g_autoptr (GString) folded = g_string_new (text);
  g_auto (GStrv) parts = NULL;

  g_string_replace (folded, "＋", "+", 0);
  parts = g_strsplit (g_strstrip (folded->str), "+", -1);
  if (folded->str[0] != '+')
    *count = 0;
  for (guint i = folded->str[0] == '+'; parts[i] != NULL; i++)
    {
      gint64 part = 0;

      if (!pipsum_whole_number_parse (parts[i], 0, PIPSUM_MAX_TALLY, &part, error))
        return FALSE;
      *count += (guint64) part;
    }
  return TRUE;
}

gboolean
pipsum_count_entry_commit (PipsumCountEntry *self)
{
  g_autoptr (GError) error = NULL;
  guint64 count;

  if (!is_typed (self))
    return TRUE;
  count = pipsum_tally_get_count (get_entries (self)->real, self->sums.from);
  if (parse_count (gtk_editable_get_text (GTK_EDITABLE (self)), &count, &error)
      && pipsum_experiment_set_count (self->experiment, self->sums.from, count, &error))
    follow (self);
  pipsum_notice_show (self->notice, error != NULL ? error->message : NULL);
  return error == NULL;
}

gboolean
pipsum_count_entry_revert (PipsumCountEntry *self)
{
  if (!is_typed (self))
    return FALSE;
  follow (self);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
  pipsum_notice_show (self->notice, NULL);
  return TRUE;
}

static void
on_leave (PipsumCountEntry *self)
{
  if (!pipsum_count_entry_commit (self))
    follow (self);
}

static gboolean
move_on (GtkWidget *widget, GVariant *distance, gpointer data)
{
  PipsumCountEntry *self = PIPSUM_COUNT_ENTRY (widget);

  if (pipsum_count_entry_commit (self))
    gtk_widget_activate_action (widget, "tally.edit-row", "x",
                                (gint64) self->row + g_variant_get_int32 (distance));
  return TRUE;
}

static void
on_activate (GtkWidget *widget)
{
  g_autoptr (GVariant) down = g_variant_ref_sink (g_variant_new_int32 (1));

  move_on (widget, down, NULL);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return pipsum_count_entry_revert (PIPSUM_COUNT_ENTRY (widget));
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

static void
on_edited (PipsumCountEntry *self)
{
  g_clear_pointer (&self->typed_for, pipsum_roll_unref);
  if (self->shown != NULL
      && !g_str_equal (self->shown, gtk_editable_get_text (GTK_EDITABLE (self))))
    self->typed_for = pipsum_roll_ref (get_entries (self)->roll);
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

/* A spreadsheet ends even a single cell with a line break. */
static void
on_insert (PipsumCountEntry *self, const char *text, int length, int *position,
           GtkEditable *editable)
{
  g_autofree char *whole = length < 0 ? g_strdup (text) : g_strndup (text, (gsize) length);
  g_autofree char *trimmed = NULL;
  g_autofree char *table = NULL;

  if (strpbrk (whole, "\t\r\n") == NULL)
    return;
  g_signal_stop_emission_by_name (editable, "insert-text");
  trimmed = g_strstrip (g_strdup (whole));
  if (strpbrk (trimmed, "\t\r\n") == NULL)
    {
      gtk_editable_insert_text (editable, trimmed, -1, position);
      return;
    }
  follow (self);
  table = dup_table (self, whole);
  gtk_widget_activate_action (GTK_WIDGET (self), "experiment.add-text", "s", table);
}

static void
pipsum_count_entry_dispose (GObject *object)
{
  PipsumCountEntry *self = PIPSUM_COUNT_ENTRY (object);

  g_clear_pointer (&self->shown, g_free);
  g_clear_pointer (&self->typed_for, pipsum_roll_unref);

  G_OBJECT_CLASS (pipsum_count_entry_parent_class)->dispose (object);
}

static void
pipsum_count_entry_class_init (PipsumCountEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_count_entry_dispose;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, move_on, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, move_on, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, move_on, "i", -10);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, move_on, "i", 10);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
pipsum_count_entry_init (PipsumCountEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->sums = PIPSUM_RANGE_NONE;
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (on_edited), NULL);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self)), "insert-text",
                            G_CALLBACK (on_insert), self);
}

GtkWidget *
pipsum_count_entry_new (PipsumExperiment *experiment, PipsumNotice *notice)
{
  PipsumCountEntry *self =
      g_object_new (PIPSUM_TYPE_COUNT_ENTRY, "xalign", 1.0, "enable-undo", FALSE, "input-hints",
                    GTK_INPUT_HINT_NO_EMOJI | GTK_INPUT_HINT_NO_SPELLCHECK, NULL);

  self->experiment = experiment;
  self->notice = notice;
  return GTK_WIDGET (self);
}
