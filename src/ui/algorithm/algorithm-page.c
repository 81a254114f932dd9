#include "ui/algorithm/algorithm-page.h"

struct _PipsumAlgorithmPage
{
  AdwBin parent_instance;
};
static void
page_bind (PipsumPage *page, PipsumModel *model)
{
}
static void
page_init (PipsumPageInterface *iface)
{
  iface->bind = page_bind;
}
G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumAlgorithmPage, pipsum_algorithm_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PIPSUM_TYPE_PAGE, page_init))
static void
pipsum_algorithm_page_class_init (PipsumAlgorithmPageClass *klass)
{
}
static void
pipsum_algorithm_page_init (PipsumAlgorithmPage *self)
{
}
