/*  roll    = [sign] product {(sign | "+-") product}
 *  product = factor {("*" | "×") factor}
 *  factor  = number | dice | "(" roll ")" | "abs(" roll ")"
 *          | ("max(" | "min(") roll "," roll {"," roll} ")"
 *          | ("floor(" | "ceil(") product "/" number ")" | ("product(" | "range(") dice ")" */

#include "core/dice/parser.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/number/readable.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumTerm, pipsum_term_clear)

typedef struct _Function Function;
struct _Function
{
  const char *name;
  /* Parses what stands between the brackets. */
  PipsumRoll *(*parse) (PipsumParser *parser, const Function *function);
  PipsumOperation operation;
  PipsumPool pool;
};

static PipsumRoll *parse_product (PipsumParser *parser);

static PipsumRoll *
fail_expecting (PipsumParser *parser, const char *message)
{
  pipsum_scanner_fail_expecting (&parser->scanner, message);
  return NULL;
}

static GArray *
terms_new (void)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (PipsumTerm));

  g_array_set_clear_func (terms, (GDestroyNotify) pipsum_term_clear);
  return terms;
}

/* Empties @term. */
static PipsumRoll *
roll_from_term (PipsumTerm *term)
{
  GArray *terms = g_array_append_vals (terms_new (), term, 1);

  *term = (PipsumTerm){ 0 };
  return pipsum_roll_new_take (terms);
}

static PipsumRoll *
roll_from_number (gint64 number)
{
  return roll_from_term (&(PipsumTerm){ .sign = 1, .modifier = number });
}

/* Takes @left and @right. */
static PipsumRoll *
roll_from_operation (PipsumOperation operation, PipsumRoll *left, PipsumRoll *right)
{
  return roll_from_term (
      &(PipsumTerm){ .sign = 1, .operation = operation, .left = left, .right = right });
}

/* Takes @roll, and gives it back unless its scores are too great. */
static PipsumRoll *
check_scores (PipsumParser *parser, guint start, PipsumRoll *roll)
{
  g_autofree char *limit = NULL;

  if (roll == NULL || !pipsum_size_is_too_great (roll->size))
    return roll;
  pipsum_roll_unref (roll);
  limit = pipsum_readable_integer (PIPSUM_MAX_SCORE);
  pipsum_scanner_fail (&parser->scanner, start, PIPSUM_ERROR_LIMIT,
                       _ ("A score, or any part of one, can be at most %s in size."), limit);
  return NULL;
}

gboolean
pipsum_parse_check_has_dice (PipsumScanner *scanner, guint start, const PipsumRoll *roll)
{
  return roll->n_dice > 0
         || pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                 _ ("A roll needs at least one die, as in 2d6+3."));
}

/* A number will do only where the dice would be added up. */
static PipsumRoll *
parse_dice_or_number (PipsumParser *parser, PipsumPool pool)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  const gboolean has_number = pipsum_scanner_sees_digit (scanner);
  g_auto (PipsumTerm) term = { .sign = 1, .dice.pool = pool };
  gint64 number = 1;

  if (has_number && !pipsum_scanner_take_number (scanner, &number))
    return NULL;
  if (pipsum_scanner_peek (scanner) == 'd')
    return pipsum_parse_dice (parser, start, number, &term) ? roll_from_term (&term) : NULL;
  if (pool != PIPSUM_POOL_SUM)
    return fail_expecting (parser, _ ("One set of dice goes here, as in product(3d6)."));
  if (!has_number)
    return fail_expecting (parser, _ ("Dice or a number should come here, as in 2d6+3."));
  return pipsum_parse_check_number (scanner, start, number) ? roll_from_number (number) : NULL;
}

