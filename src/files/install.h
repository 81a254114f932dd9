/* Where the running program finds its own data: in the build tree, or under whatever prefix it was
 * installed to or has since been moved to. */

#pragma once

#include <glib.h>

/* Sets the locale and binds the translations. Call it first in main(). */
void pipsum_install_init_locale (void);

/* The folder that should hold gschemas.compiled. */
char *pipsum_install_dup_schema_dir (void);
/* The folder of the built-in lessons. */
char *pipsum_install_dup_lesson_dir (void);
