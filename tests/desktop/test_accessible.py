"""Pipsum as a screen reader and a keyboard find it."""

import re
import unittest

import pyatspi
from desktop import DesktopTest, descend, wait, xdotool

CONTROLS = {"check box", "combo box", "push button", "radio button", "slider", "spin button",
            "text", "toggle button", "page tab"}
# With no name of its own, a widget goes by its type's.
TYPE_NAME = re.compile(r"(Gtk|Adw|Pipsum)[A-Z]\w*")


def has_state(node, state):
    return node.getState().contains(state)


def has_been_shown(node):
    """GTK 4.8 lists the hidden pages of a stack too. One that was never shown has no size."""
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width > 0


class AccessibleTest(DesktopTest):
    def find_controls(self):
        return [node for node in descend(self.root) if node.getRoleName() in CONTROLS]

    def assert_all_named(self):
        for node in self.find_controls():
            # A drop-down's own button takes its name from the value that it shows.
            if node.parent.getRoleName() != "combo box":
                self.assertTrue(node.name and not TYPE_NAME.search(node.name),
                                f"A {node.getRoleName()} is called “{node.name}”")

    def test_every_control_has_a_name(self):
        self.launch()
        for keys, awaited in (("ctrl+t", "Roll 2"), ("ctrl+e", "Weight of side 6"),
                              ("alt+2", "Show Theory"), ("alt+3", "Backtracking")):
            xdotool("key", keys)
            self.find(awaited)
            self.assert_all_named()

    def test_charts_describe_themselves(self):
        self.launch()
        chart = self.find("Chart", "image")
        self.assertEqual(chart.description,
                         "Sum 7\n6/36 ≈ 16.67%\nThe chances for 2d6, with sums from 2 to 12.")
        xdotool("key", "Right")
        wait(lambda: self.read_anew(chart).startswith("Sum 8\n5/36"), "the next bar")

        for keys, awaited in ("alt+2 ctrl+r", "Show Theory"), ("alt+3", "Backtracking"):
            xdotool("key", "--delay", "200", *keys.split())
            self.find(awaited)
            figures = [node for node in descend(self.root) if node.getRoleName() == "image"
                       and node.name and not TYPE_NAME.search(node.name) and has_been_shown(node)]
            self.assertTrue(figures)
            for figure in figures:
                wait(lambda: self.read_anew(figure), f"a description of {figure.name}")

    def test_list_can_be_read(self):
        self.launch()
        self.find("97.22%")
        cells = [node.name for node in descend(self.find("List of sums"))
                 if node.getRoleName() == "label"]
        start = cells.index("97.22%") - 3
        self.assertEqual(cells[start:start + 5], ["3", "2", "5.56%", "97.22%", "8.33%"])

    def test_tab_reaches_every_control(self):
        self.launch()
        earlier = []
        for keys, awaited in (("alt+1", "Log Scale"), ("alt+2", "Show Theory"),
                              ("alt+3", "Backtracking")):
            xdotool("key", keys)
            self.find(awaited)
            # The window's own buttons have the window manager's keys, and the pages have theirs.
            page = self.find("Dice", "spin button")
            while page.getRoleName() != "scroll pane":
                page = page.parent
            left = [node for node in descend(page) if node.getRoleName() in CONTROLS
                    and has_state(node, pyatspi.STATE_SENSITIVE) and node.childCount < 3
                    and has_been_shown(node) and node not in earlier]
            earlier += left
            # The focus of a drop-down goes to its own button, which is listed too.
            left = [node for node in left if node.getRoleName() != "combo box"]
            # Tab stops at one count of the Experiment page's list, and the arrows reach the rest.
            left = [node for node in left if not re.fullmatch(r"Sum (?!2$)\d+", node.name)]

            def tab():
                xdotool("key", "Tab", "sleep", "0.05")
                for node in left:
                    node.clear_cache()
                focused = {node.name for node in left if has_state(node, pyatspi.STATE_FOCUSED)}
                left[:] = [node for node in left if node.name not in focused]
                return not left

            try:
                wait(tab, "Tab")
            except AssertionError:
                self.fail(f"Tab never reaches {[node.name for node in left]}")

    @staticmethod
    def read_anew(node):
        node.clear_cache()
        return node.description


if __name__ == "__main__":
    unittest.main()
