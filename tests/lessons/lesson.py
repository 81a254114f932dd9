"""A built-in lesson as it is installed, and what pipsum-cli says of the setup of each step."""

import configparser
import functools
import os
import re
import subprocess
import sys
from fractions import Fraction
from math import comb
from types import SimpleNamespace

FOR_ONE_STEP = ("simulated", "counts", "step", "do")

sys.set_int_max_str_digits(0)


@functools.cache
def run(*words, text=None):
    return subprocess.run([os.environ["PIPSUM_CLI"], *map(str, words)], input=text, check=True,
                          capture_output=True, encoding="utf-8").stdout


def ask(*words, text=None):
    """The keys of a command, as exact numbers where they are numbers."""
    pairs = (line.split(": ") for line in run(*words, text=text).splitlines())
    return SimpleNamespace(**{
        key: Fraction(value) if re.fullmatch(r"[-\d.e/]+", value) else value
        for key, value in pairs})


def event(roll, text, *more):
    return ask("summary", roll, "--event", text, *more)


def ways(roll):
    """Of each score."""
    rows = (line.split(",") for line in run("table", roll, "--format=csv").splitlines()[1:])
    return {int(row[0]): int(row[1]) for row in rows}


def solve(dice, method, *more):
    return ask("solve", dice, "--method", method, *more)


def integers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


class Step:
    """Its own words, and the values that it has from the steps so far."""

    def __init__(self, section, before):
        kept = {} if before is None else before.values
        self.section = section
        self.values = {key: value for key, value in kept.items() if key not in FOR_ONE_STEP}
        self.values.update((key, value) for key, value in section.items() if key.islower())
        self.before = before
        self.rolls = self.values["rolls"].split(";")
        self.roll = self.rolls[0]
        self.dice = integers(self.roll)[0]

    def __getitem__(self, name):
        """The numbers written in a value, but for those that name a die."""
        return integers(re.sub(r"die\d", "", self.values[name]))

    @property
    def face(self):
        """That the roll counts."""
        return integers(self.roll)[-1]

    @property
    def all_dice(self):
        return [integers(roll)[0] for roll in self.rolls]

    def of(self, index):
        """The summary of one of its rolls, with the event A."""
        mean = ["--mean"] if self.values.get("score") == "mean" else []
        is_given = self.values.get("relation") == "given"
        given = ["--given", self.values["event-b"]] if is_given else []
        if not self.values.get("event-a"):
            return ask("summary", self.rolls[index], *mean)
        return event(self.rolls[index], self.values["event-a"], *given, *mean)

    @property
    def a(self):
        return self.of(0)

    @property
    def b(self):
        return event(self.roll, self.values["event-b"])

    @property
    def p(self):
        return self.a.probability

    @property
    def fraction(self):
        """Not reduced, as on screen."""
        return [self.a.ways, getattr(self.a, "given_ways", self.a.outcomes)]

    @property
    def scores(self):
        """Those in A, which is about the score alone."""
        text = self.values["event-a"]
        return [score for score in ways(self.roll)
                if event(self.roll, f"score = {score} and ({text})").ways]

    def normal(self, *ends):
        """For ends that hold just the outcomes of A."""
        answer = ask("summary", self.roll, *ends)
        assert answer.probability == self.p
        return answer

    @property
    def counts(self):
        return dict(integers(pair) for pair in self.values["counts"].split(";"))

    @property
    def fit(self):
        rows = "".join(f"{score},{count}\n" for score, count in self.counts.items())
        return ask("fit", self.roll, "-", "--layout=counts", text="score,count\n" + rows)

    @property
    def class_rolls(self):
        return self["class-groups"][0] * self["group-rolls"][0]

    def race(self, horse):
        """Its chance to win, by the formula of docs/mathematics.md: pipsum-cli has no race."""
        length, field = self["race-length"][0], ways(self.roll)
        total, own = sum(field.values()), field.pop(horse)
        orders = [1]
        for weight in field.values():
            longer = [0] * (len(orders) + length - 1)
            for throws, count in enumerate(orders):
                for more in range(length):
                    longer[throws + more] += count * weight ** more * comb(throws + more, more)
            orders = longer
        return sum(Fraction(count * own ** length * comb(throws + length - 1, throws),
                            total ** (throws + length)) for throws, count in enumerate(orders))


class Lesson:
    def __init__(self, path):
        file = configparser.ConfigParser(delimiters="=", interpolation=None)
        file.optionxform = str
        file.read_string(path.read_text(encoding="utf-8"))
        self.name = path.stem
        self.notes = file["Lesson"]
        self.steps = []
        for name in file.sections()[1:]:
            self.steps.append(Step(file[name], self.steps[-1] if self.steps else None))

    @property
    def sections(self):
        return [self.notes, *(step.section for step in self.steps)]
