/* Small records, and what must be made of each. */

#include "files/import/propose/propose.h"
#include "support/fixtures.h"

typedef struct
{
  const char *name;
  const char *roll;
  const char *text;
  /* "counts 2:1 3:4" for each reading, between bars; or the start of the error or the doubt. */
  const char *expected;
  const char *layout;
  const char *column;
} Shape;

/* clang-format off */
static const Shape shapes[] = {
  { "counts/no-header", "2d6", "2,1\n7,9\n12,3\n", "counts 2:1 7:9 12:3" },
  { "counts/falling", "2d6", "12,3\n7,9\n2,1\n", "counts 2:1 7:9 12:3" },
  { "counts/by-frequency", "2d6", "7,19\n6,14\n8,13\n", "counts 6:14 7:19 8:13" },
  { "counts/count-first", "2d6", "Frequency,Total\n3,7\n2,8\n", "counts 7:3 8:2" },
  { "counts/uniq", "2d6", "  1 2\n 13 3\n  4 4\n  4 5\n  1 6\n  2 7\n  1 8\n  1 9\n",
    "counts 2:1 3:13 4:4 5:4 6:1 7:2 8:1 9:1" },
  { "counts/sums-between", "2d6", "A,Sum,B\n3,5,1\n1,6,0\n2,7,2\n4,8,1\n", "counts 5:4 6:1 7:4 8:5" },
  { "counts/plural", "d2", "Outcome,Results\n1,48\n2,52\n", "counts 1:48 2:52" },
  { "counts/title-with-comma", "d2", "Class 7b, 4 March\n\n1,3,4\n2,4,0\n", "counts 1:7 2:4" },
  { "counts/index", "2d6", ",sum,count\n0,2,5\n1,3,4\n", "counts 2:5 3:4" },
  { "counts/long-form", "2d6", "Group,Sum,Count\n1,7,3\n1,8,2\n2,7,4\n", "counts 7:7 8:2" },
  { "counts/tally-marks", "d6", "Score,Tally,Frequency\n1,|||,3\n2,111,3\n", "counts 1:3 2:3" },
  { "counts/number-heading", "d6", "No.,Frequency\n1,3\n2,4\n3,5\n", "counts 1:3 2:4 3:5" },
  { "counts/percentages", "d4", "1\t6\t60%\n2\t3\t30%\n3\t1\t10%\n", "counts 1:6 2:3 3:1" },
  { "counts/bare-percentages", "d4", "1,5,50\n2,3,30\n3,1,10\n4,1,10\n", "counts 1:5 2:3 3:1 4:1" },
  { "counts/running-total", "d4", "x,a,b\n1,7,7\n2,3,10\n3,2,12\n4,1,13\n",
    "counts 1:7 2:3 3:2 4:1" },
  { "counts/product", "d4", "x,y,xy\n1,7,7\n2,3,6\n3,2,6\n4,1,4\n", "counts 1:7 2:3 3:2 4:1" },
  { "counts/whole-expectations", "d2", "Face,Ours,Expected\n1,7,5\n2,3,5\n", "counts 1:7 2:3" },
  { "counts/bare-totals", "d4", "1,7,1,8\n2,3,1,4\n3,2,0,2\n4,1,5,6\n,13,7,20\n",
    "counts 1:8 2:4 3:2 4:6" },
  { "counts/numbered-groups", "2d6", "Sum,1,2,3\n6,1,0,2\n7,3,3,3\n", "counts 6:3 7:9" },
  { "counts/impossible-but-zero", "2d6", "sum,count\n1,0\n2,4\n13,\n", "counts 2:4" },
  { "counts/facts-above", "d6", "Teacher,Ms Lee\nDice,1\n\nface,count\n1,8\n2,9\n",
    "counts 1:8 2:9" },
  { "counts/note-below", "d6", "face,count\n1,8\n2,9\n\nRolled in class,Monday\n",
    "counts 1:8 2:9" },
  { "counts/joined-files", "d6", "face,count\n1,8\n2,9\nface,count\n1,1\n", "counts 1:9 2:9" },
  { "counts/markdown", "d6", "| Face | Count |\n|---|--:|\n| 1 | 8 |\n| 2 | 9 |\n",
    "counts 1:8 2:9" },
  { "counts/colons", "2d6", "7: 21\n8: 17\n", "counts 7:21 8:17" },
  { "counts/full-width", "2d6", "點數和，次數\n７，２１\n８，１７\n", "counts 7:21 8:17" },
  { "counts/negative-sums", "4dF", "sum;count\n−1;5\n+2;6\n", "counts -1:5 2:6" },
  { "counts/one-group", "2d6", "Sum,A,B\n6,1,2\n7,3,4\n8,0,1\n9,1,1\n",
    "counts 6:2 7:4 8:1 9:1", .column = "3" },
  { "counts/wrong-total", "2d6", "Sum,A,B,Total\n6,1,2,3\n7,3,4,8\n8,1,1,2\n9,1,1,2\n",
    "Line 3 has a total of 8" },
  { "counts/wrong-total-like-a-roll", "d6", "x,A,B,Total\n1,1,2,3\n2,2,2,5\n3,1,1,2\n4,3,1,4\n5,1,1,2\n",
    "Line 3 has a total of 5" },
  { "counts/sum-twice", "2d6", "2 2\n3 3\n4 2\n5 4\n6 3\n7 5\n7 2\n8 4\n9 2\n10 2\n11 3\n12 2\n",
    "counts 2:2 3:3 4:2 5:4 6:3 7:7 8:4 9:2 10:2 11:3 12:2" },
  { "counts/negative", "2d6", "sum,count\n6,1\n7,-3\n", "Line 3 has -3" },
  { "counts/fraction", "2d6", "sum,count\n6,1.5\n7,3.5\n", "Line 2 has “1.5”" },
  { "counts/class-interval", "2d6", "sum,count\n6,1\n7,3\n10+,4\n", "Line 4 has “10+”" },
  { "counts/word-in-first-row", "2d6", "sum,count\ntwo,1\n7,3\n8,4\n", "counts 2:1 7:3 8:4" },
  { "counts/formula-error", "2d6", "sum,count\n7,3\n#REF!,1\n8,4\n", "What are the numbers in line 3?" },
  { "counts/all-zero", "2d6", "sum,count\n6,0\n7,0\n", "No rolls were found" },
  { "counts/without-sums", "2d6", "count\n2\n3\n4\n11\n", "These counts have no scores" },
  { "counts/too-many", "2d6", "sum,count\n6,99999999999999999999999\n", "That is too many" },
  { "counts/probabilities", "d6", "sum,ways,probability\n1,1,.2\n2,1,.2\n3,1,.2\n4,1,.2\n5,1,.2\n",
    "No rolls were found" },

  { "thousands/quoted", "d2", "face,count\n1,\"1,149\"\n2,\"2,000\"\n", "counts 1:1149 2:2000" },
  { "thousands/points", "d2", "face;count\n1;1.149\n2;2.000\n", "counts 1:1149 2:2000" },
  { "thousands/tabs", "d2", "face\tcount\n1\t1,149\n2\t1,000,000\n", "counts 1:1149 2:1000000" },
  { "thousands/spaces", "d2", "face;count\n1;1 149\n2;2\u202f000\n", "counts 1:1149 2:2000" },
  { "thousands/aligned", "d2", "face  count\n1     1,149\n2    12,000\n", "counts 1:1149 2:12000" },
  { "thousands/unquoted", "d2", "face,count\n1,1,149\n2,950\n", "What are the numbers in column 3?" },
  { "thousands/doubtful", "d2", "face;count\n1;2.000\n2;3.000\n", "Line 2 has “2.000”" },
  { "thousands/settled-by-dice", "2d6", "6.000\n7.000\n", "rolls 6:1 7:1" },

  { "across/two-rows", "2d6", "Sum,2,5,9\nCount,3,4,5\nExpected,2,4,4\n", "counts 2:3 5:4 9:5" },
  { "across/bare", "d6", "1,2,3,4,5,6\n9,8,7,9,8,7\n", "counts 1:9 2:8 3:7 4:9 5:8 6:7" },
  { "across/bare-tetrahedron", "d4", "1 2 3 4\n9 8 7 9\n", "counts 1:9 2:8 3:7 4:9" },
  { "across/numbered-groups", "2d2", "Group,2,3,4\n1,2,3,2\n2,4,4,3\nTotal,6,7,5\n",
    "counts 2:6 3:7 4:5" },
  { "across/class-row", "2d2", ",2,3,4\nAnn,2,3,2\nMax,4,4,3\n7b,6,7,5\n", "counts 2:6 3:7 4:5" },
  { "across/title", "2d2", "Our rolls,,,\n,Sum of dice,,\nTeam,2,3,4\nA,1,,2\n", "counts 2:1 4:2" },
  { "across/spaces", "2d2", "Group 2 3 4\nTable A 1 0 2\nTable 2 1 1 1\n", "counts 2:2 3:1 4:3" },
  { "across/spaces-with-gap", "2d2", "Group 2 3 4\nA     1   2\n", "Which counts are missing from “A”?" },
  { "across/wrong-total-like-a-roll", "d6", "Group,1,2,3,4,5,6,Total\nA,1,0,2,0,1,1,6\n",
    "Was column 8 rolled" },
  { "across/impossible", "2d2", "Sum,2,3,4,5\nCount,1,1,1,1\n", "Line 1 has 5" },

  { "rolls/one", "2d6", "7", "rolls 7:1" },
  { "rolls/one-line", "2d6", "7, 8, 7, 12, 3", "rolls 3:1 7:2 8:1 12:1" },
  { "rolls/list", "2d6", "[7, 8, 7]", "rolls 7:2 8:1" },
  { "rolls/ragged-lines", "2d6", "7 8 7\n12\t3\n7\n", "rolls 3:1 7:3 8:1 12:1" },
  { "rolls/chinese-list", "2d6", "7、8、7", "rolls 7:2 8:1" },
  { "rolls/decimal-comma", "2d6", "Wurf\n6,0\n7,0\n6,0\n", "rolls 6:2 7:1" },
  { "rolls/scientific", "2d6", "6.000000e+00\n1.100000e+01\n", "rolls 6:1 11:1" },
  { "rolls/declared", "2d6", "sep=;\nroll;note\n7;a,1\n8;b,2\n", "rolls 7:1 8:1" },
  { "rolls/title-with-digits", "2d6", "Class 7 rolled 2 dice\n7\n8\n", "rolls 7:1 8:1" },
  { "rolls/comments", "2d6", "# 2 dice\n7\n// 3 more\n8\n#9 was cocked\n", "rolls 7:1 8:1" },
  { "rolls/hash-heading", "2d6", "#,Roll\n1,7\n2,8\n", "rolls 7:1 8:1" },
  { "rolls/sentences", "2d6", "Roll 1: 7\nRoll 2: 8\nRoll 3: 7\n", "rolls 7:2 8:1" },
  { "rolls/bare-index", "d6", "1,3\n2,3\n3,5\n4,1\n5,3\n6,2\n7,2\n", "rolls 1:1 2:2 3:3 5:1" },
  { "rolls/index-called-count", "d6", "次数,点数\n1,3\n2,3\n3,5\n", "rolls 3:2 5:1" },
  { "rolls/index-called-roll", "d6", "Roll,Result\n1,3\n2,3\n3,5\n", "rolls 3:2 5:1" },
  { "rolls/seconds", "2d6", "1772618400,7\n1772618460,8\n1772618460,7\n", "rolls 7:2 8:1" },
  { "rolls/names-and-groups", "2d6", "Name,Group,Points\nMax,3,7\nMin,2,8\n", "rolls 7:1 8:1" },
  { "rolls/lettered-groups", "2d6", "E,7,8\nF,7,9\nP,8,8\n", "rolls 7:2 8:3 9:1" },
  { "rolls/running-mean", "2d6", "Trial,Sum,Mean\n1,7,7\n2,9,8\n", "rolls 7:1 9:1" },
  { "rolls/summaries", "2d6", "Trial,Sum\n1,7\n2,4\nTotal,11\nMax,7\nAverage,5.5\n",
    "rolls 4:1 7:1" },
  { "rolls/row-totals", "d6", "Ann,Bo,Total\n1,2,3\n2,2,4\n", "rolls 1:1 2:3" },
  { "rolls/trials-across", "2d6", "Trial,1,2,3\nSum,7,8,7\n", "rolls 7:2 8:1" },
  { "rolls/note-over-lines", "2d6", "roll,note\n7,\"fell,\n9 times\"\n8,\n13,\n", "Line 5 has 13" },
  { "rolls/unclosed-quote", "2d6", "roll,note\n7,\"fell\n8,\n7,\n", "rolls 7:2 8:1" },
  { "rolls/missing", "2d6", "roll\n7\nNA\n-\n8\n", "rolls 7:1 8:1" },
  { "rolls/one-column", "2d6", "A,B\n7,8\n7,8\n", "rolls 8:2", .column = "2" },
  { "rolls/word", "2d6", "7\nseven\n8\n", "rolls 7:2 8:1" },
  { "rolls/other-word", "2d6", "7\nsevn\n8\n", "Line 2 has “sevn”" },
  { "rolls/slip-first", "2d6", "7o\n8\n8\n", "Line 1 has “7o”" },
  { "rolls/half", "2d6", "7\n7,5\n8\n9\n", "Line 2 has “7,5”" },
  { "rolls/gap-in-sums", "d{1,3}", "1\n3\n2\n", "Line 3 has 2" },
  { "rolls/impossible-after-index", "2d6", "1,7\n2,8\n3,13\n4,7\n5,7\n", "Line 3 has 13" },
  { "rolls/two-lines-of-title", "2d6", "\n\nLab\r\n\r\nroll\r\n7\r\n1\r\n", "Line 7 has 1" },

  { "dice/bare", "2d6", "1,1\n1,6\n3,4\n", "dice 2:1 7:2" },
  { "dice/headed", "2d6", "Die 1,Die 2\n2,3\n4,4\n", "dice 5:1 8:1" },
  { "dice/bare-total", "2d6", "2 3 5\n4 4 8\n2 2 4\n", "dice 4:1 5:1 8:1" },
  { "dice/total-first", "2d6", "Sum,Red,Blue\n5,2,3\n8,4,4\n", "dice 5:1 8:1" },
  { "dice/index", "2d6", "Roll,A,B\n1,1,3\n2,4,4\n3,6,1\n", "dice 4:1 7:1 8:1" },
  { "dice/unused-rows", "2d6", "Trial,Red,Blue,Sum\n1,2,3,5\n2,,,0\n3,,,\n", "dice 5:1" },
  { "dice/terms", "4d6kh3-d4+10", "1,6,2,6,4\n3,3,3,3,1\n", "dice 18:1 20:1" },
  { "dice/lowest", "2d20kl", "die a,die b\n20,3\n4,9\n", "dice 3:1 4:1" },
  { "dice/one-with-modifier", "d6+1", "2\n3\n", "dice 3:1 4:1", "dice" },
  { "dice/wrong-face", "2d6", "Red,Blue\n2,3\n7,2\n", "Line 3 has 7, which is not a face" },
  { "dice/wrong-sum", "2d6", "Red,Blue,Sum\n2,3,5\n4,2,7\n", "Line 3 has a total of 7" },
  { "dice/missing", "2d6", "Red,Blue\n2,3\n4,\n", "Line 3 has an empty cell" },
  { "dice/too-few", "3d6", "2,3\n4,1\n", "This roll has 3 dice", "dice" },

  { "ambiguous/all-three", "2d6", "2,3\n4,5\n",
    "counts 2:3 4:5|rolls 2:1 3:1 4:1 5:1|dice 5:1 9:1" },
  { "ambiguous/counts-or-index", "d6", "1,3\n2,3\n3,5\n", "counts 1:3 2:3 3:5|rolls 3:2 5:1" },
  { "ambiguous/as-counts", "2d6", "2,3\n4,5\n", "counts 2:3 4:5", "counts" },
  { "ambiguous/as-rolls", "2d6", "2,3\n4,5\n", "rolls 2:1 3:1 4:1 5:1", "rolls" },
  { "ambiguous/as-dice", "2d6", "2,3\n4,5\n", "dice 5:1 9:1", "dice" },
};
/* clang-format on */

