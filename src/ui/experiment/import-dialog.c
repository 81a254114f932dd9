#include "ui/experiment/import-dialog.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "model/experiment/experiment-groups.h"
#include "ui/experiment/import-preview.h"
#include "ui/keys.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/notice.h"

#define NAME_CHARACTERS 40

struct _PipsumImportDialog
{
  AdwWindow parent_instance;

  GtkButton *add;
  GtkWidget *skip;
  GtkWidget *choices;
  GtkDropDown *direction; /* in the order of PipsumWay */
  GtkDropDown *separator; /* in the order of PipsumSeparator */
  GtkCheckButton *mark_simulated;
  GtkCheckButton *keep_groups;
  GtkProgressBar *progress;
  PipsumImportPreview *preview;
  PipsumNotice *notice;
  GtkLabel *summary;
  GtkLabel *omissions;

  PipsumExperiment *experiment;
  PipsumImport *import; /* NULL once it has closed */
  gboolean goes_on;
};

G_DEFINE_FINAL_TYPE (PipsumImportDialog, pipsum_import_dialog, ADW_TYPE_WINDOW)

/* NULL if the rolls are to come in pooled. */
static const PipsumGroups *
get_groups (PipsumImportDialog *self)
{
  return gtk_check_button_get_active (self->keep_groups)
                 && !gtk_check_button_get_active (self->mark_simulated)
             ? pipsum_import_get_groups (self->import)
             : NULL;
}

static void
tell_groups (PipsumImportDialog *self, GString *summary)
{
  const PipsumGroups *groups = get_groups (self);
  const PipsumGroups *own =
      pipsum_entries_get_open (pipsum_experiment_get_logbook (self->experiment)->entries)->groups;
  const guint n_groups = pipsum_groups_get_length (groups != NULL ? groups : own);
  g_autofree char *title = pipsum_group_dup_title (
      pipsum_groups_get (own, pipsum_experiment_get_current_group (self->experiment)));

  if (pipsum_import_is_crowded (self->import))
    g_string_append_printf (g_string_append_c (summary, ' '),
                            _ ("There are more than %d groups, so they come in pooled."),
                            PIPSUM_MAX_GROUPS);
  if (groups != NULL)
    g_string_append_printf (
        g_string_append_c (summary, ' '),
        ngettext ("They come in as %u group.", "They come in as %u groups.", n_groups), n_groups);
  else if (n_groups > 1 && !gtk_check_button_get_active (self->mark_simulated))
    /* Translators: %s is the name of a group of pupils. */
    g_string_append_printf (g_string_append_c (summary, ' '), _ ("They are added to “%s”."), title);
}

static void
show_tally (PipsumImportDialog *self, const PipsumTally *tally)
{
  const PipsumRoll *roll =
      pipsum_distribution_get_roll (pipsum_import_get_distribution (self->import));
  const gulong n_rolls = pipsum_tally_get_n_rolls (tally);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);
  g_autofree char *name = pipsum_readable_name (pipsum_roll_get_name (roll), NAME_CHARACTERS);
  g_autofree char *label =
      g_strdup_printf (ngettext ("Add %s Roll", "Add %s Rolls", n_rolls), number);
  g_autofree char *average = NULL;
  g_autoptr (GString) summary = g_string_new (NULL);
  mpq_t mean;

  mpq_init (mean);
  pipsum_tally_compute_mean (tally, mean);
  average = pipsum_readable_rational (mean, 2);
  mpq_clear (mean);
  g_string_printf (summary,
                   /* Translators: a number, a roll such as 2d6, and the mean score. */
                   ngettext ("%1$s roll of %2$s, averaging %3$s.",
                             "%1$s rolls of %2$s, averaging %3$s.", n_rolls),
                   number, name, average);
  gtk_button_set_label (self->add, label);
  tell_groups (self, summary);
  gtk_label_set_text (self->summary, summary->str);
}

static void
on_chosen (PipsumImportDialog *self, GParamSpec *pspec, GtkDropDown *menu)
{
  if (menu == self->direction)
    pipsum_import_set_direction (self->import, gtk_drop_down_get_selected (menu));
  else
    pipsum_import_set_separator (self->import, gtk_drop_down_get_selected (menu));
}

static void
show_choice (PipsumImportDialog *self, GtkDropDown *menu, guint choice)
{
  g_signal_handlers_block_by_func (menu, on_chosen, self);
  gtk_drop_down_set_selected (menu, choice);
  g_signal_handlers_unblock_by_func (menu, on_chosen, self);
}

