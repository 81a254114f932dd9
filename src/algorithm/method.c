#include "algorithm/method.h"

#include <glib/gi18n.h>

const PipsumMethod *const pipsum_methods[] = {
  &pipsum_method_backtracking, &pipsum_method_recursion, &pipsum_method_memo, &pipsum_method_table,
  &pipsum_method_two_rows,     &pipsum_method_one_array, &pipsum_method_map,  NULL,
};

const PipsumMethod *
pipsum_method_find (const char *name)
{
  const PipsumMethod *const *method = pipsum_methods;

  while (*method != NULL && g_strcmp0 ((*method)->name, name) != 0)
    method++;
  return *method;
}

const char *
pipsum_method_get_title (const PipsumMethod *self)
{
  return g_dpgettext2 (NULL, "method", self->title);
}
