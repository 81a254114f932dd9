#include "ui/closing.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* The window holds the question under this key until it is answered. */
#define QUESTION_KEY "pipsum-closing-question"

static void
on_response (GtkWindow *window, const char *response, GtkWindow *dialog)
{
  /* libadwaita would still touch the window after it has gone. */
  gtk_window_set_transient_for (dialog, NULL);
  g_object_set_data (G_OBJECT (window), QUESTION_KEY, NULL);
  if (g_str_equal (response, "quit"))
    gtk_window_destroy (window);
  else if (g_str_equal (response, "retry"))
    gtk_window_close (window);
}

void
pipsum_closing_ask (GtkWindow *window, const char *reason)
{
  AdwMessageDialog *dialog = g_object_get_data (G_OBJECT (window), QUESTION_KEY);

  if (dialog == NULL)
    {
      dialog =
          ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Quit and Lose Rolls?"), NULL));
      adw_message_dialog_add_responses (dialog, "cancel", _ ("Cancel"), "retry", _ ("Try Again"),
                                        "quit", _ ("Quit Anyway"), NULL);
      adw_message_dialog_set_response_appearance (dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
      adw_message_dialog_set_default_response (dialog, "cancel");
      g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), window,
                               G_CONNECT_SWAPPED);
      g_object_set_data (G_OBJECT (window), QUESTION_KEY, dialog);
    }
  adw_message_dialog_format_body (dialog, "%s\n\n%s", reason,
                                  _ ("To save them somewhere else, cancel and use Export CSV."));
  gtk_window_present (GTK_WINDOW (dialog));
}
