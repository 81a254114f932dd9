#include "ui/distribution/details.h"

#include <glib/gi18n.h>

#include "core/query/correction.h"
#include "core/query/label.h"
#include "paint/board.h"
#include "paint/why.h"
#include "ui/distribution/contest-panel.h"
#include "ui/distribution/statistics.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/fold-box.h"

#define WHY PIPSUM_SECRET (PIPSUM_TOPIC_WHY, 0)
#define WORKING PIPSUM_SECRET (PIPSUM_TOPIC_NORMAL, -1)

struct _PipsumDetails
{
  PipsumPane parent_instance;

  GtkWidget *tabs;
  GtkStack *stack;
  GtkButton *why_tab;
  GtkWidget *normal_tab;
  GtkWidget *contest_tab;
  GtkWidget *table_tab;
  PipsumFigureGrid *two_way;
  PipsumDrawing *drawing;
  PipsumFigureGrid *normal;
  GtkLabel *working;
  AdwBin *contest_holder;

  PipsumWorkspace *workspace;
  const PipsumDistributionState *state;
  PipsumRunner *runner;
  PipsumWhy *why;
};

G_DEFINE_FINAL_TYPE (PipsumDetails, pipsum_details, PIPSUM_TYPE_PANE)

typedef struct
{
  PipsumSelection *selection;
  guint barred;
  PipsumDistribution *known;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  pipsum_runner_discard (question->selection, (GDestroyNotify) pipsum_selection_unref);
  pipsum_runner_discard (question->known, (GDestroyNotify) pipsum_distribution_unref);
  g_free (question);
}

static gpointer
answer (gpointer input, PipsumProgress *progress, GError **error)
{
  const Question *question = input;

  return pipsum_why_new_for_selection (question->selection, question->barred, question->known,
                                       progress, error);
}

static void
show_why (PipsumDetails *self)
{
  const gboolean hidden = pipsum_secrets_hide (self->state->secrets, WHY);
  g_autofree char *description = NULL;

  if (self->why != NULL)
    {
      self->why->hidden = hidden;
      description = pipsum_why_describe (self->why);
    }
  pipsum_drawing_describe (self->drawing, description != NULL ? description : "");
  pipsum_cover_drawing (GTK_WIDGET (self->drawing), self->state->secrets, WHY);
  gtk_widget_set_focusable (GTK_WIDGET (self->drawing), hidden);
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

static void
set_why (PipsumDetails *self, PipsumWhy *why)
{
  const gboolean same_height =
      why != NULL && why->parts != NULL && self->why != NULL && self->why->parts != NULL
      && why->parts->len == self->why->parts->len && why->n_left_out == self->why->n_left_out;

  pipsum_runner_discard (self->why, (GDestroyNotify) pipsum_why_free);
  self->why = why;
  show_why (self);
  if (!same_height)
    gtk_widget_queue_resize (GTK_WIDGET (self->drawing));
}

static void
on_answered (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  set_why (owner, result);
}

/* What Outcomes shows is not repeated. */
static guint
find_barred (const PipsumDistributionState *state)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (pipsum_lineup_get (state->lineup, 0));

  if (!state->outcomes)
    return 0;
  return 1 << (pipsum_board_exists (roll) ? PIPSUM_WHY_GRID : PIPSUM_WHY_COMBINATIONS);
}

static void
explain (PipsumDetails *self)
{
  static const PipsumJobType job = { answer, on_answered, question_free,
                                     (GDestroyNotify) pipsum_why_free };
  const PipsumDistribution *first = pipsum_lineup_get (self->state->lineup, 0);
  const PipsumDistribution *known = NULL;
  Question *question;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->drawing)) || !self->state->answered)
    {
      pipsum_runner_abandon (self->runner);
      set_why (self, NULL);
      return;
    }

  /* After a step up in the number of dice, the last roll is the one with a die fewer. */
  if (self->why != NULL)
    known = self->why->asked == first ? self->why->fewer : self->why->distribution;
  question = g_new (Question, 1);
  *question = (Question){ pipsum_selection_ref (self->state->selection), find_barred (self->state),
                          known != NULL ? pipsum_distribution_ref (known) : NULL };
  pipsum_runner_submit (self->runner, &job, question);
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

static double
paint_why (PipsumDetails *self, const PipsumCanvas *canvas)
{
  /* Nobody scrolls on a projector, so there it asks for no height, and fits what it is given. */
  if (canvas->height == 0 && pipsum_pane_is_presenting (self))
    return 0;
  /* The explanation of another roll must not stand beside this one's chance. */
  if (self->why == NULL
      || (canvas->height > 0 && self->why->asked != pipsum_lineup_get (self->state->lineup, 0)))
    return 0;
  return pipsum_paint_why (canvas, self->why);
}

