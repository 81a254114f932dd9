/* A line that says what is wrong with some input. It takes no room while nothing is. */

#pragma once

#include <adwaita.h>

#define PIPSUM_TYPE_NOTICE (pipsum_notice_get_type ())
G_DECLARE_FINAL_TYPE (PipsumNotice, pipsum_notice, PIPSUM, NOTICE, GtkBox)

/* NULL hides it. */
void pipsum_notice_show (PipsumNotice *self, const char *message);
/* For text still being typed: waits a moment, so that the page does not jump at every key. */
void pipsum_notice_show_soon (PipsumNotice *self, const char *message);

/* Shows a passing message in the window of @widget. It is plain text, and should be short. */
void pipsum_toast (GtkWidget *widget, const char *message);
/* The same with a button, and for longer. The window owns the toast. */
AdwToast *pipsum_toast_with_button (GtkWidget *widget, const char *message, const char *label);
