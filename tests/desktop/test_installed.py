import subprocess
import unittest

from desktop import DesktopTest, find_window, keys, wait
from screen import State


class InstalledTest(DesktopTest):
    def test_from_the_menu_to_a_saved_file(self):
        self.launch()
        self.find("Dice", "spin button").set_value(3)
        self.find("27/216 = 12.50%")

        keys("ctrl+s")
        self.answer_dialog("Export CSV", self.folder / "three dice")
        saved = self.folder / "three dice.csv"
        wait(saved.exists, "the file")
        self.assertIn(b"\n10,27,0.125,0.625,0.5\n", saved.read_bytes())
        self.assertEqual(saved.read_bytes(), self.command("table", "3", "--format", "csv"))

    def test_roll_and_form_of_csv_are_remembered(self):
        self.launch()
        self.type_roll("4d6kh3")
        self.find("172/1,296 ≈ 13.27%")
        keys("ctrl+s")
        dialog = self.await_dialog("Export CSV")
        semicolons = self.find("Semicolons and decimal commas", "check box")
        self.click(semicolons, dialog)
        wait(lambda: semicolons.has_state(State.CHECKED), "the tick")
        self.answer_dialog("Export CSV", self.folder / "first.csv")
        wait((self.folder / "first.csv").exists, "the first file")
        self.quit()

        self.launch()
        self.find("172/1,296 ≈ 13.27%")
        keys("ctrl+s")
        self.answer_dialog("Export CSV", self.folder / "second.csv")
        wait((self.folder / "second.csv").exists, "the second file")
        self.assertEqual((self.folder / "second.csv").read_bytes(),
                         self.command("table", "4d6kh3", "--semicolon"))

    def test_keys_select_and_copy(self):
        self.launch()
        self.find("97.22%")
        keys("Right", "Right", "shift+Right", "ctrl+c")
        pasted = self.paste("UTF8_STRING").decode()
        self.assertEqual([row.split("\t")[:2] for row in pasted.splitlines()],
                         [["sum", "ways"], ["9", "4"], ["10", "3"]])

    def test_both_kinds_of_chinese(self):
        for language, sides in ("zh_CN", "面数"), ("zh_TW", "面數"):
            self.launch(LANGUAGE=language)
            self.assertEqual(self.find(sides, "spin button").get_value(), 6)
            self.quit()
        entry = (self.data / "applications/io.github.pipsum.Pipsum.desktop").read_text()
        self.assertIn("GenericName[zh_CN]=", entry)
        self.assertIn("Comment[zh_TW]=", entry)

    def test_rolls_on_the_command_line(self):
        program = self.programs / "pipsum"
        refused = subprocess.run([program, "2d6r1"], env=self.env, capture_output=True, text=True)
        self.assertEqual(refused.returncode, 2)
        self.assertIn("2d6r1", refused.stderr)
        self.assertFalse(find_window("Pipsum"))

        self.launch()
        subprocess.run([program, "-d4", "３"], env=self.env, check=True)
        self.find("-1d4")
        self.assertEqual(self.find("Roll 2").get_text(), "3d6")


if __name__ == "__main__":
    unittest.main()
