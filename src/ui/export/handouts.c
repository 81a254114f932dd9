#include "ui/export/handouts.h"

#include <glib/gi18n.h>

#include "handout/booklet.h"
#include "handout/worksheet.h"
#include "model/lesson/teacher.h"
#include "model/setup.h"
#include "ui/widgets/notice.h"

/* In characters. */
#define MAX_NAME 50

/* With A as the page has it, which for a range that was pointed at is not always as it was set. */
static GVariant *
take_setup (PipsumWorkspace *workspace)
{
  const PipsumDistributionState *state =
      pipsum_distribution_model_get_state (pipsum_workspace_get_distribution (workspace));
  g_autoptr (GVariant) setup = pipsum_setup_take (workspace);
  GVariantDict values;

  g_variant_dict_init (&values, setup);
  g_variant_dict_insert (
      &values, "event-a", "s",
      state->chosen || state->events[PIPSUM_B] != NULL ? state->events[PIPSUM_A]->text : "");
  return g_variant_ref_sink (g_variant_dict_end (&values));
}

static void
take_lesson (PipsumHandoutOrder *self, PipsumTeacher *teacher)
{
  self->lesson = pipsum_lesson_ref (pipsum_teacher_get_lesson (teacher));
  self->title = pipsum_teacher_dup_title (teacher);
  self->settings = g_new (PipsumStepSetting, self->lesson->n_steps);
  for (guint i = 0; i < self->lesson->n_steps; i++)
    {
      const PipsumScreen *screen = pipsum_teacher_get_screen (teacher, i);
      const PipsumTally *counts = screen->staging.counts;

      self->settings[i] = (PipsumStepSetting){ g_variant_ref (screen->setup),
                                               counts != NULL ? pipsum_tally_copy (counts) : NULL };
    }
}

PipsumHandoutOrder *
pipsum_handout_order_new (PipsumWorkspace *workspace, guint n_rolls, gboolean printing)
{
  PipsumTeacher *teacher = pipsum_workspace_get_teacher (workspace);
  const PipsumLesson *lesson = pipsum_teacher_get_lesson (teacher);
  PipsumHandoutOrder *self = g_atomic_rc_box_new (PipsumHandoutOrder);

  *self = (PipsumHandoutOrder){ { n_rolls }, printing };
  if (lesson != NULL && lesson->n_steps > 0)
    take_lesson (self, teacher);
  else
    {
      self->setup = take_setup (workspace);
      self->lineup =
          pipsum_lineup_ref (pipsum_rolls_get_lineup (pipsum_workspace_get_rolls (workspace)));
    }
  return self;
}

PipsumHandoutOrder *
pipsum_handout_order_ref (PipsumHandoutOrder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
order_clear (gpointer data)
{
  PipsumHandoutOrder *self = data;

  g_clear_pointer (&self->setup, g_variant_unref);
  g_clear_pointer (&self->lineup, pipsum_lineup_unref);
  for (guint i = 0; self->lesson != NULL && i < self->lesson->n_steps; i++)
    {
      g_variant_unref (self->settings[i].setup);
      g_clear_pointer (&self->settings[i].counts, pipsum_tally_free);
    }
  g_clear_pointer (&self->lesson, pipsum_lesson_unref);
  g_free (self->title);
  g_free (self->settings);
}

void
pipsum_handout_order_unref (PipsumHandoutOrder *self)
{
  g_atomic_rc_box_release_full (self, order_clear);
}

PipsumHandout *
pipsum_handout_order_fill (const PipsumHandoutOrder *self, PipsumProgress *progress, GError **error)
{
  if (self->lesson != NULL)
    return pipsum_handout_new_for_lesson (self->lesson, self->title, self->settings, self->choices,
                                          progress, error);
  return pipsum_handout_new_for_setup (self->setup, self->lineup, self->choices, progress, error);
}

static gboolean
write_handout (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
               GError **error)
{
  g_autoptr (GBytes) bytes = pipsum_handout_render (
      content, choices->option ? PIPSUM_PAPER_LETTER : PIPSUM_PAPER_A4, choices->progress, error);

  return bytes != NULL && pipsum_write_bytes (output, bytes, error);
}

/* The title's letters and digits, in any script, with a hyphen for whatever is between them. */
static char *
dup_file_name (const char *title)
{
  g_autoptr (GRegex) others = g_regex_new ("[^\\p{L}\\p{N}]+", 0, 0, NULL);
  g_autofree char *start = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME));
  g_autofree char *words = g_regex_replace_literal (others, start, -1, 0, "-", 0, NULL);

  return g_strdup_printf ("pipsum-handout-%s.pdf", words);
}

PipsumExport *
pipsum_export_new_handout (PipsumHandout *handout, const PipsumHandoutOrder *order)
{
  static const PipsumFileType file_types[] = { { "pdf", N_ ("PDF document") }, { NULL } };
  static const PipsumExportType type = { PIPSUM_EXPORT_IMAGE, N_ ("Save Handout"), file_types,
                                         write_handout, (GDestroyNotify) pipsum_handout_free };
  g_autofree char *subject =
      order->lineup != NULL
          ? g_strconcat ("handout-", pipsum_lineup_get_name (order->lineup, 0), NULL)
          : NULL;
  PipsumExport *export = pipsum_export_new (&type, handout, subject);

  if (subject == NULL)
    export->name = dup_file_name (handout->title);
  export->option = _ ("US Letter paper, not A4");
  export->option_ticked = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);
  return export;
}

typedef struct
{
  PipsumHandout *handout;
  PipsumBooklet *booklet; /* once the paper is known */
} Printing;

static void
printing_free (gpointer data)
{
  Printing *self = data;

  g_clear_pointer (&self->booklet, pipsum_booklet_free);
  pipsum_handout_free (self->handout);
  g_free (self);
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  g_clear_pointer (&self->booklet, pipsum_booklet_free);
  self->booklet =
      pipsum_booklet_new (self->handout, (PipsumPaper){ gtk_print_context_get_width (context),
                                                        gtk_print_context_get_height (context) });
}

/* GTK calls this whenever the window is idle, until it returns TRUE. */
static gboolean
on_paginate (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  const gboolean grew = pipsum_booklet_grow (self->booklet);

  gtk_print_operation_set_n_pages (operation, (int) pipsum_booklet_get_count (self->booklet));
  return !grew;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *self)
{
  pipsum_booklet_paint (self->booklet, page, gtk_print_context_get_cairo_context (context), NULL);
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *widget)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  message = g_strdup_printf (_ ("Could not print: %s"), error != NULL ? error->message : "");
  pipsum_toast (widget, message);
}

void
pipsum_print_handout (GtkWidget *widget, PipsumHandout *handout)
{
  Printing *self = g_new0 (Printing, 1);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", handout->title, "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  self->handout = handout;
  g_object_set_data_full (G_OBJECT (operation), "pipsum-printing", self, printing_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), self);
  g_signal_connect (operation, "paginate", G_CALLBACK (on_paginate), self);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), self);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), widget, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (widget)), NULL);
}
