#include "ui/experiment/group-table.h"

#include <glib/gi18n.h>

#include "model/experiment/block.h"
#include "model/experiment/experiment-groups.h"
#include "model/experiment/group-cells.h"
#include "ui/experiment/count-entry.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cell-grid.h"
#include "ui/widgets/row-speech.h"

struct _PipsumGroupTable
{
  PipsumPane parent_instance;

  PipsumExperiment *experiment;
  PipsumCellGrid *grid;
  PipsumCountEntry *editor;
  PipsumNotice *notice;
  GSimpleAction *remove;
  int row;            /* of the cursor, whose column is the current group */
  char *subject;      /* what that was chosen for */
  gboolean composing; /* whether an input method has the keys */
};

G_DEFINE_FINAL_TYPE (PipsumGroupTable, pipsum_group_table, PIPSUM_TYPE_PANE)

static PipsumCellPlace
get_size (const PipsumGroupTable *self)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);

  return (PipsumCellPlace){ (int) pipsum_distribution_get_n_rows (results->distribution),
                            (int) pipsum_groups_get_length (results->groups) };
}

static int
get_column (const PipsumGroupTable *self)
{
  return (int) pipsum_experiment_get_current_group (self->experiment);
}

static int
get_last_column (const PipsumGroupTable *self)
{
  return (int) pipsum_experiment_get_n_own_groups (self->experiment) - 1;
}

static char *
dup_text (gpointer owner, PipsumCellPlace place)
{
  return pipsum_group_cells_dup_text (
      pipsum_experiment_get_results (((PipsumGroupTable *) owner)->experiment), place.row,
      place.column);
}

static char *
dup_label (gpointer owner, PipsumCellPlace place)
{
  return pipsum_group_cells_dup_reading (
      pipsum_experiment_get_results (((PipsumGroupTable *) owner)->experiment), place.row,
      place.column);
}

static PipsumCellLook
get_look (gpointer owner, PipsumCellPlace place)
{
  const PipsumGroupTable *self = owner;
  const PipsumCellPlace size = get_size (self);

  if (place.row < 0 && place.column == get_column (self))
    return PIPSUM_CELL_LOOK_CURRENT;
  if (place.row < 0 || place.row == size.row || place.column == size.column)
    return PIPSUM_CELL_LOOK_STRONG;
  return place.column >= 0 && place.column <= get_last_column (self) ? PIPSUM_CELL_LOOK_FIELD
                                                                     : PIPSUM_CELL_LOOK_PLAIN;
}

static void
show_cursor (PipsumGroupTable *self)
{
  const PipsumCellPlace cursor = { self->row, get_column (self) };

  pipsum_cell_grid_refresh (self->grid, get_size (self), cursor);
  pipsum_count_entry_show_cell (self->editor, cursor.row, cursor.column);
}

/* Another roll brings the cursor to where its rolls are. */
static void
choose_row (PipsumGroupTable *self, const PipsumTallyRows *rows)
{
  const char *subject = pipsum_lineup_get_name (rows->results->lineup, 0);

  if (g_strcmp0 (subject, self->subject) == 0)
    return;
  g_free (self->subject);
  self->subject = g_strdup (subject);
  self->row = get_size (self).row > PIPSUM_SHORT_LIST ? (int) pipsum_tally_rows_find_middle (
                  rows, pipsum_experiment_get_theory (self->experiment))
                                                      : 0;
  pipsum_cell_grid_reveal (self->grid, TRUE);
}

