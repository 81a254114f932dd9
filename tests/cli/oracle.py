"""Slow and plainly right answers, in Python's own integers and fractions."""

import itertools
from collections import Counter
from decimal import ROUND_HALF_EVEN, Context, Decimal
from fractions import Fraction

FIFTEEN_DIGITS = Context(prec=15, rounding=ROUND_HALF_EVEN)


def die(sides):
    return list(range(1, sides + 1))


def add_dice(dice, modifier=0):
    """The ways for each sum, adding one die (a list of faces) at a time."""
    ways = {modifier: 1}
    for faces in dice:
        after = Counter()
        for total, count in ways.items():
            for face in faces:
                after[total + face] += count
        ways = after
    return ways


def keep_dice(dice, kept):
    """The ways for each sum of a slice of the sorted dice, by listing every outcome."""
    return Counter(sum(sorted(outcome)[kept]) for outcome in itertools.product(*dice))


def spell(value):
    """A fraction as %.15g would write it if doubles had no limits."""
    rounded = FIFTEEN_DIGITS.divide(value.numerator, value.denominator).normalize()
    exponent = rounded.adjusted()
    if -4 <= exponent < 15:
        return f"{rounded:f}"
    return f"{rounded.scaleb(-exponent):f}e{exponent:+03d}"


def spell_root(square):
    long = Context(prec=60)
    return spell(Fraction(long.sqrt(long.divide(square.numerator, square.denominator))))


def spell_fixed(value, places):
    return f"{Decimal(f'{round(value * 10 ** places)}e-{places}'):.{places}f}"


def table(*rolls):
    """The CSV rows, header apart, for the given counts of ways."""
    rows = [[total] for total in sorted(set().union(*rolls))]
    for ways in rolls:
        outcomes = sum(ways.values())
        below = 0
        for row in rows:
            count = ways.get(row[0], 0)
            parts = (count, outcomes - below, below + count)
            row += [count, *(spell(Fraction(part, outcomes)) for part in parts)]
            below += count
    return [[str(cell) for cell in row] for row in rows]


# Rolls of every kind, each in its one spelling.
ROLLS = {
    "1d6": add_dice([die(6)]),
    "3d6": add_dice([die(6)] * 3),
    "7d20": add_dice([die(20)] * 7),
    "4dF": add_dice([[-1, 0, 1]] * 4),
    "-2d6+3": add_dice([range(-6, 0)] * 2, 3),
    "9d4-6d6": add_dice([die(4)] * 9 + [range(-6, 0)] * 6),
    "2d6+1d8-3": add_dice([die(6), die(6), die(8)], -3),
    "30d{1..5,6:3}": add_dice([die(6) + [6, 6]] * 30),
    "3d{-10,0,0,25}": add_dice([[-10, 0, 0, 25]] * 3),
    "4d6kh3": keep_dice([die(6)] * 4, slice(1, None)),
    "4d10dh2": keep_dice([die(10)] * 4, slice(2)),
}
