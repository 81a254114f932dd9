"""The simulate and fit commands. The right answers for the samples are in their README."""

import collections
import csv
import decimal
import itertools
import math
import unittest
from pathlib import Path

from program import ProgramTest

TALLIES = Path(__file__).resolve().parent.parent / "data" / "tallies"
QUOTING = [csv.QUOTE_MINIMAL, csv.QUOTE_ALL]
TITLE = [["Class 7, 2026"], []]
SAME_SIXTY_ROLLS = {
    "counts.csv": ("utf-8", ","),
    "counts-german.csv": ("cp1252", ";"),
    "counts-groups-across.tsv": ("utf-8", "\t"),
    "counts-groups-down.csv": ("gb18030", ","),
    "rolls.txt": ("utf-8", "\t"),
    "rolls-numbered.csv": ("utf-8-sig", ","),
    "rolls-by-game.csv": ("utf-8", ","),
    "dice.csv": ("utf-8", ","),
}

PI = decimal.Decimal("3.14159265358979323846264338327950288419716939937510")


def count_totals(n):
    """The running totals of the ways for n six-sided dice, by J. C. P. Miller's recurrence."""
    last, total = collections.deque([1], 5), 1
    yield total
    for k in range(1, 5 * n + 1):
        last.appendleft(sum(((n + 1) * j - k) * ways for j, ways in enumerate(last, 1)) // k)
        total += last[0]
        yield total


def pool_cells(n, rolls):
    """The ways in the first cell, and the degrees of freedom."""
    least = -(-5 * 6 ** n // rolls)
    ends = [0]
    for total in count_totals(n):
        if total - ends[-1] >= least:
            ends.append(total)
    return ends[1], len(ends) - 2


def log_far_tail(chi_square, df):
    """The base-10 logarithm of the p-value, by the asymptotic series (DLMF 8.11.2)."""
    a, x = decimal.Decimal(df) / 2, chi_square / 2
    gamma = math.prod((a - i for i in range(1, math.ceil(a))), start=PI.sqrt() if df % 2 else a / a)
    series = sum(itertools.accumulate(range(1, 20), lambda term, i: term * (a - i) / x, initial=1))
    return ((a - 1) * x.ln() - x + (series / gamma).ln()) / decimal.Decimal(10).ln()


class Fit(ProgramTest):
    def assert_sixty_rolls(self, path):
        keys = self.keys("fit", "2d6", path)
        self.assertEqual(list(keys), ["rolls", "mean", "chi_square", "df", "p_value"])
        self.assertEqual(list(keys.values())[:4], ["60", "6.86666666666667", "4.06", "8"])
        self.assertAlmostEqual(float(keys["p_value"]), 0.8517, places=4)

    def test_samples(self):
        for name in SAME_SIXTY_ROLLS:
            with self.subTest(name):
                self.assert_sixty_rolls(TALLIES / name)

    def test_samples_saved_in_other_ways(self):
        saved = self.folder / "saved"
        forms = itertools.cycle(itertools.product(
            ["utf-8", "utf-16",  "gb18030", "utf-8-sig"], ["\n", "\r\n", "\r"]))
        for name, (encoding, delimiter) in SAME_SIXTY_ROLLS.items():
            lines = (TALLIES / name).read_text(encoding).splitlines()
            rows = list(csv.reader(lines, delimiter=delimiter))
            for new_delimiter, quoting in itertools.product(",;\t", QUOTING):
                new_encoding, line_end = next(forms)
                with self.subTest((name, new_delimiter, quoting, new_encoding, line_end)):
                    with saved.open("w", encoding=new_encoding, newline="") as file:
                        csv.writer(file, delimiter=new_delimiter, quoting=quoting,
                                   lineterminator=line_end).writerows(TITLE + rows)
                    self.assert_sixty_rolls(saved)

    def test_weldon_and_wolf(self):
        for roll, name, expected in [
            ("12d{0:4,1:2}", "weldon.csv", ["26306", "35.4943", "10", "0.000102788"]),
            ("d6", "wolf-red.csv", ["20000", "94.189", "5", "8.84495e-19"]),
        ]:
            keys = self.keys("fit", roll, TALLIES / name)
            self.assertEqual([f"{float(keys[key]):.6g}" for key in keys if key != "mean"], expected)

    def test_ambiguous(self):
        path = TALLIES / "ambiguous.csv"
        message = self.failure(2, "fit", "2d6", path)
        self.assertIn("--layout counts", message)
        self.assertIn("--layout dice", message)
        self.assertEqual(self.keys("fit", "2d6", path, "--layout", "counts")["rolls"], "16")
        self.assertEqual(self.output("fit", "2d6", path, "--layout", "dice"),
                         "rolls: 5\nmean: 7.2\nrolls_needed: 12\n")

    def test_one_bad_file_stops_all(self):
        message = self.failure(2, "fit", "2d6", TALLIES / "counts.csv", TALLIES / "impossible.csv")
        self.assertIn("impossible.csv: Line 4 has 13", message)

    def test_files_are_pooled(self):
        output = self.output("fit", "2d6", TALLIES / "counts.csv", "-", input="7\n7\n")
        self.assertIn("rolls: 62\n", output)

    def test_column(self):
        path = TALLIES / "rolls-by-game.csv"
        self.assertEqual(self.keys("fit", "2d6", path, "--column", "game2")["rolls"], "20")
        self.assertEqual(self.keys("fit", "2d6", path, "--column", "3")["rolls"], "25")
        self.assertIn("1 (Game1)", self.failure(2, "fit", "2d6", path, "--column", "4"))

    def test_files_that_cannot_be_read(self):
        self.assertIn("absent.csv", self.failure(1, "fit", "2d6", "absent.csv"))
        self.failure(1, "fit", "2d6", ".")
        with open(self.folder / "large.csv", "wb") as file:
            file.truncate(100_000_001)
        self.assertIn("100 MB", self.failure(2, "fit", "2d6", "large.csv"))

    def test_p_value_far_below_any_float(self):
        """With all n rolls of a d3 on one face, chi-square is 2n and the p-value is exp(-n)."""
        output = self.output("fit", "d3", "-", input="face,count\n1,9000000000\n")
        context = decimal.Context(prec=15, Emin=decimal.MIN_EMIN)
        self.assertIn(f"p_value: {context.exp(-9000000000).normalize(context):e}\n", output)

    def test_every_digit_is_right_with_rounded_counts(self):
        """With all n rolls in a cell that expects E, chi-square is n * n / E - n."""
        self.enterContext(decimal.localcontext(prec=50))
        for rolls, fewest_digits in (10 ** 10, 2), (10 ** 7, 7), (1000, 14):
            with self.subTest(rolls):
                keys = self.keys("fit", "12890d6", "-", input=f"sum,count\n12890,{rolls}\n")
                ways, df = pool_cells(12890, rolls)
                chi_square = rolls * decimal.Decimal(6 ** 12890 - ways) / ways
                self.assertEqual(keys["df"], str(df))
                self.assertEqual(float(keys["chi_square"]), float(f"{chi_square:.14e}"))

                log = log_far_tail(chi_square, df)
                mantissa, exponent = keys["p_value"].split("e")
                self.assertEqual(int(exponent), math.floor(log))
                self.assertEqual(mantissa, f"{10 ** (log - int(exponent)):.{len(mantissa) - 2}f}")
                self.assertGreater(len(mantissa), fewest_digits)

    def test_semicolons_with_and_without_quotes(self):
        for quote in ("", '"'):
            sheet = 'sum;observed;expected\n2;2;"2,5"\n3;5;5\n4;3;"2,5"\n'.replace('"', quote)
            keys = self.keys("fit", "2d2", "-", input=sheet)
            self.assertEqual((keys["rolls"], keys["mean"]), ("10", "3.1"))

    def test_one_sum_allows_no_test(self):
        self.assertEqual(self.output("fit", "d1", "-", input="1\n1\n"), "rolls: 2\nmean: 1\n")


class Simulate(ProgramTest):
    def test_sheet(self):
        output = self.output("simulate", "2d{1,3}", "--rolls=7", "--seed=1")
        rows = list(csv.reader(output.splitlines()))
        self.assertEqual([(row[0], row[2]) for row in rows],
                         [("sum", "expected"), ("2", "1.75"), ("4", "3.5"), ("6", "1.75")])
        self.assertEqual(sum(int(row[1]) for row in rows[1:]), 7)

    def test_printed_seed_repeats_the_run(self):
        first = self.call("simulate", "3d6", "--rolls", "1000")
        key, seed = first.stderr.split()
        self.assertEqual(key, "seed:")
        again = self.output("simulate", "3d6", "--rolls", "1000", "--seed", seed)
        self.assertEqual(again, first.stdout)

    def test_fit_reads_it_back(self):
        for roll, rolls in [("d6", 6), ("2d6", 36000), ("4dF", 1), ("d2", 2), ("500d6", 300),
                            ("3d10000", 1), ("3d10000", 5000), ("d8", 4001)]:
            for delimiter, flags in [(",", []), (";", ["--semicolon"])]:
                with self.subTest((roll, rolls, delimiter)):
                    (self.folder / "run.csv").write_text(
                        self.output("simulate", roll, f"--rolls={rolls}", "--seed=8", *flags))
                    lines = (self.folder / "run.csv").read_text().splitlines()[1:]
                    rows = csv.reader(lines, delimiter=delimiter)
                    total = sum(int(row[0]) * int(row[1]) for row in rows)
                    keys = self.keys("fit", roll, "run.csv")
                    self.assertEqual(keys["rolls"], str(rolls))
                    self.assertAlmostEqual(float(keys["mean"]), total / rolls)

    def test_a_note_on_what_a_spreadsheet_would_lose(self):
        """The lowest sum of 395d6 has the chance 4.3e-308."""
        for roll, rolls, note in [("395d6", 2, "10⁻³⁰⁷"), ("395d6", 3, ""), ("3000d6", 1, ""),
                                  ("1000000d{1000000000}", 1, "15 digits")]:
            with self.subTest((roll, rolls)):
                result = self.call("simulate", roll, f"--rolls={rolls}", "--seed=1", "-o", "a.csv")
                self.assertEqual((result.returncode, bool(result.stderr)), (0, bool(note)))
                self.assertIn(note, result.stderr)

    def test_many_sums_are_listed_only_when_seen(self):
        for roll, lines in [("d10000", 10001), ("d10000+d2", 2)]:
            output = self.output("simulate", roll, "--rolls=1", "--seed=1")
            self.assertEqual(output.count("\n"), lines)

    def test_bad_requests(self):
        self.assertIn("--rolls", self.failure(2, "simulate", "2d6"))
        self.assertIn("--rolls", self.failure(2, "simulate", "2d6", "--rolls=0"))
        self.assertIn("--seed", self.failure(2, "simulate", "2d6", "--rolls=1", "--seed=-1"))
        message = self.failure(2, "simulate", "1000d6", "--rolls=1000000000", "-o", "run.csv")
        self.assertIn("limit", message)
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