static const char *const layouts[] = { "counts", "rolls", "dice", NULL };

static void
print_reading (const PipsumReading *reading, GString *text)
{
  gsize n_rows;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (reading->tally, PIPSUM_RANGE_ALL, &n_rows);

  g_string_append (text, layouts[reading->layout]);
  for (gsize i = 0; i < n_rows; i++)
    g_string_append_printf (text, " %" G_GINT64_FORMAT ":%" G_GUINT64_FORMAT, rows[i].sum,
                            rows[i].count);
}

static void
test_shape (gconstpointer data)
{
  const Shape *shape = data;
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (shape->roll);
  g_autoptr (GBytes) bytes = g_bytes_new_static (shape->text, strlen (shape->text));
  g_autoptr (PipsumGrid) table = pipsum_grid_new (bytes, PIPSUM_SEPARATOR_ANY, NULL, NULL);
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  const char *const columns[] = { shape->column, NULL };
  PipsumHints hints = { 0, PIPSUM_WAY_ANY, shape->column != NULL ? columns : NULL };
  const PipsumReading *best;
  const char *message;

  while (g_strcmp0 (layouts[hints.layout], shape->layout) != 0)
    hints.layout++;
  readings = pipsum_propose (table, distribution, &hints, NULL, NULL);
  best = readings->pdata[0];
  message = best->tally == NULL ? best->error->message : best->doubt;

  if (message != NULL && strchr (shape->expected, '|') == NULL)
    {
      if (!g_str_has_prefix (message, shape->expected))
        g_assert_cmpstr (message, ==, shape->expected);
      return;
    }
  for (guint i = 0; i < (message != NULL ? readings->len : 1); i++)
    {
      const PipsumReading *reading = readings->pdata[i];

      if (reading->evidence == best->evidence && reading->tally != NULL)
        print_reading (reading, g_string_append (found, i > 0 ? "|" : ""));
    }
  g_assert_cmpstr (found->str, ==, shape->expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *path = g_strconcat ("/shapes/", shapes[i].name, NULL);

      g_test_add_data_func (path, &shapes[i], test_shape);
    }
  return g_test_run ();
}
