"""use_prefix.py PREFIX

Runs the desktop tests on what is really installed in PREFIX, which a desktop must find as it would
for a person: through the default search paths. It needs a display from with-display.
"""

import os
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "desktop"))
import test_installed  # noqa: E402

PREFIX = Path(sys.argv[1])


class PrefixTest(test_installed.InstalledTest):
    @classmethod
    def setUpClass(cls):
        cls.programs = PREFIX / "bin"
        cls.data = PREFIX / "share"
        os.environ.update(ASAN_OPTIONS="", GSETTINGS_SCHEMA_DIR="")

    def setUp(self):
        super().setUp()
        self.env.update(G_DEBUG="fatal-warnings", XDG_DATA_HOME=os.environ["XDG_DATA_HOME"])
        del self.env["XDG_DATA_DIRS"]

    def test_icon_manual_pages_and_completions_are_in_place(self):
        for pattern in ("icons/hicolor/scalable/apps/io.github.pipsum.Pipsum.svg",
                        "man/man1/pipsum.1*", "man/man1/pipsum-cli.1*",
                        "bash-completion/completions/pipsum",
                        "bash-completion/completions/pipsum-cli"):
            self.assertTrue(list(self.data.glob(pattern)), pattern)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
