#pragma once

/* GTK makes a tooltip as wide as the same number of Latin letters, so a Chinese one would wrap
 * after every character or two. After this call, only long ones wrap. */
void pipsum_tooltips_widen (void);
