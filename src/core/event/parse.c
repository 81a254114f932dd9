#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/scanner.h"
#include "core/event/event-private.h"
#include "core/number/readable.h"

/* Of either term of a fraction. */
#define LARGEST_TERM G_GINT64_CONSTANT (100000000000000000)

typedef struct
{
  PipsumScanner scanner;
  const PipsumRoll *roll;
  guint nesting;
} Parser;

static PipsumEvent *parse_joined (Parser *parser, PipsumEventKind kind);

/* Blames what comes next. */
static gboolean
expect (PipsumScanner *scanner, const char *message)
{
  const guint start = pipsum_scanner_mark (scanner);

  scanner->token_end = MIN (start + 1, scanner->length);
  return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID, "%s", message);
}

/* Takes @mark only if it comes at once, with a digit straight after it. */
static gboolean
take_inside_number (PipsumScanner *scanner, const char *mark)
{
  PipsumScanner ahead = *scanner;

  if (!pipsum_scanner_take (&ahead, mark) || !pipsum_scanner_sees_digit (&ahead)
      || ahead.at != scanner->at + 1)
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

static gboolean
parse_value (PipsumScanner *scanner, GArray *values)
{
  const guint start = pipsum_scanner_mark (scanner);
  const gboolean negative = pipsum_scanner_take (scanner, "-");
  __int128 top;
  __int128 bottom = 1;
  PipsumValue value;

  if (!pipsum_scanner_sees_digit (scanner))
    return expect (scanner, _ ("A number is needed here."));
  top = pipsum_scanner_take_digits (scanner);
  if (take_inside_number (scanner, "/"))
    bottom = pipsum_scanner_take_digits (scanner);
  else if (take_inside_number (scanner, "."))
    {
      guint place = scanner->at;
      const gint64 decimals = pipsum_scanner_take_digits (scanner);

      for (; place < scanner->at && bottom <= LARGEST_TERM; place++)
        bottom *= 10;
      top = top * bottom + decimals;
    }

  if (top > LARGEST_TERM || bottom > LARGEST_TERM)
    return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_LIMIT,
                                _ ("This number has too many digits."));
  if (bottom == 0)
    return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                _ ("A fraction cannot have 0 below the line."));
  value = pipsum_value_new ((gint64) (negative ? -top : top), (gint64) bottom);
  g_array_append_val (values, value);
  return TRUE;
}

static PipsumValue
get_last (const GArray *values)
{
  return g_array_index (values, PipsumValue, values->len - 1);
}

static gboolean
parse_whole (PipsumScanner *scanner, GArray *values, gint64 least, const char *message)
{
  const guint start = pipsum_scanner_mark (scanner);

  return parse_value (scanner, values)
         && ((get_last (values).bottom == 1 && get_last (values).top >= least)
             || pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID, "%s", message));
}

static gboolean
parse_run (PipsumScanner *scanner, GArray *values)
{
  const guint start = pipsum_scanner_mark (scanner);
  PipsumValue from;

  if (!parse_value (scanner, values))
    return FALSE;
  from = get_last (values);
  if (!pipsum_scanner_take (scanner, ".."))
    g_array_append_val (values, from);
  else if (!parse_value (scanner, values))
    return FALSE;
  return (__int128) from.top * get_last (values).bottom
             <= (__int128) get_last (values).top * from.bottom
         || pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                 _ ("A run goes from the lower number to the higher, as in 2..5."));
}

static gboolean
parse_set (PipsumScanner *scanner, GArray *values)
{
  if (!pipsum_scanner_take (scanner, "{"))
    return expect (scanner, _ ("A set is needed here, as in {2,5..7}."));
  if (pipsum_scanner_take (scanner, "}"))
    return TRUE;
  do
    if (!parse_run (scanner, values))
      return FALSE;
  while (pipsum_scanner_take (scanner, ","));
  return pipsum_scanner_take (scanner, "}") || expect (scanner, _ ("“,” or “}” is needed here."));
}

static gboolean
parse_outcome (PipsumScanner *scanner, GArray *values)
{
  do
    if (!parse_whole (scanner, values, G_MININT64, _ ("A face is a whole number.")))
      return FALSE;
  while (pipsum_scanner_take (scanner, ","));
  return pipsum_scanner_take (scanner, "]") || expect (scanner, _ ("“,” or “]” is needed here."));
}

/* The number after "die", which began at @start. */
static gboolean
parse_die (PipsumScanner *scanner, guint start, guint *die)
{
  const gint64 number =
      pipsum_scanner_sees_digit (scanner) ? pipsum_scanner_take_digits (scanner) : 0;

  *die = (guint) number;
  return (number >= 1 && number <= PIPSUM_MAX_DICE)
         || pipsum_scanner_fail (
             scanner, start, PIPSUM_ERROR_INVALID,
             _ ("Dice are numbered in the order written: die1, die2 and so on."));
}

/* From @last down to @first, so that "<=" is tried before "<". */
static gboolean
take_kind (PipsumScanner *scanner, PipsumEventKind first, PipsumEventKind last,
           PipsumEventKind *kind)
{
  for (int i = (int) last; i >= (int) first; i--)
    if (pipsum_scanner_take (scanner, pipsum_event_words[i]))
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}

