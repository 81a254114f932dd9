"""Every console example in the manual prints what the manual shows."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ProgramTest

SOURCE = Path(__file__).resolve().parents[2]


def find_examples():
    for page in [SOURCE / "README.md", *sorted(SOURCE.glob("docs/**/*.md"))]:
        for block in re.findall(r"^```console\n(.*?)^```$", page.read_text(), re.M | re.S):
            before, *examples = re.split(r"^\$ ", block, flags=re.M)
            assert before == "", f"{page} has output before any command"
            for example in examples:
                yield page.name, *example.split("\n", 1)


class ExamplesTest(ProgramTest):
    def test_examples(self):
        (self.folder / "tests").symlink_to(SOURCE / "tests")
        env = {**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
        examples = list(find_examples())
        self.assertIn("README.md", [page for page, _, _ in examples])
        for page, command, shown in examples:
            with self.subTest(command, page=page):
                result = subprocess.run(command, shell=True, cwd=self.folder, env=env, text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                self.assertEqual(result.stdout, shown)


if __name__ == "__main__":
    unittest.main()
