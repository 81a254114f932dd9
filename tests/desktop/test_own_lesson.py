"""A teacher makes a lesson, and a colleague opens it."""

import subprocess
import unittest

from desktop import DesktopTest, find_window, keys, wait, xdotool

LESSON = ("[Lesson]\nFormat=1\n\n"
          "[Step 1]\nQuestion=Which sum?\nAnswer=Seven, of course\nrolls=3d6\n")


class OwnLessonTest(DesktopTest):
    def run_again(self, *words):
        return subprocess.run([self.programs / "pipsum", *words], env=self.env, text=True,
                              cwd=self.folder / "sub", capture_output=True)

    def write(self, name, text):
        (self.folder / "sub").mkdir(exist_ok=True)
        (self.folder / "sub" / name).write_text(text)
        return self.folder / "sub" / name

    def type_words(self, title, *texts):
        self.await_dialog(title)
        for text in texts:
            xdotool("type", text)
            keys("Tab")
        keys("ctrl+Return")

    def await_closing(self, title):
        wait(lambda: not find_window(title), "the dialog to close")
        xdotool("windowactivate", "--sync", self.window)

    def test_making_one(self):
        path = self.folder / "Sixes.pipsum"
        self.launch()
        keys("ctrl+shift+n")
        self.answer_dialog("Name the New Lesson", self.folder / "Sixes")
        self.find("This lesson has no steps yet.")
        self.type_roll("4d6")
        self.click(self.find("Add Step…", "push button"))
        self.type_words("Add This Screen as a Step", "Four?", "", "Yes")
        self.await_closing("Add This Screen as a Step")
        self.assertIn("[Step 1]\nQuestion=Four?\nAnswer=Yes\nrolls=4d6\n", path.read_text())

        self.act("lesson-notes")
        self.type_words("Teacher’s Notes", "", "To count")
        self.await_closing("Teacher’s Notes")
        self.act("remove-step")
        self.find("This lesson has no steps yet.")
        self.click(self.find("Undo"))
        self.find("Four?")
        self.assertIn("Aim=To count\n\n[Step 1]", path.read_text())

    def test_words_outlast_a_failed_save(self):
        path = self.write("a.pipsum", LESSON)
        self.launch()
        self.run_again("a.pipsum")
        self.find("Which sum?")
        path.write_text(LESSON + "# Changed\n")
        keys("shift+F2")
        self.type_words("Reword This Step", "", "Think")
        self.click(self.find("Save a Copy…", "push button"), find_window("Reword This Step")[0])
        self.answer_dialog("Save a Copy of the Lesson", self.folder / "b.pipsum")
        self.find("Think", "label")
        self.assertEqual((self.folder / "b.pipsum").read_text(), LESSON + "Hint=Think\n")
        self.assertEqual(path.read_text(), LESSON + "# Changed\n")

    def test_opening_and_quitting(self):
        self.write("good.pipsum", LESSON)
        self.write("bad.pipsum", LESSON + "view=sideways\n")
        self.launch()
        self.assertEqual(self.run_again("good.pipsum").returncode, 0)
        self.find("Which sum?")
        self.assertFalse([node for node in self.read() if "Seven" in node.name])
        keys("Next")
        self.find("Seven, of course")

        self.assertEqual(self.run_again("good.pipsum", "2d6").returncode, 2)
        refusal = self.run_again("bad.pipsum")
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("bad.pipsum: Step 1, “view”", refusal.stderr)
        self.find("Cannot Open “bad”")
        self.find("Seven, of course")
        wait(lambda: xdotool("getactivewindow").strip() != self.window, "the message")
        keys("Return")
        wait(lambda: xdotool("getactivewindow").strip() == self.window, "the message to close")
        self.quit()
        self.launch()
        self.find("6/36 ≈ 16.67%")

    def test_double_click(self):
        path = self.write("a b.pipsum", LESSON)
        subprocess.run(["update-mime-database", self.data / "mime"], env=self.env, check=True)
        subprocess.run(["update-desktop-database", self.data / "applications"], check=True)
        self.launch()
        subprocess.run(["gio", "open", path], env=self.env, check=True)
        self.find("Which sum?")
        self.find("a b", "label")


if __name__ == "__main__":
    unittest.main()