static gboolean
parse_test (PipsumScanner *scanner, PipsumCondition *is, GArray *values)
{
  guint start;

  if (!take_kind (scanner, PIPSUM_EVENT_EQUAL, PIPSUM_EVENT_MULTIPLE, &is->kind))
    return expect (scanner, _ ("A test is needed here: =, !=, <, <=, >, >=, in, even, odd, prime, "
                               "square or multiple."));
  if (is->kind == PIPSUM_EVENT_IN)
    return parse_set (scanner, values);
  if (is->kind == PIPSUM_EVENT_MULTIPLE)
    return parse_whole (scanner, values, 1, _ ("Multiples are of a whole number above 0."));
  if (is->kind > PIPSUM_EVENT_IN)
    return TRUE;
  start = pipsum_scanner_mark (scanner);
  return pipsum_scanner_take (scanner, "die") ? parse_die (scanner, start, &is->other_die)
                                              : parse_value (scanner, values);
}

static gboolean
parse_condition (PipsumScanner *scanner, PipsumCondition *is, GArray *values)
{
  const guint start = pipsum_scanner_mark (scanner);

  if (take_kind (scanner, PIPSUM_EVENT_SAME, PIPSUM_EVENT_OUTCOME, &is->kind))
    return is->kind != PIPSUM_EVENT_OUTCOME || parse_outcome (scanner, values);
  for (is->subject = 0; is->subject <= PIPSUM_SUBJECT_DIE; is->subject++)
    if (pipsum_scanner_take (scanner, pipsum_subject_words[is->subject]))
      return (is->subject != PIPSUM_SUBJECT_DIE || parse_die (scanner, start, &is->die))
             && parse_test (scanner, is, values);
  return expect (scanner, _ ("A condition is needed here, such as score >= 9, any = 6, die1 > "
                             "die2, same or [3,4]."));
}

static PipsumEvent *
parse_plain (Parser *parser)
{
  const guint start = pipsum_scanner_mark (&parser->scanner);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (PipsumValue));
  g_autoptr (PipsumEvent) event = NULL;
  PipsumCondition is = { 0 };

  if (!parse_condition (&parser->scanner, &is, values))
    return NULL;
  is.values = (PipsumValue *) values->data;
  is.n_values = values->len;
  event = pipsum_event_new (&is);
  if (parser->roll == NULL || pipsum_event_check_roll (event, parser->roll, parser->scanner.error))
    return g_steal_pointer (&event);
  parser->scanner.fault = (PipsumPlace){ start, parser->scanner.token_end };
  return NULL;
}

static PipsumEvent *
parse_bracketed (Parser *parser)
{
  PipsumScanner *scanner = &parser->scanner;
  g_autoptr (PipsumEvent) event = NULL;

  if (++parser->nesting > PIPSUM_MAX_NESTING)
    {
      pipsum_scanner_fail (scanner, scanner->at - 1, PIPSUM_ERROR_LIMIT,
                           _ ("The brackets of an event can be at most %d deep."),
                           PIPSUM_MAX_NESTING);
      return NULL;
    }
  event = parse_joined (parser, PIPSUM_EVENT_OR);
  parser->nesting--;
  if (event == NULL || pipsum_scanner_take (scanner, ")"))
    return g_steal_pointer (&event);
  expect (scanner, _ ("“and”, “or” or “)” is needed here."));
  return NULL;
}

static PipsumEvent *
parse_one (Parser *parser)
{
  g_autoptr (PipsumEvent) event = NULL;
  gboolean negated = FALSE;

  while (pipsum_scanner_take (&parser->scanner, "not"))
    negated = !negated;
  event =
      pipsum_scanner_take (&parser->scanner, "(") ? parse_bracketed (parser) : parse_plain (parser);
  return event != NULL && negated ? pipsum_event_new_not (event) : g_steal_pointer (&event);
}

static PipsumEvent *
parse_joined (Parser *parser, PipsumEventKind kind)
{
  PipsumEvent *event = NULL;

  do
    {
      g_autoptr (PipsumEvent) before = event;
      g_autoptr (PipsumEvent) part =
          kind == PIPSUM_EVENT_OR ? parse_joined (parser, PIPSUM_EVENT_AND) : parse_one (parser);

      if (part == NULL)
        return NULL;
      event = pipsum_event_new_join (kind, before, part);
    }
  while (pipsum_scanner_take (&parser->scanner, pipsum_event_words[kind]));
  return event;
}

static gboolean
refuse_length (PipsumScanner *scanner, guint start)
{
  g_autofree char *limit = pipsum_readable_integer (PIPSUM_MAX_CHARACTERS);

  scanner->token_end = scanner->length;
  return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_LIMIT,
                              _ ("An event can be at most %s characters long."), limit);
}

static gboolean
check_end (PipsumScanner *scanner, const PipsumEvent *event)
{
  if (pipsum_scanner_peek (scanner) != 0)
    return expect (scanner, _ ("Only “and”, “or” or the end of the event can come here."));
  /* A decimal is spelt as a fraction, which can be longer. That must parse too. */
  return strlen (event->text) <= PIPSUM_MAX_CHARACTERS || refuse_length (scanner, 0);
}

PipsumEvent *
pipsum_event_parse (const char *text, const PipsumRoll *roll, PipsumPlace *place, GError **error)
{
  Parser parser = { .roll = roll };
  const gboolean fits = pipsum_scanner_init (&parser.scanner, text, NULL);
  PipsumEvent *event = NULL;

  parser.scanner.error = error;
  if (fits || refuse_length (&parser.scanner, PIPSUM_MAX_CHARACTERS))
    event = parse_joined (&parser, PIPSUM_EVENT_OR);
  if (event != NULL && !check_end (&parser.scanner, event))
    g_clear_pointer (&event, pipsum_event_unref);
  if (event == NULL && place != NULL)
    *place = parser.scanner.fault;
  pipsum_scanner_clear (&parser.scanner);
  return event;
}

gboolean
pipsum_event_check_text (const PipsumEvent *self, GError **error)
{
  g_autoptr (PipsumEvent) again = pipsum_event_parse (self->text, NULL, NULL, error);

  return again != NULL;
}
