"""The Experiment page of the installed program, through real keys, a real kill and a restart."""

import os
import signal
import time
import unittest

import pyatspi
from desktop import DesktopTest, descend, find_window, wait, xdotool


def keys(*names):
    xdotool("key", "--delay", "80", *names)


class EnteredRollsTest(DesktopTest):
    def start(self):
        self.launch()
        keys("alt+2")
        self.chart = self.find("Chart of the rolls")

    def see(self, words):
        """Waits until the chart says this of itself to a screen reader."""
        def says():
            self.chart.clear_cache()
            return words in self.chart.description
        wait(says, f"“{words}”")

    def tab_to_list(self):
        first = self.find("Sum 2", "text")

        def reach_list():
            keys("Tab")
            first.clear_cache()
            return first.getState().contains(pyatspi.STATE_FOCUSED)
        wait(reach_list, "Tab to reach the list")

    def type_counts(self):
        self.find("Real").queryAction().doAction(0)
        self.see("no rolls yet")
        first = self.find("Sum 2", "text")

        def editable():
            first.clear_cache()
            return not first.getState().contains(pyatspi.STATE_READ_ONLY)
        wait(editable, "the counts to be editable")
        self.tab_to_list()
        keys("4", "Return", "1", "1", "Return")
        self.see("15 real rolls: sums from 2 to 3")

    def test_kill_and_restart(self):
        self.start()
        self.type_counts()
        store = self.folder / "data/pipsum/rolls"
        wait(lambda: any("total 15" in path.read_text() for path in store.glob("*.txt")), "a file")
        os.kill(self.pid, signal.SIGKILL)
        self.wait_for_end()
        self.start()
        self.see("15 real rolls: sums from 2 to 3, and none more often than 3")

        # A count that was never entered is kept by a quit.
        self.tab_to_list()
        keys("Down", "Down", "ctrl+a", "7")
        self.quit()
        self.start()
        self.see("22 real rolls")

    def test_undo_wherever_the_focus_is(self):
        self.start()
        self.type_counts()
        keys("9", "ctrl+z", "ctrl+z")
        self.see("4 real rolls")
        keys("ctrl+shift+z")
        self.see("15 real rolls")

        self.type_roll("12d8")
        self.see("more likely than 54")
        keys("ctrl+z")
        self.see("15 real rolls")

        keys("shift+Tab", "shift+Tab", "Up", "Up")
        self.see("more likely than 14")
        keys("ctrl+z")
        self.see("15 real rolls")

    def test_import_from_the_dialog(self):
        path = self.folder / "class.csv"
        path.write_text("sum;count\n7;20\n9;5\n")
        self.start()
        keys("ctrl+o")
        chooser = wait(lambda: find_window("Import Rolls"), "the dialog")[0]
        xdotool("windowactivate", "--sync", chooser)
        xdotool("type", "--delay", "60", f"{path}")
        keys("shift+End", "Delete")  # Later GTKs can leave their completions after the cursor.
        time.sleep(0.5)  # The dialog looks the path up before it will open it.
        keys("Return")
        add = self.find("Add 25 Rolls", "push button")
        self.see("no rolls yet")
        add.queryAction().doAction(0)
        self.see("25 real rolls")

    def test_theory_is_hidden_from_a_screen_reader(self):
        def mentions():
            return [node for node in descend(self.root) if "in theory" in node.description.lower()]

        self.start()
        keys("ctrl+r", "ctrl+r")
        self.see("2 simulated rolls")
        self.assertEqual(len(mentions()), 2)
        keys("ctrl+h")
        wait(lambda: not mentions(), "the theory to go")


if __name__ == "__main__":
    unittest.main()
