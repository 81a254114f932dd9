"""The simulate and fit commands. The right answers for the samples are in their README."""

import csv
import decimal
import itertools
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
            ["utf-8", "utf-16", "utf-16-be", "gb18030", "utf-8-sig"], ["\n", "\r\n", "\r"]))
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
                    self.output("simulate", roll, f"--rolls={rolls}", "--seed=8", "-o", "run.csv",
                                *flags)
                    lines = (self.folder / "run.csv").read_text().splitlines()[1:]
                    rows = csv.reader(lines, delimiter=delimiter)
                    total = sum(int(row[0]) * int(row[1]) for row in rows)
                    keys = self.keys("fit", roll, "run.csv")
                    self.assertEqual(keys["rolls"], str(rolls))
                    self.assertAlmostEqual(float(keys["mean"]), total / rolls)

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
