"""Runs the pseudocode of pipsum-cli code, to the letter: an index outside an array is an error."""

import ctypes
import re
from collections import defaultdict
from textwrap import indent

RULES = [
    (r"//", "#"),
    (r"function (.*)", r"def \1:"),
    (r"for (\w+) in (.*) down to (.*)", r"for \1 in range(\2, \3 - 1, -1)"),
    (r"for (\w+) in (.*)\.\.(.*)", r"for \1 in range(\2, \3 + 1)"),
    (r"([\w\[\]]+)\[([^][]*)\.\.([^][]*)\]", r"Array(\1[i] for i in range(\2, \3 + 1))"),
    (r"^( *(for|if|else)\b.*)", r"\1:"),
]


def wrap(number):
    return ctypes.c_int32(number).value


class Array(list):
    def __getitem__(self, index):
        assert index >= 0
        return super().__getitem__(index)

    def __truediv__(self, divisor):
        return [item / divisor for item in self]


class Array32(Array):
    def __setitem__(self, index, value):
        super().__setitem__(index, wrap(value))


def zeros(length, *more):
    return Array(zeros(*more) if more else 0 for _ in range(length))


def run(code, n):
    for pattern, replacement in RULES:
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    names = {
        "Array": Array, "zeros": zeros, "power": pow, "keys": list,
        "map": lambda: defaultdict(int),
        "int32": lambda value: Array32(value) if isinstance(value, Array) else wrap(value),
    }
    exec("def solve(n):\n" + indent(code, "    "), names)
    return names["solve"](n)
