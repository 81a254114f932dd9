/* The "?" that stands in for a hidden answer, and reveals it when it is clicked or given Enter. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/number-list.h"

/* The action through which these reach the model. */
void pipsum_cover_add_action (GActionMap *window, PipsumAnswers *answers);
void pipsum_reveal (GtkWidget *widget, PipsumSecret secret);

/* A button. */
GtkWidget *pipsum_cover_new (PipsumSecret secret);

/* Shows @text, or a button in the place of @label, whose parent must lay out any child that it
 * is given. With no @text, neither is shown. */
void pipsum_cover_label (GtkLabel *label, const char *text, const PipsumSecrets *secrets,
                         PipsumSecret secret);

/* For a widget that paints its own "?". While @secret is hidden, all that it does is reveal it. */
void pipsum_cover_drawing (GtkWidget *drawing, const PipsumSecrets *secrets, PipsumSecret secret);

/* Called once, for a list whose cells may read PIPSUM_HIDDEN. */
typedef void (*PipsumRevealRowFunc) (PipsumNumberList *list, guint row);
void pipsum_cover_rows (PipsumNumberList *list, PipsumRevealRowFunc reveal);

extern const PipsumKey pipsum_cover_keys[];
