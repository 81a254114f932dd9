#include "support/random-score.h"

#include <math.h>

#include "core/dice/notation.h"

#define MAX_THROWS 5000
#define MAX_SPAN 5000
#define DEEPEST 2

#define CHOOSE(source, ...)                                                                        \
  choose (source, (const char *const[]){ __VA_ARGS__ },                                            \
          sizeof ((const char *const[]){ __VA_ARGS__ }) / sizeof (char *))

static void add_roll (GString *text, GRand *source, int depth);

static const char *
choose (GRand *source, const char *const *words, gsize n_words)
{
  return words[g_rand_int (source) % n_words];
}

static gboolean
one_in (GRand *source, guint n)
{
  return g_rand_int (source) % n == 0;
}

static void
add_test (GString *text, GRand *source)
{
  g_string_append (text, CHOOSE (source, "=", ">=", "<="));
  g_string_append_printf (text, "%d", g_rand_int_range (source, -1, 5));
}

static void
add_dice (GString *text, GRand *source, int depth, gboolean may_count)
{
  const char *again = CHOOSE (source, "", "", "", "", "ro", "rr", "!", "!!");

  g_string_append (text, CHOOSE (source, "d", "d", "2d", "2d", "3d", "4d", "6d"));
  if (depth < DEEPEST && one_in (source, 8))
    {
      add_roll (g_string_append_c (text, '('), source, DEEPEST);
      g_string_append_c (text, ')');
    }
  else
    g_string_append (text, CHOOSE (source, "1", "2", "3", "4", "6", "F", "{-3,2:2,4}",
                                   "{0,2,2,7:0}", "{5,-2:3,-1}", "{1:999999,3:7}"));

  g_string_append (text, again);
  if (*again == 'r' || (*again == '!' && one_in (source, 2)))
    add_test (text, source);
  if (*again == '!')
    g_string_append (text, CHOOSE (source, "", "depth0", "depth1", "depth2"));
  if (one_in (source, 3))
    g_string_append (text, CHOOSE (source, "kh", "kl", "kh2", "kl2", "kh3", "dl", "dh", "dl2"));
  if (may_count && one_in (source, 3))
    add_test (g_string_append (text, "cs"), source);
}

static void
add_call (GString *text, GRand *source, int depth)
{
  const char *name = CHOOSE (source, "", "", "abs", "max", "min", "floor", "ceil");
  const gboolean divides = *name == 'f' || *name == 'c';

  add_roll (g_string_append (g_string_append (text, name), divides ? "((" : "("), source,
            depth + 1);
  for (int more = *name == 'm' ? g_rand_int_range (source, 1, 3) : 0; more > 0; more--)
    add_roll (g_string_append_c (text, ','), source, depth + 1);
  g_string_append (text, divides ? CHOOSE (source, ")/1)", ")/2)", ")/3)") : ")");
}

static void
add_factor (GString *text, GRand *source, int depth)
{
  if (depth < DEEPEST && one_in (source, 2))
    add_call (text, source, depth);
  else if (one_in (source, 3))
    g_string_append_printf (text, "%d", g_rand_int_range (source, 0, 8));
  else if (one_in (source, 3))
    {
      add_dice (g_string_append (text, CHOOSE (source, "product(", "range(")), source, depth,
                FALSE);
      g_string_append_c (text, ')');
    }
  else
    add_dice (text, source, depth, TRUE);
}

static void
add_roll (GString *text, GRand *source, int depth)
{
  add_factor (g_string_append (text, CHOOSE (source, "", "", "", "-")), source, depth);
  while (one_in (source, 3))
    add_factor (g_string_append (text, CHOOSE (source, "+", "-", "+-", "*", "×")), source, depth);
}

static gboolean
is_small (const PipsumRoll *roll)
{
  const PipsumRange span = pipsum_roll_get_span (roll);
  double throws = 1;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    throws *= pow (dice->n_faces, dice->count);
  return throws <= MAX_THROWS && span.to - span.from <= MAX_SPAN;
}

/* Some texts are rightly refused, for keeping more dice than they have or the like. */
PipsumRoll *
random_score_new (GRand *source)
{
  for (;;)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (PipsumRoll) roll = NULL;

      add_roll (text, source, 0);
      roll = pipsum_roll_parse (text->str, NULL, NULL);
      if (roll != NULL && is_small (roll))
        return g_steal_pointer (&roll);
    }
}
