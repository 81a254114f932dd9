"""pipsum-cli summary and compare, against Python and against published values."""

import csv
import itertools
import math
import unittest
from fractions import Fraction
from pathlib import Path
from statistics import NormalDist

import oracle
from program import ProgramTest

REFERENCE = Path(__file__).parent.parent / "data" / "reference-values.tsv"


def summarise(name, ways):
    outcomes = sum(ways.values())
    sums = sorted(ways)
    mean = Fraction(sum(total * ways[total] for total in sums), outcomes)
    variance = sum((total - mean) ** 2 * ways[total] for total in sums) / outcomes
    running = zip(sums, itertools.accumulate(ways[total] for total in sums))
    return {
        "roll": name, "min": sums[0], "max": sums[-1], "outcomes": outcomes,
        "mean": oracle.spell(mean), "variance": oracle.spell(variance),
        "sd": oracle.spell_root(variance),
        "median": next(total for total, count in running if 2 * count >= outcomes),
        "mode": max(sums, key=ways.get),
    }


class SummaryTest(ProgramTest):
    def test_every_kind_of_roll(self):
        for name, ways in oracle.ROLLS.items():
            with self.subTest(name):
                lines = (f"{key}: {value}\n" for key, value in summarise(name, ways).items())
                self.assertEqual(self.output("summary", name), "".join(lines))

    def test_published_values(self):
        with REFERENCE.open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        self.assertGreater(len(rows), 0)
        for row in rows:
            with self.subTest(row["source"]):
                if row["key"] == "all_ways":
                    value = " ".join(cells[1] for cells in self.rows(row["roll"])[1:])
                else:
                    ends = [f"--{end}={row[end]}" for end in ("from", "to") if row[end]]
                    value = self.keys("summary", row["roll"], *ends)[row["key"]]
                self.assertEqual(value, row["value"])

    def test_normal_estimates(self):
        cases = [
            (["100d6", "--to", "299"], NormalDist(350, math.sqrt(3500 / 12)), -math.inf, 299, 1),
            (["10d{0,4}", "--from=8", "--to=24"], NormalDist(20, math.sqrt(40)), 8, 24, 4),
            (["4dF", "--from", "-1"], NormalDist(0, math.sqrt(8 / 3)), -1, math.inf, 1),
        ]
        for words, curve, low, high, step in cases:
            with self.subTest(words):
                keys = self.keys("summary", *words)
                self.assertEqual(
                    list(keys)[9:], ["ways", "probability", "normal", "normal_corrected"])
                for key, margin in (("normal", 0), ("normal_corrected", step / 2)):
                    area = curve.cdf(high + margin) - curve.cdf(low - margin)
                    self.assertAlmostEqual(float(keys[key]), area, places=13)

    def test_one_possible_sum_has_no_normal_curve(self):
        keys = self.keys("summary", "5d1", "--from", "5")
        self.assertEqual((keys["sd"], keys["probability"]), ("0", "1"))
        self.assertNotIn("normal", keys)

    def test_a_range_that_cannot_occur(self):
        keys = self.keys("summary", "2d6", "--from", "13")
        self.assertEqual((keys["ways"], keys["probability"]), ("0", "0"))

    def test_a_whole_mean_is_written_in_full(self):
        self.assertEqual(self.keys("summary", "1000000d{1000000000}+1")["mean"], str(10 ** 15 + 1))

    def test_exact_counts_are_written_in_full(self):
        for words in ([], ["--exact"]):
            self.assertEqual(self.keys("summary", "1000d6", *words)["outcomes"], str(6 ** 1000))


class CompareTest(ProgramTest):
    def test_every_pair(self):
        for first, second in itertools.product(list(oracle.ROLLS)[::2], oracle.ROLLS):
            with self.subTest(first=first, second=second):
                ways = {"win": 0, "tie": 0, "lose": 0}
                pairs = itertools.product(oracle.ROLLS[first].items(), oracle.ROLLS[second].items())
                for (a, a_ways), (b, b_ways) in pairs:
                    ways["win" if a > b else "tie" if a == b else "lose"] += a_ways * b_ways
                self.assertEqual(
                    list(self.keys("compare", first, second).items()),
                    [(key, oracle.spell(Fraction(count, sum(ways.values()))))
                     for key, count in ways.items()])

    def test_rolls_that_lie_far_apart(self):
        self.assertEqual(self.keys("compare", "d6+1000000000", "d6"),
                         {"win": "1", "tie": "0", "lose": "0"})


if __name__ == "__main__":
    unittest.main()
