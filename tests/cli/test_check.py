"""pipsum-cli check, on the output of programs written as learners write them."""

import itertools
import unittest
from collections import Counter

from program import ProgramTest


def counts(n, faces=range(1, 7)):
    ways = Counter({0: 1})
    for _ in range(n):
        ways = sum((Counter({s + face: w for s, w in ways.items()}) for face in faces), Counter())
    return [ways[s] for s in range(n, 6 * n + 1)]


def right(n):
    return [ways / 6 ** n for ways in counts(n)]


def shared_row(n):
    dp = [[0] * (6 * n + 1)] * (n + 1)
    dp[1][1:7] = [1] * 6
    for i in range(2, n + 1):
        for s, face in itertools.product(range(i, 6 * i + 1), range(1, 7)):
            if s > face:
                dp[i][s] += dp[i - 1][s - face]
    return [ways / 6 ** n for ways in dp[n][n:]]


def never_cleared(n):
    last, new = {0: 1}, Counter()
    for _ in range(n):
        for s, face in itertools.product(last, range(1, 7)):
            new[s + face] += last[s] / 6
        last = dict(new)
    return [last[s] for s in sorted(last)]


def assigned(n):
    dp = [1 / 6] * 6
    for i in range(2, n + 1):
        new = [0] * (5 * i + 1)
        for j, k in itertools.product(range(len(dp)), range(6)):
            new[j + k] = dp[j] / 6
        dp = new
    return dp


class Check(ProgramTest):
    def check(self, n, text, *words):
        result = self.call("check", str(n), "-", *words, input=str(text))
        keys = dict(line.split(": ") for line in result.stdout.splitlines())
        self.assertEqual(result.returncode, 0 if keys.get("verdict") == "right" else 3,
                         result.stderr)
        return keys, result.stderr

    def test_ways_of_printing(self):
        values = [f"{p:.6g}" for p in right(3)]
        for text in [
            right(3), tuple(right(3)), " ".join(values), "\r\n".join(values) + "\r\n",
            ",".join(values) + ",", "输出：［" + "，".join(values) + "］", "n = 3: " + " ".join(values),
            f"dp[3] = {right(3)};", f"array({right(3)})", "{" + ", ".join(values) + "}",
            "\ufeff" + str(right(3)), "Output:\n" + "\n".join(values), "answer " + " ".join(values),
            "[" + ", ".join(f"{p:.6E}" for p in right(3)) + "]", self.output("solve", "3"),
        ]:
            self.assertEqual(self.check(3, text), ({"verdict": "right"}, ""), text)

    def test_files(self):
        (self.folder / "out.txt").write_text(str(right(3)), encoding="utf-16")
        self.assertEqual(self.output("check", "3", "out.txt"), "verdict: right\n")
        self.assertIn("missing.txt", self.failure(1, "check", "3", "missing.txt"))
        self.assertIn("directory", self.failure(1, "check", "3", "."))

    def test_tolerance(self):
        self.assertEqual(self.check(1, [0.50001, 0.49999], "--sides=2")[0], {"verdict": "right"})
        self.assertEqual(self.check(1, [0.5, 0.500011], "--sides=2")[0], {
            "verdict": "wrong", "first_wrong_sum": "2", "expected": "0.5", "got": "0.500011",
            "mistake": "unknown"})
        self.assertEqual(self.check(1, "nan nan", "--sides=2")[0]["verdict"], "wrong")

    def test_two_dice_are_not_enough(self):
        keys, advice = self.check(2, self.output("solve", "2", "--mistake=stale"))
        self.assertEqual(keys, {"verdict": "right"})
        self.assertIn("three dice", advice)

    def test_mistakes_of_break_it(self):
        for mistake, dice in [("forward", [2, 3, 11]), ("no-reset", [2, 3, 11]),
                              ("stale", [3, 4, 6]), ("int32", [12, 13, 14, 20])]:
            for n in dice:
                keys, _ = self.check(n, self.output("solve", str(n), "--mistake", mistake))
                self.assertEqual(keys["mistake"], mistake, n)

    def test_other_mistakes(self):
        self.assertEqual(self.check(12, [w / (2 ** 31 - 1) for w in counts(12)])[0]["mistake"],
                         "saturate")
        self.assertEqual(self.check(6, "Infinity " * 31)[0]["mistake"], "xor")
        for n in 2, 3, 5:
            for mistake, values in [
                ("not-divided", counts(n)),
                ("integer-division", [ways // 6 ** n for ways in counts(n)]),
                ("xor", [float(f"{ways / (6 ^ n):g}") for ways in counts(n)]),
                ("padded", [0] * n + right(n)),
                ("padded", [0] * (n - 1) + right(n)),
                ("off-by-one", right(n)[1:]),
                ("off-by-one", right(n)[:-1]),
                ("last-face", [ways / 6 ** n for ways in counts(n, range(1, 6))]),
                ("assign", assigned(n)),
                ("no-clear", never_cleared(n)),
                ("shared-row", shared_row(n)),
            ]:
                with self.subTest(mistake, n=n):
                    keys, advice = self.check(n, values)
                    self.assertEqual(keys["mistake"], mistake)
                    self.assertTrue(advice)

    def test_wrong_length(self):
        keys, advice = self.check(2, right(2)[:4])
        self.assertEqual((keys["first_wrong_sum"], keys["expected"], keys["got"]),
                         ("6", "0.138888888888889", "none"))
        self.assertIn("4 entries, and should have 11", advice)
        self.assertEqual(self.check(2, right(2) + [0, 0])[0]["expected"], "none")

    def test_what_is_no_array(self):
        for text, message in [
            ("", "-:1:1: There are no numbers"),
            ("[]", "-:1:2: There are no numbers"),
            ("结果 [0.5,\n 1/6]", "-:2:2: “1/6” is not a number"),
            ("[0.5,,0.5]", "-:1:6: “,” is not"),
            ("0.5 oops 0.5", "-:1:5: “oops” is not"),
            ("[0.5, 0.5", "-:1:10: The closing bracket"),
            ("[0.5] [0.5]", "-:1:7: There is more"),
            ("[[0.5], [0.5]]", "-:1:2: “[0.5” is not"),
            ("[D@1b6d3586", "Arrays.toString"),
            ("0 " * 600000, "1 MB"),
        ]:
            self.assertIn(message, self.failure(2, "check", "2", "-", input=text))
        self.assertIn("6,000", self.failure(2, "check", "1001", "-", input="[1]"))


if __name__ == "__main__":
    unittest.main()
