#include "core/base/error.h"
#include "core/dice/notation.h"
#include "core/dice/roll-private.h"
#include "support/fixtures.h"
#include "support/random-roll.h"
#include "support/random-score.h"

/* These are the names that version 0.1.0 gives, and it stored rolls under them. Add, never change.
 */
static void
test_frozen_names (void)
{
  static const struct
  {
    const char *typed, *name;
  } cases[] = {
    { "3", "3d6" },
    { " ３ ", "3d6" },
    { "d20", "1d20" },
    { "003D06", "3d6" },
    { "d%", "1d100" },
    { "4df", "4dF" },
    { "+2d6", "2d6" },
    { "-d4+3", "-1d4+3" },
    { "3+2d6", "3+2d6" },
    { "\t2 d 6 + D8 − 3\n", "2d6+1d8-3" },
    { "2d{ 1, 2,2 ,3,3,4 }", "2d{1,2,2,3,3,4}" },
    { "3d{1 .. 5, 6 : 3}", "3d{1..5,6:3}" },
    { "d{+1,−2,-0,-3..-1}", "1d{1,-2,0,-3..-1}" },
    { "2d20KL", "2d20kl1" },
    { "4d6 kh 3", "4d6kh3" },
    { "4dFdl", "4dFdl1" },
    { "5d%dh2", "5d100dh2" },
    { "3d6dh", "3d6dh1" },
    { "d{1:1,2..2}", "1d{1,2}" },
    /* Terms and sides are neither left out, gathered nor put in order. */
    { "2d6+0", "2d6+0" },
    { "2d6-0", "2d6-0" },
    { "d6+d6", "1d6+1d6" },
    { "d4+d8-d4", "1d4+1d8-1d4" },
    { "-1+2-d6+03", "-1+2-1d6+3" },
    { "4d6kh4", "4d6kh4" },
    { "4d6dl0", "4d6dl0" },
    { "d1", "1d1" },
    { "d{1..6}", "1d{1..6}" },
    { "d{-1,0,1}", "1d{-1,0,1}" },
    { "d{3,2,1,9:0}", "1d{3,2,1,9:0}" },
    { "10000d1000+1000000", "10000d1000+1000000" },
    { "３ｄ６", "3d6" },
    { "２Ｄ｛１．．３，６：２｝ＫＨ\u3000＋ｄ％－１", "2d{1..3,6:2}kh1+1d100-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i].typed);

      g_assert_cmpstr (pipsum_roll_get_name (roll), ==, cases[i].name);
    }
}

/* Rolls are stored under these names too. */
static void
test_names_of_scores (void)
{
  static const char *const cases[][2] = {
    { "d6 × D6", "1d6*1d6" },
    { "（2d6＋6）＊5", "(2d6+6)*5" },
    { "((2d6))", "2d6" },
    { "1+(d6-2)+(d4)", "1+1d6-2+1d4" },
    { "1-(d6-2)-(d4)-(-3)", "1-(1d6-2)-1d4+3" },
    { "-(-(d6+1))", "1d6+1" },
    { "2*(3*(d6*4))-(d4*2)", "2*3*1d6*4-1d4*2" },
    { "(-d6)*(-2)", "(-1d6)*(-2)" },
    { "d6+-1", "1d6-1" },
    { "ABS((d6-d6))", "abs(1d6-1d6)" },
    { "max(max(d4,d6),(d8+1),min(1,2))", "max(1d4,1d6,1d8+1,min(1,2))" },
    { "floor((2*d6)/3)+ceil((d6+1)/2)", "floor(2*1d6/3)+ceil((1d6+1)/2)" },
    { "product(3d6kh2)-range(d%)", "product(3d6kh2)-range(1d100)" },
    { "4d6cs=6+4dFcs=-1+d6cs>=+2+d6cs<=-2", "4d6cs6+4dFcs=-1+1d6cs>=2+1d6cs<=-2" },
    { "24d((2d6))cs12", "24d(2d6)cs12" },
    { "2d6RO=1+4d6rr<=2dl", "2d6ro1+4d6rr<=2dl1" },
    { "d6!-1", "1d6!depth9-1" },
    { "d%!", "1d100!depth8" },
    { "d10!=1 depth 1", "1d10!1depth1" },
    { "6d10!!>=9kh3cs>=8", "6d10!!>=9depth9kh3cs>=8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i][0]);

      g_assert_cmpstr (pipsum_roll_get_name (roll), ==, cases[i][1]);
    }
}

static void
assert_terms_equal (const PipsumTerm *a, const PipsumTerm *b)
{
  g_assert_cmpint (a->sign, ==, b->sign);
  g_assert_cmpint (a->modifier, ==, b->modifier);
  g_assert_cmpuint (a->dice.count, ==, b->dice.count);
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpint (a->rule, ==, b->rule);
  g_assert_cmpuint (a->rule_count, ==, b->rule_count);
  g_assert_cmpmem (a->dice.sides, a->dice.n_sides * sizeof (PipsumFace), b->dice.sides,
                   b->dice.n_sides * sizeof (PipsumFace));
}

static char *
widen (const char *ascii)
{
  GString *wide = g_string_new (NULL);

  for (; *ascii != '\0'; ascii++)
    g_string_append_unichar (wide, g_ascii_toupper (*ascii) - '!' + 0xff01);
  return g_string_free (wide, FALSE);
}

static void
assert_reads_as (const char *text, const PipsumRoll *roll)
{
  g_autoptr (PipsumRoll) parsed = fixture_roll (text);

  g_assert_cmpstr (pipsum_roll_get_name (parsed), ==, pipsum_roll_get_name (roll));
  g_assert_true (pipsum_roll_equal (parsed, roll));
  g_assert_cmpuint (pipsum_roll_get_n_terms (parsed), ==, pipsum_roll_get_n_terms (roll));
  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    assert_terms_equal (&parsed->terms[i], &roll->terms[i]);
}

static void
test_print_then_parse (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (PipsumRoll) roll = random_roll_new (source, RANDOM_ROLL_LARGE);
      g_autofree char *wide = widen (pipsum_roll_get_name (roll));

      assert_reads_as (pipsum_roll_get_name (roll), roll);
      assert_reads_as (wide, roll);
    }
}

static void
test_scores_parse_back (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (PipsumRoll) roll = random_score_new (source);
      g_autoptr (PipsumRoll) again = fixture_roll (pipsum_roll_get_name (roll));
      g_autofree gint64 *faces = g_new (gint64, pipsum_roll_get_n_dice (roll));
      gint64 *face = faces;

      assert_reads_as (pipsum_roll_get_name (roll), roll);
      for (const PipsumDice *dice = roll->first_dice; dice != NULL; dice = dice->next)
        for (guint die = 0; die < dice->count; die++)
          *face++ = dice->faces[g_rand_int (source) % dice->n_faces].value;
      g_assert_cmpint (pipsum_roll_score (again, faces, NULL), ==,
                       pipsum_roll_score (roll, faces, NULL));
    }
}

