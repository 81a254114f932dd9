/* Mends what GTK 4.8 tells a screen reader about any widget. */

#pragma once

/* From now on no widget goes by the name of its type, nor any button by that of its icon's. A
 * drop-down tells its choice, and a dialog where its focus starts. */
void pipsum_accessibility_mend (void);
