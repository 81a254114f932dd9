/* Spin buttons that read whole numbers as people type them. GtkSpinButton by itself takes "1,000"
 * for 1, "abc" for its minimum and "2.5" for 3. */

#pragma once

#include "core/query/scale.h"
#include "ui/widgets/notice.h"

/* Text that is not a whole number in range keeps the old value, and @notice says why. When the
 * user changes the value, @changed is called with @owner and the button. */
void pipsum_spin_set_up (GtkSpinButton *spin, PipsumNotice *notice, GCallback changed,
                         gpointer owner);
/* Takes in a number that is being typed into one, in the window of @widget. FALSE if it is refused.
 */
gboolean pipsum_spin_enter_focused (GtkWidget *widget);

gint64 pipsum_spin_get (GtkSpinButton *spin);
/* Its whole values stand for scores on @scale from the next pipsum_spin_set() on. A number that is
 * typed between two of them is taken @upward, or else downward. */
void pipsum_spin_set_scale (GtkSpinButton *spin, PipsumScale scale, gboolean upward);
/* Sets the range and the value, and widens the button to hold the value. */
void pipsum_spin_set (GtkSpinButton *spin, gint64 value, gint64 min, gint64 max);
