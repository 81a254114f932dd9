import unittest
from xml.etree import ElementTree

import usage


class VersionTest(unittest.TestCase):
    def setUp(self):
        self.version = usage.output("pipsum-cli", "--version").split()[1]

    def test_debian_changelog(self):
        changelog = (usage.SOURCE / "build-aux/debian/changelog").read_text()
        self.assertEqual(changelog.split()[1], f"({self.version})")

    def test_newest_release_in_the_metainfo(self):
        tree = ElementTree.parse(usage.SOURCE / "data/io.github.pipsum.Pipsum.metainfo.xml.in")
        self.assertEqual(tree.find("releases/release").get("version"), self.version)


if __name__ == "__main__":
    unittest.main()
