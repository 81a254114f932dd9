#include "ui/experiment/experiment-page.h"

struct _PipsumExperimentPage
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
G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumExperimentPage, pipsum_experiment_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PIPSUM_TYPE_PAGE, page_init))
static void
pipsum_experiment_page_class_init (PipsumExperimentPageClass *klass)
{
}
static void
pipsum_experiment_page_init (PipsumExperimentPage *self)
{
}
void
pipsum_experiment_page_import (PipsumExperimentPage *self)
{
}
void
pipsum_experiment_page_open_example (PipsumExperimentPage *self, const char *id)
{
}
