#include "ui/experiment/import-dialog.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "ui/experiment/record-preview.h"
#include "ui/widgets/notice.h"

#define NAME_CHARACTERS 40
#define MOST_COLUMN_NAMES 1000

struct _PipsumImportDialog
{
  AdwWindow parent_instance;

  GtkButton *add;
  GtkLabel *name;
  GtkProgressBar *progress;
  GtkLabel *encoding;
  PipsumNotice *notice;
  GtkLabel *summary;
  GtkScrolledWindow *choices;
  GtkScrolledWindow *preview;
  GtkDropDown *layout; /* in the order of PipsumLayout */
  GtkDropDown *column;
  GtkStringList *column_names;
  GtkCheckButton *mark_simulated;

  PipsumExperiment *experiment;
  PipsumRunner *runner;
  PipsumRecord *record;
  PipsumRoll *roll; /* that the record was read for */
  GPtrArray *readings;
  const PipsumReading *chosen;
};

G_DEFINE_FINAL_TYPE (PipsumImportDialog, pipsum_import_dialog, ADW_TYPE_WINDOW)

static char *
describe (const PipsumImportDialog *self, const PipsumReading *reading)
{
  const gulong n_rolls = pipsum_tally_get_n_rolls (reading->tally);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);
  g_autofree char *roll = pipsum_readable_name (pipsum_roll_get_name (self->roll), NAME_CHARACTERS);
  g_autofree char *count = g_strdup_printf (
      /* Translators: a number, and a roll such as 2d6. */
      ngettext ("That makes %1$s roll of %2$s.", "That makes %1$s rolls of %2$s.", n_rolls), number,
      roll);

  return g_strjoin (" ", reading->description, count, NULL);
}

static char *
dup_add_label (const PipsumReading *reading)
{
  const gulong n_rolls = pipsum_tally_get_n_rolls (reading->tally);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);

  return g_strdup_printf (ngettext ("Add %s Roll", "Add %s Rolls", n_rolls), number);
}

/* @reading may be NULL. */
static void
choose (PipsumImportDialog *self, const PipsumReading *reading)
{
  g_autofree char *label = reading != NULL ? dup_add_label (reading) : g_strdup (_ ("Add Rolls"));

  self->chosen = reading;
  gtk_button_set_label (self->add, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add), reading != NULL);
  if (self->record != NULL)
    gtk_scrolled_window_set_child (self->preview,
                                   pipsum_record_preview_new (self->record, reading));
}

static void
on_choice_toggled (PipsumImportDialog *self, GtkWidget *button)
{
  guint index = 0;

  if (!gtk_check_button_get_active (GTK_CHECK_BUTTON (button)))
    return;
  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  choose (self, self->readings->pdata[index]);
}

/* None starts out chosen: a guess would be taken for the answer. */
static void
offer_choices (PipsumImportDialog *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < self->readings->len; i++)
    {
      g_autofree char *text = describe (self, self->readings->pdata[i]);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-start", 6, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "group",
                                        gtk_widget_get_first_child (box), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_choice_toggled), self);
      gtk_box_append (GTK_BOX (box), button);
    }
  gtk_scrolled_window_set_child (self->choices, box);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), TRUE);
  gtk_label_set_text (self->summary, _ ("This can be read in more than one way. Which is right?"));
}

static void
start_waiting (PipsumImportDialog *self)
{
  choose (self, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), FALSE);
  gtk_scrolled_window_set_child (self->choices, NULL);
  g_clear_pointer (&self->readings, g_ptr_array_unref);
  pipsum_notice_show (self->notice, NULL);
  gtk_label_set_text (self->summary, _ ("Reading…"));
}

static void
refuse (PipsumImportDialog *self, const GError *error)
{
  pipsum_notice_show (self->notice, error->message);
  gtk_label_set_text (self->summary, _ ("Nothing has been added."));
}

typedef struct
{
  PipsumRecord *record;
  PipsumDistribution *distribution;
  PipsumLayout layout;
  int column;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  pipsum_record_unref (question->record);
  pipsum_distribution_unref (question->distribution);
  g_free (question);
}

static gpointer
answer (gpointer input, PipsumProgress *progress, GError **error)
{
  const Question *question = input;

  return pipsum_record_read (question->record, question->distribution, question->layout,
                             question->column, progress, error);
}

static void
on_answered (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumImportDialog *self = owner;
  const Question *question = input;
  g_autofree char *summary = NULL;

  self->readings = result;
  if (result == NULL)
    refuse (self, error);
  else if (self->readings->len > 1)
    offer_choices (self);
  else
    {
      summary = describe (self, self->readings->pdata[0]);
      gtk_label_set_text (self->summary, summary);
      choose (self, self->readings->pdata[0]);
      if (question->layout == PIPSUM_LAYOUT_ANY && question->column == PIPSUM_ANY_COLUMN)
        gtk_widget_grab_focus (GTK_WIDGET (self->add));
    }
}

