"""Scores other than sums, in every command, against Python's own count of the throws."""

import itertools
import math
import unittest
from collections import Counter
from fractions import Fraction

import oracle
from program import ProgramTest


def rerolled(first, second):
    return second if first <= 2 else first


def exploded(*throws):
    """The throws that are made, when a 3 or more throws again."""
    return throws[:1] + (exploded(*throws[1:]) if throws[0] >= 3 and throws[1:] else ())


# Each roll has the sides of all its throws, spare ones too, and its score from them.
ROLLS = {
    "-abs(1d6-1d4)*1d3": ([6, 4, 3], lambda a, b, c: -abs(a - b) * c),
    "max(1d4,1d6-2,2)": ([4, 6], lambda a, b: max(a, b - 2, 2)),
    "floor((1d8-5)/3)-ceil((1d6-4)/2)": (
        [8, 6], lambda a, b: (a - 5) // 3 - math.ceil((b - 4) / 2)),
    "product(4d5kl3)": ([5] * 4, lambda *dice: math.prod(sorted(dice)[:3])),
    "range(5d4dl2)": ([4] * 5, lambda *dice: max(dice) - sorted(dice)[2]),
    "5d4kh3cs3": ([4] * 5, lambda *dice: sorted(dice)[2:].count(3)),
    "2d5ro<=2kh1": ([5] * 4, lambda a, b, c, d: max(rerolled(a, b), rerolled(c, d))),
    "1d4!>=3depth3cs<=3": ([4] * 4, lambda *throws: sum(t <= 3 for t in exploded(*throws))),
    "2d4!!>=3depth2kl1": ([4] * 6, lambda *t: min(sum(exploded(*t[:3])), sum(exploded(*t[3:])))),
    "3d(1d2*1d3)cs>=3": ([2, 3] * 3, lambda *t: sum(t[i] * t[i + 1] >= 3 for i in (0, 2, 4))),
}


def count(name):
    sides, score = ROLLS[name]
    return Counter(itertools.starmap(score, itertools.product(*(range(1, n + 1) for n in sides))))


class ScoresTest(ProgramTest):
    def test_table(self):
        for name in ROLLS:
            with self.subTest(name):
                rows = self.rows(name)[1:]
                self.assertEqual({int(row[0]): int(row[1]) for row in rows}, count(name))

    def test_summary(self):
        for name in ROLLS:
            with self.subTest(name):
                scores = list(count(name).elements())
                mean = Fraction(sum(scores), len(scores))
                variance = sum((score - mean) ** 2 for score in scores) / len(scores)
                keys = self.keys("summary", name)
                self.assertEqual(
                    (keys["roll"], keys["mean"], keys["variance"]),
                    (name, oracle.spell(mean), oracle.spell(variance)))

    def test_compare(self):
        names = "max(1d4,1d6-2,2)", "range(5d4dl2)"
        pairs = list(itertools.product(*(count(name).elements() for name in names)))
        wins = Fraction(sum(a > b for a, b in pairs), len(pairs))
        self.assertEqual(self.keys("compare", *names)["win"], oracle.spell(wins))
        self.assertEqual(self.rows(*names)[0][1], f"ways {names[0]}")

    def test_simulation_is_read_back_and_fits(self):
        for name in ROLLS:
            with self.subTest(name):
                rolls = self.output("simulate", name, "--rolls=20000", "--seed=1")
                (self.folder / "rolls.csv").write_text(rolls)
                result = self.call("fit", name, "rolls.csv")
                keys = dict(line.split(": ") for line in result.stdout.splitlines())
                self.assertEqual(keys["rolls"], "20000")
                self.assertGreater(float(keys["p_value"]), 1e-4)


if __name__ == "__main__":
    unittest.main()