static void
refresh (PipsumGroupTable *self)
{
  const PipsumTallyRows rows = pipsum_experiment_get_rows (self->experiment);
  const gboolean shown = pipsum_results_are_grouped (rows.results) && !rows.cells;

  if (shown)
    {
      choose_row (self, &rows);
      show_cursor (self);
    }
  g_simple_action_set_enabled (self->remove, shown && get_last_column (self) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
}

/* A screen reader says the editor's new name, but not its text. */
static void
announce_cursor (PipsumGroupTable *self)
{
  const int total_column = get_size (self).column;
  g_autofree char *text = dup_text (self, (PipsumCellPlace){ self->row, get_column (self) });
  g_autofree char *total =
      self->row >= 0 ? dup_label (self, (PipsumCellPlace){ self->row, total_column }) : NULL;
  g_autofree char *words = g_strjoin ("\n", text, total, NULL);

  pipsum_announce (self, words);
}

/* Past the last row, the table itself takes the focus, where typing changes nothing. */
static gboolean
go_to (PipsumGroupTable *self, int row, int column)
{
  if (!pipsum_count_entry_enter (self->editor))
    return TRUE;
  if (row >= get_size (self).row)
    return gtk_widget_grab_focus (GTK_WIDGET (self));
  self->row = MAX (row, PIPSUM_NAMES_ROW);
  pipsum_experiment_set_current_group (self->experiment, CLAMP (column, 0, get_last_column (self)));
  show_cursor (self);
  announce_cursor (self);
  pipsum_cell_grid_reveal (self->grid, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  gtk_editable_select_region (GTK_EDITABLE (self->editor), 0, -1);
  return TRUE;
}

static void
on_edit_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PipsumGroupTable *self = PIPSUM_GROUP_TABLE (widget);

  go_to (self, (int) g_variant_get_int64 (parameter), get_column (self));
}

static PipsumGroupTable *
get_table (GtkWidget *editor)
{
  return PIPSUM_GROUP_TABLE (gtk_widget_get_ancestor (editor, PIPSUM_TYPE_GROUP_TABLE));
}

/* From the foot of one group to the top of the next. */
static gboolean
on_return (GtkWidget *editor, int amount)
{
  PipsumGroupTable *self = get_table (editor);

  return !self->composing && self->row == get_size (self).row - 1
         && get_column (self) < get_last_column (self) && go_to (self, 0, get_column (self) + 1);
}

static gboolean
on_tab (GtkWidget *editor, int step)
{
  PipsumGroupTable *self = get_table (editor);
  const int column = get_column (self) + step;

  if (self->composing)
    return FALSE;
  if (column >= 0 && column <= get_last_column (self))
    return go_to (self, self->row, column);
  return self->row + step >= PIPSUM_NAMES_ROW
         && go_to (self, self->row + step, step > 0 ? 0 : get_last_column (self));
}

/* Inside a name that is being changed, the arrows move the caret. */
static gboolean
on_arrow (GtkWidget *editor, int step)
{
  PipsumGroupTable *self = get_table (editor);

  return !self->composing
         && (self->row >= 0
             || gtk_editable_get_selection_bounds (GTK_EDITABLE (editor), NULL, NULL))
         && go_to (self, self->row, get_column (self) + step);
}

static gboolean
go_to_name (GtkWidget *editor, int amount)
{
  return go_to (get_table (editor), PIPSUM_NAMES_ROW, get_column (get_table (editor)));
}

const PipsumKey pipsum_group_table_keys[] = {
  { N_ ("Move to the next group"), "Tab", NULL, on_tab, 1 },
  { NULL, "Right", NULL, on_arrow, 1 },
  { N_ ("Move to the group before"), "<Shift>Tab", NULL, on_tab, -1 },
  { NULL, "Left", NULL, on_arrow, -1 },
  { N_ ("From the last row, start the next group"), "Return|KP_Enter", NULL, on_return },
  { N_ ("Rename the group"), "F2", NULL, go_to_name },
  { NULL },
};

static gboolean
return_to_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  PipsumGroupTable *self = PIPSUM_GROUP_TABLE (widget);

  return gtk_widget_is_focus (widget) && go_to (self, self->row, get_column (self));
}

/* The editor itself sees only the clicks that edit. */
static void
on_pressed (PipsumGroupTable *self, int n_press, double x, double y, GtkGesture *click)
{
  PipsumCellPlace place;

  if (!pipsum_cell_grid_pick (self->grid, x, y, &place) || place.row == get_size (self).row)
    return;
  if (place.row == self->row && place.column == get_column (self)
      && (n_press > 1 || pipsum_count_entry_is_edited (self->editor)))
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (!pipsum_count_entry_enter (self->editor))
    pipsum_experiment_drop_typed (self->experiment);
  go_to (self, place.row,
         place.column >= 0 && place.column <= get_last_column (self) ? place.column
                                                                     : get_column (self));
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PipsumGroupTable *self = PIPSUM_GROUP_TABLE (widget);
  PipsumRange sums;
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumGroups) block = pipsum_block_parse (
      g_variant_get_string (parameter, NULL),
      pipsum_experiment_get_results (self->experiment)->distribution, self->row, &sums);

  if (block == NULL)
    gtk_widget_activate_action_variant (widget, "experiment.add-text", parameter);
  else
    pipsum_experiment_fill (self->experiment, block, sums, self->row == PIPSUM_NAMES_ROW, &error);
  pipsum_notice_show (self->notice, error != NULL ? error->message : NULL);
}