static PipsumRoll *
parse_pool (PipsumParser *parser, const Function *function)
{
  g_autoptr (PipsumRoll) roll = parse_dice_or_number (parser, function->pool);
  const gunichar next = pipsum_scanner_peek (&parser->scanner);

  if (roll != NULL && next != ')' && next != 0)
    return fail_expecting (parser, _ ("One set of dice goes here, as in product(3d6)."));
  return g_steal_pointer (&roll);
}

static PipsumRoll *
parse_group (PipsumParser *parser, const Function *function)
{
  return pipsum_parse_sum (parser);
}

static PipsumRoll *
parse_abs (PipsumParser *parser, const Function *function)
{
  PipsumRoll *roll = pipsum_parse_sum (parser);

  return roll != NULL ? roll_from_operation (function->operation, roll, roll_from_number (0))
                      : NULL;
}

static PipsumRoll *
parse_extreme (PipsumParser *parser, const Function *function)
{
  g_autoptr (PipsumRoll) roll = pipsum_parse_sum (parser);

  if (roll == NULL)
    return NULL;
  if (pipsum_scanner_peek (&parser->scanner) != ',')
    return fail_expecting (parser,
                           _ ("Two or more rolls go here, as in max(d6,d8). For the "
                              "highest or the lowest of equal dice, write 3d6kh or 3d6kl."));
  while (pipsum_scanner_take (&parser->scanner, ","))
    {
      PipsumRoll *other = pipsum_parse_sum (parser);

      if (other == NULL)
        return NULL;
      roll = roll_from_operation (function->operation, roll, other);
    }
  return g_steal_pointer (&roll);
}

static PipsumRoll *
parse_division (PipsumParser *parser, const Function *function)
{
  PipsumScanner *scanner = &parser->scanner;
  g_autoptr (PipsumRoll) roll = parse_product (parser);
  gint64 divisor = 0;
  guint start;

  if (roll == NULL)
    return NULL;
  if (!pipsum_scanner_take (scanner, "/"))
    return fail_expecting (parser, _ ("A “/” should come here. Put a sum that is divided in "
                                      "brackets, as in floor((d6+1)/2)."));

  start = pipsum_scanner_mark (scanner);
  if (pipsum_scanner_sees_digit (scanner) && !pipsum_scanner_take_number (scanner, &divisor))
    return NULL;
  if (divisor == 0 || pipsum_scanner_peek (scanner) == 'd')
    {
      pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                           _ ("Divide by a whole number above 0, as in floor(d6/2)."));
      return NULL;
    }
  if (!pipsum_parse_check_number (scanner, start, divisor))
    return NULL;
  return roll_from_operation (function->operation, g_steal_pointer (&roll),
                              roll_from_number (divisor));
}

/* The name of @function has been taken. */
static PipsumRoll *
parse_call (PipsumParser *parser, const Function *function)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  g_autoptr (PipsumRoll) roll = NULL;

  if (!pipsum_scanner_take (scanner, "("))
    return fail_expecting (parser, _ ("An opening “(” is missing here."));
  if (++parser->nesting > PIPSUM_MAX_NESTING)
    {
      pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_LIMIT,
                           _ ("Brackets can nest at most %d deep."), PIPSUM_MAX_NESTING);
      return NULL;
    }
  roll = function->parse (parser, function);
  parser->nesting--;
  if (roll != NULL && !pipsum_scanner_take (scanner, ")"))
    return fail_expecting (parser, _ ("The closing “)” is missing here."));
  return g_steal_pointer (&roll);
}

PipsumRoll *
pipsum_parse_bracket (PipsumParser *parser)
{
  return parse_call (parser, &(const Function){ "", parse_group });
}

