"""What a teacher takes out of the window."""

import subprocess
import unittest

from desktop import DesktopTest, keys, wait
from screen import State


def read_pdf(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True).stdout


class ClassroomTest(DesktopTest):
    def test_picture_to_a_file(self):
        self.launch()
        keys("ctrl+shift+s")
        self.answer_dialog("Export Picture", self.folder / "chart.pdf")
        wait((self.folder / "chart.pdf").exists, "the file")
        self.assertIn("Sum of 2 dice: the chance of each score",
                      read_pdf(self.folder / "chart.pdf"))

    def test_picture_to_the_clipboard(self):
        self.launch()
        self.act("copy-picture")
        self.assertTrue(self.paste("image/png").startswith(b"\x89PNG"))

    def test_handout_to_a_file(self):
        self.launch()
        self.act("export-handout")
        dialog = self.await_dialog("Handout")
        self.click(self.find("Add the answer sheet", "check box", "Handout"), dialog)
        keys("Return")
        self.answer_dialog("Save Handout", self.folder / "handout")
        wait((self.folder / "handout.pdf").exists, "the file")
        self.assertIn("Answer sheet", read_pdf(self.folder / "handout.pdf"))

    def test_handout_of_a_lesson(self):
        self.launch()
        self.act("lesson", "galileo")
        self.act("export-handout")
        self.await_dialog("Handout")
        keys("Return")
        self.answer_dialog("Save Handout", self.folder / "lesson.pdf")
        wait((self.folder / "lesson.pdf").exists, "the file")
        text = read_pdf(self.folder / "lesson.pdf")
        self.assertIn("Is 9 or 10 the better bet?", text)
        self.assertNotIn("Answer sheet", text)

    def test_handout_through_the_print_dialog(self):
        # Its only printer is then Print to File, which writes to the working folder.
        self.launch(GTK_PRINT_BACKENDS="file")
        keys("ctrl+p")
        self.await_dialog("Handout")
        keys("ctrl+a", "7", "2", "Return")
        dialog = self.await_dialog("Print")
        button = self.find("_Print Print", "push button", "Print")

        def choose_printer():
            """AT-SPI cannot tell when the list of printers has been filled."""
            self.click_at(120, 100, dialog)
            return button.has_state(State.SENSITIVE)

        def read_printed():
            return [text for text in map(read_pdf, self.folder.glob("*.pdf"))
                    if "Roll 72 times" in text]

        wait(choose_printer, "a printer")
        keys("alt+p")
        printed = wait(read_printed, "the printed file")[0]
        self.assertIn("Sum of 2 dice", printed)
        self.assertNotIn("Answer sheet", printed)

    def test_escape_stops_presenting(self):
        self.launch()
        keys("F11")
        self.find("Stop Presenting")
        keys("Escape")
        self.find("Compare…")


if __name__ == "__main__":
    unittest.main()
