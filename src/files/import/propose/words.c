#include "files/import/propose/private.h"

#include <string.h>

/* Longer text is a sentence, and its words say nothing of the numbers. */
#define MAX_HEADING_BYTES 80
/* "D1" and "W2" are the first die and the second. */
#define MIN_NAMED_SIDES 4

/* Around whole words, which may touch digits, underscores or Chinese characters. */
#define BEGIN "(?<![a-zà-ÿ])("
#define END ")(?![a-zà-ÿ])"
#define NUMBER "[ ._-]*(#|no|nr|n°|nº|id|index|num|number|nummer)?[ .:]*(\\(.*\\))?$"

/* clang-format off */
#define MEMBERS                                                                                    \
  "group|team|table|pair|student|pupil|player|gruppe|tisch|paar|schüler(in)?|spieler|groupe|grupo"
#define TOTALS                                                                                     \
  "^all( groups)?$|^alle$|gesamt|[合总總共小][计計]|[总總][数數次]|全班|全体|汇总|^Σ|"             \
  BEGIN "(sub)?totals?|totale|totaal|totaux|overall|combined|pooled|altogether|everyone|zusammen|" \
  "(whole|entire) class|class (results?|data)|ganze klasse" END
#define STATISTICS                                                                                 \
  "mean|average|avg|median|mode|range|sd|std|stdev|variance|mittelwert|durchschnitt|spannweite|"   \
  "modalwert|moyenne|media|promedio"

static const char *const patterns[PIPSUM_N_WORDS] = {
  /* The whole heading, since "Trial 2" and "No. of sixes" stand over data. */
  [PIPSUM_WORD_SERIAL] =
    "^(#|no|nr|n°|nº|id|index|row|line|trial|attempt|round|turn|go|game|run|unnamed: 0|versuch|"
    "runde|lfd|essai|intento|[序编編学學座][号號]|[轮輪]次|次序|第[几幾n]次|"
    "(roll|throw|wurf)(?=[ ._-]*[#ni]))" NUMBER,
  [PIPSUM_WORD_LABEL] =
    "^(" MEMBERS "|time|timestamp|date|day|year|age|seconds|class|form|set|seat|name|notes?|"
    "comments?|zeit|uhrzeit|datum|klasse|alter|bemerkung|heure|fecha|hora|[组組][号號]|时间戳?|"
    "時間(戳記)?|日期|小?[组組][别別]?|班[级級]|姓名|年[龄齡]|[备備][注註])" NUMBER,
  [PIPSUM_WORD_MEMBER] =
    "^(" MEMBERS ")[ _]*(\\d+|[ _][a-z])$|^第?.{1,2}小?[组組]$|^小?[组組].{1,2}$",
  [PIPSUM_WORD_DERIVED] =
    "%|χ|²|\\^2|^p$|^p ?\\(|^o ?- ?e$|chi.?(sq|2|quad)|percent|prozent|pourcent|porcent|probab|"
    "wahrscheinlich|expect|erwart|attendu|esperad|theor[ye]|theorie|théor|te[oó]ric|predict|"
    "estimat|[ck]umul|relativ|proportion|deviation|abweichung|vermut|vorhersage|sch[äa]tz(ung|wert)|"
    "百分|[频頻概機几比]率|比例|占比|期望|[预預猜][期测測]|理[论論]|累[计計积積]|平均|"
    "[标標][准準]|[误誤偏方极極]差|中位|[众眾][数數]|"
    "^(\\w+ )?(" STATISTICS ")( (score|roll|value|sum|so far|of .*|\\(.*))?$|"
    BEGIN "pct|prob|exp|cum|rel|share|ratio|fraction|anteil|ways|guess|residual|error|"
    "running|at.least|at.most" END,
  [PIPSUM_WORD_TOTAL] = TOTALS,
  [PIPSUM_WORD_COUNT] =
    "^[nfo]$|fr[eé][qc]uen|h(ä|ae?)ufigkeit|beobachtet|次[数數]|[频頻][数數次]|[个个個计計][数數]|"
    "[数數]量|[观觀][察测測]|"
    BEGIN "counts?|freq|observed|obs|times|occurrences|how many|anzahl|wie oft|effectifs?|veces|"
    "aantal" END,
  [PIPSUM_WORD_TALLY] = "^tally( marks)?$|strich|[划画畫劃][记記]|正字",
  [PIPSUM_WORD_SCORE] =
    "summen?\\b|augen|number (on|rolled|shown)|[点點][数數]|和$|[之的][积積差]|"
    BEGIN "sums?|faces?|score|pips|somme|suma|somma|product|produkt|difference|differenz" END,
  [PIPSUM_WORD_RESULT] =
    "r[eé]sult(?!s)|ergebnis|[结結]果|"
    BEGIN "roll|rolled|throw|value|outcome|wurf|wert|lancer|tirada" END,
  [PIPSUM_WORD_DIE] =
    "w(ü|ue)rfel|骰|^[红紅蓝藍绿綠白黑黄黃]色?$|^[dw][0-9]+$|^第.[枚颗顆]$|"
    BEGIN "die|dice|dé|dado|red|blue|green|white|black|yellow|rot|blau" END,
  [PIPSUM_WORD_SUMMARY] =
    TOTALS "|^(" STATISTICS "|sum|summe|count|anzahl|n|expected|erwartet|maximum|minimum|highest|"
    "lowest|std?\\.? ?dev\\w*|standard ?(deviation|abweichung)|ø)( (score|roll|value))?[ .:=]*$|"
    "^(平均|中位|[众眾][数數]|[标標][准準]差|[方极極]差|最[大小]值|期望|理[论論]|[总總]和)",
  [PIPSUM_WORD_EXTREME] = "^(max|min)[.:]?$",
  [PIPSUM_WORD_GROUPS] =
    "^((group|team|table|pair)( name)?|gruppe|tisch|paar|groupe|grupo|小?[组組][别別号號名]?)" NUMBER,
  [PIPSUM_WORD_NAMES] = "^(" MEMBERS "|names?|姓名)" NUMBER,
  [PIPSUM_WORD_NONE] = "(?<![a-z])[dw]\\K\\d+(?![a-z\\d])|\\d+(?=[ -]?(sided|seitig|面))",
};
/* clang-format on */

