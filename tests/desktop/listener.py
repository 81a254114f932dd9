"""Runs Orca on the test's own display and buses, and reads what it says."""

import fcntl
import os
import re
import subprocess
import tempfile
from pathlib import Path

from desktop import wait

# Orca's debug file is written late, and slows it down. Its log of speech is neither.
CUSTOMIZATIONS = """
import logging
import orca.settings
log = logging.FileHandler({path!r}, encoding="utf-8")
log.terminator = "\\0"
logging.getLogger("speech").addHandler(log)
orca.settings.enableKeyEcho = False
"""
UTTERANCE = re.compile(r"SPEECH OUTPUT: '([^\0]*)'[^'\0]*\0")


class Listener:
    def __init__(self, folder):
        # Orca does not start while its user runs another, so tests take turns.
        self.turn = open(Path(tempfile.gettempdir(), f"pipsum-orca-{os.getuid()}"), "w")
        fcntl.flock(self.turn, fcntl.LOCK_EX)
        self.log = folder / "speech"
        self.log.touch()
        self.n_heard = 0
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS.format(path=str(self.log)))
        self.process = subprocess.Popen(
            ["orca", "--disable", "braille", "--user-prefs", folder],
            env={**os.environ, "SPEECHD_CMD": "/bin/false", "G_DEBUG": "",
                 "GSETTINGS_BACKEND": "memory"})

    def close(self):
        self.process.kill()
        self.process.wait()
        self.turn.close()

    def get_all(self):
        """An utterance to a line."""
        assert self.process.poll() is None, "Orca has ended"
        return "".join(" ".join(words.split()) + "\n"
                       for words in UTTERANCE.findall(self.log.read_text(errors="replace")))

    def hear(self, pattern):
        """Waits for words after those last heard, and returns all that was said up to their end."""
        try:
            match = wait(lambda: re.search(pattern, self.get_all()[self.n_heard:]), f"“{pattern}”")
        except AssertionError as error:
            raise AssertionError(f"{error}. Orca said:\n{self.get_all()[-1000:]}") from None
        self.n_heard += match.end()
        return match.string[:match.end()]
