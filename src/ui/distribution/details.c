#include "ui/distribution/details.h"

#include <glib/gi18n.h>

#include "paint/why.h"
#include "ui/distribution/contest-panel.h"
#include "ui/distribution/statistics.h"
#include "ui/widgets/drawing.h"

struct _PipsumDetails
{
  GtkBox parent_instance;

  GtkWidget *switcher;
  GtkStack *stack;
  GtkStackPage *why_page;
  GtkStackPage *normal_page;
  GtkStackPage *contest_page;
  PipsumDrawing *drawing;
  PipsumFigureGrid *normal;
  GtkScrolledWindow *contest_scroller;

  PipsumModel *model;
  PipsumRunner *runner;
  PipsumWhy *why;
  const char *preferred; /* interned; NULL once it has been shown */
};

G_DEFINE_FINAL_TYPE (PipsumDetails, pipsum_details, GTK_TYPE_BOX)

typedef struct
{
  PipsumDistribution *distribution;
  PipsumRange range;
  PipsumDistribution *known;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  pipsum_distribution_unref (question->distribution);
  pipsum_runner_discard (question->known, (GDestroyNotify) pipsum_distribution_unref);
  g_free (question);
}

static gpointer
answer (gpointer input, PipsumProgress *progress, GError **error)
{
  const Question *question = input;

  return pipsum_why_new (question->distribution, question->range, question->known, progress, error);
}

static void
set_why (PipsumDetails *self, PipsumWhy *why)
{
  g_autofree char *description = why != NULL ? pipsum_why_describe (why) : g_strdup ("");

  const gboolean same_height =
      why != NULL && why->parts != NULL && self->why != NULL && self->why->parts != NULL
      && why->parts->len == self->why->parts->len && why->n_left_out == self->why->n_left_out;

  pipsum_runner_discard (self->why, (GDestroyNotify) pipsum_why_free);
  self->why = why;
  pipsum_drawing_describe (self->drawing, description);
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
  if (!same_height)
    gtk_widget_queue_resize (GTK_WIDGET (self->drawing));
}

static void
on_answered (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  set_why (owner, result);
}

static void
explain (PipsumDetails *self)
{
  static const PipsumJobType job = { answer, on_answered, question_free,
                                     (GDestroyNotify) pipsum_why_free };
  const PipsumDistribution *first = pipsum_model_get_first (self->model);
  const PipsumDistribution *known = NULL;
  Question *question;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->drawing)))
    {
      pipsum_runner_abandon (self->runner);
      set_why (self, NULL);
      return;
    }

  /* After a step up in the number of dice, the last roll is the one with a die fewer. */
  if (self->why != NULL)
    known = self->why->distribution == first ? self->why->fewer : self->why->distribution;
  question = g_new (Question, 1);
  *question = (Question){ pipsum_distribution_ref (first), pipsum_model_get_selection (self->model),
                          known != NULL ? pipsum_distribution_ref (known) : NULL };
  pipsum_runner_submit (self->runner, &job, question);
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

static double
paint_why (PipsumDetails *self, const PipsumCanvas *canvas)
{
  /* The explanation of another roll must not stand beside this one's chance. */
  if (self->why == NULL
      || (canvas->height > 0 && self->why->distribution != pipsum_model_get_first (self->model)))
    return 0;
  return pipsum_paint_why (canvas, self->why);
}

/* A page that has just come to apply is what the user asked for, so it comes to the top. */
static void
offer (PipsumDetails *self, GtkStackPage *page, gboolean applies)
{
  if (applies == gtk_stack_page_get_visible (page))
    return;
  gtk_stack_page_set_visible (page, applies);
  if (applies)
    gtk_stack_set_visible_child (self->stack, gtk_stack_page_get_child (page));
}

static void
follow_model (PipsumDetails *self)
{
  const PipsumLineup *lineup = pipsum_model_get_lineup (self->model);
  const gboolean comparing = pipsum_lineup_get_size (lineup) > 1;
  const gboolean normal = pipsum_model_get_normal_curve (self->model);
  g_autofree char *name = pipsum_readable_name (pipsum_lineup_get_name (lineup, 0), 10);
  /* Translators: a tab that explains the count for the first of several rolls, which is named. */
  g_autofree char *title = comparing ? g_strdup_printf (_ ("Why: %s"), name) : g_strdup (_ ("Why"));

  if (comparing && gtk_scrolled_window_get_child (self->contest_scroller) == NULL)
    gtk_scrolled_window_set_child (self->contest_scroller,
                                   GTK_WIDGET (pipsum_contest_panel_new (self->model)));
  if (g_strcmp0 (title, gtk_stack_page_get_title (self->why_page)) != 0)
    gtk_stack_page_set_title (self->why_page, title);
  offer (self, self->normal_page, normal);
  offer (self, self->contest_page, comparing);
  gtk_widget_set_visible (self->switcher, normal || comparing);
  if (self->preferred != NULL && !pipsum_runner_is_busy (pipsum_model_get_runner (self->model)))
    gtk_stack_set_visible_child_name (self->stack, g_steal_pointer (&self->preferred));

  if (normal)
    pipsum_statistics_show_normal (self->normal, lineup, pipsum_model_get_selection (self->model));
  explain (self);
}

void
pipsum_details_bind (PipsumDetails *self, PipsumModel *model)
{
  self->model = model;
  follow_model (self);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (follow_model), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::normal-curve", G_CALLBACK (follow_model), self,
                           G_CONNECT_SWAPPED);
}

void
pipsum_details_prefer (PipsumDetails *self, const char *name)
{
  self->preferred = g_intern_string (name);
  follow_model (self);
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

  G_OBJECT_CLASS (klass)->dispose = pipsum_details_dispose;

  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/distribution/details.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, switcher);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, stack);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, why_page);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, normal_page);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, contest_page);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, drawing);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, normal);
  gtk_widget_class_bind_template_child (widget_class, PipsumDetails, contest_scroller);
  gtk_widget_class_bind_template_callback (widget_class, paint_why);
  gtk_widget_class_bind_template_callback (widget_class, explain);
}

static void
pipsum_details_init (PipsumDetails *self)
{
  self->runner = pipsum_runner_new (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
