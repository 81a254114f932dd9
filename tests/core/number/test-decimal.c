/* Rounding and layout, against the C library, which rounds doubles exactly. */

#include <math.h>

#include "support/fixtures.h"
#include "support/random-roll.h"

static char *
lay_out (PipsumDecimal *taken)
{
  g_autoptr (PipsumDecimal) decimal = taken;

  return decimal != NULL ? pipsum_decimal_to_string (decimal) : NULL;
}

static PipsumDecimal *
round_text (PipsumDecimal *(*round_with) (mpq_srcptr, PipsumPrecision), const char *fraction,
            PipsumPrecision precision)
{
  PipsumDecimal *decimal;
  mpq_t value;

  mpq_init (value);
  g_assert_cmpint (mpq_set_str (value, fraction, 10), ==, 0);
  mpq_canonicalize (value);
  decimal = round_with (value, precision);
  mpq_clear (value);
  return decimal;
}

static char *
ratio (const char *fraction, PipsumPrecision precision)
{
  return lay_out (round_text (pipsum_decimal_new_rational, fraction, precision));
}

static char *
root (const char *square, PipsumPrecision precision)
{
  return lay_out (round_text (pipsum_decimal_new_root, square, precision));
}

static char *
estimate (const char *text, int good_digits, PipsumPrecision precision)
{
  MPFR_DECL_INIT (value, 200);

  g_assert_cmpint (mpfr_set_str (value, text, 10, MPFR_RNDN), ==, 0);
  return lay_out (pipsum_decimal_new_estimate (value, good_digits, precision));
}

/* A ratio, a real and the root of a square must each give @expected. */
static void
check_double (double value, PipsumPrecision precision, const char *expected)
{
  MPFR_DECL_INIT (real, 53);
  PipsumDecimal *results[3];
  mpq_t exact;

  mpq_init (exact);
  mpq_set_d (exact, value);
  mpfr_set_d (real, value, MPFR_RNDN);
  results[0] = pipsum_decimal_new_rational (exact, precision);
  results[1] = pipsum_decimal_new_real (real, precision);
  mpq_mul (exact, exact, exact);
  results[2] = pipsum_decimal_new_root (exact, precision);
  results[2]->negative = value < 0;
  mpq_clear (exact);

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    {
      g_autoptr (PipsumDecimal) result = results[i];
      g_autoptr (GString) text = g_string_new (NULL);

      if (precision.fixed)
        pipsum_decimal_print_fixed (result, precision.digits, '.', text);
      else
        pipsum_decimal_print (result, '.', text);
      g_assert_cmpstr (text->str, ==, expected);
    }
}

static void
test_like_printf_g (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 5000; i++)
    {
      const int reach = i % 2 == 0 ? 70 : 1000;
      const double mantissa =
          i % 3 == 0 ? g_rand_int_range (source, 1, 64) : g_rand_double_range (source, -1, 1);
      const double value = ldexp (mantissa, g_rand_int_range (source, -reach, reach));
      g_autofree char *expected = g_strdup_printf ("%.15g", value);

      check_double (value, PIPSUM_FILE_PRECISION, expected);
    }
}

/* Short binary fractions are often exact ties. */
static void
test_like_printf_f (void)
{
  for (int places = 0; places <= 9; places++)
    for (int numerator = 0; numerator <= 2700; numerator++)
      {
        g_autofree char *expected = g_strdup_printf ("%.*f", places, numerator / 256.0);

        check_double (numerator / 256.0, PIPSUM_PLACES (places), expected);
      }
}

