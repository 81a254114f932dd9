"""The horse race, with a real pointer and real keys."""

import re
import unittest

from desktop import DesktopTest, box_of, keys, wait
from test_classroom import read_pdf


class HorseRaceTest(DesktopTest):
    def setUp(self):
        super().setUp()
        self.launch()
        keys("alt+2")
        self.click(self.find("Race", "push button"))
        self.track = self.find("Race track")

    def hear(self, words):
        wait(lambda: words in self.track.get_description(), f"“{words}”")

    def click_last_lane(self, share):
        box = box_of(self.track)
        self.click_at(box.x + int(share * box.width), box.y + box.height - 8)

    def test_real_throws(self):
        self.click_last_lane(0.5)
        self.hear("Throw 1 was 12. Horse 12 leads.")
        keys("1", "1", "Return")
        self.hear("Horses 11 and 12 are neck and neck.")
        keys("1", "3", "Return", "Down", "Return", "Down", "Down", "space")
        self.hear("Throw 3 was 3.")
        keys("BackSpace", "ctrl+z")
        self.hear("Throw 1 was 12.")
        keys("ctrl+r")
        self.hear("The dice show")
        self.click(self.find("New Race"))
        self.hear("Which horse will win?")
        keys("ctrl+1")
        self.see("There are no rolls yet.")

    def test_chances_wait_to_be_revealed(self):
        keys("ctrl+h")
        self.click(self.find("Run 1,000 Races"))
        self.hear("exact chance ?")
        self.assertNotIn("%", self.track.get_description())
        self.click_last_lane(0.98)
        self.hear("exact chance 0.000602%")
        keys("7", "ctrl+Return")
        self.hear("exact chance 41.47%")
        self.assertNotIn("20.17%", self.track.get_description())

        path = self.folder / "race.pdf"
        keys("ctrl+shift+s")
        self.answer_dialog("Export Picture", path)
        wait(path.exists, "the file")
        self.assertCountEqual(re.findall(r"\S+%", read_pdf(path)), ["41.47%", "0.000602%"])
        self.act("copy-picture")
        self.assertTrue(self.paste("image/png").startswith(b"\x89PNG"))


if __name__ == "__main__":
    unittest.main()
