/* Waiting for the work that a change of the models sets off. */

#pragma once

#include "model/workspace.h"

void settle (void);
/* Applies the setup that @text spells, and settles. */
void settle_on (PipsumWorkspace *workspace, const char *text);
