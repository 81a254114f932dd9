#include "ui/export/handout-dialog.h"

#include <glib/gi18n.h>

#include "ui/keys.h"
#include "ui/widgets/spin.h"

struct _PipsumHandoutDialog
{
  AdwWindow parent_instance;

  GtkButton *accept;
  GtkWidget *choices;
  GtkSpinButton *rolls;
  GtkCheckButton *answers;
  GtkWidget *progress;
  PipsumNotice *notice;

  PipsumHandoutOrder *order;
  PipsumRunner *runner;
  PipsumHandoutFunc made;
  gpointer owner;
};

G_DEFINE_FINAL_TYPE (PipsumHandoutDialog, pipsum_handout_dialog, ADW_TYPE_WINDOW)

static gpointer
make (gpointer order, PipsumProgress *progress, GError **error)
{
  return pipsum_handout_order_fill (order, progress, error);
}

static void
on_made (gpointer owner, gpointer order, gpointer handout, const GError *error)
{
  g_autoptr (PipsumHandoutDialog) self = g_object_ref (owner);

  if (error != NULL)
    {
      pipsum_notice_show (self->notice, error->message);
      return;
    }
  gtk_window_destroy (GTK_WINDOW (self));
  self->made (self->owner, handout, order);
}

static void
on_accepted (PipsumHandoutDialog *self)
{
  static const PipsumJobType job = { make, on_made, (GDestroyNotify) pipsum_handout_order_unref,
                                     (GDestroyNotify) pipsum_handout_free };

  if (pipsum_runner_is_busy (self->runner) || !pipsum_spin_enter_focused (GTK_WIDGET (self)))
    return;
  self->order->choices = (PipsumHandoutChoices){ pipsum_spin_get (self->rolls),
                                                 gtk_check_button_get_active (self->answers) };
  pipsum_runner_submit (self->runner, &job, pipsum_handout_order_ref (self->order));
}

static void
on_rolls_changed (PipsumHandoutDialog *self)
{
  pipsum_notice_show (self->notice, NULL);
}

static gboolean
accept (GtkWidget *widget, int amount)
{
  on_accepted (PIPSUM_HANDOUT_DIALOG (gtk_widget_get_root (widget)));
  return TRUE;
}

static const PipsumKey keys[] = {
  { NULL, "Escape", "window.close" },
  { NULL },
};

static const PipsumKey choice_keys[] = {
  { NULL, "Return|KP_Enter", NULL, accept },
  { NULL },
};

/* Something else may hold a closed window, which must not then hear from its worker. */
static void
pipsum_handout_dialog_unrealize (GtkWidget *widget)
{
  pipsum_runner_abandon (PIPSUM_HANDOUT_DIALOG (widget)->runner);

  GTK_WIDGET_CLASS (pipsum_handout_dialog_parent_class)->unrealize (widget);
}

static void
pipsum_handout_dialog_finalize (GObject *object)
{
  PipsumHandoutDialog *self = PIPSUM_HANDOUT_DIALOG (object);

  pipsum_runner_close (self->runner);
  pipsum_handout_order_unref (self->order);

  G_OBJECT_CLASS (pipsum_handout_dialog_parent_class)->finalize (object);
}

static void
pipsum_handout_dialog_class_init (PipsumHandoutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_handout_dialog_finalize;
  widget_class->unrealize = pipsum_handout_dialog_unrealize;
  pipsum_keys_add_to_class (keys, widget_class);

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/export/handout-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumHandoutDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, PipsumHandoutDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, PipsumHandoutDialog, rolls);
  gtk_widget_class_bind_template_child (widget_class, PipsumHandoutDialog, answers);
  gtk_widget_class_bind_template_child (widget_class, PipsumHandoutDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumHandoutDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
}

static void
pipsum_handout_dialog_init (PipsumHandoutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_keys_add_to_widget (choice_keys, self->choices);
  pipsum_spin_set_up (self->rolls, self->notice, G_CALLBACK (on_rolls_changed), self);
  self->runner = pipsum_runner_new (self);
  g_object_bind_property (self->runner, "slow", self->progress, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (self->runner, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
  g_object_bind_property (self->runner, "slow", self->choices, "sensitive",
                          G_BINDING_INVERT_BOOLEAN);
}

GtkWindow *
pipsum_handout_dialog_new (GtkWindow *parent, PipsumHandoutOrder *order, PipsumHandoutFunc made,
                           gpointer owner)
{
  PipsumHandoutDialog *self =
      g_object_new (PIPSUM_TYPE_HANDOUT_DIALOG, "transient-for", parent, NULL);

  self->order = order;
  self->made = made;
  self->owner = owner;
  gtk_button_set_label (self->accept, order->printing ? _ ("Print…") : _ ("Save…"));
  pipsum_spin_set (self->rolls, order->choices.n_rolls, 0, PIPSUM_MAX_PUPIL_ROLLS);
  gtk_widget_grab_focus (GTK_WIDGET (self->rolls));
  return GTK_WINDOW (self);
}
