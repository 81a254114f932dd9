/* Keeps X11 from taking back the selection in an entry, after which typing would add to the text
 * that it should replace. */

#pragma once

void pipsum_primary_guard (void);
