#include "support/settle.h"

#include "model/setup.h"

void
settle (void)
{
  while (!pipsum_runners_are_idle ())
    g_main_context_iteration (NULL, TRUE);
}

void
settle_on (PipsumWorkspace *workspace, const char *text)
{
  g_autoptr (GVariant) setup = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);

  pipsum_setup_apply (setup, workspace);
  settle ();
}
