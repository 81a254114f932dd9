"""Rolls past the exact table's limit, against the closed form in Python's own integers."""

import math
import sys
import unittest
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext

import oracle
from program import ProgramTest

WIDE = Context(prec=40, Emin=MIN_EMIN, Emax=MAX_EMAX)


def ways_up_to(dice, sides, total):
    k = total - dice
    return sum((-1) ** j * math.comb(dice, j) * math.comb(k - j * sides + dice, dice)
               for j in range(k // sides + 1))


def ways_for(dice, sides, total):
    return ways_up_to(dice, sides, total) - ways_up_to(dice, sides, total - 1)


def spell(ways, dice=0, sides=1):
    """A count, or its chance on so many dice, which is far from 1 either way."""
    with localcontext(WIDE):
        mantissa, exponent = f"{Decimal(ways) / Decimal(sides) ** dice:.14e}".split("e")
    return f"{mantissa.rstrip('0').rstrip('.')}e{exponent}"


class RoundedTest(ProgramTest):
    def test_the_tail_of_a_million_dice(self):
        rows = self.rows("1000000d6", "--to", "1000100")[1:]
        self.assertEqual(len(rows), 101)
        for total, row in enumerate(rows, 1000000):
            ways = ways_for(1000000, 6, total)
            self.assertEqual(row, [
                str(total), str(ways) if ways < 10 ** 15 else spell(ways), spell(ways, 1000000, 6),
                "1", spell(ways_up_to(1000000, 6, total), 1000000, 6)])

    def test_exact_counts_on_request(self):
        ways = ways_up_to(300, 10000, 1500200) - ways_up_to(300, 10000, 1399999)
        words = ["summary", "300d10000", "--from=1400000", "--to=1500200"]
        rounded, exact = self.keys(*words), self.keys(*words, "--exact")
        self.assertEqual((rounded["ways"], rounded["outcomes"]), (spell(ways), "1e+1200"))
        self.assertEqual(exact, {**rounded, "ways": str(ways), "outcomes": str(10 ** 1200)})

    def test_half_of_the_outcomes(self):
        keys = self.keys("summary", "50001d2", "--to=75001", "--exact")
        self.assertEqual((int(keys["ways"]), keys["probability"]), (2 ** 50000, "0.5"))

    def test_beside_an_exact_roll(self):
        rows = self.rows("1000000d6", "2d6", "--from=12", "--to=1000000")[1:]
        least, rare = spell(1, 1000000, 6), oracle.table(oracle.add_dice([oracle.die(6)] * 2))[-1]
        self.assertEqual(rows, [["12", "0", "0", "1", "0", *rare[1:]],
                                ["1000000", "1", least, "1", least, "0", "0", "0", "1"]])

    def test_text_stays_aligned(self):
        lines = self.output("table", "1000000d6", "--to=1000050").splitlines()
        self.assertEqual(len({line.rindex(" ") for line in lines}), 1)

    def test_an_array_has_a_limit_on_decimals(self):
        words = ["table", "50000d2", "--format=array", "--from=75000", "--to=75000"]
        digits = (math.comb(50000, 25000) * 10 ** 20 + 2 ** 49999) // 2 ** 50000
        self.assertEqual(self.output(*words, "--digits=20"), f"[0.{digits:020}]\n")
        self.assertIn("at most 20 decimals", self.failure(2, *words, "--digits=21"))

    def test_compare_needs_exact_counts(self):
        self.assertIn("needs exact counts", self.failure(2, "compare", "2d6", "100000d6"))


if __name__ == "__main__":
    sys.set_int_max_str_digits(0)
    unittest.main()
