#include "model/distribution/range-text.h"

#define ANY_SCORE "score even or score odd"

char *
pipsum_range_to_text (PipsumRange range, PipsumScale scale)
{
  g_autofree char *over =
      scale.divisor > 1 ? g_strdup_printf ("/%" G_GINT64_FORMAT, scale.divisor) : g_strdup ("");
  g_autofree char *from = g_strdup_printf ("score >= %" G_GINT64_FORMAT "%s", range.from, over);
  g_autofree char *to = g_strdup_printf ("score <= %" G_GINT64_FORMAT "%s", range.to, over);

  if (pipsum_range_is_empty (range))
    return g_strdup ("");
  if (range.from == range.to)
    return g_strdup_printf ("score = %" G_GINT64_FORMAT "%s", range.from, over);
  if (range.from == PIPSUM_OPEN_BELOW)
    return g_strdup (range.to == PIPSUM_OPEN_ABOVE ? ANY_SCORE : to);
  return g_strjoin (" and ", from, range.to != PIPSUM_OPEN_ABOVE ? to : NULL, NULL);
}

static gint64
read_after (const char *text, const char *sign, gint64 open)
{
  const char *place = strstr (text, sign);

  return place != NULL ? g_ascii_strtoll (place + strlen (sign), NULL, 10) : open;
}

PipsumRange
pipsum_range_from_text (const char *text, PipsumScale *scale)
{
  const PipsumRange range = { read_after (text, ">=", read_after (text, " =", PIPSUM_OPEN_BELOW)),
                              read_after (text, "<=", read_after (text, " =", PIPSUM_OPEN_ABOVE)) };
  g_autofree char *written = NULL;

  *scale = (PipsumScale){ MAX (1, read_after (text, "/", 1)) };
  written = pipsum_range_to_text (range, *scale);
  return g_str_equal (written, text) ? range : PIPSUM_RANGE_NONE;
}