/* Nothing is left in it without the curve: a screen reader finds a page that is not on show. */
static void
show_normal (PipsumDetails *self)
{
  const PipsumDistributionState *state = self->state;
  const gboolean wanted = state->normal_curve && state->answered;
  const PipsumRange *range = wanted ? pipsum_selection_get_range (state->selection) : NULL;
  g_autofree char *working = wanted ? pipsum_correction_dup_working (state->lineup, range) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->normal), range != NULL);
  pipsum_figure_grid_set_secrets (self->normal, state->secrets, PIPSUM_TOPIC_NORMAL, 0);
  if (range != NULL)
    pipsum_statistics_show_normal (self->normal, state->lineup, *range);
  pipsum_cover_label (self->working, working, state->secrets, WORKING);
}

static void
follow_model (PipsumDetails *self)
{
  static const char *const names[] = { "why", "normal", "contest", "table" };
  const PipsumDistributionState *state = self->state;
  const gboolean comparing = pipsum_lineup_get_size (state->lineup) > 1;
  const gboolean has_table = state->selection->b != NULL
                             && pipsum_distribution_is_exact (pipsum_lineup_get (state->lineup, 0));
  g_autofree char *name = pipsum_lineup_dup_label (state->lineup, 0, 14);
  /* Translators: a tab that explains the count for the first of several rolls, which is named. */
  g_autofree char *title = comparing ? g_strdup_printf (_ ("Why: %s"), name) : g_strdup (_ ("Why"));

  if (comparing && adw_bin_get_child (self->contest_holder) == NULL)
    adw_bin_set_child (
        self->contest_holder,
        pipsum_pane_attach (g_object_new (PIPSUM_TYPE_CONTEST_PANEL, NULL), self->workspace));
  gtk_button_set_label (self->why_tab, title);
  gtk_widget_set_visible (self->normal_tab, state->normal_curve);
  gtk_widget_set_visible (self->contest_tab, comparing);
  gtk_widget_set_visible (self->table_tab, has_table);
  gtk_widget_set_visible (GTK_WIDGET (self->two_way), has_table);
  gtk_widget_set_visible (
      self->tabs, !pipsum_pane_is_folded (self)
                      && (state->normal_curve || comparing || state->events[PIPSUM_B] != NULL));
  gtk_stack_set_visible_child_name (self->stack, names[state->details]);

  pipsum_figure_grid_set_secrets (self->two_way, state->secrets, PIPSUM_TOPIC_TWO_WAY, 0);
  if (has_table)
    pipsum_statistics_show_two_way (self->two_way, state->selection);
  show_normal (self);
  explain (self);
}

static void
on_revealed (PipsumDetails *self)
{
  show_why (self);
  gtk_widget_queue_resize (GTK_WIDGET (self->drawing));
  follow_model (self);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumDetails *self = PIPSUM_DETAILS (pane);
  PipsumDistributionModel *model = pipsum_workspace_get_distribution (workspace);

  self->state = pipsum_distribution_model_get_state (model);
  self->workspace = workspace;
  pipsum_follow (self, model, "selection-changed notify::details notify::outcomes",
                 G_CALLBACK (follow_model));
  g_signal_connect_swapped (self, "notify::presenting", G_CALLBACK (gtk_widget_queue_resize),
                            self->drawing);
  g_signal_connect (self, "notify::folded", G_CALLBACK (follow_model), NULL);
  g_signal_connect_object (model, "revealed", G_CALLBACK (on_revealed), self, G_CONNECT_SWAPPED);
}

static void
pipsum_details_dispose (GObject *object)
{
  PipsumDetails *self = PIPSUM_DETAILS (object);

  g_clear_pointer (&self->runner, pipsum_runner_close);
  g_clear_pointer (&self->why, pipsum_why_free);

  G_OBJECT_CLASS (pipsum_details_parent_class)->dispose (object);
}

static void
pipsum_details_class_init (PipsumDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->dispose = pipsum_details_dispose;

  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_FOLD_BOX);
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/distribution/details.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, tabs);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, stack);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, why_tab);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, normal_tab);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, contest_tab);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, table_tab);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, two_way);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, drawing);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, normal);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, working);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, contest_holder);
  gtk_widget_class_bind_template_callback (widget_class, paint_why);
  gtk_widget_class_bind_template_callback (widget_class, explain);
}

static void
pipsum_details_init (PipsumDetails *self)
{
  self->runner = pipsum_runner_new (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
