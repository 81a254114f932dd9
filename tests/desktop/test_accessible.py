"""Pipsum as a screen reader and a keyboard find it."""

import re
import unittest

from desktop import DesktopTest, keys, wait
from screen import State

CONTROLS = {"check box", "combo box", "push button", "radio button", "slider", "spin button",
            "text", "toggle button", "page tab"}
# With no name of its own, a widget goes by its type's.
TYPE_NAME = re.compile(r"(Gtk|Adw|Pipsum)[A-Z]\w*")


def has_been_shown(node):
    """GTK 4.8 lists the hidden pages of a stack too. One that was never shown has no size."""
    return node.get_box().width > 0


class AccessibleTest(DesktopTest):
    def find_controls(self):
        return [node for node in self.read() if node.role in CONTROLS]

    def assert_all_named(self):
        for node in self.find_controls():
            # A drop-down's own button takes its name from the value that it shows.
            if node.parent.role != "combo box":
                self.assertTrue(node.name and not TYPE_NAME.search(node.name),
                                f"A {node.role} is called “{node.name}”")

    def test_nothing_on_show_goes_by_its_type(self):
        self.launch()
        for key, awaited in ("alt+1", "97.22%"), ("alt+2", "Last roll"), ("F11", "Last roll"):
            keys(key)
            self.find(awaited)
            # The page of a stack is no widget, and has no size to ask for.
            self.assertEqual([node.name for node in self.read() if TYPE_NAME.search(node.name)
                              and node.name != "GtkStackPage" and has_been_shown(node)], [])

    def test_every_control_has_a_name(self):
        self.launch()
        for key, awaited in (("ctrl+t", "Roll 2"), ("ctrl+e", "Weight of side 6"),
                             ("alt+2", "Last roll"), ("alt+3", "Backtracking")):
            keys(key)
            self.find(awaited)
            self.assert_all_named()

    def test_charts_describe_themselves(self):
        self.launch()
        self.find("97.22%")
        self.assertEqual(self.find("Chart", "image").description,
                         "Sum of 2 dice: the chances from 2 to 12.")

        keys("alt+2")
        self.see("no rolls yet")
        for key, awaited in ("ctrl+r", "Last roll"), ("alt+3", "Backtracking"):
            keys(key)
            self.find(awaited)
            figures = [node for node in self.read() if node.role == "image"
                       and node.name and not TYPE_NAME.search(node.name) and has_been_shown(node)]
            self.assertTrue(figures)
            for figure in figures:
                wait(figure.get_description, f"a description of {figure.name}")

    def test_list_can_be_read(self):
        self.launch()
        self.find("97.22%")
        cells = [node.name for node in self.find("List of scores").descend()
                 if node.role == "label"]
        start = cells.index("97.22%") - 3
        self.assertEqual(cells[start:start + 5], ["3", "2", "5.56%", "97.22%", "8.33%"])

    def test_tab_reaches_every_control(self):
        self.launch()
        earlier = []
        for key, awaited in (("alt+1", "Log Scale"), ("alt+2", "Last roll"),
                             ("alt+3", "Backtracking")):
            keys(key)
            self.find(awaited)
            # The window's own buttons have the window manager's keys, and the pages have theirs.
            page = self.find("Dice", "spin button")
            while page.role != "scroll pane":
                page = page.parent
            left = [node for node in page.descend() if node.role in CONTROLS
                    and node.has_state(State.SENSITIVE) and len(node.children) < 3
                    and has_been_shown(node) and node.path not in earlier]
            earlier += [node.path for node in left]
            # The focus of a drop-down goes to its own button, which is listed too.
            left = [node for node in left if node.role != "combo box"]
            # Tab stops at one count of the Experiment page's list, and the arrows reach the rest.
            left = [node for node in left if not re.fullmatch(r"Sum (?!2$)\d+", node.name)]

            self.assertTrue(left)
            reached = {node.name for node in self.tab_around()}
            self.assertEqual([node.name for node in left if node.name not in reached], [])


if __name__ == "__main__":
    unittest.main()