static PipsumRoll *
parse_factor (PipsumParser *parser)
{
  static const Function functions[] = {
    { "abs", parse_abs, PIPSUM_OPERATION_ABS },
    { "max", parse_extreme, PIPSUM_OPERATION_MAX },
    { "min", parse_extreme, PIPSUM_OPERATION_MIN },
    { "floor", parse_division, PIPSUM_OPERATION_FLOOR },
    { "ceil", parse_division, PIPSUM_OPERATION_CEIL },
    { "product", parse_pool, .pool = PIPSUM_POOL_PRODUCT },
    { "range", parse_pool, .pool = PIPSUM_POOL_RANGE },
  };

  if (pipsum_scanner_peek (&parser->scanner) == '(')
    return pipsum_parse_bracket (parser);
  if (pipsum_scanner_peek (&parser->scanner) == '-')
    return fail_expecting (parser, _ ("Put a negative part in brackets, as in d6*(-2)."));
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    if (pipsum_scanner_take (&parser->scanner, functions[i].name))
      return parse_call (parser, &functions[i]);
  return parse_dice_or_number (parser, PIPSUM_POOL_SUM);
}

/* Takes both. a*(b*c) becomes (a*b)*c, which is what its name parses to. */
static PipsumRoll *
multiply (PipsumRoll *left, PipsumRoll *right)
{
  const PipsumTerm *term = pipsum_roll_get_only_term (right);

  if (term != NULL && term->left != NULL && term->operation == PIPSUM_OPERATION_MULTIPLY)
    {
      g_autoptr (PipsumRoll) both = right;

      left = multiply (left, g_steal_pointer (&both->terms->left));
      right = g_steal_pointer (&both->terms->right);
    }
  return roll_from_operation (PIPSUM_OPERATION_MULTIPLY, left, right);
}

static PipsumRoll *
parse_product (PipsumParser *parser)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  g_autoptr (PipsumRoll) roll = check_scores (parser, start, parse_factor (parser));

  while (roll != NULL && (pipsum_scanner_take (scanner, "*") || pipsum_scanner_take (scanner, "×")))
    {
      PipsumRoll *factor = parse_factor (parser);

      if (factor == NULL)
        return NULL;
      roll = check_scores (parser, start, multiply (roll, factor));
    }
  return g_steal_pointer (&roll);
}

/* Takes @roll. Brackets stay only round a sum that is subtracted. */
static void
append_terms (GArray *terms, int sign, PipsumRoll *roll)
{
  if (sign < 0 && roll->n_terms > 1)
    roll = roll_from_operation (PIPSUM_OPERATION_BRACKET, roll, roll_from_number (0));
  /* Two minus signs would cancel, and leave brackets that are not needed. */
  else if (sign < 0 && roll->terms->left != NULL
           && roll->terms->operation == PIPSUM_OPERATION_BRACKET)
    {
      append_terms (terms, 1, g_steal_pointer (&roll->terms->left));
      pipsum_roll_unref (roll);
      return;
    }

  for (guint i = 0; i < roll->n_terms; i++)
    roll->terms[i].sign *= sign;
  g_array_append_vals (terms, roll->terms, roll->n_terms);
  roll->n_terms = 0;
  pipsum_roll_unref (roll);
}

static int
take_operator (PipsumScanner *scanner)
{
  const int sign = pipsum_parse_sign (scanner);

  return sign > 0 && pipsum_scanner_take (scanner, "-") ? -1 : sign;
}

PipsumRoll *
pipsum_parse_sum (PipsumParser *parser)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  g_autoptr (GArray) terms = terms_new ();

  for (int sign = pipsum_parse_sign (scanner) < 0 ? -1 : 1; sign != 0;
       sign = take_operator (scanner))
    {
      const guint term_start = pipsum_scanner_mark (scanner);
      PipsumRoll *product = parse_product (parser);

      if (product == NULL)
        return NULL;
      append_terms (terms, sign, product);
      if (terms->len > PIPSUM_MAX_TERMS)
        {
          pipsum_scanner_fail (scanner, term_start, PIPSUM_ERROR_LIMIT,
                               _ ("A roll can have at most %d terms."), PIPSUM_MAX_TERMS);
          return NULL;
        }
    }
  return check_scores (parser, start, pipsum_roll_new_take (g_steal_pointer (&terms)));
}
