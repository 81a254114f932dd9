#include "ui/algorithm/syntax.h"

/* A group for each of the colours below. */
#define TOKENS                                                                                     \
  "((?:#|//).*)"                                                                                   \
  "|\\b(def|down|else|for|function|if|in|new|or|public|return|to)\\b"                              \
  "|\\b(auto|double|int|int32|long|void|vector|map|Map|TreeMap|Integer|Double)\\b"                 \
  "|\\b([0-9]+(?:\\.[0-9]+)?)"

static void
add (PangoAttrList *attributes, PangoAttribute *attribute, int start, int end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (attributes, attribute);
}

static PangoAttribute *
new_colour (PipsumColour colour)
{
  return pango_attr_foreground_new ((guint16) (colour.red * G_MAXUINT16),
                                    (guint16) (colour.green * G_MAXUINT16),
                                    (guint16) (colour.blue * G_MAXUINT16));
}

static void
break_only_at_spaces (PangoAttrList *attributes, const char *line)
{
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  for (int start = 0, end; line[start] != '\0'; start = end + (int) strspn (line + end, " "))
    {
      end = start + (int) strcspn (line + start, " ");
      add (attributes, pango_attr_allow_breaks_new (FALSE), start, end);
    }
}

PangoAttrList *
pipsum_syntax_colour (const char *line, const PipsumPalette *palette)
{
  const PipsumColour colours[] = { palette->caption, palette->series[3], palette->series[2],
                                   palette->series[1] };
  g_autoptr (GRegex) tokens = g_regex_new (TOKENS, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  PangoAttrList *attributes = pango_attr_list_new ();

  break_only_at_spaces (attributes, line);
  for (g_regex_match (tokens, line, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      const int group = g_match_info_get_match_count (match) - 1;
      int start = 0;
      int end = 0;

      g_match_info_fetch_pos (match, group, &start, &end);
      add (attributes, new_colour (colours[group - 1]), start, end);
    }
  return attributes;
}
