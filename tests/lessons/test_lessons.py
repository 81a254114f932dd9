"""The built-in lessons, whose files Meson names as arguments."""

import re
import sys
import unittest
from fractions import Fraction
from pathlib import Path

import figures
from lesson import Lesson, integers

LESSONS = [Lesson(Path(path)) for path in sys.argv[1:]]
SHORT = {"loaded-die", "best-three", "weldon", "wolf"}
CHINESE = ["[zh_CN]", "[zh_TW]"]
WORDS = ["Title", "Aim", "Pitfalls", "Question", "Hint", "Answer", "Caption"]
MOST_CHARACTERS = 90

# "One" is left out, since it is mostly no figure. To change it to any other is to add one.
SPELT = {
    "two|twice|doubles|double it|两|兩|翻了一番|加倍": "2", "three|三(?!角)": "3", "fours?|四": "4",
    "fives?|五": "5", "six|sixes|六": "6", "seven|七": "7", "eight|八": "8", "nine|九": "9",
    "ten|十": "10", "eleven": "11", "twelve": "12", "half|(?<!多)半": "0.50",
}
NOTATION = r"\dd[\d{(F%]|\bd\d|\b(cs|kh|kl)\d|[{}]|[<>!]=|\.\.|\bdie\d|\b(sum|score|any|all) [=<>]"


def find_figures(text):
    text = text.replace("χ²", "").lower()
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda power: " " + power[0], text)
    text = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"))
    for words, figure in SPELT.items():
        text = re.sub(f"(?<![a-z])({words})(?![a-z])", f" {figure} ", text)
    return re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?%?", text)


def write_like(figure, value):
    """Rounded to as many places."""
    places = len(figure.rstrip("%").partition(".")[2])
    scale, unit = (100, "%") if figure.endswith("%") else (1, "")
    comma = "," if "," in figure else ""
    return f"{float(round(Fraction(value) * scale, places)):{comma}.{places}f}{unit}"


def each_text():
    for lesson in LESSONS:
        for section in lesson.sections:
            for key in filter(section.__contains__, WORDS):
                yield f"{lesson.name}, {section.name}, {key}", section, key


class LessonsTest(unittest.TestCase):
    def test_each_has_its_steps_and_notes(self):
        self.assertEqual(len(LESSONS), 13 + len(SHORT))
        for lesson in LESSONS:
            with self.subTest(lesson.name):
                lengths = range(2, 5) if lesson.name in SHORT else range(3, 7)
                self.assertIn(len(lesson.steps), lengths)
                for key in "Title", "Aim", "Minutes", "Pitfalls":
                    self.assertTrue(lesson.notes[key])
                for step in lesson.steps:
                    self.assertTrue(step.section["Question"] and step.section["Answer"])
                    self.assertEqual("counts" in step.section, "Caption" in step.section)

    def test_every_figure_is_the_cores(self):
        for lesson in LESSONS:
            accounts = getattr(figures, lesson.name.replace("-", "_"))(*lesson.steps)
            for section, values in zip(lesson.sections, accounts, strict=True):
                with self.subTest(f"{lesson.name}, {section.name}"):
                    written = find_figures(" ".join(section.get(key, "") for key in WORDS))
                    self.assertEqual(len(written), len(values), written)
                    self.assertEqual(written, list(map(write_like, written, values)))

    def test_translations_have_the_same_figures(self):
        for place, section, key in each_text():
            for language in CHINESE:
                with self.subTest(place + language):
                    self.assertRegex(section[key + language], "[一-鿿]")
                    self.assertCountEqual(find_figures(section[key + language]),
                                          find_figures(section[key]))

    def test_words_have_no_notation(self):
        for place, section, key in each_text():
            for language in "", *CHINESE:
                self.assertNotRegex(section[key + language], NOTATION, place)

    def test_pupils_words_are_short(self):
        for place, section, key in each_text():
            if section.name != "Lesson":
                self.assertLessEqual(len(section[key]), MOST_CHARACTERS, place)

    def test_published_counts_are_whole(self):
        tallies = Path(__file__).resolve().parents[1] / "data/tallies"
        for name, file in ("weldon", "weldon.csv"), ("wolf", "wolf-red.csv"):
            steps = next(lesson for lesson in LESSONS if lesson.name == name).steps
            rows = (tallies / file).read_text().splitlines()[1:]
            for step in steps[-1:] + [step for step in steps if "counts" in step.values]:
                self.assertEqual(step.counts, dict(map(integers, rows)))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
