#include "ui/export/copier.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "ui/widgets/notice.h"

static gpointer
provide (gpointer input, PipsumProgress *progress, GError **error)
{
  const PipsumExport *export = input;
  const PipsumSaveChoices choices = { .semicolon = pipsum_locale_has_decimal_comma (),
                                      .progress = progress };
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) png = NULL;

  if (export->type->kind != PIPSUM_EXPORT_IMAGE)
    {
      g_autofree char *text = pipsum_export_dup_text (export, &choices, error);

      return text != NULL ? gdk_content_provider_new_typed (G_TYPE_STRING, text) : NULL;
    }
  if (!export->type->write (export->content, &choices, output, error)
      || !g_output_stream_close (output, NULL, error))
    return NULL;
  png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
  texture = gdk_texture_new_from_bytes (png, error);
  return texture != NULL ? gdk_content_provider_new_typed (GDK_TYPE_TEXTURE, texture) : NULL;
}

static void
on_provided (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_autoptr (GdkContentProvider) provider = result;

  if (provider != NULL)
    {
      gdk_clipboard_set_content (gtk_widget_get_clipboard (owner), provider);
      pipsum_toast (owner,
                    pipsum_export_get_loss (input, &(PipsumSaveChoices){ 0 }) != PIPSUM_LOSS_NONE
                        ? _ ("Copied. A spreadsheet will not keep these values exact.")
                        : _ ("Copied."));
    }
  else if (!g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED))
    pipsum_toast (owner, error->message);
}

void
pipsum_copier_copy (PipsumRunner *copier, PipsumExport *export)
{
  static const PipsumJobType job = { provide, on_provided, (GDestroyNotify) pipsum_export_free,
                                     g_object_unref };

  pipsum_runner_submit (copier, &job, export);
}

static void
on_slow (PipsumRunner *copier, GParamSpec *pspec, GtkWidget *widget)
{
  AdwToast *toast;

  if (!pipsum_runner_is_busy (copier))
    return;
  toast = pipsum_toast_with_button (widget, _ ("Copying…"), _ ("Cancel"));
  adw_toast_set_timeout (toast, 0);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (pipsum_runner_cancel), copier,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (copier, "notify::busy", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
}

PipsumRunner *
pipsum_copier_new (GtkWidget *widget)
{
  PipsumRunner *copier = pipsum_runner_new (widget);

  g_signal_connect_object (copier, "notify::slow", G_CALLBACK (on_slow), widget, G_CONNECT_DEFAULT);
  return copier;
}
