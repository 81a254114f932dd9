#include "ui/experiment/tally-list.h"

#include <glib/gi18n.h>

#include "ui/experiment/count-entry.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/row-speech.h"

enum
{
  SUM,
  OBSERVED,
  EXPECTED,
  SHARE,
  N_COLUMNS
};

struct _PipsumTallyList
{
  PipsumNumberList parent_instance;

  PipsumExperiment *experiment;
  PipsumNotice *notice;
  char *subject; /* what the scroll position was chosen for */
};

G_DEFINE_FINAL_TYPE (PipsumTallyList, pipsum_tally_list, PIPSUM_TYPE_NUMBER_LIST)

static char *
dup_title (PipsumNumberList *list, guint column)
{
  /* Translators: a cell’s share of chi-square. */
  const char *share = _ ("χ² Part");
  const PipsumResults *results =
      pipsum_experiment_get_results (PIPSUM_TALLY_LIST (list)->experiment);
  const char *const titles[N_COLUMNS] = { pipsum_lineup_get_scale (results->lineup).noun,
                                          _ ("Observed"), _ ("Expected"), share };

  return g_strdup (titles[column]);
}

static PipsumSecret
get_secret (PipsumNumberList *list, guint row)
{
  const PipsumTallyRows rows = pipsum_experiment_get_rows (PIPSUM_TALLY_LIST (list)->experiment);

  return PIPSUM_SECRET (PIPSUM_TOPIC_EXPECTED, pipsum_tally_rows_get_sums (&rows, row).from);
}

static void
reveal_row (PipsumNumberList *list, guint row)
{
  pipsum_answers_reveal (pipsum_pane_get_answers (list), get_secret (list, row));
}

static char *
dup_text (PipsumNumberList *list, guint column, guint row)
{
  static char *(*const writers[N_COLUMNS]) (const PipsumTallyRows *, gsize) = {
    pipsum_tally_rows_dup_name,
    pipsum_tally_rows_dup_observed,
    pipsum_tally_rows_dup_expected,
    pipsum_tally_rows_dup_share,
  };
  const PipsumTallyRows rows = pipsum_experiment_get_rows (PIPSUM_TALLY_LIST (list)->experiment);

  if (column == EXPECTED
      && pipsum_secrets_hide (pipsum_pane_get_secrets (list), get_secret (list, row)))
    return g_strdup (PIPSUM_HIDDEN);
  return writers[column](&rows, row);
}

static GtkWidget *
new_cell (PipsumNumberList *list, guint column)
{
  const PipsumTallyList *self = PIPSUM_TALLY_LIST (list);

  return column == OBSERVED ? pipsum_count_entry_new (self->experiment, self->notice) : NULL;
}

