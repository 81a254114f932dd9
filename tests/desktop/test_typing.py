"""Counts and numbers typed after real clicks, as into a spreadsheet."""

import subprocess
import unittest

from desktop import DesktopTest, box_of, find_window, keys, wait, xdotool
from screen import State


def type_text(text):
    xdotool("type", text.replace("\n", "\r"))


class TypingTest(DesktopTest):
    def start(self, roll="2d6"):
        self.launch()
        self.open_roll(roll)
        keys("alt+2")
        self.find("Real").activate()
        wait(lambda: not self.cell(2).has_state(State.READ_ONLY), "cells to type in")
        box_of(self.cell(2))

    def open_roll(self, roll):
        subprocess.run([self.programs / "pipsum", roll], env=self.env, check=True)
        wait(lambda: self.find("Roll", "text").get_text() == roll, roll)

    def cell(self, total):
        return self.find(f"Sum {total}", "text")

    def type_into(self, total, text):
        self.click(self.cell(total))
        type_text(text)

    def assert_stored(self, counts):
        def read():
            lines = [line.split() for path in self.folder.glob("data/pipsum/rolls/*.txt")
                     for line in path.read_text().splitlines()]
            return {int(line[1]): int(line[2]) for line in lines if line[0] == "real"}
        wait(lambda: read() == counts, counts)

    def test_typing_replaces_and_plus_adds(self):
        self.start()
        self.type_into(4, "5\n")
        self.type_into(7, "12\n")
        self.assert_stored({4: 5, 7: 12})
        self.type_into(4, "6")
        self.type_into(7, "+5\n")
        # Enter has brought the focus here already.
        self.type_into(8, "3\n")
        self.assert_stored({4: 6, 7: 17, 8: 3})

    def test_another_window_does_not_interrupt(self):
        self.start()
        self.type_into(7, "12+1")
        viewer = subprocess.Popen(["display", "-title", "Other", "-size", "80x80", "xc:gray"])
        self.addCleanup(viewer.wait)
        self.addCleanup(viewer.kill)
        xdotool("windowactivate", "--sync", wait(lambda: find_window("Other"), "a window")[0])
        xdotool("windowactivate", "--sync", self.window)
        type_text("5\n")
        self.assert_stored({7: 27})

    def test_a_change_of_roll_keeps_the_count(self):
        self.start()
        self.type_into(7, "+4")
        wait(lambda: self.cell(7).get_text() == "+4", "the typing")
        self.open_roll("3d6")
        self.assert_stored({7: 4})
        self.open_roll("2d6")
        wait(lambda: self.cell(7).get_text() == "4", "the count")
        self.type_into(7, "+4")
        keys("ctrl+g")
        self.assert_stored({7: 8})

    def test_rows_hold_still_under_the_verdict(self):
        self.start("1d8")
        places = [box_of(self.cell(face)) for face in range(1, 9)]
        counts = {}
        for face, box in enumerate(places, 1):
            self.click_at(box.x + box.width // 2, box.y + box.height // 2)
            counts[face] = [3, 30, 2, 25, 20, 22, 24, 21][face - 1]
            type_text(f"{counts[face]}\n")
            self.find(str(sum(counts.values())), "label")
        self.assert_stored(counts)
        self.assertEqual([box_of(self.cell(face)).y for face in counts], [b.y for b in places])

    def test_the_whole_row_is_for_its_count(self):
        self.start()
        for total, offset in (3, -1), (5, 1), (7, 40):
            box = box_of(self.cell(total))
            self.click_at(box.x + box.width + offset, box.y + box.height // 2)
            type_text(str(total * 10))
        keys("Return")
        self.assert_stored({3: 30, 5: 50, 7: 70})

    def test_enter_and_tab_move_on(self):
        self.start()
        self.type_into(9, "1\t\n2\t3\n9\n")
        keys("Up", "Up", "shift+Tab", "4", "Return")
        self.assert_stored({9: 1, 10: 4, 11: 2, 12: 3})
        keys("Escape", "Tab")
        wait(lambda: self.find("Import Rolls…").has_state(State.FOCUSED), "Tab to leave")

    def test_a_click_on_dice_selects_the_number(self):
        self.launch()
        box = box_of(self.find("Dice", "spin button"))
        for number, x in ("3", 12), ("5", 36):
            self.click_at(box.x + x, box.y + box.height // 2)
            type_text(f"{number}\n")
            wait(lambda: self.find("Roll", "text").get_text() == f"{number}d6", number)

    def test_a_step_leaves_the_number_selected(self):
        """On X11 about every other selection is lost, unless the program guards it."""
        self.launch()
        entry = self.find("Roll", "text")
        keys("ctrl+l", *["shift+Tab"] * 3)
        for number in "47258369":
            keys("Up", number, "Return")
            wait(lambda: entry.get_text() == f"{number}d6", number)

    def test_a_list_is_one_stop(self):
        self.launch()
        self.open_roll("300d6")
        start = self.find("From", "spin button")
        wait(lambda: start.get_text() == "1050", "the most likely sum")
        box = box_of(start)
        self.click_at(box.x + 20, box.y + box.height // 2)
        keys("shift+Tab", "Down")
        wait(lambda: start.get_text() == "1051", "the list to take the keys where it was")
        keys("Tab", "9", "9", "9", "Return")
        wait(lambda: start.get_text() == "999", "one Tab to leave the list")
        self.assertEqual(self.find("To", "spin button").get_text(), "1051")


if __name__ == "__main__":
    unittest.main()