static gpointer
compile_patterns (gpointer unused)
{
  static GRegex *regexes[PIPSUM_N_WORDS];

  for (int word = 0; word < PIPSUM_N_WORDS; word++)
    regexes[word] = g_regex_new (patterns[word], G_REGEX_CASELESS | G_REGEX_OPTIMIZE,
                                 G_REGEX_MATCH_DEFAULT, NULL);
  return regexes;
}

/* The pattern for no word is that for the sides in the name of some dice. */
static gboolean
match (const PipsumCell *cell, PipsumWord word, GMatchInfo **info)
{
  static GOnce once = G_ONCE_INIT;
  GRegex *const *regexes = g_once (&once, compile_patterns, NULL);

  return cell->kind == PIPSUM_CELL_WORD && cell->length <= MAX_HEADING_BYTES
         && g_regex_match_full (regexes[word], cell->text, cell->length, 0, 0, info, NULL);
}

gboolean
pipsum_word_fits (const PipsumCell *cell, PipsumWord word)
{
  return match (cell, word, NULL);
}

PipsumWord
pipsum_word_classify (const PipsumCell *cell)
{
  g_autofree char *composed = g_utf8_normalize (cell->text, cell->length, G_NORMALIZE_NFC);
  const PipsumCell heading = { composed, strlen (composed), cell->kind };

  if (g_str_has_prefix (composed, PIPSUM_GROUP_MARK))
    return PIPSUM_WORD_MEMBER;
  for (PipsumWord word = PIPSUM_WORD_NONE + 1; word < PIPSUM_WORD_SUMMARY; word++)
    if (pipsum_word_fits (&heading, word))
      return word;
  return PIPSUM_WORD_NONE;
}

gboolean
pipsum_word_names_other_dice (const PipsumCell *cell, const PipsumRoll *roll)
{
  g_autoptr (GMatchInfo) info = NULL;
  g_autofree char *digits =
      match (cell, PIPSUM_WORD_NONE, &info) ? g_match_info_fetch (info, 0) : NULL;
  const guint64 sides = digits != NULL ? g_ascii_strtoull (digits, NULL, 10) : 0;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    if (dice->n_sides == sides)
      return FALSE;
  return sides >= MIN_NAMED_SIDES;
}
