"""Other languages: the same output, translated messages, and files that a spreadsheet reads."""

import csv
import gzip
import os
import shutil
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

import oracle
from program import PROGRAM, ProgramTest

GNUMERIC_CELL = "{http://www.gnumeric.org/v10.dtd}Cell"
GNUMERIC_NUMBER = "40"
CALC_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
CALC_NUMBER = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value"
# What Calc's dialog has ticked: comma, semicolon and tab, and quotation marks. Then UTF-8, German.
CALC_DEFAULTS = "--infilter=CSV:44/59/9,34,76,1,,1031"

SHEETS = [
    ["table", "3d6"],
    ["table", "7d20"],
    ["table", "4dF", "3d{-10,0,0,25}", "-2d6+3"],
    ["simulate", "2d6", "--rolls=100", "--seed=1"],
    ["simulate", "2d2", "--rolls=10", "--seed=1"],
]

CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "--format array takes one roll."
msgstr "--format array nimmt höchstens einen Wurf."
"""


class LocaleTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        locales = cls.enterClassContext(tempfile.TemporaryDirectory(prefix="pipsum-locales-"))
        for name in ("de_DE", "de_CH"):
            subprocess.run(
                ["localedef", "-i", name, "-f", "UTF-8", f"{locales}/{name}.UTF-8"], check=True)
        cls.german = {"LOCPATH": locales, "LC_ALL": "de_DE.UTF-8"}
        cls.swiss = {"LOCPATH": locales, "LC_ALL": "de_CH.UTF-8"}

    def open_in_gnumeric(self, file_name, env):
        """The rows as Gnumeric holds them: floats for numbers, and strings for text."""
        subprocess.run(["ssconvert", file_name, "a.gnumeric"], cwd=self.folder, check=True,
                       env={**os.environ, "G_DEBUG": "", "HOME": str(self.folder), **env})
        with gzip.open(self.folder / "a.gnumeric") as file:
            cells = ElementTree.parse(file).iter(GNUMERIC_CELL)
        rows = {}
        for cell in cells:
            is_number = cell.get("ValueType") == GNUMERIC_NUMBER
            rows.setdefault(cell.get("Row"), []).append(
                float(cell.text) if is_number else cell.text)
        return list(rows.values())

    def read_calc_file(self, file_name):
        rows = []
        for row in ElementTree.parse(self.folder / file_name).iter(CALC_TABLE + "table-row"):
            rows.append([])
            for cell in row:
                number = cell.get(CALC_NUMBER)
                value = float(number) if number else "".join(cell.itertext()).strip()
                rows[-1] += [value] * int(cell.get(CALC_TABLE + "number-columns-repeated", 1))
        return rows

    def expect(self, command, *words):
        """The cells that a spreadsheet should hold, from the form with commas."""
        if command == "table":
            header = self.rows(*words)[0]
            rows = oracle.table(*(oracle.ROLLS[name] for name in words))
        else:
            header, *rows = csv.reader(self.output(command, *words).splitlines())
        return [header] + [[float(cell) for cell in row] for row in rows]

    def test_gnumeric_reads_commas(self):
        for words in SHEETS:
            with self.subTest(words):
                self.output(*words, *["--format=csv"] * (words[0] == "table"), "-o", "a.csv")
                self.assertEqual(self.open_in_gnumeric("a.csv", {}), self.expect(*words))

    def test_german_gnumeric_reads_semicolons(self):
        for words in SHEETS:
            with self.subTest(words):
                self.output(*words, "--semicolon", "-o", "a.csv")
                self.assertEqual(self.open_in_gnumeric("a.csv", self.german), self.expect(*words))

    def test_german_calc_reads_semicolons(self):
        for i, words in enumerate(SHEETS):
            self.output(*words, "--semicolon", "-o", f"{i}.csv")
        subprocess.run(
            ["soffice", f"-env:UserInstallation={self.folder.as_uri()}/profile", "--headless",
             CALC_DEFAULTS, "--convert-to", "fods", *self.files()],
            cwd=self.folder, env={**os.environ, "G_DEBUG": "", "HOME": str(self.folder)},
            check=True, stdout=subprocess.DEVNULL)
        for i, words in enumerate(SHEETS):
            with self.subTest(words):
                self.assertEqual(self.read_calc_file(f"{i}.fods"), self.expect(*words))

    def test_swiss_thousands_are_read_back(self):
        self.assertIn("10’000", self.failure(2, "summary", "d10001", env=self.swiss))
        self.assertIn("ways: 1\n",
                      self.output("summary", "d10000", "--from", "10’000", env=self.swiss))

    def test_output_is_the_same_everywhere(self):
        for line in ("table 9d6", "table 9d6 d4 --format=csv", "table 2 --format=array",
                     "summary 1000d6 --to 3400", "compare 3d6 d20"):
            for env in (self.german, {"LANGUAGE": "zh_CN"}, {"LC_ALL": "C"}):
                with self.subTest(line, env=env):
                    self.assertEqual(self.output(*line.split(), env=env),
                                     self.output(*line.split()))

    def test_full_width_characters_in_the_c_locale(self):
        env = {"LC_ALL": "C"}
        self.assertEqual(self.output("summary", "３ｄ６", "--to", "１０", env=env),
                         self.output("summary", "3d6", "--to", "10"))
        self.assertIn("３ｄ０", self.failure(2, "summary", "３ｄ０", env=env))

    def test_translations_move_with_the_prefix(self):
        bindir, localedir = os.environ["PIPSUM_BINDIR"], os.environ["PIPSUM_LOCALEDIR"]
        if os.path.isabs(bindir) or os.path.isabs(localedir):
            self.skipTest("a folder was configured outside the prefix")

        prefix = self.folder / "any prefix"
        messages = prefix / localedir / "de" / "LC_MESSAGES"
        messages.mkdir(parents=True)
        subprocess.run(["msgfmt", "-o", messages / "pipsum.mo", "-"],
                       input=CATALOGUE.encode(), check=True)
        (prefix / bindir).mkdir(parents=True)
        link = self.folder / "link"
        link.symlink_to(shutil.copy(PROGRAM, prefix / bindir))

        self.assertEqual(
            self.failure(2, "table", "1", "2", "--format=array", program=link, env=self.german),
            "pipsum-cli: --format array nimmt höchstens einen Wurf.\n")


if __name__ == "__main__":
    unittest.main()
