#include "ui/distribution/exact-count.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "ui/widgets/notice.h"

struct _PipsumExactCount
{
  GtkBox parent_instance;

  GtkButton *button;
  GtkSpinner *spinner;
  GtkLabel *remark;

  PipsumModel *model;
  PipsumRunner *runner;
};

G_DEFINE_FINAL_TYPE (PipsumExactCount, pipsum_exact_count, GTK_TYPE_BOX)

typedef struct
{
  PipsumDistribution *distribution;
  PipsumRange range;
  gboolean fraction;
} Request;

static void
request_free (gpointer data)
{
  pipsum_distribution_unref (((Request *) data)->distribution);
  g_free (data);
}

static gpointer
count (gpointer input, PipsumProgress *progress, GError **error)
{
  const Request *request = input;
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autofree char *top = NULL;
  g_autofree char *bottom = NULL;

  if (!pipsum_distribution_count_exactly (request->distribution, request->range, &ways, &outcomes,
                                          progress, error))
    return NULL;
  top = pipsum_integer_to_string (&ways);
  bottom = request->fraction ? pipsum_integer_to_string (&outcomes) : NULL;
  return g_strjoin ("/", top, bottom, NULL);
}

static void
set_state (PipsumExactCount *self, gboolean counting, const char *remark)
{
  gtk_button_set_label (self->button, counting ? _ ("Cancel") : _ ("Copy Exact Count"));
  gtk_spinner_set_spinning (self->spinner, counting);
  gtk_label_set_text (self->remark, remark);
}

static void
follow_model (PipsumExactCount *self)
{
  const PipsumDistribution *first = pipsum_model_get_first (self->model);
  const gboolean exact = pipsum_distribution_is_exact (first);
  const gboolean alone = pipsum_lineup_get_size (pipsum_model_get_lineup (self->model)) == 1;

  pipsum_runner_abandon (self->runner);
  set_state (self, FALSE, exact ? "" : _ ("Counts marked ≈ are rounded."));
  gtk_widget_set_visible (GTK_WIDGET (self),
                          alone
                              && (!exact
                                  || mpz_sizeinbase (pipsum_distribution_get_outcomes (first), 10)
                                         > PIPSUM_SHOWN_DIGITS));
}

static void
on_counted (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumExactCount *self = owner;
  g_autofree char *text = result;
  const gsize n_digits = text != NULL ? strcspn (text, "/") : 0;
  g_autofree char *digits = pipsum_readable_integer ((gint64) n_digits);
  g_autofree char *message = g_strdup_printf (
      ngettext ("Copied. The count has %s digit.", "Copied. The count has %s digits.", n_digits),
      digits);

  follow_model (self);
  if (text != NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (owner), text);
      pipsum_toast (owner, message);
    }
  else if (!g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED))
    {
      set_state (self, FALSE, error->message);
      gtk_widget_set_visible (owner, TRUE);
    }
}

void
pipsum_exact_count_copy (PipsumExactCount *self, gboolean fraction)
{
  static const PipsumJobType job = { count, on_counted, request_free, g_free };
  const Request request = { pipsum_distribution_ref (pipsum_model_get_first (self->model)),
                            pipsum_model_get_selection (self->model), fraction };

  set_state (self, TRUE, _ ("Counting"));
  if (!pipsum_distribution_is_exact (request.distribution))
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  pipsum_runner_submit (self->runner, &job, g_memdup2 (&request, sizeof request));
}

static void
on_clicked (PipsumExactCount *self)
{
  if (pipsum_runner_is_busy (self->runner))
    follow_model (self);
  else
    pipsum_exact_count_copy (self, FALSE);
}

void
pipsum_exact_count_bind (PipsumExactCount *self, PipsumModel *model)
{
  self->model = model;
  follow_model (self);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (follow_model), self,
                           G_CONNECT_SWAPPED);
}

static void
pipsum_exact_count_dispose (GObject *object)
{
  g_clear_pointer (&PIPSUM_EXACT_COUNT (object)->runner, pipsum_runner_close);

  G_OBJECT_CLASS (pipsum_exact_count_parent_class)->dispose (object);
}

static void
pipsum_exact_count_class_init (PipsumExactCountClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_exact_count_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/exact-count.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumExactCount, button);
  gtk_widget_class_bind_template_child (widget_class, PipsumExactCount, spinner);
  gtk_widget_class_bind_template_child (widget_class, PipsumExactCount, remark);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pipsum_exact_count_init (PipsumExactCount *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = pipsum_runner_new (self);
}
