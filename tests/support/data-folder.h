/* A scratch XDG_DATA_HOME, so that no test touches the user's own rolls. G_TEST_OPTION_ISOLATE_DIRS
 * would do, but that it leaks. */

#pragma once

#include <glib.h>

/* Call it first in main(). */
void data_folder_init (void);
/* Removes what Pipsum has kept there. */
void data_folder_forget_rolls (void);
/* g_test_run(), after which the folder is removed. */
int data_folder_run_tests (void);
