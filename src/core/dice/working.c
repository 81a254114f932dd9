#include "core/dice/roll-private.h"

#include "core/number/readable.h"

static void add_roll (GStrvBuilder *words, const PipsumRoll *roll, const gint64 *faces);

static void
add_number (GStrvBuilder *words, gint64 number, gboolean follows_sign)
{
  g_autofree char *digits = pipsum_readable_sum (number);
  g_autofree char *word = g_strdup_printf (number < 0 && follows_sign ? "(%s)" : "%s", digits);

  g_strv_builder_add (words, word);
}

/* A count and a range are not a row of numbers put together, so an arrow leads to their values. */
static void
add_dice (GStrvBuilder *words, const PipsumTerm *term, const gint64 *faces)
{
  g_strv_builder_add (words, "");
  if (term->dice.pool == PIPSUM_POOL_RANGE)
    {
      const PipsumRange ends = pipsum_dice_find_kept (&term->dice, faces);

      g_strv_builder_add (words, "→");
      add_number (words, ends.to, FALSE);
      g_strv_builder_add (words, "−");
      add_number (words, ends.from, TRUE);
    }
  else if (term->dice.pool == PIPSUM_POOL_COUNT)
    {
      g_strv_builder_add (words, "→");
      add_number (words, pipsum_term_score (term, faces), FALSE);
    }
}

static gboolean
has_arrow (const PipsumTerm *term)
{
  return term->dice.pool == PIPSUM_POOL_RANGE || term->dice.pool == PIPSUM_POOL_COUNT;
}

static void
add_factor (GStrvBuilder *words, const PipsumRoll *roll, const gint64 *faces)
{
  const PipsumTerm *term = pipsum_roll_get_only_term (roll);
  const gboolean bare = term != NULL && !has_arrow (term) && !pipsum_dice_explode (&term->dice)
                        && (term->dice.count <= 1 || term->dice.pool == PIPSUM_POOL_PRODUCT);

  if (!bare)
    g_strv_builder_add (words, "(");
  add_roll (words, roll, faces);
  if (!bare)
    g_strv_builder_add (words, ")");
}

static void
add_operation (GStrvBuilder *words, const PipsumTerm *term, const gint64 *faces)
{
  static const struct
  {
    const char *before, *between, *after;
    gboolean has_factors;
  } forms[] = {
    [PIPSUM_OPERATION_MULTIPLY] = { NULL, "×", NULL, TRUE },
    [PIPSUM_OPERATION_FLOOR] = { "⌊", "÷", "⌋", TRUE },
    [PIPSUM_OPERATION_CEIL] = { "⌈", "÷", "⌉", TRUE },
    [PIPSUM_OPERATION_MAX] = { "max(", ",", ")" },
    [PIPSUM_OPERATION_MIN] = { "min(", ",", ")" },
    [PIPSUM_OPERATION_ABS] = { "|", NULL, "|" },
    [PIPSUM_OPERATION_BRACKET] = { "(", NULL, ")" },
  };
  const guint form = term->operation;
  void (*const add_operand) (GStrvBuilder *, const PipsumRoll *, const gint64 *) =
      forms[form].has_factors ? add_factor : add_roll;

  if (forms[form].before != NULL)
    g_strv_builder_add (words, forms[form].before);
  add_operand (words, term->left, faces);
  if (forms[form].between != NULL)
    {
      g_strv_builder_add (words, forms[form].between);
      add_operand (words, term->right, faces + term->left->n_dice);
    }
  if (forms[form].after != NULL)
    g_strv_builder_add (words, forms[form].after);
}

static void
add_roll (GStrvBuilder *words, const PipsumRoll *roll, const gint64 *faces)
{
  for (const PipsumTerm *term = roll->terms; term < roll->terms + roll->n_terms; term++)
    {
      const gboolean bracketed = has_arrow (term)
                                     ? term != pipsum_roll_get_only_term (roll)
                                     : term->sign < 0 && pipsum_dice_explode (&term->dice);

      if (term->sign < 0 || term > roll->terms)
        g_strv_builder_add (words, term->sign < 0 ? "−" : "+");
      if (bracketed)
        g_strv_builder_add (words, "(");
      if (term->left != NULL)
        add_operation (words, term, faces);
      else if (term->dice.count > 0)
        add_dice (words, term, faces);
      else
        add_number (words, term->modifier, FALSE);
      if (bracketed)
        g_strv_builder_add (words, ")");
      faces += term->n_dice;
    }
}

GStrv
pipsum_roll_dup_working (const PipsumRoll *self, const gint64 *faces)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const PipsumTerm *term = pipsum_roll_get_only_term (self);
  const gboolean only_counts = term != NULL && term->dice.pool == PIPSUM_POOL_COUNT;
  g_autofree char *score = pipsum_readable_sum (pipsum_roll_score (self, faces, NULL));
  g_autofree char *result = g_strconcat (only_counts ? "→ " : "= ", score, NULL);

  if (only_counts)
    g_strv_builder_add (words, "");
  else
    add_roll (words, self, faces);
  g_strv_builder_add (words, result);
  return g_strv_builder_end (words);
}
