"""--mean, against Python's fractions and its normal distribution."""

import math
import unittest
from fractions import Fraction
from statistics import NormalDist

import oracle
from program import ProgramTest

DICE_THAT_COUNT = {"1d6": 1, "3d6": 3, "7d20": 7, "4dF": 4, "-2d6+3": 2, "9d4-6d6": 15,
                   "3d{-10,0,0,25}": 3, "4d6kh3": 3, "4d10dh2": 2}


class MeanTest(ProgramTest):
    def test_table(self):
        for roll, dice in DICE_THAT_COUNT.items():
            with self.subTest(roll):
                header, *rows = self.rows(roll, "--mean")
                self.assertEqual(header, ["mean", "ways", "probability", "at_least", "at_most"])
                self.assertEqual(rows, [[oracle.spell(Fraction(int(total), dice)), *rest]
                                        for total, *rest in oracle.table(oracle.ROLLS[roll])])

    def test_summary(self):
        for roll, dice in DICE_THAT_COUNT.items():
            with self.subTest(roll):
                ways = {Fraction(total, dice): n for total, n in oracle.ROLLS[roll].items()}
                outcomes = sum(ways.values())
                mean = sum(x * n for x, n in ways.items()) / outcomes
                variance = sum((x - mean) ** 2 * n for x, n in ways.items()) / outcomes
                keys = self.keys("summary", roll, "--mean", "--from", "-0.4", "--to", "3.6")
                self.assertEqual(
                    [keys[key] for key in ("min", "max", "mean", "variance", "mode")],
                    [oracle.spell(x) for x in (min(ways), max(ways), mean, variance,
                                               max(sorted(ways), key=ways.get))])
                self.assertEqual(int(keys["ways"]), sum(
                    n for x, n in ways.items() if Fraction("-0.4") <= x <= Fraction("3.6")))

    def test_ends_between_the_means(self):
        curve = NormalDist(3.5, math.sqrt(35 / 12 / 3))
        keys = self.keys("summary", "3d6", "--mean", "--from", "3.4")
        self.assertEqual(keys["probability"], "0.5")
        self.assertAlmostEqual(float(keys["normal"]), 1 - curve.cdf(3.4), 12)
        self.assertEqual(keys["normal_corrected"], "0.5")
        keys = self.keys("summary", "3d6", "--mean", "--from", "3.4", "--to", "3.6")
        self.assertEqual((keys["ways"], keys["normal_corrected"]), ("0", "0"))
        self.assertEqual(len(self.rows("3d6", "--mean", "--from=3,4", "--to=3,6")), 1)
        self.assertEqual(self.rows("3d6", "--mean", "--from=10/3", "--to=10/3")[1][1], "27")

    def test_layouts(self):
        self.assertIn('\n"1,5";2;', self.output("table", "2d6", "--mean", "--semicolon"))
        lines = self.output("table", "3d6", "--mean").splitlines()
        self.assertEqual(len({line.index(line.split()[0]) + len(line.split()[0])
                              for line in lines}), 1)

    def test_an_experiment_with_means_reads_back(self):
        (self.folder / "a.csv").write_text(
            "mean,sum,observed,expected\n1,2,3,1.5\n1.5,3,4,2.5\n2,4,9,3.5\n")
        self.assertIn("rolls: 16\nmean: 3.375\n", self.call("fit", "2d6", "a.csv").stdout)

    def test_refusals(self):
        self.assertIn("one roll", self.failure(2, "table", "1d6", "2d6", "--mean"))
        self.assertIn("whole number", self.failure(2, "table", "2d6", "--from", "3.5"))
        self.assertIn("empty", self.failure(2, "table", "2d6", "--mean", "--from=3.2", "--to=3.1"))
        for text in ("x", "1/0", "/2", "3.", "1.2.3", "1e3"):
            self.assertIn("not a number", self.failure(2, "table", "2d6", "--mean", "--to", text))
        for roll in ("product(2d6)", "4d6cs6", "2*d6"):
            self.assertIn("only add and subtract", self.failure(2, "summary", roll, "--mean"))
        primes = (1009, 1013, 1019, 1021, 1031, 1033)
        self.assertIn("one axis", self.failure(
            2, "chart", "--mean", "-o", "a.svg", *(f"{n}d6" for n in primes)))


if __name__ == "__main__":
    unittest.main()
