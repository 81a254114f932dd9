import subprocess
import unittest
import xml.dom.minidom

from program import ProgramTest


class ChartTest(ProgramTest):
    def read_pdf(self, *words):
        self.output("chart", *words, "-o", "chart.PDF")
        return subprocess.run(["pdftotext", self.folder / "chart.PDF", "-"], check=True,
                              capture_output=True, text=True).stdout

    def test_title_legend_and_values(self):
        text = self.read_pdf("2")
        self.assertIn("Sum of 2 dice: the chance of each score", text)
        self.assertIn("6/36", text)

        text = self.read_pdf("100d6", "-d20", "--view", "at-most", "--normal", "--log")
        self.assertIn("Rolls compared: the chance of each score or less", text)
        self.assertIn("Normal curve", text)
        self.assertIn("10⁻", text)

    def test_a_million_dice_stay_small(self):
        for name, start in ("a.svg", b"<?xml"), ("a.pdf", b"%PDF"), ("a.png", b"\x89PNG"):
            self.output("chart", "1000000d6", "--normal", "-o", name)
            contents = (self.folder / name).read_bytes()
            self.assertTrue(contents.startswith(start))
            self.assertLess(len(contents), 1_000_000)

    def test_standard_output_is_svg(self):
        document = xml.dom.minidom.parseString(self.output("chart", "3d6", "-o", "-"))
        self.assertEqual(document.documentElement.tagName, "svg")

    def test_refusals_leave_nothing(self):
        self.assertIn("needs a file", self.failure(2, "chart", "2d6"))
        self.assertIn("does not end in", self.failure(2, "chart", "2d6", "-o", "a.jpg"))
        self.assertIn("at-least", self.failure(2, "chart", "2d6", "-o", "a.svg", "--view", "up"))
        self.assertIn("Could not save", self.failure(1, "chart", "2d6", "-o", "absent/a.svg"))
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
