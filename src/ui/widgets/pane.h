/* A box that shows part of the workspace.
 *
 * Its template can bind to "presenting" and "hide-answers", which follow the workspace's both ways,
 * and can name in "focus-target" the child that takes the focus when the pane is given it.
 * "folded" is on while a lesson has put the controls away, and then any widget with the style class
 * "folds" is hidden. */

#pragma once

#include <adwaita.h>

#include "model/workspace.h"

#define PIPSUM_TYPE_PANE (pipsum_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (PipsumPane, pipsum_pane, PIPSUM, PANE, GtkBox)

struct _PipsumPaneClass
{
  GtkBoxClass parent_class;

  /* Called once, after the panes inside it. @workspace outlives the pane. */
  void (*attach) (PipsumPane *self, PipsumWorkspace *workspace);
};

/* Attaches @widget, if it is a pane, and every pane inside it. Returns @widget. */
gpointer pipsum_pane_attach (gpointer widget, PipsumWorkspace *workspace);

gboolean pipsum_pane_is_presenting (gpointer self);
gboolean pipsum_pane_is_folded (gpointer self);
/* Once it is attached. */
PipsumAnswers *pipsum_pane_get_answers (gpointer self);
const PipsumSecrets *pipsum_pane_get_secrets (gpointer self);

/* Calls @follow with @self now, and at each signal of @model in @signals, which has spaces between
 * them. */
void pipsum_follow (gpointer self, gpointer model, const char *signals, GCallback follow);

/* A handler of "toggled", for a play button. */
void pipsum_show_play_icon (GtkToggleButton *button);

/* Adds an action that has the state of a property. */
void pipsum_add_property_action (gpointer map, const char *name, gpointer object,
                                 const char *property);
/* Does nothing once @map has let its actions go, as a window does when it closes. */
void pipsum_enable_action (gpointer map, const char *name, gboolean enabled);
