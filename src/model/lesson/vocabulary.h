/* The names that a step of a lesson can use, and their values as text. */

#pragma once

#include "model/workspace.h"

/* In the order in which they are written. The names are static. */
GPtrArray *pipsum_vocabulary_list_names (PipsumWorkspace *workspace);
/* What a step has before it names anything: @before, or NULL for the first step, without the values
 * that hold for one step only. The table owns its texts. */
GHashTable *pipsum_vocabulary_inherit (PipsumWorkspace *workspace, GHashTable *before);

/* For a value of a setup. Floating, or NULL if it is not one that @spec takes. */
GVariant *pipsum_vocabulary_parse (GParamSpec *spec, const char *text, GError **error);
char *pipsum_vocabulary_dup_text (GVariant *value);
/* Its place among @choices, which end with NULL; or −1, with an error that lists them. */
int pipsum_vocabulary_choose (const char *text, const char *const *choices, GError **error);
