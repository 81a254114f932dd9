"""How the words on the command line are read, and what is said of bad ones."""

import os
import shlex
import unittest

from program import ProgramTest

BAD_INPUT = {
    "": "A command is needed",
    "roll 2d6": "“roll” is not a command",
    "--verbose": "“--verbose” is not a command",
    "table": "Too few",
    "compare d6": "Too few",
    "compare d6 d6 d6": "Too many",
    "summary 2d6 + 3": "Too many",
    "table 1 2 3 4 5 6 7": "At most 6 rolls",
    "table 2 --form csv": "Unknown option --form",
    "table 2 --formats=csv": "Unknown option --formats=csv",
    "table 2 -x": "Unknown option -x",
    "summary 2 -o a.csv": "Unknown option -o",
    "table 2 --from": "Missing argument for --from",
    "table 2 -o ''": "--output needs a value",
    "table 2 -o --semicolon": "--output needs a value",
    "table 2 --semicolon=no": "--semicolon takes no value",
    "table 2 --to 3 --to 4": "--to is given more than once",
    "chart 2 --log --log": "--log is given more than once",
    "table 2 -format": "Unknown option -format",
    "table 2 '--\x1b'": "Unknown option --\ufffd",
    "table 2 --to 2.5": "--to: ",
    "table 2 --from 99999999999999999999": "--from: ",
    "table 2 --from 8 --to 7": "--from is greater than --to",
    "summary 2 --from -1 --to -2": "--from is greater than --to",
    "table 2 --format xml": "text|csv|array, not “xml”",
    "table 2 --format text --semicolon": "--semicolon goes only with",
    "table 2 --format array --semicolon": "--semicolon goes only with",
    "table 2 --digits 3": "--digits goes only with",
    "table 2 --format array --digits -1": "--digits: ",
    "table 2 --format array --digits 10001": "--digits: ",
    "table 2 3 --format array": "one roll",
    "table 1000001d6 -o a.csv": "1,000,000",
    "summary 100000d{1..5,6:3}": "256",
}


class ArgumentsTest(ProgramTest):
    def test_version(self):
        self.assertEqual(self.output("--version"), f"pipsum-cli {os.environ['PIPSUM_VERSION']}\n")

    def test_help(self):
        overview = self.output("--help")
        self.assertEqual(self.output("-h"), overview)
        for command, options in (
            ("table", "--from --to --mean --format --digits --semicolon -o, --output -h, --help"),
            ("summary", "--from --to --event --given --mean --exact -h, --help"),
            ("compare", "-h, --help"),
        ):
            self.assertIn(f"\n  {command} ROLL", overview)
            self.assertEqual(
                [word for word in self.output(command, "--help").split() if word[0] == "-"],
                options.split())

    def test_rolls_that_look_like_options(self):
        for words, name in (
            (["-d6"], "-1d6"), (["-D6"], "-1d6"), (["-2d20kh1+3"], "-2d20kh1+3"),
            (["- d6"], "-1d6"), (["−d6"], "-1d6"), (["--", "-d6"], "-1d6"),
        ):
            with self.subTest(words):
                self.assertEqual(self.keys("summary", *words)["roll"], name)

    def test_files_that_look_like_options(self):
        for name, words in ("-1h.csv", []), ("-old.csv", ["--"]), (" -2.csv", []):
            with self.subTest(name):
                self.output("simulate", "-d6", "--rolls", "7", "--seed=1", f"--output={name}")
                self.assertEqual(self.keys("fit", "-d6", *words, name)["rolls"], "7")
        self.output("table", "2", "-o", "-3.csv")
        self.assertIn("-3.csv", self.files())

    def test_bad_input(self):
        for line, cause in BAD_INPUT.items():
            with self.subTest(line):
                message = self.failure(2, *shlex.split(line))
                self.assertTrue(message.startswith("pipsum-cli: "), message)
                self.assertIn(cause, message)
                self.assertEqual(self.files(), [])

    def marked(self, roll):
        """The two lines under the cause, without their indent."""
        _, text, marks = self.failure(2, "summary", roll).splitlines()
        return text[2:], marks[2:]

    def test_the_fault_is_marked(self):
        self.assertEqual(self.marked("2d6+d0+1"), ("2d6+d0+1", "     ^"))
        self.assertEqual(self.marked("d6+d20000"), ("d6+d20000", "    ^^^^^"))
        self.assertEqual(self.marked("2d6+"), ("2d6+", "    ^"))
        self.assertEqual(self.marked(""), ("", "^"))

    def test_the_mark_follows_wide_characters(self):
        self.assertEqual(self.marked("２ｄ６＋ｄ０"), ("２ｄ６＋ｄ０", " " * 10 + "^^"))

    def test_a_long_roll_is_cut_round_its_fault(self):
        text, marks = self.marked("d6+" * 20 + "d0" + "+d6" * 20)
        self.assertLess(len(text), 79)
        self.assertEqual(text[marks.index("^")], "0")

    def test_bytes_that_are_not_text(self):
        self.assertEqual(self.marked(b"2d6\xff"), ("2d6\ufffd", "   ^"))
        self.assertEqual(self.marked("2d6\n+\x1b"), ("2d6 +\ufffd", "     ^"))


if __name__ == "__main__":
    unittest.main()