static void
test_faces (void)
{
  static const PipsumFace faces[] = { { -1, 1 }, { 2, 1 }, { 3, 5 } };
  g_autoptr (PipsumRoll) roll = fixture_roll ("7-4d{3:4,9:0,-1,2..3}kl2+2d6");
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);

  g_assert_true (dice->count == 4 && dice->kept == 2 && dice->keeps_lowest && dice->factor == 0);
  g_assert_true (dice->next->count == 2 && dice->next->factor == 1 && dice->next->next == NULL);
  g_assert_cmpuint (dice->n_sides, ==, 5);
  g_assert_cmpmem (dice->faces, dice->n_faces * sizeof (PipsumFace), faces, sizeof faces);
  g_assert_cmpuint (dice->weight, ==, 7);
  g_assert_cmpuint (pipsum_roll_get_n_dice (roll), ==, 6);
}

static void
test_plain (void)
{
  static const char *const others[] = { "-2d6",     "2d6+0",        "2d6kh", "2dF",
                                        "2d{1..6}", "d6+d6",        "2d6!",  "2d6ro1",
                                        "2d6cs6",   "product(2d6)", "2*d6",  "d(2d6)" };
  g_autoptr (PipsumRoll) plain = pipsum_roll_new_plain (2, 6, NULL);

  assert_reads_as ("2", plain);
  g_assert_true (pipsum_roll_is_plain (plain));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (others[i]);

      g_assert_false (pipsum_roll_is_plain (roll));
      g_assert_false (pipsum_roll_equal (roll, plain));
    }
}

