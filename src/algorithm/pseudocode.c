#include "algorithm/pseudocode.h"

#define ON(kind) (1U << PIPSUM_STEP_##kind)

typedef struct
{
  const char *text;
  guint kinds; /* of the steps that carry it out */
  PipsumMistake mistake;
  const char *mistaken_text;
} Line;

static const Line backtracking[] = {
  { "roll(die, sum):" },
  { "  for face in 1..sides", ON (CHOOSE) | ON (TALLY) },
  { "    if die < n" },
  { "      roll(die+1, sum+face)", ON (CHOOSE) },
  { "    else" },
  { "      ways[sum+face] += 1", ON (TALLY) },
  { "roll(1, 0)" },
  { "return ways / sides^n", ON (DIVIDE) },
  { NULL },
};

static const Line recursion[] = {
  { "ways(dice, sum):", ON (CALL) },
  { "  if out of reach: return 0", ON (UNREACHABLE) },
  { "  if dice == 1: return 1", ON (BASE) },
  { "  total = 0", ON (CALL) },
  { "  for face in 1..sides: total +=" },
  { "    ways(dice-1, sum-face)" },
  { "  return total", ON (RETURN) },
  { "each ways(n, sum) / sides^n", ON (DIVIDE) },
  { NULL },
};

static const Line memo[] = {
  { "ways(dice, sum):", ON (CALL) },
  { "  if out of reach: return 0", ON (UNREACHABLE) },
  { "  if dice == 1: return 1", ON (BASE) },
  { "  if in memo: return it", ON (RECALL) },
  { "  total = 0", ON (CALL) },
  { "  for face in 1..sides: total +=" },
  { "    ways(dice-1, sum-face)" },
  { "  return memo[dice][sum] = total", ON (RETURN) },
  { "each ways(n, sum) / sides^n", ON (DIVIDE) },
  { NULL },
};

static const Line table[] = {
  { "ways[1][1..sides] = 1", ON (SEED) },      { "for dice in 2..n" },
  { "  for sum in dice..dice*sides" },         { "    for face in 1..sides" },
  { "      ways[dice][sum] +=", ON (ADD) },    { "        ways[dice-1][sum-face]", ON (ADD) },
  { "return ways[n] / sides^n", ON (DIVIDE) }, { NULL },
};

static const Line one_array[] = {
  { "ways[1..sides] = 1", ON (SEED), PIPSUM_MISTAKE_INT32, "int32 ways[1..sides] = 1" },
  { "for dice in 2..n" },
  { " for sum = dice*sides down to dice", 0, PIPSUM_MISTAKE_FORWARD,
    " for sum = dice up to dice*sides" },
  { "  ways[sum] = 0", ON (ADD), PIPSUM_MISTAKE_NO_RESET, "  // ways[sum] = 0" },
  { "  for face in 1..sides" },
  { "   if sum-face >= dice-1", 0, PIPSUM_MISTAKE_STALE, "   if sum-face >= 1" },
  { "    ways[sum] += ways[sum-face]", ON (ADD) },
  { "return ways[n..] / sides^n", ON (DIVIDE), PIPSUM_MISTAKE_INT32,
    "return ways[n..] / int32(sides^n)" },
  { NULL },
};

static const Line map[] = {
  { "map = {0: 1}", ON (SEED) },
  { "for dice in 1..n" },
  { "  next = {}" },
  { "  for sum, p in map" },
  { "    for face in 1..sides" },
  { "      next[sum+face] += p/sides", ON (SHARE) },
  { "  map = next" },
  { "return values of map", ON (DIVIDE) },
  { NULL },
};

guint
pipsum_pseudocode_list (const PipsumExercise *exercise, const PipsumStep *step,
                        PipsumCodeLine lines[PIPSUM_MAX_CODE_LINES])
{
  static const Line *const listings[PIPSUM_N_METHODS] = {
    [PIPSUM_METHOD_BACKTRACKING] = backtracking,
    [PIPSUM_METHOD_RECURSION] = recursion,
    [PIPSUM_METHOD_MEMO] = memo,
    [PIPSUM_METHOD_TABLE] = table,
    [PIPSUM_METHOD_ONE_ARRAY] = one_array,
    [PIPSUM_METHOD_MAP] = map,
  };
  guint count = 0;

  for (const Line *line = listings[exercise->method]; line->text != NULL; line++)
    {
      const gboolean faulty = line->mistaken_text != NULL && line->mistake == exercise->mistake;
      const gboolean skipped = faulty && line->mistake == PIPSUM_MISTAKE_NO_RESET;

      lines[count++] = (PipsumCodeLine){
        faulty ? line->mistaken_text : line->text,
        step != NULL && !skipped && (line->kinds & (1U << step->kind)) != 0,
        faulty,
      };
    }
  return count;
}
