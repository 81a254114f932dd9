"""Hide Answers, as a screen reader, a mouse and a keyboard find it."""

import re
import unittest

from desktop import DesktopTest, box_of, keys, wait
from screen import ROOT

# Any percentage, fraction, decimal or verdict, and the counts of 3d6 that are no score of it.
ANSWER = re.compile(r"\d%|\d/\d|\d\.\d|\b(216|27|25)\b|\d (outcome|ordering|combination)"
                    r"|1 in \d|independent|evidence|stray|[Ii]n theory|\d df|\d [µm]?s\b")
# The samples that keep room for a verdict, the share of observed rolls, and the levels to choose.
HARMLESS = re.compile(r"0\.00000%|hardly ever stray|nearly always stray|^\d+ of \d+ = "
                      r"|^So far A|^(10|5|2\.5|1|0\.1)%$")
COVER = "Reveal this answer"

# Each action leads to a view that says the words, unless answers are hidden.
VIEWS = [
    ("page", "distribution", "6 combinations"),
    ("view", "at-least", "135/216"),
    ("normal-curve", None, "Φ"),
    ("event-a", "sum = 9", "25/216"),
    ("event-b", "any = 6", "P(B)"),
    ("details", "table", "125"),
    ("outcomes", None, "Sample space"),
    ("edit-die", None, "16.67%"),
    ("edit-die", None, "12.50%"),
    ("view", "exactly", "P(A)"),
    ("compare", None, "Who Wins"),
    ("details", "contest", "Tie"),
    ("page", "experiment", "In theory"),
    ("experiment-view", "race", "Which horse will win?"),
    ("thousand-races", None, "exact chance 0%"),
    ("experiment-view", "chart", "In theory"),
    ("page", "algorithm", "216"),
]


class HiddenTest(DesktopTest):
    def read(self, window=None):
        """The quick reading misses a widget that takes the place of another."""
        self.screen.introduce(ROOT)
        return super().read(window)

    def read_texts(self):
        return [text for node in self.read() for text in (node.name, node.description)
                if not HARMLESS.search(text)]

    def says(self, words):
        return any(words in text for text in self.read_texts())

    def await_no_answers(self):
        try:
            wait(lambda: not any(map(ANSWER.search, self.read_texts())), "the answers to go")
        finally:
            self.assertEqual([text for text in self.read_texts() if ANSWER.search(text)], [])

    def start(self):
        self.launch()
        self.type_roll("3d6")
        self.find("12.50%")

    def test_views_that_were_seen_keep_no_answer(self):
        self.start()
        for action, target, words in VIEWS:
            self.act(action, target)
            wait(lambda: self.says(words), f"“{words}” after {action}")
            keys("ctrl+h")
            self.await_no_answers()
            keys("ctrl+h")
            wait(lambda: self.says(words), f"“{words}” again")

    def test_views_that_are_opened_show_no_answer(self):
        self.start()
        keys("ctrl+h")
        self.await_no_answers()
        for action, target, _ in VIEWS:
            self.act(action, target)
            self.assertEqual([text for text in self.read_texts() if ANSWER.search(text)], [])
        keys("r")
        self.find("Race Again")
        self.await_no_answers()

        keys("alt+2", "ctrl+r")
        self.see("1 simulated roll")
        self.await_no_answers()

    def test_lesson(self):
        self.launch()
        self.act("example", "galileo")
        wait(lambda: self.says("27 against 25"), "the answer")
        keys("Prior")
        wait(lambda: not self.says("27 against 25"), "the answer to go")
        self.await_no_answers()

    def test_class_experiment(self):
        self.launch()
        self.type_roll("1d2")
        self.act("event-a", "score = 1")
        self.act("page", "experiment")
        keys("ctrl+k")
        called = self.find("Score that was called")
        keys(*["1", "Return"] * 10)
        wait(lambda: "10 real rolls" in called.get_description(), "the throws")
        self.act("running-chart", "event-a")
        for action, target, words in (("show-working", None, "10.000 > 3.841"),
                                      ("experiment-view", "groups", "In theory"),
                                      ("experiment-summary", "test", "evidence")):
            self.act(action, target)
            wait(lambda: self.says(words), f"“{words}” after {action}")
            keys("ctrl+h")
            self.await_no_answers()
            keys("ctrl+h")

    def test_one_thing_at_a_time(self):
        self.launch()
        self.find("97.22%")
        self.click(self.find("Hide Answers"))
        self.await_no_answers()

        self.click(self.find("Chart", "image"))
        self.find("16.67%")
        self.assertFalse(self.says("13.89%") or self.says("58.33%"))
        keys("Right")
        self.find("Sum 8: how likely is this?")
        keys("Return")
        self.find("13.89%")

        rows = [node for node in self.find("List of scores").descend() if node.name == "?"]
        self.click(rows[4])
        self.find("97.22%")
        self.assertFalse(self.says("91.67%") or self.says("8: 5 of the 36"))

        covers = [node for node in self.read() if node.name == COVER]
        self.click(max(covers, key=lambda node: box_of(node).y))
        self.find("5/36 ≈ 13.89%")
        self.assertFalse(self.says("2.415"))
        self.click(sorted(covers[-5:], key=lambda node: box_of(node).x)[2])
        self.find("2.415")
        self.assertFalse(self.says("5.833"))

        self.type_roll("3d6")
        self.await_no_answers()
        self.quit()
        self.launch()
        self.find(COVER)
        self.await_no_answers()

    def test_csv_has_the_numbers(self):
        self.launch()
        keys("ctrl+h")
        self.find(COVER)
        path = self.folder / "table.csv"
        keys("ctrl+s")
        self.answer_dialog("Export CSV", path)
        wait(path.exists, "the file")
        self.assertIn("7,6,0.1666", path.read_text())


if __name__ == "__main__":
    unittest.main()
