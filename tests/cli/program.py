"""Runs pipsum-cli as a user would. Meson names the program in PIPSUM_CLI."""

import csv
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["PIPSUM_CLI"]


class ProgramTest(unittest.TestCase):
    """Each test has an empty folder, in which the program runs."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="pipsum-cli-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *words, program=PROGRAM, env=None, stdout=subprocess.PIPE, **options):
        return subprocess.run(
            [program, *words], cwd=self.folder, env={**os.environ, **(env or {})},
            stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8", **options)

    def output(self, *words, **options):
        """The standard output of a run that succeeds with nothing else to say, but how fit read."""
        result = self.call(*words, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        remark = r"pipsum-cli: .*\n" if words[0] == "fit" else ""
        self.assertRegex(result.stderr, rf"\A({remark})*\Z")
        return result.stdout

    def failure(self, status, *words, **options):
        """The standard error of a run that ends with the given status and no output."""
        result = self.call(*words, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertFalse(result.stdout)
        return result.stderr

    def keys(self, *words, **options):
        return dict(line.split(": ") for line in self.output(*words, **options).splitlines())

    def rows(self, *words):
        return list(csv.reader(self.output("table", "--format=csv", *words).splitlines()))

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
