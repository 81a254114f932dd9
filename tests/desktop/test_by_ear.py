"""Pipsum as the real Orca reads it out, used with real keys.

Finding a widget makes GTK report every change to all of them. Orca then falls behind and drops
sentences, so these tests do that last, or not at all.
"""

import re
import tempfile
import unittest
from pathlib import Path

from desktop import DesktopTest, keys
from listener import Listener
from test_accessible import TYPE_NAME

THROW = "The dice show …, and the sum is"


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

    def focus_chart(self):
        """It takes the focus when the die's editor closes."""
        self.press("ctrl+e ctrl+e", "Chart image")

    def test_distribution(self):
        self.press("x", "To multiply, write")
        self.press("ctrl+a 2 d 6 shift+Tab shift+Tab shift+Tab", "Dice 2 spin button")
        self.press("Up", "Sum of 3 dice.", "Mean: 10.5.")
        self.press("0 Return", "out of range")
        self.press("Down", "Sum of 2 dice.", "Sum 7: 6/36")

        self.focus_chart()
        self.press("Right", "Sum 8: 5/36")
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
        self.press("1 comma 2 ctrl+Return", "should have 11")

    def test_experiment(self):
        self.press("alt+2", "Experiment page. Chart view.")
        for n_rolls in 1, 2:
            self.press("ctrl+r", THROW, f"Rolls: {n_rolls}. Average:")
        said = self.press("--delay 0 " + "ctrl+r " * 30, "Rolls: 32.…χ², … df: … p-value:")
        self.assertLess(said.count("The dice show"), 15)
        self.assertNotIn("The dice show", self.press("ctrl+shift+r ctrl+h", "Answers hidden."))
        self.assertNotIn("χ²", self.press("ctrl+shift+r", THROW, "Average:…\n"))
        self.press("ctrl+h", "Answers shown.", "χ²")

        self.press("ctrl+3", "Race view.")
        self.press("7 Return", "Throw 1 was 7. Horse 7 leads.")
        self.press("1 3 Return", "There is no horse 13.")
        self.press("shift+Tab ctrl+r", THROW)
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
        self.focus_chart()
        said = self.press("Right", "Sum 3: how likely is this?")
        said += self.press("Tab " * 6, "Sum 3, Ways hidden, Exactly hidden")
        said += self.press("Down", "Sum 4, Ways hidden", "Sum 4: how likely is this?")
        self.assertNotRegex(said, r"%|/36|Mean")
        self.press("Return", "Sum 4, Ways 3, Exactly 8.33%")
        self.focus_chart()
        self.press("Tab", "Reveal this answer")
        self.assertNotIn("Variance", self.press("Return", "Mean: 7.…\n"))

    def test_lesson(self):
        self.press("F11", "Chart image")
        self.act("lesson", "two-dice")
        said = self.hear("Step 1 of …. Throw two dice and add them.", "\n")
        self.assertNotIn("6/36", said[said.index("Step 1"):])
        self.assertNotIn("Throw two", self.press("Page_Down", "7. Its chance is 6/36"))
        self.press("Page_Down", "Step 2 of …. Fill in the grid of sums.")
        self.press("Page_Down", "The longest diagonal.")
        self.press("Page_Up", "Step 2 of …. Fill in the grid of sums.")


if __name__ == "__main__":
    unittest.main()
