"""pipsum-cli solve."""

import ctypes
import json
import unittest
from collections import Counter

from program import ProgramTest

METHODS = ["backtracking", "recursion", "memo", "table", "two-rows", "one-array", "map"]


def count_ways(dice):
    ways = Counter({0: 1})
    for _ in range(dice):
        ways = sum((Counter({s + face: n for s, n in ways.items()}) for face in range(1, 7)),
                   Counter())
    return [ways[s] for s in sorted(ways)]


class Solve(ProgramTest):
    def test_one_die(self):
        self.assertEqual(
            self.output("solve", "1"),
            "probabilities: [0.16667,0.16667,0.16667,0.16667,0.16667,0.16667]\n"
            "total: 6\nsteps: 6\n")

    def test_every_method_prints_the_array_of_table(self):
        # Six two-sided dice have 1/64 = 0.015625, a tie at five decimals.
        for dice, sides in [(3, 6), (6, 2), (2, 40), (4, 1)]:
            array = self.output("table", f"{dice}d{sides}", "--format=array").strip()
            for method in METHODS:
                keys = self.keys("solve", str(dice), f"--sides={sides}", "--method", method)
                self.assertEqual(keys["probabilities"], array)
                self.assertEqual(keys["total"], "1" if method == "map" else str(sides ** dice))

    def test_steps(self):
        # Recursion: 16 sums, 6 calls from each, and 6 more from each of the 66 that are reachable.
        expected = [216, 16 + 96 + 66 * 6, 16 + 96 + 11 * 6, 33, 33, 33, 6 * (1 + 6 + 11)]
        self.assertEqual([int(self.keys("solve", "3", "--method", m)["steps"]) for m in METHODS],
                         expected)
        self.assertEqual(self.keys("solve", "11")["steps"], "341")

    def test_wrong_counts_are_divided_by_the_true_outcomes(self):
        for mistake, total in [("forward", 60439), ("no-reset", 285), ("stale", 221)]:
            keys = self.keys("solve", "3", "--mistake", mistake)
            self.assertEqual(keys["total"], str(total))
            self.assertAlmostEqual(sum(json.loads(keys["probabilities"])), total / 216, 3)

    def test_int32(self):
        for dice in [11, 12, 13, 14, 20]:
            outcomes = ctypes.c_int32(6 ** dice).value
            keys = self.keys("solve", str(dice), "--mistake=int32")
            self.assertEqual(keys["total"], str(outcomes))
            self.assertEqual(json.loads(keys["probabilities"]),
                             [round(ctypes.c_int32(ways).value / outcomes, 5)
                              for ways in count_ways(dice)])

    def test_refusals(self):
        for words, cause in [
            (["0"], "out of range"),
            (["3d6"], "not a whole number"),
            (["3", "--sides=10001"], "--sides"),
            (["3", "--method=magic"], "one-array"),
            (["3", "--method=map", "--mistake=stale"], "only with --method one-array"),
            (["32", "--mistake=int32"], "wraps to 0"),
            (["20", "--method=backtracking"], "limit on work"),
            (["1000000", "--sides=10000"], "limit on work"),
        ]:
            self.assertIn(cause, self.failure(2, "solve", *words))


if __name__ == "__main__":
    unittest.main()
