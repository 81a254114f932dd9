"""What the built programs say of themselves in --help."""

import os
import re
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["PIPSUM_BUILD"])
PROGRAMS = {"pipsum": BUILD / "src/ui/pipsum", "pipsum-cli": BUILD / "src/cli/pipsum-cli"}


def output(program, *words):
    return subprocess.run([PROGRAMS[program], *words], check=True, capture_output=True,
                          text=True).stdout


def commands():
    listing = output("pipsum-cli", "--help").split("Commands:\n")[1].split("\n\n")[0]
    names = re.findall(r"^  (\S+)", listing, re.MULTILINE)
    assert "table" in names
    return names


def options(program, *words):
    """The values that each long option may take, where it lists them."""
    found = re.findall(r"^  (?:-\w, )?(--[\w-]+)(?: (\S+\|\S+))?", output(program, *words),
                       re.MULTILINE)
    assert ("--help", "") in found
    return {name: choices.split("|") if choices else [] for name, choices in found}
