#include "ui/page.h"

G_DEFINE_INTERFACE (PipsumPage, pipsum_page, GTK_TYPE_WIDGET)

static void
pipsum_page_default_init (PipsumPageInterface *iface)
{
}