static void
update (PipsumImportDialog *self)
{
  const PipsumReading *reading = pipsum_import_get_reading (self->import);
  const PipsumTally *tally = pipsum_import_get_tally (self->import);
  const char *trouble = pipsum_import_get_trouble (self->import);
  const gboolean first = !gtk_widget_get_sensitive (self->choices);
  g_autofree char *omissions = reading != NULL ? pipsum_reading_dup_omissions (reading) : NULL;

  gtk_widget_set_sensitive (self->choices, pipsum_import_is_loaded (self->import));
  gtk_widget_set_sensitive (GTK_WIDGET (self->add), tally != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->keep_groups),
                          pipsum_import_get_groups (self->import) != NULL
                              && !gtk_check_button_get_active (self->mark_simulated));
  gtk_label_set_text (self->omissions, omissions);
  pipsum_notice_show (self->notice, trouble);
  pipsum_announce_label (self->summary);
  pipsum_announce_label (self->omissions);
  if (reading != NULL)
    {
      show_choice (self, self->direction, reading->roles->across);
      show_choice (self, self->separator, pipsum_import_get_table (self->import)->separator);
    }
  if (tally != NULL)
    show_tally (self, tally);
  else
    {
      gtk_button_set_label (self->add, _ ("Add Rolls"));
      gtk_label_set_text (self->summary,
                          trouble != NULL ? _ ("Nothing has been added.") : _ ("Reading…"));
    }
  /* Enter must not take a guess for the answer. */
  if (first && tally != NULL && trouble == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->add));
}

/* The roll can change under a modal dialog: one that was slow to count, or one from a new launch.
 */
static void
on_experiment_changed (PipsumImportDialog *self)
{
  const PipsumDistribution *now = pipsum_experiment_get_results (self->experiment)->distribution;

  if (self->import != NULL
      && !pipsum_roll_equal (
          pipsum_distribution_get_roll (now),
          pipsum_distribution_get_roll (pipsum_import_get_distribution (self->import))))
    pipsum_import_set_distribution (self->import, now);
}

static void
go_on (PipsumImportDialog *self)
{
  self->goes_on = TRUE;
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_rolls (PipsumImportDialog *self)
{
  const PipsumTally *tally = pipsum_import_get_tally (self->import);
  const PipsumGroups *groups = get_groups (self);
  g_autoptr (GError) error = NULL;

  if (tally == NULL)
    return;
  if (groups != NULL
          ? pipsum_experiment_import_groups (self->experiment, groups, &error)
          : pipsum_experiment_add (self->experiment, tally,
                                   gtk_check_button_get_active (self->mark_simulated), &error))
    go_on (self);
  else
    pipsum_notice_show (self->notice, error->message);
}

static gboolean
quit (GtkWidget *widget, int amount)
{
  GtkApplication *application =
      gtk_window_get_application (gtk_window_get_transient_for (GTK_WINDOW (widget)));

  gtk_window_close (GTK_WINDOW (widget));
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  return TRUE;
}

static const PipsumKey keys[] = {
  { NULL, "Escape", "window.close" },
  { NULL, "<Control>q", NULL, quit },
  { NULL },
};

/* Something else may hold a closed window, which must not then hear from its worker. */
static void
pipsum_import_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&PIPSUM_IMPORT_DIALOG (widget)->import);

  GTK_WIDGET_CLASS (pipsum_import_dialog_parent_class)->unrealize (widget);
}

static void
pipsum_import_dialog_class_init (PipsumImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = pipsum_import_dialog_unrealize;
  pipsum_keys_add_to_class (keys, widget_class);

  g_type_ensure (PIPSUM_TYPE_IMPORT_PREVIEW);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, add);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, skip);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, direction);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, separator);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, mark_simulated);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, keep_groups);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportDialog, omissions);
  gtk_widget_class_bind_template_callback (widget_class, add_rolls);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pipsum_import_dialog_init (PipsumImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
pipsum_import_dialog_new (GtkWindow *parent, PipsumExperiment *experiment, GObject *origin)
{
  g_autofree char *file = G_IS_FILE (origin) ? g_file_get_basename (G_FILE (origin)) : NULL;
  g_autofree char *name = file != NULL ? g_filename_display_name (file) : NULL;
  /* Translators: %s is the name of a file. */
  g_autofree char *title =
      name != NULL ? g_strdup_printf (_ ("Import %s"), name) : g_strdup (_ ("Import Pasted Text"));
  PipsumImportDialog *self =
      g_object_new (PIPSUM_TYPE_IMPORT_DIALOG, "transient-for", parent, "title", title, NULL);
  PipsumRunner *runner;

  self->experiment = experiment;
  self->import =
      pipsum_import_new (origin, pipsum_experiment_get_results (experiment)->distribution);
  runner = pipsum_import_get_runner (self->import);
  g_object_bind_property (runner, "slow", self->progress, "visible", G_BINDING_DEFAULT);
  g_signal_connect_object (runner, "notify::fraction", G_CALLBACK (gtk_progress_bar_pulse),
                           self->progress, G_CONNECT_SWAPPED);
  /* Export names a file so, and the counts in it do not say where they came from. */
  gtk_check_button_set_active (self->mark_simulated,
                               name != NULL && g_str_has_prefix (name, "pipsum-simulated-"));
  pipsum_import_preview_follow (self->preview, self->import);
  g_signal_connect_swapped (self->import, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (experiment, "changed", G_CALLBACK (on_experiment_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WINDOW (self);
}

void
pipsum_import_dialog_set_more (PipsumImportDialog *self, gboolean more)
{
  gtk_widget_set_visible (self->skip, more);
}

gboolean
pipsum_import_dialog_goes_on (PipsumImportDialog *self)
{
  return self->goes_on;
}