static void
on_add_group (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PipsumGroupTable *self = data;
  g_autoptr (GError) error = NULL;

  g_object_set (self->experiment, "pooled-cells", FALSE, NULL);
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_REAL);
  if (pipsum_experiment_add_group (self->experiment, &error))
    go_to (self, get_size (self).row > PIPSUM_SHORT_LIST ? self->row : 0, get_column (self));
  pipsum_notice_show (self->notice, error != NULL ? error->message : NULL);
}

static void
on_remove_group (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PipsumGroupTable *self = data;

  pipsum_experiment_remove_group (self->experiment);
  pipsum_notice_show (self->notice, NULL);
}

void
pipsum_group_table_add_actions (PipsumGroupTable *self, GActionMap *map)
{
  static const GActionEntry add = { "add-group", on_add_group };

  g_action_map_add_action_entries (map, &add, 1, self);
  g_action_map_add_action (map, G_ACTION (self->remove));
}

static void
on_preedit (PipsumGroupTable *self, const char *text)
{
  self->composing = text != NULL && text[0] != '\0';
}

static void
on_typed (PipsumGroupTable *self)
{
  if (pipsum_count_entry_is_edited (self->editor))
    pipsum_cell_grid_reveal (self->grid, FALSE);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  static const PipsumCellSource source = { dup_text, dup_label, get_look };
  PipsumGroupTable *self = PIPSUM_GROUP_TABLE (pane);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkWidget *editor;

  self->experiment = pipsum_workspace_get_experiment (workspace);
  editor = pipsum_count_entry_new (self->experiment, self->notice);
  self->editor = PIPSUM_COUNT_ENTRY (editor);
  pipsum_keys_add_to_widget (pipsum_group_table_keys, editor);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (editor)), "preedit-changed",
                            G_CALLBACK (on_preedit), self);

  self->grid = pipsum_cell_grid_new (&source, self, editor);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Counts of the groups"), -1);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->grid), GTK_EVENT_CONTROLLER (click));
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->grid));
  pipsum_follow (self, self->experiment, "changed", G_CALLBACK (refresh));
}

/* Tab stops at the cursor once. */
static gboolean
pipsum_group_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  PipsumGroupTable *self = PIPSUM_GROUP_TABLE (widget);

  return !gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL
         && go_to (self, self->row, get_column (self));
}

static void
pipsum_group_table_finalize (GObject *object)
{
  g_free (PIPSUM_GROUP_TABLE (object)->subject);
  g_object_unref (PIPSUM_GROUP_TABLE (object)->remove);

  G_OBJECT_CLASS (pipsum_group_table_parent_class)->finalize (object);
}

static void
pipsum_group_table_class_init (PipsumGroupTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_group_table_finalize;
  PIPSUM_PANE_CLASS (klass)->attach = attach;
  widget_class->focus = pipsum_group_table_focus;
  gtk_widget_class_install_action (widget_class, "tally.edit-row", "x", on_edit_row);
  gtk_widget_class_install_action (widget_class, "tally.paste", "s", on_paste);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, return_to_cursor, NULL);
}

static void
pipsum_group_table_init (PipsumGroupTable *self)
{
  self->notice = g_object_new (PIPSUM_TYPE_NOTICE, "margin-top", 6, NULL);
  self->remove = g_simple_action_new ("remove-group", NULL);
  g_signal_connect (self->remove, "activate", G_CALLBACK (on_remove_group), self);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "focusable", TRUE, "visible", FALSE,
                NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->notice));
  gtk_widget_add_css_class (GTK_WIDGET (self), "tally");
  pipsum_row_speech_name_end (GTK_WIDGET (self), _ ("End of the counts"));
}