static void
test_ties_and_carries (void)
{
  static const struct
  {
    const char *fraction, *expected;
  } cases[] = {
    { "0", "0" },
    { "1/36", "0.0277777777777778" },
    { "-7/2", "-3.5" },
    { "1/46656", "2.14334705075446e-05" },
    { "1/10000", "0.0001" },
    { "1/100000", "1e-05" },
    { "999999999999999", "999999999999999" },
    { "1000000000000000", "1e+15" },
    { "1000000000000005/10000000000000000", "0.1" },
    { "1000000000000015/10000000000000000", "0.100000000000002" },
    { "-1000000000000025/10000000000000000", "-0.100000000000002" },
    { "1000000000000005000000000000000000001/10000000000000000000000000000000000000",
      "0.100000000000001" },
    { "4166916671250025000", "4.16691667125002e+18" },
    { "9999999999999995/10000000000000000", "1" },
    { "9999999999999995/100000000000000000000", "0.0001" },
    { "9999999999999995/10", "1e+15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_take_string (ratio (cases[i].fraction, PIPSUM_FILE_PRECISION), cases[i].expected);
  assert_take_string (ratio ("-1/1000", PIPSUM_PLACES (2)), "0");
}

static void
test_roots (void)
{
  assert_take_string (root ("2", PIPSUM_FILE_PRECISION), "1.4142135623731");
  assert_take_string (root ("35/6", PIPSUM_FILE_PRECISION), "2.41522945769824");
  assert_take_string (root ("225/10000", PIPSUM_SIGNIFICANT (1)), "0.2");
  assert_take_string (root ("625/10000", PIPSUM_SIGNIFICANT (1)), "0.2");
  assert_take_string (
      root ("6250000000000000000000001/100000000000000000000000000", PIPSUM_SIGNIFICANT (1)),
      "0.3");
}

static void
test_estimates (void)
{
  assert_take_string (estimate ("0.1234567", 7, PIPSUM_SIGNIFICANT (3)), "0.123");
  assert_take_string (estimate ("0.9999999", 7, PIPSUM_SIGNIFICANT (3)), "1");
  assert_take_string (estimate ("5.6123456e-778152", 7, PIPSUM_SIGNIFICANT (2)), "5.6e-778152");
  assert_take_string (estimate ("0.12350000001", 7, PIPSUM_SIGNIFICANT (3)), NULL);
  assert_take_string (estimate ("0.12349999999", 7, PIPSUM_SIGNIFICANT (3)), NULL);
  assert_take_string (estimate ("0.12349999999", 20, PIPSUM_SIGNIFICANT (3)), "0.123");
  assert_take_string (estimate ("0.1234567", 2, PIPSUM_SIGNIFICANT (5)), NULL);
}

/* MPFR's own conversion is the reference, at exponents within the table of powers and beyond. */
static void
test_estimates_at_any_size (void)
{
  g_autoptr (GRand) source = random_source_new ();
  MPFR_DECL_INIT (value, 150);

  for (int i = 0; i < 20000; i++)
    {
      const PipsumPrecision precision = PIPSUM_SIGNIFICANT (g_rand_int_range (source, 1, 21));
      const gint32 reach = 1 << g_rand_int_range (source, 0, 27);

      /* Powers of ten are where the leading digit moves. */
      mpfr_set_si (value, g_rand_int_range (source, -reach, reach), MPFR_RNDN);
      if (i % 2 == 0)
        mpfr_add_d (value, value, g_rand_double (source), MPFR_RNDN);
      mpfr_exp10 (value, value, MPFR_RNDN);
      mpfr_setsign (value, value, g_rand_boolean (source), MPFR_RNDN);
      {
        g_autofree char *expected = lay_out (pipsum_decimal_new_real (value, precision));

        assert_take_string (lay_out (pipsum_decimal_new_estimate (value, 30 + i % 7, precision)),
                            expected);
      }
    }
}

static void
test_whole (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  pipsum_decimal_print_whole (0, text);
  pipsum_decimal_print_whole (G_MININT64, g_string_append_c (text, ' '));
  pipsum_decimal_print_whole (1005, g_string_append_c (text, ' '));
  g_assert_cmpstr (text->str, ==, "0 -9223372036854775808 1005");
}

static void
test_decimal_comma (void)
{
  g_autoptr (PipsumDecimal) value =
      round_text (pipsum_decimal_new_rational, "1/8", PIPSUM_FILE_PRECISION);
  g_autoptr (GString) text = g_string_new ("a.b;");

  pipsum_decimal_print (value, ',', text);
  pipsum_decimal_print_fixed (value, 5, ',', g_string_append_c (text, ';'));
  pipsum_decimal_print_fixed (value, 1, ',', g_string_append_c (text, ';'));
  g_assert_cmpstr (text->str, ==, "a.b;0,125;0,12500;0,125");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decimal/like-printf-g", test_like_printf_g);
  g_test_add_func ("/decimal/like-printf-f", test_like_printf_f);
  g_test_add_func ("/decimal/ties-and-carries", test_ties_and_carries);
  g_test_add_func ("/decimal/roots", test_roots);
  g_test_add_func ("/decimal/estimates", test_estimates);
  g_test_add_func ("/decimal/estimates-at-any-size", test_estimates_at_any_size);
  g_test_add_func ("/decimal/whole", test_whole);
  g_test_add_func ("/decimal/comma", test_decimal_comma);
  return g_test_run ();
}
