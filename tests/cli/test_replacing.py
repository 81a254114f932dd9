"""Saving over a file keeps who has access to it, and survives a folder that cannot rename."""

import os
import shutil
import subprocess
import tempfile
import unittest

from program import PROGRAM, ProgramTest

OLD = "the old file\n"
WORDS = ("table", "100d6", "-o", "a.csv")


class ReplacingTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "a.csv"
        self.file.write_text(OLD)
        self.new = self.output(*WORDS[:2])

    def assert_holds(self, text):
        self.assertEqual(self.files(), ["a.csv"])
        self.assertEqual(self.file.read_text(), text)


class AccessTest(ReplacingTest):
    def set_acl(self, *words):
        result = subprocess.run(["setfacl", *words], cwd=self.folder, capture_output=True)
        if b"not supported" in result.stderr:
            self.skipTest("this file system has no ACLs")
        result.check_returncode()

    def get_access(self):
        return subprocess.check_output(["getfacl", "-n", "a.csv"], cwd=self.folder, text=True)

    def assert_access_is_kept(self, **options):
        before = self.get_access()
        self.output(*WORDS, **options)
        self.assertEqual(self.get_access(), before)
        self.assert_holds(self.new)

    def test_an_acl_is_kept(self):
        self.set_acl("-m", "user:5001:rw,group::---", "a.csv")
        self.assert_access_is_kept()

    def test_an_old_file_gains_nothing_from_the_folder(self):
        self.set_acl("-dm", "user:5002:rw", ".")
        self.assert_access_is_kept()
        self.set_acl("-m", "user:5001:r", "a.csv")
        self.assert_access_is_kept()

    def test_a_new_file_takes_the_folder_s_acl(self):
        self.set_acl("-dm", "user:5002:rw", ".")
        self.file.unlink()
        self.output(*WORDS)
        self.assertIn("user:5002:rw-\n", self.get_access())

    @unittest.skipUnless(os.geteuid() == 0, "only root can act as two users")
    def test_saving_over_another_user_s_file(self):
        os.chown(self.file, 5000, 5000)
        self.set_acl("-m", "user:5001:rw,group::---,other::---", "a.csv")
        self.folder.chmod(0o777)
        reachable = self.enterContext(tempfile.TemporaryDirectory(prefix="pipsum-bin-"))
        os.chmod(reachable, 0o755)
        self.assert_access_is_kept(program=shutil.copy(PROGRAM, reachable), user=5001,
                                   group=5001, extra_groups=[])


class PhoneTest(ReplacingTest):
    """phone.c stands in for the phone. Its flushes are of the new file, the copy of the old, the
    new one in its place, and the old one put back."""

    def phone(self, failing=""):
        return {"LD_PRELOAD": os.environ["PIPSUM_PHONE"], "FAILING_FLUSHES": failing,
                "ASAN_OPTIONS": "abort_on_error=1:verify_asan_link_order=0"}

    def test_an_old_file_is_replaced(self):
        self.output(*WORDS, env=self.phone())
        self.assert_holds(self.new)

    def test_a_new_file_is_there(self):
        self.file.unlink()
        self.output(*WORDS, env=self.phone())
        self.assert_holds(self.new)

    def test_a_failure_leaves_the_old_file(self):
        for flush in "123":
            with self.subTest(flush):
                self.assertIn("No space", self.failure(1, *WORDS, env=self.phone(flush)))
                self.assert_holds(OLD)

    def test_a_failure_leaves_no_new_file(self):
        self.file.unlink()
        self.failure(1, *WORDS, env=self.phone("2"))
        self.assertEqual(self.files(), [])

    def test_an_old_file_that_cannot_be_put_back_is_named(self):
        message = self.failure(1, *WORDS, env=self.phone("34"))
        [backup] = self.folder.glob(".pipsum-*")
        self.assertIn(backup.name, message)
        self.assertEqual(backup.read_text(), OLD)


if __name__ == "__main__":
    unittest.main()
