#include "ui/export/pictures.h"

#include <glib/gi18n.h>

#include "paint/handout.h"
#include "paint/render.h"
#include "ui/widgets/notice.h"

static gboolean
write_picture (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
               GError **error)
{
  PipsumImageFormat format = PIPSUM_IMAGE_PNG;
  g_autoptr (GBytes) bytes = NULL;

  if (choices->path != NULL)
    pipsum_image_format_from_path (choices->path, &format);
  bytes = pipsum_render_picture (content, format, error);
  return bytes != NULL && pipsum_progress_check (choices->progress, error)
         && pipsum_write_bytes (output, bytes, error);
}

PipsumExport *
pipsum_export_new_picture (PipsumPicture *picture)
{
  static const PipsumFileType file_types[] = { { "png", N_ ("PNG image") },
                                               { "svg", N_ ("SVG image") },
                                               { "pdf", N_ ("PDF document") },
                                               { NULL } };
  static const PipsumExportType type = { PIPSUM_EXPORT_IMAGE, N_ ("Export Picture"), file_types,
                                         write_picture, (GDestroyNotify) pipsum_picture_free };

  return pipsum_export_new (&type, picture, picture->subject);
}

static gboolean
write_handout (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
               GError **error)
{
  g_autoptr (GBytes) bytes = pipsum_render_handout (content, choices->option, error);

  return bytes != NULL && pipsum_progress_check (choices->progress, error)
         && pipsum_write_bytes (output, bytes, error);
}

PipsumExport *
pipsum_export_new_handout (const PipsumDistribution *distribution, PipsumRange selection)
{
  static const PipsumFileType file_types[] = { { "pdf", N_ ("PDF document") }, { NULL } };
  static const PipsumExportType type = { PIPSUM_EXPORT_IMAGE, N_ ("Save Handout"), file_types,
                                         write_handout, (GDestroyNotify) pipsum_handout_free };
  g_autofree char *name = g_strconcat (
      "handout-", pipsum_roll_get_name (pipsum_distribution_get_roll (distribution)), NULL);
  PipsumExport *export =
      pipsum_export_new (&type, pipsum_handout_new (distribution, selection), name);

  export->option = _ ("US Letter paper, not A4");
  export->option_ticked = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);
  return export;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page,
              const PipsumHandout *handout)
{
  pipsum_handout_paint (handout, page, gtk_print_context_get_cairo_context (context),
                        gtk_print_context_get_width (context),
                        gtk_print_context_get_height (context));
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
pipsum_print_handout (GtkWidget *widget, PipsumExport *export)
{
  PipsumHandout *handout = export->content;
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", pipsum_handout_get_title (handout),
                    "n-pages", PIPSUM_HANDOUT_PAGES, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                    "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "pipsum-handout", export,
                          (GDestroyNotify) pipsum_export_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), handout);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), widget, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (widget)), NULL);
}
