#include "ui/distribution/event-editor.h"

#include "ui/distribution/condition-view.h"
#include "ui/widgets/wrap-box.h"

struct _PipsumEventEditor
{
  PipsumPane parent_instance;

  GtkWidget *line_a;
  GtkWidget *line_b;
  GtkWidget *row_b;
  GtkWidget *add_b;
  PipsumNotice *notice;
  /* Each is made when first needed, and then kept, since the pointer may be on it. */
  PipsumConditionView *views[PIPSUM_N_LETTERS][PIPSUM_MAX_CONDITIONS];

  PipsumDistributionModel *model;
  const PipsumDistributionState *state;
};

G_DEFINE_FINAL_TYPE (PipsumEventEditor, pipsum_event_editor, PIPSUM_TYPE_PANE)

static void
show_event (PipsumEventEditor *self, PipsumLetter letter, GtkWidget *line)
{
  g_autoptr (GArray) clauses = pipsum_event_list_clauses (self->state->events[letter]);
  PipsumConditionView **views = self->views[letter];

  for (guint i = 0; i < PIPSUM_MAX_CONDITIONS; i++)
    {
      if (i < clauses->len && views[i] == NULL)
        {
          views[i] = pipsum_condition_view_new (self->model, letter, self->notice);
          gtk_widget_insert_after (GTK_WIDGET (views[i]), line,
                                   i > 0 ? GTK_WIDGET (views[i - 1]) : NULL);
        }
      if (i < clauses->len)
        pipsum_condition_view_show (views[i], &g_array_index (clauses, PipsumClause, i));
      if (views[i] != NULL)
        gtk_widget_set_visible (GTK_WIDGET (views[i]), i < clauses->len);
    }
}

static void
follow_model (PipsumEventEditor *self)
{
  const gboolean has_b = self->state->events[PIPSUM_B] != NULL;

  if (!self->state->edit_events)
    return;
  pipsum_notice_show (self->notice, NULL);
  show_event (self, PIPSUM_A, self->line_a);
  if (has_b)
    show_event (self, PIPSUM_B, self->line_b);
  gtk_widget_set_visible (self->row_b, has_b);
  gtk_widget_set_visible (self->add_b, !has_b);
}

static void
on_add_b (PipsumEventEditor *self)
{
  g_autoptr (PipsumEvent) event = pipsum_event_suggest (pipsum_lineup_get (self->state->lineup, 0));

  pipsum_distribution_model_set_event (self->model, PIPSUM_B, event);
  gtk_widget_child_focus (self->line_b, GTK_DIR_TAB_FORWARD);
}

static void
on_remove_b (PipsumEventEditor *self)
{
  pipsum_distribution_model_set_event (self->model, PIPSUM_B, NULL);
  gtk_widget_grab_focus (self->add_b);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumEventEditor *self = PIPSUM_EVENT_EDITOR (pane);

  self->model = pipsum_workspace_get_distribution (workspace);
  self->state = pipsum_distribution_model_get_state (self->model);
  pipsum_follow (self, self->model, "selection-changed notify::edit-events",
                 G_CALLBACK (follow_model));
}

static void
pipsum_event_editor_class_init (PipsumEventEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/event-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumEventEditor, line_a);
  gtk_widget_class_bind_template_child (widget_class, PipsumEventEditor, line_b);
  gtk_widget_class_bind_template_child (widget_class, PipsumEventEditor, row_b);
  gtk_widget_class_bind_template_child (widget_class, PipsumEventEditor, add_b);
  gtk_widget_class_bind_template_child (widget_class, PipsumEventEditor, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_add_b);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_b);
}

static void
pipsum_event_editor_init (PipsumEventEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
