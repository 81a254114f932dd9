/* The groups and classes of an experiment's real rolls. Each change is a step for Undo, and puts
 * real rolls on show. One that fails changes nothing. */

#pragma once

#include "model/experiment/experiment.h"

/* Those of the open class, which are the first of pipsum_experiment_get_groups(). */
guint pipsum_experiment_get_n_own_groups (PipsumExperiment *self);
/* The one of those that is typed into, and takes throws and imports. */
guint pipsum_experiment_get_current_group (PipsumExperiment *self);
/* This is no step. */
void pipsum_experiment_set_current_group (PipsumExperiment *self, guint index);

/* It is empty, and becomes the current one. */
gboolean pipsum_experiment_add_group (PipsumExperiment *self, GError **error);
/* They come after the others, or in their place if those have no rolls. */
gboolean pipsum_experiment_import_groups (PipsumExperiment *self, const PipsumGroups *groups,
                                          GError **error);
/* Of the current group. The only one is not removed. */
void pipsum_experiment_rename_group (PipsumExperiment *self, const char *name);
void pipsum_experiment_remove_group (PipsumExperiment *self);
/* Writes each group of @block over one here, from the current one on, adding groups as needed: its
 * counts for @sums, and with @named its name. */
gboolean pipsum_experiment_fill (PipsumExperiment *self, const PipsumGroups *block,
                                 PipsumRange sums, gboolean named, GError **error);

void pipsum_experiment_name_class (PipsumExperiment *self, const char *name);
/* Sets the open class aside, under @name unless that is blank, for an empty one with as many
 * groups. */
void pipsum_experiment_new_class (PipsumExperiment *self, const char *name);
/* These are for a class that is not the open one. Opening it sets all others aside. */
void pipsum_experiment_open_class (PipsumExperiment *self, guint32 id);
gboolean pipsum_experiment_pool_class (PipsumExperiment *self, guint32 id, gboolean pooled,
                                       GError **error);
void pipsum_experiment_delete_class (PipsumExperiment *self, guint32 id);
