/* A setup is what it takes to show the same thing again: a dictionary (a{sv}) of "rolls", a list of
 * names, and of switches, numbers and choices in the words of the window's actions. Each value is
 * the property of that name of one of the workspace's models. */

#pragma once

#include "model/workspace.h"

/* The properties that a setup has beside "rolls", and that of one name or NULL. */
GPtrArray *pipsum_setup_list_specs (PipsumWorkspace *workspace);
GParamSpec *pipsum_setup_find_spec (PipsumWorkspace *workspace, const char *name);
/* The value of such a property as a setup has it, which for an enum is its nick. Floating. */
GVariant *pipsum_setup_new_value (const GValue *held);

/* With every value. */
GVariant *pipsum_setup_take (PipsumWorkspace *workspace);

/* As one change, after which the workspace is "settled" once. A value that is missing, of the wrong
 * type or unknown changes nothing. Entered rolls and their Undo stay as they are. */
void pipsum_setup_apply (GVariant *setup, PipsumWorkspace *workspace);

/* Applies the setup that @settings hold, a key for each value but the player's "step", "speed" and
 * "racing", and keeps it up to date there. A lesson changes nothing in them. */
void pipsum_setup_remember (PipsumWorkspace *workspace, GSettings *settings);