static void
set_class (GtkWidget *widget, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

static void
draw_bracket (GtkWidget *child, const PipsumTallyRows *rows, gsize row)
{
  const PipsumFitCell *cell = pipsum_tally_rows_get_cell (rows, row);
  const PipsumRange sums = pipsum_tally_rows_get_sums (rows, row);
  const gboolean pooled = cell != NULL && !pipsum_range_equal (cell->sums, sums);

  set_class (child, "pooled", pooled);
  set_class (child, "first", pooled && cell->sums.from == sums.from);
  set_class (child, "last", pooled && cell->sums.to == sums.to);
}

static void
update_cell (PipsumNumberList *list, GtkWidget *cell, guint column, guint row)
{
  const PipsumTallyRows rows = pipsum_experiment_get_rows (PIPSUM_TALLY_LIST (list)->experiment);

  if (column == OBSERVED)
    pipsum_count_entry_show (PIPSUM_COUNT_ENTRY (cell), &rows, row);
  else if (column == SHARE)
    draw_bracket (cell, &rows, row);
}

static void
refresh (PipsumTallyList *self)
{
  PipsumNumberList *list = PIPSUM_NUMBER_LIST (self);
  const PipsumTallyRows rows = pipsum_experiment_get_rows (self->experiment);
  const guint length = (guint) pipsum_tally_rows_get_length (&rows);
  const gboolean theory = pipsum_experiment_get_theory (self->experiment);
  const guint middle = (guint) pipsum_tally_rows_find_middle (&rows, theory);
  const gboolean typing =
      pipsum_tally_rows_are_editable (&rows)
      && (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  g_autofree char *subject = g_strdup_printf (
      "%s %d %d %d %d", pipsum_lineup_get_name (rows.results->lineup, 0), theory, rows.cells,
      rows.results->source, pipsum_tally_get_n_rolls (rows.results->tally) > 0);

  pipsum_number_list_refresh (list, theory ? N_COLUMNS : SHARE, length, middle);

  /* The first count that someone types must not scroll the list from under them. */
  if (g_strcmp0 (subject, self->subject) != 0 && !typing)
    pipsum_number_list_centre (list, length > PIPSUM_SHORT_LIST ? middle : 0);
  g_free (self->subject);
  self->subject = g_steal_pointer (&subject);
}

static guint
get_length (PipsumTallyList *self)
{
  return g_list_model_get_n_items (pipsum_number_list_get_rows (PIPSUM_NUMBER_LIST (self)));
}

/* Past the last row, the list itself takes the focus, where typing changes nothing. */
static void
on_edit_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const gint64 row = MAX (0, g_variant_get_int64 (parameter));

  if (row < get_length (PIPSUM_TALLY_LIST (widget)))
    pipsum_number_list_focus_row (PIPSUM_NUMBER_LIST (widget), (guint) row);
  else
    gtk_widget_grab_focus (widget);
}

static gboolean
return_to_last_row (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_is_focus (widget)
         && pipsum_number_list_focus_row (PIPSUM_NUMBER_LIST (widget),
                                          get_length (PIPSUM_TALLY_LIST (widget)) - 1);
}

/* A click anywhere in a row is for its count. The entry itself sees only those that edit. */
static void
on_pressed (PipsumTallyList *self, int n_press, double x, double y, GtkGesture *click)
{
  const PipsumTallyRows rows = pipsum_experiment_get_rows (self->experiment);
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  const gint64 row = pipsum_number_list_find_row (PIPSUM_NUMBER_LIST (self), target);

  if (row < 0)
    return;
  if (pipsum_experiment_get_typed (self->experiment, pipsum_tally_rows_get_sums (&rows, row).from)
      == NULL)
    {
      pipsum_number_list_focus_row (PIPSUM_NUMBER_LIST (self), (guint) row);
      target = n_press > 1 ? target : NULL;
    }
  if (target == NULL || !GTK_IS_EDITABLE (target))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumTallyList *self = PIPSUM_TALLY_LIST (pane);

  self->experiment = pipsum_workspace_get_experiment (workspace);
  pipsum_follow (self, self->experiment, "changed", G_CALLBACK (refresh));
}

static void
pipsum_tally_list_finalize (GObject *object)
{
  g_free (PIPSUM_TALLY_LIST (object)->subject);

  G_OBJECT_CLASS (pipsum_tally_list_parent_class)->finalize (object);
}

static void
pipsum_tally_list_class_init (PipsumTallyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PipsumNumberListClass *list_class = PIPSUM_NUMBER_LIST_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_tally_list_finalize;
  PIPSUM_PANE_CLASS (klass)->attach = attach;
  list_class->dup_title = dup_title;
  list_class->dup_text = dup_text;
  list_class->new_cell = new_cell;
  list_class->update_cell = update_cell;
  gtk_widget_class_install_action (widget_class, "tally.edit-row", "x", on_edit_row);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, return_to_last_row, NULL);
}

static void
pipsum_tally_list_init (PipsumTallyList *self)
{
  PipsumNumberList *list = PIPSUM_NUMBER_LIST (self);
  g_autoptr (GtkNoSelection) selection =
      gtk_no_selection_new (g_object_ref (pipsum_number_list_get_rows (list)));
  GtkGesture *click = gtk_gesture_click_new ();

  pipsum_number_list_set_up (list, GTK_SELECTION_MODEL (selection), _ ("Counts of the scores"));
  self->notice = g_object_new (PIPSUM_TYPE_NOTICE, "margin-top", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->notice));
  gtk_widget_add_css_class (GTK_WIDGET (self), "tally");
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  pipsum_row_speech_name_end (GTK_WIDGET (self), _ ("End of the counts"));

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  pipsum_cover_rows (list, reveal_row);
}
