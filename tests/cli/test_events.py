"""pipsum-cli summary --event, against a table of answers and against enumeration in Python."""

import csv
import itertools
import math
import operator
import random
import unittest
from fractions import Fraction
from pathlib import Path

from program import ProgramTest

ANSWERS = Path(__file__).parent.parent / "data" / "events.tsv"
D4, D6 = range(1, 5), range(1, 7)
# The sides of each die, and the score of their faces.
ROLLS = {
    "1d20": ([range(1, 21)], sum),
    "3d6": ([D6] * 3, sum),
    "5d4kh2": ([D4] * 5, lambda faces: sum(sorted(faces)[-2:])),
    "2d4-d6+2d1": ([D4, D4, D6, [1], [1]], lambda faces: sum(faces) - 2 * faces[2]),
    "product(4d{-1,2:3,5:2})": ([[-1, 2, 2, 2, 5, 5]] * 4, math.prod),
    "2d(2d3)+d4rr1": ([[2, 3, 3, 4, 4, 4, 5, 5, 6]] * 2 + [[2, 3, 4]], sum),
    "4d4 --mean": ([D4] * 4, lambda faces: Fraction(sum(faces), 4)),
}
SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
         ">": operator.gt, ">=": operator.ge}


def random_test(source, n_dice):
    """Its text, and a function of a number and the faces."""
    sign, die = source.choice(list(SIGNS)), source.randrange(n_dice)
    low, step = Fraction(source.randint(-2, 16), source.choice([1, 1, 2])), source.randint(1, 4)
    return source.choice([
        (f"{sign} {low}", lambda n, faces: SIGNS[sign](n, low)),
        (f"{sign} {float(low)}", lambda n, faces: SIGNS[sign](n, low)),
        (f"{sign} die{die + 1}", lambda n, faces: SIGNS[sign](n, faces[die])),
        (f"in {{{low}..{low + 2},{step}}}", lambda n, faces: low <= n <= low + 2 or n == step),
        ("even", lambda n, faces: n % 2 == 0),
        ("odd", lambda n, faces: n % 2 == 1),
        ("prime", lambda n, faces: sum(n % d == 0 for d in range(1, int(n) + 1)) == 2),
        ("square", lambda n, faces: n in [root * root for root in range(30)]),
        (f"multiple {step}", lambda n, faces: n % step == 0),
    ])


def random_event(source, dice, depth):
    """Its text, and a function of the faces and the score."""
    if depth > 0:
        (left, first), (right, second) = (
            random_event(source, dice, source.randrange(depth)) for _ in range(2))
        return source.choice([
            (f"not ({left})", lambda *throw: not first(*throw)),
            (f"({left}) and ({right})", lambda *throw: first(*throw) and second(*throw)),
            (f"{left} or {right}", lambda *throw: first(*throw) or second(*throw)),
        ])
    text, test = random_test(source, len(dice))
    die, one = source.randrange(len(dice)), [source.choice(sides) for sides in dice]
    return source.choice([(f"score {text}", lambda faces, score: test(score, faces))] * 4 + [
        (f"die{die + 1} {text}", lambda faces, score: test(faces[die], faces)),
        (f"any {text}", lambda faces, score: any(test(n, faces) for n in faces)),
        (f"all {text}", lambda faces, score: all(test(n, faces) for n in faces)),
        ("same", lambda faces, score: len(set(faces)) == 1),
        ("different", lambda faces, score: len(set(faces)) == len(faces)),
        (str(one), lambda faces, score: list(faces) == one),
    ])


class EventTest(ProgramTest):
    def check(self, words, ways, out_of, independent):
        keys = self.keys("summary", *words)
        self.assertEqual(
            (keys["ways"], keys.get("given_ways", keys["outcomes"]), keys["fraction"],
             keys.get("independent", "")),
            (str(ways), str(out_of), str(Fraction(ways, out_of)), independent), words)
        self.assertAlmostEqual(float(keys["probability"]), ways / out_of, places=14)

    def test_table_of_answers(self):
        with ANSWERS.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                given = ["--given", row["given"]] if row["given"] else []
                self.check([row["roll"], "--event", row["event"], *given],
                           int(row["ways"]), int(row["out_of"]), row["independent"])

    def test_random_events(self):
        source = random.Random(216)
        for (roll, (dice, score)), _ in itertools.product(ROLLS.items(), range(25)):
            throws = [(faces, score(faces)) for faces in itertools.product(*dice)]
            (a, in_a), (b, in_b) = (
                random_event(source, dice, source.randrange(4)) for _ in range(2))
            given = [throw for throw in throws if in_b(*throw)]
            ways, both = (sum(in_a(*throw) for throw in some) for some in (throws, given))
            words = [*roll.split(), "--event", a]
            self.check(words, ways, len(throws), "")
            if given:
                self.check([*words, "--given", b], both, len(given),
                           "yes" if both * len(throws) == ways * len(given) else "no")
            else:
                self.assertIn("cannot happen", self.failure(2, "summary", *words, "--given", b))

    def test_many_dice(self):
        self.check(["30d6", "--event", "any = 6"], 6**30 - 5**30, 6**30, "")
        self.check(["8d6", "--event", "die8 > die1"], 15 * 6**6, 6**8, "")
        self.check(["500d6", "--event", "sum even"], 6**500 // 2, 6**500, "")
        self.assertEqual(self.keys("summary", "1000000d6", "--event=sum < 3499000")["probability"],
                         self.keys("summary", "1000000d6", "--to=3498999")["probability"])

    def test_refusals(self):
        self.assertIn("  same or die3 = 1\n          ^^^^^^^^",
                      self.failure(2, "summary", "2d6", "--event", "same or die3 = 1"))
        self.failure(2, "summary", "2d6", "--event", "same", "--from", "3")
        self.failure(2, "summary", "2d6", "--given", "same")
        self.assertIn("10,000,000", self.failure(2, "summary", "9d6", "--event", "die1 = 1"))


if __name__ == "__main__":
    unittest.main()
