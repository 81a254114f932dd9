#include "files/install.h"
#include "ui/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (PipsumApplication) application = NULL;

  pipsum_install_init_locale ();
  application = pipsum_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