static void
read_record (PipsumImportDialog *self)
{
  static const PipsumJobType job = { answer, on_answered, question_free,
                                     (GDestroyNotify) g_ptr_array_unref };
  Question question;

  if (self->record == NULL)
    return;
  question = (Question){
    pipsum_record_ref (self->record),
    pipsum_distribution_ref (pipsum_experiment_get_results (self->experiment)->distribution),
    (PipsumLayout) gtk_drop_down_get_selected (self->layout),
    (int) gtk_drop_down_get_selected (self->column) - 1,
  };
  g_clear_pointer (&self->roll, pipsum_roll_unref);
  self->roll = pipsum_roll_ref (pipsum_distribution_get_roll (question.distribution));
  start_waiting (self);
  pipsum_runner_submit (self->runner, &job, g_memdup2 (&question, sizeof question));
}

/* The roll can change under a modal dialog: one that was slow to count, or one from a new launch.
 */
static void
on_experiment_changed (PipsumImportDialog *self)
{
  if (self->roll != NULL
      && !pipsum_roll_equal (self->roll,
                             pipsum_experiment_get_logbook (self->experiment)->entries->roll))
    read_record (self);
}

static gpointer
load (gpointer origin, PipsumProgress *progress, GError **error)
{
  return G_IS_FILE (origin) ? pipsum_record_load (origin, progress, error)
                            : pipsum_record_load_stream (origin, progress, error);
}

static void
on_loaded (gpointer owner, gpointer origin, gpointer record, const GError *error)
{
  PipsumImportDialog *self = owner;

  if (record == NULL)
    {
      refuse (self, error);
      return;
    }
  for (guint i = 0; i < MIN (pipsum_record_get_n_columns (record), MOST_COLUMN_NAMES); i++)
    {
      g_autofree char *name = pipsum_record_dup_column_name (record, i);

      gtk_string_list_take (self->column_names, pipsum_readable_name (name, NAME_CHARACTERS));
    }
  if (G_IS_FILE (origin))
    gtk_label_set_text (self->encoding, pipsum_record_get_encoding (record));
  gtk_widget_set_visible (GTK_WIDGET (self->preview), TRUE);
  self->record = record;
  read_record (self);
}

static void
add_rolls (PipsumImportDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (self->chosen == NULL)
    return;
  if (pipsum_experiment_add (self->experiment, self->chosen->tally,
                             gtk_check_button_get_active (self->mark_simulated), &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    refuse (self, error);
}

static void
pipsum_import_dialog_dispose (GObject *object)
{
  PipsumImportDialog *self = PIPSUM_IMPORT_DIALOG (object);

  g_clear_pointer (&self->runner, pipsum_runner_close);
  pipsum_runner_discard (g_steal_pointer (&self->record), (GDestroyNotify) pipsum_record_unref);
  g_clear_pointer (&self->roll, pipsum_roll_unref);
  g_clear_pointer (&self->readings, g_ptr_array_unref);

  G_OBJECT_CLASS (pipsum_import_dialog_parent_class)->dispose (object);
}

/* Something else may hold a closed window, which must not then hear from its worker. */
static void
pipsum_import_dialog_unrealize (GtkWidget *widget)
{
  PipsumImportDialog *self = PIPSUM_IMPORT_DIALOG (widget);

  g_clear_pointer (&self->runner, pipsum_runner_close);
  g_clear_pointer (&self->roll, pipsum_roll_unref);

  GTK_WIDGET_CLASS (pipsum_import_dialog_parent_class)->unrealize (widget);
}

static void
pipsum_import_dialog_class_init (PipsumImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_import_dialog_dispose;
  widget_class->unrealize = pipsum_import_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, add);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, layout);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, column);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, column_names);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, mark_simulated);
  gtk_widget_class_bind_template_callback (widget_class, add_rolls);
  gtk_widget_class_bind_template_callback (widget_class, read_record);
}

static void
pipsum_import_dialog_init (PipsumImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = pipsum_runner_new (self);
  g_object_bind_property (self->runner, "slow", self->progress, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (self->runner, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
}

GtkWindow *
pipsum_import_dialog_new (GtkWindow *parent, PipsumExperiment *experiment, GObject *origin)
{
  static const PipsumJobType job = { load, on_loaded, g_object_unref,
                                     (GDestroyNotify) pipsum_record_unref };
  PipsumImportDialog *self =
      g_object_new (PIPSUM_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  g_autofree char *file = G_IS_FILE (origin) ? g_file_get_basename (G_FILE (origin)) : NULL;
  g_autofree char *name = file != NULL ? g_filename_display_name (file) : NULL;

  self->experiment = experiment;
  gtk_label_set_text (self->name, name != NULL ? name : _ ("Pasted text"));
  /* Export names a file so, and the counts in it do not say where they came from. */
  gtk_check_button_set_active (self->mark_simulated,
                               name != NULL && g_str_has_prefix (name, "pipsum-simulated-"));
  g_signal_connect_object (experiment, "changed", G_CALLBACK (on_experiment_changed), self,
                           G_CONNECT_SWAPPED);
  start_waiting (self);
  pipsum_runner_submit (self->runner, &job, g_object_ref (origin));
  return GTK_WINDOW (self);
}
