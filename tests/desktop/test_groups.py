"""The table of groups and the classes, through real clicks, keys and the clipboard."""

import subprocess
import unittest

from desktop import DesktopTest, box_of, find_window, keys, wait, xdotool
from screen import State


def type_text(text):
    xdotool("type", text.replace("\n", "\r"))


class GroupsTest(DesktopTest):
    def start(self):
        self.launch()
        keys("alt+2")
        self.click(self.find("+ Group"))
        self.await_cursor("Group 2, Sum 2")

    def await_cursor(self, name):
        wait(lambda: self.find(name, "text").has_state(State.FOCUSED), f"the cursor in {name}")

    def paste_text(self, text):
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"],
                                 stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.kill)
        owner.stdin.write(text.encode())
        owner.stdin.close()
        wait(lambda: self.paste("UTF8_STRING") == text.encode(), "the text on the clipboard")
        keys("ctrl+v")

    def test_typed_like_a_spreadsheet(self):
        self.start()
        self.click(self.find("Group 1, Sum 7: 0"))
        type_text("4\n3\t2\t1")
        keys("Up", "Right")
        type_text("+5\n")
        self.find("Class, Sum 8: 10")
        self.find("Group 1, Rolls: 8")
        self.click(self.find("Group 1, Sum 7: 4"))
        type_text("9x\n")
        self.await_cursor("Group 1, Sum 7")
        keys("Escape", "F2")
        type_text("<b>Ada\n")
        self.click(self.find("<b>Ada, Sum 12: 0"))
        type_text("1\n")
        self.await_cursor("Group 2, Sum 2")

        self.click(self.find("− Group"))
        self.see("9 real rolls")
        keys("ctrl+z", "ctrl+z", "ctrl+z")
        self.find("Group 1, Rolls: 8")
        self.find("Class, Rolls: 15")

    def test_one_spot_adds_every_group(self):
        self.start()
        for number in range(3, 16):
            xdotool("click", "1")
            self.await_cursor(f"Group {number}, Sum 2")

    def test_a_block_fills_cells_and_scrolls(self):
        self.start()
        self.paste_text("\t".join(str(n) for n in range(102, 131)) + "\n1\t2\n")
        self.find("Group 3, Sum 3: 2")
        type_text("7\n")
        self.find("Group 2, Sum 2: 7")
        keys("ctrl+z", "Up")
        total = box_of(self.find("Class, Sum 3: 3"))
        keys(*["Right"] * 28)
        self.await_cursor("Group 30, Sum 2")
        self.find("Group 30, Rolls: 130")
        self.assertEqual(box_of(self.find("Class, Sum 3: 3")).x, total.x)
        keys("ctrl+z")
        self.find("Class, Rolls: 0")

    def test_a_class_is_set_aside_and_pooled(self):
        self.start()
        type_text("5\n")
        keys("ctrl+n")
        dialog = self.await_dialog("Classes")
        type_text("7B & <i>")
        self.click(self.find("New Class", window="Classes"), dialog)
        wait(lambda: not find_window("Classes"), "the dialog to close")
        self.click(self.find("Group 1, Sum 7: 0"))
        type_text("2\n")
        self.click(self.find("Classes…"))
        dialog = self.await_dialog("Classes")
        self.click(self.find("Pool", "check box", "Classes"), dialog)
        self.find("7B & <i>, Sum 2: 5")
        self.find("Class, Rolls: 7")
        self.click(self.find("Open", window="Classes"), dialog)
        self.find("Class, Rolls: 5")


if __name__ == "__main__":
    unittest.main()
