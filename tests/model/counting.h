/* What the tests of the models do with the rolls. */

#pragma once

#include "model/rolls.h"

/* @names has spaces between them. */
static inline gboolean
set_rolls (PipsumRolls *rolls, const char *names, GError **error)
{
  g_auto (GStrv) texts = g_strsplit (names, " ", -1);

  return pipsum_rolls_parse (rolls, (const char *const *) texts, error);
}

/* Returns the name of the first roll. */
static inline const char *
settle (PipsumRolls *rolls)
{
  while (pipsum_rolls_are_counting (rolls))
    g_main_context_iteration (NULL, TRUE);
  return pipsum_lineup_get_name (pipsum_rolls_get_lineup (rolls), 0);
}
