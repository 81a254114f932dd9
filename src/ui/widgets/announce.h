/* What a screen reader says without being asked, wherever the focus is.
 *
 * A widget's words wait until it is on show in the active window and has been quiet for a moment,
 * and newer words replace them. All that are due are then said in the order of the widgets. */

#pragma once

#include <gtk/gtk.h>

#include "model/play-timer.h"

/* Each line of @words is a sentence. NULL takes back what has not been said yet. */
void pipsum_announce (gpointer widget, const char *words);

/* For a widget that may have changed. @dup_words is not called until they are due, and may return
 * NULL. They are said unless they were the widget's last, and again whenever it comes back on show.
 */
typedef char *(*PipsumWordsFunc) (gpointer widget);
void pipsum_announce_news (gpointer widget, PipsumWordsFunc dup_words);
/* The same for the text of a label. */
void pipsum_announce_label (GtkLabel *label);

/* Called once. While @timer plays, @widget and all inside it keep their words for the end. */
void pipsum_announce_after_play (gpointer widget, PipsumPlayTimer *timer);
