"""What a teacher takes out of the window."""

import subprocess
import unittest

from desktop import DesktopTest, find_window, wait, xdotool


def read_pdf(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True).stdout


class ClassroomTest(DesktopTest):
    def test_picture_to_a_file(self):
        self.launch()
        xdotool("key", "ctrl+shift+s")
        self.answer_dialog("Export Picture", self.folder / "chart.pdf")
        wait((self.folder / "chart.pdf").exists, "the file")
        self.assertIn("2d6: the chance of each sum", read_pdf(self.folder / "chart.pdf"))

    def test_picture_to_the_clipboard(self):
        self.launch()
        self.act("copy-picture")
        self.assertTrue(self.paste("image/png").startswith(b"\x89PNG"))

    def test_handout_to_a_file(self):
        self.launch()
        self.act("export-handout")
        self.answer_dialog("Save Handout", self.folder / "handout")
        wait((self.folder / "handout.pdf").exists, "the file")
        self.assertIn("Answer sheet", read_pdf(self.folder / "handout.pdf"))

    def test_handout_through_the_print_dialog(self):
        # Its only printer is then Print to File, which writes to the working folder.
        self.launch(GTK_PRINT_BACKENDS="file")
        xdotool("key", "ctrl+p")
        dialog = wait(lambda: find_window("Print"), "the dialog")[0]
        xdotool("windowactivate", "--sync", dialog)

        def print_to_file():
            if find_window("Print"):
                xdotool("mousemove", "--window", dialog, "120", "100", "click", "1")
                xdotool("key", "alt+p")
            return [path for path in self.folder.glob("*.pdf") if "Answer sheet" in read_pdf(path)]

        self.assertIn("Rolling 2d6", read_pdf(wait(print_to_file, "the printed file")[0]))

    def test_escape_stops_presenting(self):
        self.launch()
        xdotool("key", "F11")
        self.find("Stop Presenting")
        xdotool("key", "Escape")
        self.find("Compare…")


if __name__ == "__main__":
    unittest.main()
