/* What counted rolls are called on screen and on paper: in words, and in notation only where no
 * words fit. */

#pragma once

#include "core/query/lineup.h"

/* "Product of 2 dice" or "Mean of 16 dice". Notation is cut to a line's length. */
char *pipsum_distribution_dup_title (const PipsumDistribution *self);
/* For a narrow place, at most @max_chars that tell the roll at @index from the others: "4 dice" if
 * the rolls differ only in their dice, or "Product" if no other has that score. Where not even
 * the notation fits, it is "Roll 2". */
char *pipsum_lineup_dup_label (const PipsumLineup *self, guint index, guint max_chars);
