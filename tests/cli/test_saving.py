"""Output that fails or is interrupted. tests/files/test-save.c covers more kinds of destination."""

import fcntl
import os
import resource
import signal
import subprocess
import unittest

from program import PROGRAM, ProgramTest

OLD = "the old file\n"


class SavingTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "a.csv"
        self.file.write_text(OLD)

    def assert_nothing_changed(self):
        self.assertEqual(self.files(), ["a.csv"])
        self.assertEqual(self.file.read_text(), OLD)

    def start(self, *words, **options):
        process = self.enterContext(subprocess.Popen(
            [PROGRAM, *words], cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            **options))
        self.addCleanup(process.kill)
        return process

    def signal_while_saving(self, roll, number, disposition):
        """The kernel sends the signal, at the program's first write to a file in the folder."""
        folder = os.open(self.folder, os.O_RDONLY)
        self.addCleanup(os.close, folder)

        def arm():
            signal.signal(number, disposition)
            fcntl.fcntl(folder, fcntl.F_SETSIG, number)
            fcntl.fcntl(folder, fcntl.F_NOTIFY, fcntl.DN_MODIFY)

        return self.start("table", roll, "-o", "a.csv", preexec_fn=arm, pass_fds=[folder]).wait()

    def test_a_file_holds_what_standard_output_would(self):
        for form in ("text", "csv", "array"):
            words = ["table", "3d6"] + ([] if form == "text" else ["--format", form])
            expected = self.output(*words)
            self.assertEqual(self.output(*words, "-oa.csv"), "")
            self.assertEqual(self.file.read_bytes(), expected.encode())
            self.assertEqual(self.output(*words, "--output", "-"), expected)
            self.assertEqual(self.files(), ["a.csv"])

    def test_dev_stdout_appends_where_the_shell_does(self):
        with self.file.open("a") as log:
            self.output("table", "d2", "--format=array", "-o", "/dev/stdout", stdout=log)
        self.assertEqual(self.file.read_text(), OLD + "[0.50000,0.50000]\n")

    def test_a_name_that_is_not_utf8(self):
        self.output("table", "d2", "-o", b"caf\xe9")
        self.assertIn(b"caf\xe9", os.listdir(bytes(self.folder)))

    def test_a_warning_when_a_spreadsheet_would_round(self):
        result = self.call("table", "25d6", "--format=csv", "-o", "a.csv")
        self.assertEqual(result.returncode, 0)
        self.assertIn("15 digits", result.stderr)
        self.assertEqual(self.file.read_text(), self.output("table", "25d6", "--format=csv"))
        self.output("table", "25d6", "-o", "a.txt")

    def test_a_missing_folder(self):
        self.assertIn("“no/a.csv”: No such file", self.failure(1, "table", "2", "-o", "no/a.csv"))

    def test_a_full_disk(self):
        message = self.failure(
            1, "table", "100d6", "-o", "a.csv",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
        self.assertIn("“a.csv”: File too large", message)
        self.assert_nothing_changed()

    def test_full_standard_output(self):
        for line in ("table 2", "summary 2", "compare 2 3", "--help", "table -h", "--version"):
            with self.subTest(line), open("/dev/full", "w") as full:
                self.assertIn("standard output: No space left",
                              self.failure(1, *line.split(), stdout=full))

    def test_closed_standard_output(self):
        self.assertIn("standard output",
                      self.failure(1, "summary", "2", preexec_fn=lambda: os.close(1)))

    def test_a_reader_that_stops_early(self):
        process = self.start("table", "1000d6")
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual((process.wait(), process.stderr.read()), (1, b""))

    def test_a_pipe_that_does_not_block(self):
        process = self.start("table", "300d6", preexec_fn=lambda: os.set_blocking(1, False))
        expected = self.output("table", "300d6")
        self.assertEqual(process.communicate(), (expected.encode(), b""))

    def test_a_signal_leaves_no_partial_file(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(number.name):
                status = self.signal_while_saving("10000d6", number, signal.SIG_DFL)
                self.assertEqual(status, -number)
                self.assert_nothing_changed()

    def test_an_ignored_signal_stays_ignored(self):
        self.assertEqual(self.signal_while_saving("2000d6", signal.SIGHUP, signal.SIG_IGN), 0)
        self.assertEqual(self.file.read_text().count("\n"), 1 + 10001)

    def test_a_signal_does_not_wait_for_a_full_pipe(self):
        process = self.start("table", "1000d6")
        process.stdout.read(1)
        process.terminate()
        self.assertEqual(process.wait(), -signal.SIGTERM)


if __name__ == "__main__":
    unittest.main()
