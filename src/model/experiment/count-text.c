#include "model/experiment/count-text.h"

#include "core/number/whole-number.h"
#include "experiment/tally.h"

gboolean
pipsum_count_text_parse (const char *text, guint64 *count, GError **error)
{
  g_autoptr (GString) folded = g_string_new (text);
  g_auto (GStrv) parts = NULL;

  g_string_replace (folded, "＋", "+", 0);
  parts = g_strsplit (g_strstrip (folded->str), "+", -1);
  if (folded->str[0] != '+')
    *count = 0;
  for (guint i = folded->str[0] == '+'; parts[i] != NULL; i++)
    {
      gint64 part = 0;

      if (!pipsum_whole_number_parse (parts[i], 0, PIPSUM_MAX_TALLY, &part, error))
        return FALSE;
      *count += (guint64) part;
    }
  return TRUE;
}
