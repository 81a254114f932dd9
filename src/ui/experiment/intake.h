/* Files and text on their way into an experiment: chosen, pasted, or dropped on the page. Each is
 * reviewed in a dialog, one after another, and cancelling one cancels those that wait. */

#pragma once

#include <gtk/gtk.h>

#include "model/experiment/experiment.h"

#define PIPSUM_TYPE_INTAKE (pipsum_intake_get_type ())
G_DECLARE_FINAL_TYPE (PipsumIntake, pipsum_intake, PIPSUM, INTAKE, GObject)

/* @page and @experiment outlive it. */
PipsumIntake *pipsum_intake_new (GtkWidget *page, PipsumExperiment *experiment);

void pipsum_intake_add_file (PipsumIntake *self, GFile *file);
void pipsum_intake_add_text (PipsumIntake *self, const char *text);
/* The files on the clipboard, or else its text. */
void pipsum_intake_paste (PipsumIntake *self);
