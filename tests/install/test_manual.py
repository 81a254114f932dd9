import re
import shutil
import subprocess
import unittest

import usage


def mandoc(program, *words):
    return subprocess.run(["mandoc", *words, usage.BUILD / f"data/{program}.1"],
                          capture_output=True, text=True)


def read_sections(program):
    """The words under each heading, by the first word of the heading."""
    page = re.sub(".\b", "", mandoc(program, "-Tascii", "-Owidth=500").stdout)
    sections = re.split(r"^(?: {3})?(?=\S)", page, flags=re.MULTILINE)
    words = [re.findall(r"[\w-]+", section) for section in sections]
    return {section[0]: set(section[1:]) for section in words if section}


@unittest.skipUnless(shutil.which("mandoc"), "mandoc is not installed")
class ManualTest(unittest.TestCase):
    def test_pages_are_well_formed(self):
        for program in usage.PROGRAMS:
            result = mandoc(program, "-Tlint", "-Werror")
            self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_general_options(self):
        for program, flag in ("pipsum", "--help-all"), ("pipsum-cli", "--help"):
            described = read_sections(program)["OPTIONS"]
            self.assertEqual({word for word in described if word.startswith("--")},
                             set(usage.options(program, flag)))

    def test_each_command_has_its_options_and_their_values(self):
        sections = read_sections("pipsum-cli")
        for command in usage.commands():
            with self.subTest(command):
                options = usage.options("pipsum-cli", command, "--help")
                described = sections[command] | {"--help"}
                self.assertEqual({word for word in described if word.startswith("--")},
                                 set(options))
                self.assertLessEqual(set().union(*options.values()), described)


if __name__ == "__main__":
    unittest.main()
