"""The Experiment page of the installed program, through real keys, a real kill and a restart."""

import os
import signal
import unittest

from desktop import DesktopTest, keys, wait
from screen import State


class EnteredRollsTest(DesktopTest):
    def start(self):
        self.launch()
        keys("alt+2")
        self.find("Chart of the rolls")

    def tab_to_list(self):
        self.find("Sum 2", "text")
        self.assertIn("Sum 2", (node.name for node in self.tab_around()))

    def type_counts(self):
        self.find("Real").activate()
        self.see("no rolls yet")
        first = self.find("Sum 2", "text")
        wait(lambda: not first.has_state(State.READ_ONLY), "the counts to be editable")
        self.tab_to_list()
        keys("4", "Return", "1", "1", "Return")
        self.see("15 real rolls: scores from 2 to 3")

    def test_kill_and_restart(self):
        self.start()
        self.type_counts()
        store = self.folder / "data/pipsum/rolls"
        wait(lambda: any("total 15" in path.read_text() for path in store.glob("*.txt")), "a file")
        os.kill(self.pid, signal.SIGKILL)
        self.wait_for_end()
        self.start()
        self.see("15 real rolls: scores from 2 to 3, and none more often than 3")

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

        keys("shift+Tab", "shift+Tab", "shift+Tab", "Up", "Up")
        self.see("more likely than 14")
        keys("ctrl+z")
        self.see("15 real rolls")

    def test_import_from_the_dialog(self):
        path = self.folder / "class.csv"
        path.write_text("sum;count\n7;20\n9;5\n")
        self.start()
        keys("ctrl+o")
        self.await_dialog("Import Rolls")
        keys("ctrl+l")
        entry = wait(lambda: [node for node in self.read("Import Rolls")
                              if node.role == "text" and node.focused], "a place for the path")[0]
        self.enter_path("Import Rolls", entry, path)
        add = self.find("Add 25 Rolls", "push button")
        self.see("no rolls yet")
        add.activate()
        self.see("25 real rolls")

    def test_theory_is_hidden_from_a_screen_reader(self):
        def mentions():
            return [node for node in self.read() if "in theory" in node.description.lower()]

        self.start()
        self.see("no rolls yet")
        keys("ctrl+r")
        self.see("1 simulated roll")
        keys("ctrl+r")
        self.see("2 simulated rolls")
        self.assertEqual(len(mentions()), 2)
        keys("ctrl+h")
        wait(lambda: not mentions(), "the theory to go")


if __name__ == "__main__":
    unittest.main()
