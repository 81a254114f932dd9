"""Pipsum as the real Orca reads it out, used with keys alone."""

import re
import tempfile
import unittest
from pathlib import Path

from desktop import DesktopTest, keys, wait
from listener import Listener
from test_accessible import TYPE_NAME


class ByEarTest(DesktopTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.orca = Listener(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        cls.addClassCleanup(cls.orca.close)
        cls.orca.hear("Screen reader on")

    def setUp(self):
        super().setUp()
        # GTK warns whenever Orca asks where on the screen something is.
        self.launch(G_DEBUG="fatal-criticals")
        keys("ctrl+l")
        self.orca.hear("Roll text")

    def tearDown(self):
        self.assertNotRegex(self.orca.get_all(), TYPE_NAME)

    def press(self, names, *phrases):
        """Returns what was said up to the last of the phrases. In them, … is any words."""
        keys(*names.split())
        return self.hear(*phrases)

    def hear(self, *phrases):
        return "".join(self.orca.hear(re.escape(phrase).replace("…", ".*?")) for phrase in phrases)

    def test_distribution(self):
        self.press("x", "To multiply, write")
        self.press("ctrl+a 2 d 6 shift+Tab shift+Tab shift+Tab", "Dice 2 spin button")
        self.press("Up", "Sum of 3 dice.", "Mean: 10.5.")
        self.press("0 Return", "out of range")
        self.press("Down", "Sum of 2 dice.", "Sum 7: 6/36")

        self.press("F11", "Chart image")
        self.press("F11 Right", "Sum 8: 5/36")
        self.assertNotIn("4/36", self.press("shift+Right", "Sums 8 to 9: 9/36"))
        self.press("ctrl+Right", "Sum 10. 3/36")
        self.press("Tab", "Sum 8, Ways 5, Exactly 13.89%, At Least 41.67%, At Most 72.22%")
        self.press("End", "Sum 12, Ways 1, Exactly 2.78%")
        self.act("picture", "at-least")
        self.hear("At Least view.")
        self.act("event-a", "sum >= 11 or sum = 2")
        self.hear("P(A) = 4/36")
        self.press("ctrl+shift+e", "What is tested combo box", "Sum push button")
        self.press("F10", "Present")
        self.press("Escape", "Main Menu push button")
        self.press("alt+3", "Algorithm page.")
        self.press("a", "Check My Answer", " text")
        self.press("1 comma 2 ctrl+Return", "11")

    def test_experiment(self):
        throw = "The dice show …, and the sum is"
        self.press("alt+2", "Experiment page. Chart view.")
        for n_rolls in 1, 2:
            self.press("ctrl+r", throw, f"Rolls: {n_rolls}. Average:")
        keys("ctrl+shift+r")
        chart = self.find("Chart of the rolls")
        wait(lambda: re.search(r"([5-9]|\d\d) simulated", chart.get_description()), "more rolls")
        self.assertNotRegex(self.press("ctrl+shift+r", throw, "Average:"), r"Rolls: [34]\.")
        self.find("Roll 100 Times").activate()
        self.hear("χ², … df: … p-value:")

        self.press("ctrl+3", "Race view.")
        self.press("7 Return", "Throw 1 was 7. Horse 7 leads.")
        self.press("1 3 Return", "There is no horse 13.")
        self.press("shift+Tab", "\n")
        self.press("ctrl+r", throw)
        self.act("race-play")
        self.orca.hear(r"\n\d+\.\n")
        self.act("race-play")

        self.press("ctrl+1 alt+plus", "Group 2, Sum 2")
        self.press("5 Return", "Group 2, Sum 3")
        self.press("Up Left", "Group 1, Sum 2", "0. Class, Sum 2: 5.")
        self.press("x Return", "“x” is not a whole number.")
        self.press("Escape Escape", "End of the counts")
        self.press("alt+minus", "Roll Once")
        self.click(self.find("Sum 7", "text"))
        self.hear("Sum 7 text", "Expected 0.8")

    def test_hidden_answers(self):
        self.press("ctrl+h", "Answers hidden.")
        self.press("F11", "Chart image")
        said = self.press("F11 Right", "Sum 3: how likely is this?")
        self.click(self.find("4", "label"))
        said += self.hear("Sum 4, Ways hidden, Exactly hidden")
        said += self.press("Down", "Sum 5, Ways hidden", "Sum 5: how likely is this?")
        self.assertNotRegex(said, r"%|/36|Mean")
        self.press("Return", "Sum 5, Ways 4, Exactly 11.11%")
        self.press("F11", "Chart image")
        self.press("F11 Tab", "Reveal this answer")
        self.assertNotIn("Variance", self.press("Return", "Mean: 7.…\n"))


if __name__ == "__main__":
    unittest.main()
