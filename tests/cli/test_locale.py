"""Other languages: the same output, translated messages, and files that a spreadsheet reads."""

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
        subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "UTF-8", f"{locales}/de_DE.UTF-8"], check=True)
        cls.german = {"LOCPATH": locales, "LC_ALL": "de_DE.UTF-8"}

    def open_in_spreadsheet(self, file_name, env):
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

    def assert_spreadsheet_reads(self, option, file_name, env):
        for names in (["3d6"], ["7d20"], ["4dF", "3d{-10,0,0,25}", "-2d6+3"]):
            with self.subTest(names):
                self.output("table", *names, option, "-o", file_name, env=env)
                header, *rows = self.open_in_spreadsheet(file_name, env)
                expected = oracle.table(*(oracle.ROLLS[name] for name in names))
                self.assertEqual(header, self.rows(*names)[0])
                self.assertEqual(rows, [[float(cell) for cell in row] for row in expected])

    def test_a_spreadsheet_reads_commas(self):
        self.assert_spreadsheet_reads("--format=csv", "a.csv", {})

    def test_a_german_spreadsheet_reads_semicolons(self):
        # ssconvert cannot be told the separator. It takes the locale's, unless the name is *.csv.
        self.assert_spreadsheet_reads("--semicolon", "a.txt", self.german)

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
