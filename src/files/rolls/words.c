#include "files/rolls/words.h"

#include <string.h>

/* Longer text is a sentence, and its words say nothing of the numbers. */
#define MAX_HEADING_BYTES 80

/* Around whole words, which may touch digits, underscores or Chinese characters. */
#define BEGIN "(?<![a-zà-ÿ])("
#define END ")(?![a-zà-ÿ])"

/* clang-format off */
#define LABELS                                                                                     \
  "#|no|nr|n°|nº|id|index|row|line|trial|attempt|round|turn|game|run|time|timestamp|date|day|"     \
  "year|seconds|group|team|table|pair|class|student|pupil|player|name|unnamed: 0|"                 \
  "versuch|zeit|uhrzeit|datum|gruppe|klasse|essai|heure|groupe|intento|fecha|hora|grupo|"          \
  "[序编編学學座组組][号號]|时间戳?|時間(戳記)?|日期|小?[组組][别別]?|班[级級]|姓名|[轮輪]次|"     \
  "第[几幾]次"

static const char *const patterns[PIPSUM_N_WORDS] = {
  /* The whole heading, since "Trial 2" and "No. of sixes" stand over data. */
  [PIPSUM_WORD_LABEL] =
    "^((" LABELS "|roll|throw|wurf)[ ._-]*)?(" LABELS ")[ .:_]*(number|\\(.*\\))?$",
  [PIPSUM_WORD_DERIVED] =
    "%|χ|²|\\^2|^p$|^p ?\\(|^o ?- ?e$|chi.?(sq|2|quad)|percent|prozent|pourcent|porcent|probab|"
    "wahrscheinlich|expect|erwart|attendu|esperad|th[eé]or|te[oó]ric|predict|[ck]umul|relativ|"
    "proportion|deviation|abweichung|百分|[频頻概機几比]率|比例|占比|期望|[预預][期测測]|理[论論]|"
    "累[计計积積]|平均|[标標][准準]|[误誤偏方]差|中位|[众眾][数數]|"
    BEGIN "pct|prob|chance|exp|cum|rel|share|ratio|fraction|anteil|ways|mean|average|avg|median|"
    "mode|sd|std|stdev|variance|diff|difference|residual|error|running|at.least|at.most|"
    "mittelwert|durchschnitt|moyenne|media|promedio" END,
  [PIPSUM_WORD_EXTREME] = "^(max|min)(imum)?[.:]?$|^最[大小]值?$",
  [PIPSUM_WORD_TOTAL] =
    "^all( groups)?$|gesamt|[合总總共小][计計]|[总總][数數次]|全班|^Σ|"
    BEGIN "(sub)?totals?|totale|totaal|totaux|overall|combined|pooled|altogether|zusammen" END,
  [PIPSUM_WORD_COUNT] =
    "^[nf]$|fr[eé][qc]uen|h(ä|ae?)ufigkeit|次[数數]|[频頻][数數次]|[个個计計][数數]|[数數]量|"
    "[观觀][察测測]|"
    BEGIN "counts?|freq|observed|obs|times|occurrences|anzahl|effectifs?|veces|aantal" END,
  [PIPSUM_WORD_SUM] =
    "summe|augen|[点點][数數]|和$|" BEGIN "sums?|faces?|score|pips|somme|suma|somma|soma|som" END,
  [PIPSUM_WORD_RESULT] =
    "r[eé]sult(?!s)|ergebnis|[结結]果|"
    BEGIN "roll|rolled|throw|value|outcome|wurf|wert|lancer|tirada" END,
  [PIPSUM_WORD_DIE] =
    "w(ü|ue)rfel|骰|^[红紅蓝藍绿綠白黑黄黃]色?$|^d[0-9]+$|"
    BEGIN "die|dice|dé|dado|red|blue|green|white|black|yellow|rot|blau" END,
};
/* clang-format on */

static gpointer
compile_patterns (gpointer unused)
{
  static GRegex *regexes[PIPSUM_N_WORDS];

  for (int word = PIPSUM_WORD_NONE + 1; word < PIPSUM_N_WORDS; word++)
    regexes[word] = g_regex_new (patterns[word], G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  return regexes;
}

PipsumWord
pipsum_word_classify (const char *text)
{
  static GOnce once = G_ONCE_INIT;
  GRegex *const *regexes = g_once (&once, compile_patterns, NULL);
  g_autofree char *composed = NULL;

  if (strlen (text) > MAX_HEADING_BYTES)
    return PIPSUM_WORD_NONE;
  composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (int word = PIPSUM_WORD_NONE + 1; word < PIPSUM_N_WORDS; word++)
    if (g_regex_match (regexes[word], composed, G_REGEX_MATCH_DEFAULT, NULL))
      return word;
  return PIPSUM_WORD_NONE;
}
