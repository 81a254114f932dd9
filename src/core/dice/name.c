#include "core/dice/roll-private.h"

typedef struct
{
  GString *text;
  const PipsumDice *replaced;
  const PipsumTerm *replacement;
} Printer;

static void print_roll (Printer *self, const PipsumRoll *roll);

static void
print_test (GString *text, PipsumRange test)
{
  if (test.to == PIPSUM_OPEN_ABOVE)
    g_string_append_printf (text, ">=%" G_GINT64_FORMAT, test.from);
  else if (test.from == PIPSUM_OPEN_BELOW)
    g_string_append_printf (text, "<=%" G_GINT64_FORMAT, test.to);
  else
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, test.from < 0 ? "=" : "", test.from);
}

static void
print_again (GString *text, const PipsumTerm *term)
{
  static const char *const words[] = {
    [PIPSUM_AGAIN_ONCE] = "ro",
    [PIPSUM_AGAIN_UNTIL] = "rr",
    [PIPSUM_AGAIN_EXPLODE] = "!",
    [PIPSUM_AGAIN_COMPOUND] = "!!",
  };

  g_string_append (text, words[term->dice.again]);
  if (!term->explodes_top)
    print_test (text, term->dice.trigger);
  if (pipsum_dice_explode (&term->dice) && term->dice.depth != PIPSUM_USUAL_DEPTH)
    g_string_append_printf (text, "depth%u", term->dice.depth);
}

static void
print_dice (GString *text, const PipsumTerm *term)
{
  static const char *const rules[] = {
    [PIPSUM_KEEP_HIGHEST] = "kh",
    [PIPSUM_KEEP_LOWEST] = "kl",
    [PIPSUM_DROP_HIGHEST] = "dh",
    [PIPSUM_DROP_LOWEST] = "dl",
  };
  const PipsumPool pool = term->dice.pool;
  const gboolean called = pool == PIPSUM_POOL_PRODUCT || pool == PIPSUM_POOL_RANGE;

  if (called)
    g_string_append (text, pool == PIPSUM_POOL_PRODUCT ? "product(" : "range(");
  g_string_append_printf (text, "%ud%s", term->dice.count, term->die);
  if (term->dice.again != PIPSUM_AGAIN_NEVER)
    print_again (text, term);
  if (term->rule != PIPSUM_KEEP_ALL)
    g_string_append_printf (text, "%s%u", rules[term->rule], term->rule_count);
  if (pool == PIPSUM_POOL_COUNT)
    print_test (g_string_append (text, "cs"), term->dice.passing);
  if (called)
    g_string_append_c (text, ')');
}

static void
print_factor (Printer *self, const PipsumRoll *roll)
{
  const gboolean bare = pipsum_roll_get_only_term (roll) != NULL;

  g_string_append (self->text, bare ? "" : "(");
  print_roll (self, roll);
  g_string_append (self->text, bare ? "" : ")");
}

/* max(max(a,b),c) is spelt max(a,b,c). */
static void
print_arguments (Printer *self, const PipsumTerm *term)
{
  const PipsumTerm *first = pipsum_roll_get_only_term (term->left);

  if (first != NULL && first->left != NULL && first->operation == term->operation)
    print_arguments (self, first);
  else
    print_roll (self, term->left);
  g_string_append_c (self->text, ',');
  print_roll (self, term->right);
}

static void
print_operation (Printer *self, const PipsumTerm *term)
{
  static const char *const openings[] = {
    [PIPSUM_OPERATION_MULTIPLY] = "",  [PIPSUM_OPERATION_FLOOR] = "floor(",
    [PIPSUM_OPERATION_CEIL] = "ceil(", [PIPSUM_OPERATION_MAX] = "max(",
    [PIPSUM_OPERATION_MIN] = "min(",   [PIPSUM_OPERATION_ABS] = "abs(",
    [PIPSUM_OPERATION_BRACKET] = "(",
  };
  const gboolean multiplies = term->operation == PIPSUM_OPERATION_MULTIPLY;

  g_string_append (self->text, openings[term->operation]);
  switch (term->operation)
    {
    case PIPSUM_OPERATION_MAX:
    case PIPSUM_OPERATION_MIN:
      print_arguments (self, term);
      break;
    case PIPSUM_OPERATION_ABS:
    case PIPSUM_OPERATION_BRACKET:
      print_roll (self, term->left);
      break;
    default:
      print_factor (self, term->left);
      g_string_append_c (self->text, multiplies ? '*' : '/');
      print_factor (self, term->right);
    }
  g_string_append (self->text, multiplies ? "" : ")");
}

static void
print_roll (Printer *self, const PipsumRoll *roll)
{
  const gsize start = self->text->len;

  for (guint i = 0; i < roll->n_terms; i++)
    {
      const PipsumTerm *term =
          &roll->terms[i].dice == self->replaced ? self->replacement : &roll->terms[i];

      if (term == NULL)
        continue;
      if (term->sign < 0 || self->text->len > start)
        g_string_append_c (self->text, term->sign < 0 ? '-' : '+');
      if (term->left != NULL)
        print_operation (self, term);
      else if (term->dice.count > 0)
        print_dice (self->text, term);
      else
        g_string_append_printf (self->text, "%" G_GINT64_FORMAT, term->modifier);
    }
}

char *
pipsum_roll_spell (const PipsumRoll *self, const PipsumDice *dice, const PipsumTerm *replacement)
{
  Printer printer = { g_string_new (NULL), dice, replacement };

  print_roll (&printer, self);
  return g_string_free (printer.text, FALSE);
}
