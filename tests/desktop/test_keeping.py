"""What the installed program keeps from one run to the next, and what it asks before it quits."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from desktop import APP_ID, DesktopTest, box_of, keys, wait, xdotool

RELEASED = Path(__file__).parent.parent / "data/0.1.0"
ROLLS = "2d6_5-e00dbea43c9c3aaa.txt"
QUESTION = "Quit and Lose Rolls?"
SLOW = "3000d6kh1500"


class KeepingTest(DesktopTest):
    def setUp(self):
        super().setUp()
        self.settings = Path(os.environ["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        self.settings.parent.mkdir(parents=True)
        self.rolls = self.folder / "data/pipsum/rolls" / ROLLS
        self.rolls.parent.mkdir(parents=True)

    def remember(self, *lines):
        self.settings.write_text("\n".join(["[io/github/pipsum/Pipsum]", *lines, ""]))

    def get_size(self):
        return xdotool("getwindowgeometry", self.window).split()[-1]

    def open_released_files(self):
        shutil.copy(RELEASED / "keyfile", self.settings)
        shutil.copy(RELEASED / ROLLS, self.rolls)
        self.launch()
        keys("alt+2")
        self.see("16 real rolls")

    def make_a_change_that_fails(self):
        self.open_released_files()
        self.rolls.chmod(0o400)
        self.click(self.find("Clear", "push button"))
        self.see("no rolls yet")

    def test_released_files_open_whole(self):
        self.open_released_files()
        self.assertEqual(self.get_size(), "1100x760")
        self.find("Both").activate()
        self.see("49 simulated rolls")
        keys("alt+1", "ctrl+s")
        self.answer_dialog("Export CSV", self.folder / "table.csv")
        wait((self.folder / "table.csv").exists, "the file")
        self.assertIn(b"sum;", (self.folder / "table.csv").read_bytes()[:8])
        self.quit()
        self.assertEqual(self.rolls.read_text(), (RELEASED / ROLLS).read_text())
        self.assertLessEqual(set((RELEASED / "keyfile").read_text().splitlines()),
                             set(self.settings.read_text().splitlines()))

    def test_every_way_to_quit_asks(self):
        def quit_action():
            subprocess.run(["gapplication", "action", APP_ID, "quit"], check=True)

        self.make_a_change_that_fails()
        for leave in (lambda: keys("ctrl+q"), lambda: keys("alt+F4"), quit_action):
            xdotool("windowactivate", "--sync", self.window)
            leave()
            dialog = self.await_question()
            keys("Escape")
            wait(lambda: xdotool("getactivewindow") != dialog, "the question to go")

        quit_action()
        self.await_question()
        quit_action()
        self.rolls.chmod(0o600)
        keys("Tab", "Return")  # Try Again
        self.wait_for_end()
        self.assertIn("total 49", self.rolls.read_text())

    def await_question(self):
        self.find(QUESTION)
        wait(lambda: xdotool("getactivewindow").strip() not in ("", self.window), "the question")
        return xdotool("getactivewindow")

    def test_quit_anyway(self):
        self.make_a_change_that_fails()
        keys("ctrl+q")
        self.await_question()
        keys("Tab", "Tab", "Return")
        self.wait_for_end()
        self.assertEqual(self.rolls.read_text(), (RELEASED / ROLLS).read_text())

    def test_absurd_settings(self):
        self.remember("window-width=2000000000", "window-height=-7", "view='sideways'",
                      "rolls=['nonsense', '3d6', '2000d10000']")
        self.launch(G_DEBUG="fatal-criticals")
        self.assertEqual(self.get_size(), "1280x700")
        keys("alt+2")
        self.find("Sum 3", "text")
        self.quit()
        self.assertIn("rolls=['3d6']", self.settings.read_text())

    def test_quitting_during_the_first_count_keeps_the_rolls(self):
        self.remember(f"rolls=['{SLOW}']")
        self.launch()
        self.quit()
        self.assertIn(SLOW, self.settings.read_text())

    def test_exports_wait_their_turn(self):
        self.remember(f"rolls=['{SLOW}']")
        self.launch()
        keys("alt+2", "ctrl+s", "alt+1", "ctrl+shift+s", "alt+3")
        self.answer_dialog("Export CSV", self.folder / "tally.csv")
        self.answer_dialog("Export Picture", self.folder / "chart.pdf")
        wait((self.folder / "chart.pdf").exists, "the picture")
        tally = (self.folder / "tally.csv").read_text().splitlines()
        self.assertIn("expected", tally[0])
        self.assertNotIn("2", [line.split(",")[0] for line in tally])
        self.assertIn(b"of 3,000 dice: the chance", subprocess.run(
            ["pdftotext", self.folder / "chart.pdf", "-"], capture_output=True).stdout)

    def test_hebrew_settings_do_not_mirror(self):
        """GTK heeds Hebrew only if a language that Pipsum has is listed too."""
        self.launch(LANGUAGE="he:zh_CN")
        start, end = (box_of(self.find(name, "spin button")) for name in ("从", "到"))
        self.assertLess(start.x, end.x)


if __name__ == "__main__":
    unittest.main()
