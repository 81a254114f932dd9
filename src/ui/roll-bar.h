/* Dice, Sides, the Roll entry, and an entry for each roll that it is compared with. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

#define PIPSUM_TYPE_ROLL_BAR (pipsum_roll_bar_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRollBar, pipsum_roll_bar, PIPSUM, ROLL_BAR, GtkBox)

void pipsum_roll_bar_bind (PipsumRollBar *self, PipsumModel *model);

/* Takes in a number that has been typed but not entered. FALSE if any text here is wrong, so that
 * the model's rolls are not those that the user means. */
gboolean pipsum_roll_bar_commit (PipsumRollBar *self);
/* Leaves Dice, Sides and the way out. */
void pipsum_roll_bar_set_presenting (PipsumRollBar *self, gboolean presenting);
void pipsum_roll_bar_focus_roll (PipsumRollBar *self);
/* Adds a roll to compare with, ready to be typed over. */
void pipsum_roll_bar_add_roll (PipsumRollBar *self);