/* @marked is the text with the place of its fault between « and ». */
static void
check_fault (const char *marked, const char *cause)
{
  g_auto (GStrv) before = g_strsplit (marked, "«", 2);
  g_auto (GStrv) after = g_strsplit (before[1], "»", 2);
  g_autofree char *text = g_strconcat (before[0], after[0], after[1], NULL);
  g_autoptr (GError) error = NULL;
  PipsumPlace place;

  g_test_message ("%s", marked);
  g_assert_null (pipsum_roll_parse (text, &place, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID);
  assert_contains (error->message, cause);
  g_assert_cmpint (place.start, ==, g_utf8_strlen (before[0], -1));
  g_assert_cmpint (place.end - place.start, ==, g_utf8_strlen (after[0], -1));
}

static void
test_faults (void)
{
  check_fault ("«»", "Dice or a number");
  check_fault ("«r»oll", "Dice or a number");
  check_fault ("2d6+«»", "Dice or a number");
  check_fault ("2d6+«*»3", "Dice or a number");
  check_fault ("2d«»", "sides are missing");
  check_fault ("２ｄ«骰»", "sides are missing");
  check_fault ("«2+3»", "at least one die");
  check_fault ("«-3»", "at least one die");
  check_fault ("«0»", "number of dice");
  check_fault ("d6+«0»d6", "number of dice");
  check_fault ("2d«0»", "number of sides");
  check_fault ("2d«6 3»", "splits");
  check_fault ("«1 000»d6", "splits");
  check_fault ("«2.5»d6", "whole numbers");
  check_fault ("2d6 «d»8", "“+”");
  check_fault ("4d6«kh0»", "keeps no dice");
  check_fault ("4d6«dl4»", "keeps no dice");
  check_fault ("d6«dh»", "keeps no dice");
  check_fault ("４ｄ６«ｋｈ５»＋１", "more dice than are rolled");
  check_fault ("4d6«kl99999999999999999999»", "more dice than are rolled");
}

static void
test_faults_in_lists (void)
{
  check_fault ("d{«}»", "face is missing");
  check_fault ("d{1,«,»2}", "face is missing");
  check_fault ("d{1..«}»", "face is missing");
  check_fault ("d{1,2«»", "“}”");
  check_fault ("d{1:«-»2}", "weight is missing");
  check_fault ("d{1:«0.5»}", "whole numbers");
  check_fault ("d{«1 2»}", "splits");
  check_fault ("d{0,«6..1»}", "lower to the higher");
  check_fault ("2d«{1:0,2:0}»+1", "weight above 0");
}

static void
test_other_tools (void)
{
  check_fault ("d6«r»1", "2d6ro1");
  check_fault ("4d6«k»3", "4d6kh3");
  check_fault ("5d10«>»7", "cs>=");
  check_fault ("5d10cs«>»7", ">=5");
  check_fault ("d6ro«<»3", "<=");
  check_fault ("d6!«>»4", ">=5");
  check_fault ("2d6«>»=7", "range of scores");
  check_fault ("2d6«/»2", "floor(d6/2)");
  check_fault ("abs(2d6«/»2)", "floor(d6/2)");
  check_fault ("2«x»d6", "2*d6");
  check_fault ("d6«x»", "“!”");
  check_fault ("4d6«d»1", "4d6dl1");
  check_fault ("4d6-«L»", "4d6dl1");
  check_fault ("2«W»6", "2d6");
  check_fault ("d6«e»6", "d6!");
  check_fault ("d6«^»2", "d6*d6");
  check_fault ("d«[»1,2]", "d{1,2,2}");
  check_fault ("4d6!«kh3»", "“!!”");
  check_fault ("d6«ro1!»", "d(d6ro1)!");
  check_fault ("d6«!rr»1", "d(d6ro1)!");
  check_fault ("«2d6rr<=6»", "every face");
  check_fault ("«d{1,2:0}ro1»", "every face");
  check_fault ("4d6«kh3dl»1", "More than one keep");
}

static void
test_faults_in_scores (void)
{
  check_fault ("(2d6«»", "“)”");
  check_fault ("2d6«)»", "end of the roll");
  check_fault ("abs«d»F", "“(”");
  check_fault ("max(3d6«)»", "3d6kh");
  check_fault ("product(d6«+»d8)", "One set of dice");
  check_fault ("range(3«)»", "One set of dice");
  check_fault ("product(3d6«cs»6)", "one number");
  check_fault ("floor(d6«+»1/2)", "floor((d6+1)/2)");
  check_fault ("floor(d6/«0»)", "above 0");
  check_fault ("ceil(d6/«2»d4)", "above 0");
  check_fault ("ceil(d6/«»-2)", "above 0");
  check_fault ("d6*«-»2", "d6*(-2)");
  check_fault ("4d6cs«»", "faces are missing");
  check_fault ("4dFcs«-»1", "=-1");
  check_fault ("d6!depth«»", "d6!depth2");
  check_fault ("4d6kh3«!»", "first");
  check_fault ("2d«(3)»", "at least one die");
  check_fault ("«2*max(1,2)»", "at least one die");
}

static void
test_not_utf8 (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pipsum_roll_parse ("2d6\xff", NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/frozen-names", test_frozen_names);
  g_test_add_func ("/notation/print-then-parse", test_print_then_parse);
  g_test_add_func ("/notation/faces", test_faces);
  g_test_add_func ("/notation/plain", test_plain);
  g_test_add_func ("/notation/faults", test_faults);
  g_test_add_func ("/notation/faults-in-lists", test_faults_in_lists);
  g_test_add_func ("/notation/other-tools", test_other_tools);
  g_test_add_func ("/notation/faults-in-scores", test_faults_in_scores);
  g_test_add_func ("/notation/names-of-scores", test_names_of_scores);
  g_test_add_func ("/notation/scores-parse-back", test_scores_parse_back);
  g_test_add_func ("/notation/not-utf8", test_not_utf8);
  return g_test_run ();
}
