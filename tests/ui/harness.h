/* Drives the real window inside the test's own process, under build-aux/with-display. */

#pragma once

#include "model/export.h"
#include "ui/window.h"

/* Starts GLib's test framework and the application. Call it first. */
void harness_init (int *argc, char ***argv);
/* The application alone, for a program that is not a test. */
void harness_start (void);

/* A window on screen, with settings of its own that start at their defaults. */
PipsumWindow *harness_open (void);
/* Destroys @window, and checks that it and its models are freed. */
void harness_close (PipsumWindow *window);

PipsumRolls *harness_get_rolls (PipsumWindow *window);
PipsumDistributionModel *harness_get_distribution (PipsumWindow *window);
/* What @action would export from the page on show, which must have it. */
PipsumExport *harness_take_export (PipsumWindow *window, const char *action);

/* Runs the main loop until @condition holds, and fails if it never does. */
#define harness_await(condition)                                                                   \
  for (gint64 started_ = g_get_monotonic_time (); !(condition);)                                   \
  harness_step (started_, #condition)
void harness_step (gint64 started, const char *condition);
/* Waits until the rolls are counted and a frame has shown them. */
void harness_settle (PipsumWindow *window);

/* Activates a window action; @target is a string or NULL. */
void harness_act (PipsumWindow *window, const char *action, const char *target);
/* Sets the rolls, separated by spaces, and settles. */
void harness_roll (PipsumWindow *window, const char *rolls);

/* The first widget under @root of this type, or with this id in a template. It must exist. */
gpointer harness_find (gpointer root, GType type);
gpointer harness_find_id (gpointer root, const char *id);
/* Whether a label or list cell on screen under @root contains @text. */
gboolean harness_shows (gpointer root, const char *text);
/* Replaces the text of an entry or a spin button, and enters it. */
void harness_type (gpointer editable, const char *text);
/* Moves the real pointer to (@x, @y) in @widget, has xdotool do @how there, and settles. */
void harness_point (GtkWidget *widget, double x, double y, const char *how);
char *harness_read_clipboard (PipsumWindow *window);
