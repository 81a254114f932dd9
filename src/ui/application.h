/* `pipsum [ROLL...]`. There is one window; starting the program again hands it the new rolls. */

#pragma once

#include <adwaita.h>

#define PIPSUM_TYPE_APPLICATION (pipsum_application_get_type ())
G_DECLARE_FINAL_TYPE (PipsumApplication, pipsum_application, PIPSUM, APPLICATION, AdwApplication)

PipsumApplication *pipsum_application_new (void);
