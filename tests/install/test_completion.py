import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import usage

LIBRARY = Path("/usr/share/bash-completion/bash_completion")

# What Bash does at a Tab, given the library, the completion, the line and the words of the line.
TAB = """
source "$1"; source "$2"
COMP_LINE=$3 COMP_POINT=${#3} COMP_WORDS=("${@:4}") COMP_CWORD=$(($# - 4))
read -r _ _ function _ < <(complete -p "$4")
"$function" "$4" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""


@unittest.skipUnless(LIBRARY.exists(), "bash-completion is not installed")
class CompletionTest(unittest.TestCase):
    def offers(self, line, **variables):
        """In a folder that holds only class.csv."""
        words = re.split(" |(?<==)|(?==)", line)
        script = usage.SOURCE / f"data/completion/{words[0]}.bash"
        path = f"{usage.PROGRAMS[words[0]].parent}:{os.environ['PATH']}"
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "class.csv").touch()
            return set(subprocess.run(
                ["bash", "-c", TAB, "bash", LIBRARY, script, line, *words], cwd=folder, check=True,
                env={**os.environ, "PATH": path, **variables}, capture_output=True, text=True,
            ).stdout.split())

    def test_window(self):
        self.assertEqual(self.offers("pipsum -"), set(usage.options("pipsum", "--help-all")))
        self.assertEqual(self.offers("pipsum c"), set())

    def test_commands(self):
        self.assertEqual(self.offers("pipsum-cli "),
                         {*usage.commands(), *usage.options("pipsum-cli", "--help")})
        self.assertEqual(self.offers("pipsum-cli ta", LANGUAGE="zh_CN"), {"table"})
        self.assertEqual(self.offers("pipsum-cli nonsense --"), set())

    def test_options_and_their_values(self):
        for command in usage.commands():
            options = usage.options("pipsum-cli", command, "--help")
            self.assertEqual(self.offers(f"pipsum-cli {command} 3 --"), set(options))
            for name, choices in options.items():
                if choices:
                    self.assertEqual(self.offers(f"pipsum-cli {command} 3 {name} "), set(choices))
        self.assertEqual(self.offers("pipsum-cli table 3 --format=c"), {"csv"})

    def test_files_only_where_a_file_goes(self):
        for line in "table 3 -o c", "table 3 --output=c", "fit 2d6 c", "check 3 c":
            self.assertEqual(self.offers("pipsum-cli " + line), {"class.csv"}, line)
        for line in "table c", "table 3 --from ", "fit c", "fit 2d6 --column c":
            self.assertEqual(self.offers("pipsum-cli " + line), set(), line)


if __name__ == "__main__":
    unittest.main()
