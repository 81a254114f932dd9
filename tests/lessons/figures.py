"""Where every number in the lessons comes from.

Each function takes a lesson's steps, and yields a list for its notes and then one for each step, in
the order of the English. A bare number is a premise of the question, a date or a name.
"""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, erf, factorial, sqrt

from lesson import ask, event, solve, ways

SIX = 6  # the face
HALF = Fraction(1, 2)


def one_in(chance):
    return [1, 1 / Fraction(chance)]


def chance(roll, text):
    answer = event(roll, text)
    return [answer.ways, answer.outcomes]


def two_dice(best, grid, eleven, ten, game, seven):
    table = ways(best.roll)
    yield [best.dice, len(table), comb(7, 2), 5, SIX, SIX, 5, *ten["event-a"]] + ten["event-a"]
    yield [best.dice, best.a.mode, table[best.a.mode], best.a.outcomes]
    yield [grid.a.mode, grid.a.mode]
    low, high = eleven["event-a"] + eleven["event-b"]
    yield [low, low - SIX, SIX, high, 2, high / 2, low - SIX, low, eleven.a.ways / eleven.b.ways]
    yield [*ten["event-a"], *ten.fraction, *(table[score] for score in ten.scores), *ten.scores]
    yield [*game.scores, len(game.scores), len(table) - len(game.scores), *game.fraction,
           game.a.outcomes - game.a.ways]
    yield [seven.dice, 180, *seven["event-a"], 180 * seven.p, *seven.fraction, *one_in(seven.p)]


def predict_and_pool(vote, groups, again, pool, more):
    yield [5, 20]  # minutes
    yield [vote.dice, pool.class_rolls]
    yield groups["class-groups"] + groups["group-rolls"] * 2
    yield [again.a.mode, again["group-rolls"][0] * pool.p]
    yield [pool.class_rolls, *pool["event-a"], pool.class_rolls * pool.p, *pool.fraction]
    yield more["do"]


def horse_race(start, grid, races, short, long):
    best, idle = start.a.mode, start.a.min - 1
    yield [idle]
    yield [start.dice, *start["race-length"], best]
    yield [best, idle, *chance(grid.roll, f"sum = {best}"), best, idle]
    yield [best, *one_in(event(races.roll, f"sum = {best}").probability), 1000,
           1000 * races.race(best)]
    for step in short, long:
        yield [*step["race-length"], best, step.race(best)]


def galileo(bet, unlike, alike, why):
    nine, ten = why["event-a"] + why["event-b"]
    sums = list(map(sum, combinations_with_replacement(ways("1d6"), why.dice)))
    combinations = {sums.count(nine), sums.count(ten)}
    yield [nine, ten, ten, nine, factorial(why.dice), *one_in(why.b.fraction - why.a.fraction)]
    yield [bet.dice, *bet["event-a"], *bet["event-b"], ten]
    faces = unlike["event-a"]
    yield [*faces, sum(faces), unlike.a.ways, unlike.dice, faces[0], unlike.a.ways / unlike.dice,
           faces[1]]
    total, twice, once = alike["event-a"]
    yield [twice, total - twice - once, once, *alike["event-b"] * alike.dice, total, once,
           alike.a.ways, alike.b.ways]
    yield [nine, ten, *combinations, ten, why.b.ways, *why.fraction]


def de_mere(bet, none, grid, misses, more, both):
    miss = chance("1d6", "score != 6")
    yield [2, 1654, misses.dice, grid.a.outcomes, bet.dice, miss[1], bet.dice, miss[1], 7]
    yield [bet.dice, bet.face, bet.dice, *chance("1d6", "score = 6"), bet.p]
    yield [none.face, none.dice, *miss, none.dice, none.p]
    yield [grid.dice, *grid["event-a"], *grid.fraction, grid.a.outcomes - grid.a.ways, SIX]
    yield [SIX, misses.dice, *grid.fraction, misses.dice, misses.p]
    yield [more.dice, SIX, 1, *grid.fraction, more.dice, more.p]
    yield [SIX, both.dice, SIX, both.all_dice[1], 1, SIX, both.p, SIX, both.of(1).probability]


def newton_pepys(six, twelve, eighteen, many, all_three):
    yield [1693, SIX, SIX, *twelve["event-a"], twelve["event-a"][0] - 1]
    yield [six.dice, SIX, SIX, six.p, 1 - six.p, SIX]
    yield [twelve.dice / six.dice, *twelve["event-a"], SIX, twelve.dice, twelve.p, SIX]
    yield [*eighteen["event-a"], SIX, eighteen.dice, eighteen.p]
    yield [*many["event-a"], SIX, many.dice, many.p, HALF]
    yield [*six["event-a"], SIX, six.dice, *twelve["event-a"], twelve.dice, *eighteen["event-a"],
           eighteen.dice, SIX, *all_three["event-a"] * 2,
           *(all_three.of(i).probability for i in range(3))]


def sicherman(seven, ten, doubles, both):
    faces = seven["rolls"][1:7] + seven["rolls"][8:]
    assert ways(both.rolls[0]) == ways(both.rolls[1])
    yield [1978]
    yield [seven.a.outcomes, *seven["event-a"], *faces, seven.a.ways]
    yield [max(faces), *ten["event-a"], *chance("2d6", ten.values["event-a"]), *ten.fraction]
    yield [doubles.a.ways, event("2d6", "same").ways]
    yield [both.a.min, both.a.max]


def conditional(plain, peek, told, turned, seven):
    assert seven.a.independent == "yes"
    yield [plain.a.outcomes, SIX, 2, 2 * peek.b.ways, SIX, told.b.ways]
    yield [plain.dice, *plain["event-a"], *plain.fraction]
    yield [*peek["event-b"], *peek["event-a"], *peek.fraction, peek.p, *peek["event-a"]]
    yield [*told["event-b"], *told.fraction]
    yield [*turned["event-b"], *turned["event-a"], *turned.fraction, *told.fraction]
    yield [*seven["event-b"], *seven["event-a"], *seven.fraction,
           *chance(seven.roll, seven.values["event-a"])]


def large_numbers(few, sixty, more, due, many, average):
    yield []
    yield [few.dice, *few["event-a"], few.face, few.face, *sixty.fraction, few.a.mean, few.p]
    yield [*sixty["do"], sixty["do"][0] * sixty.p]
    yield [*more["do"], *more["event-a"], *more.fraction]
    yield [*due["event-b"], *due["event-a"], *due.fraction, *one_in(due.p)]
    yield [*many["event-a"], many.face, many.dice, *few["event-a"], few.dice, many.p]
    yield [average.dice, average.a.mean]


def central_limit(shapes, loaded, spread, means, kept, estimate):
    yield [10]  # minutes
    yield shapes.all_dice
    yield [SIX, event(loaded.roll, "score = 6").probability]
    few, many = spread.of(0), spread.of(1)
    yield [*spread.all_dice[::-1], many.mean / few.mean, many.sd / few.sd, few.sd, many.sd]
    yield [means.a.mean]
    yield [kept.dice, kept["rolls"][-1], kept.a.mode]
    low, high = estimate["event-a"]
    yield [estimate.dice, low, high, estimate.a.mean, estimate.a.sd, erf(2 / sqrt(2)),
           (high - estimate.a.mean) / estimate.a.sd, estimate.p]


def continuity(at_most, at_least, less, exactly, thin):
    yield [HALF]
    end, = at_most["event-a"]
    yield [at_most.dice, end, end, at_most.a.mean, at_most.a.sd, at_most.normal("--to", end).normal,
           at_most.p, HALF, end + HALF]
    end, = at_least["event-a"]
    yield [end, end - HALF, end, at_least.normal("--from", end).normal_corrected, at_least.p]
    end, = less["event-a"]
    yield [end, max(less.scores) + HALF, end, max(less.scores)]
    end, = exactly["event-a"]
    yield [end, end - HALF, end + HALF, exactly.normal("--from", end, "--to", end).normal_corrected,
           exactly.p]
    end, = thin["event-a"]
    areas = thin.normal("--to", end)
    yield [thin.dice, end, areas.normal, areas.normal_corrected, thin.p]


def fair_die(first, groups, luck, test, more):
    level = Fraction(5, 100)
    assert more.fit.p_value < level < test.fit.p_value and test.counts == first.counts
    yield [level, *one_in(level)]
    yield [first.counts[SIX], SIX, first.fit.rolls, first.fit.rolls / len(ways(first.roll))]
    yield groups["class-groups"] + groups["group-rolls"]
    yield [*luck["event-a"], luck.face, luck.dice, luck.p]
    yield [test.fit.chi_square]
    yield [more.counts[SIX], SIX, more.fit.rolls, more.fit.chi_square]


def most_dice_unharmed(mistake):
    def is_right(dice):
        return solve(dice, "one-array", "--mistake", mistake) == solve(dice, "one-array")
    return next(dice for dice in range(2, 20) if not is_right(dice + 1))


def dynamic_programming(brute, recursion, memo, table, forward, backward):
    dice, many = brute.dice, 11
    stale, wrapped = most_dice_unharmed("stale"), most_dice_unharmed("int32")
    cells = [total for n in range(1, dice + 1) for total in ways(f"{n}d6")]
    total = cells[table["step"][0] - 1]
    yield [60, 185, stale, stale + 1, 32, wrapped, wrapped + 1]
    steps = [solve(n, "backtracking").steps for n in (dice, dice + 1)]
    yield [dice, many, steps[0], ask("summary", many).outcomes, steps[1] / steps[0]]
    yield [total, 4, total - 4, solve(dice, "recursion").steps, dice]
    yield [solve(dice, "recursion").steps, solve(dice, "memo").steps, many,
           solve(many, "memo").steps]
    yield [dice, total, ways(table.roll)[total], len(ways("1d6"))]
    yield [dice - 1, 4, ways(dice - 1)[4]]
    assert backward["step"][0] == len(cells) - (total - dice)
    yield [total, ways(backward.roll)[total], dice - 1]


def loaded_die(one, many, curve):
    yield []
    six = event(one.roll, "score = 6")
    yield [SIX, six.ways / ways(one.roll)[1], six.ways, six.outcomes, six.probability]
    yield [many.dice, many.a.mean]
    yield []


def best_three(alone, means, high, contest):
    dice, _, kept = alone["rolls"]
    plain = ways(high.rolls[1])
    result = ask("compare", *contest.rolls)
    yield [kept, dice]
    yield [dice, kept, high.all_dice[1],
           *(score for score in plain if plain[score] == max(plain.values())), alone.a.mode]
    yield [means.all_dice[1], means.of(1).mean, means.a.mean]
    yield [*high["event-a"], high.p // high.of(1).probability, high.of(1).probability, high.p]
    yield [kept, dice, contest.all_dice[1], result.lose, result.win]


def weldon(fair, his):
    faces = [fair.face, SIX]
    share = fair.a.mean / fair.dice
    yield [1894, 1900]
    yield [fair.dice, *faces, fair.a.mode, *faces, *one_in(share)]
    yield [1894, his.fit.rolls, his.dice, his.fit.mean, *faces, his.fit.mean / his.dice, share]


def wolf(fours, test):
    rarest = min(fours.counts, key=fours.counts.get)
    yield [fours.fit.rolls]
    yield [fours.fit.rolls, rarest, fours.fit.rolls / len(ways(fours.roll)), fours.counts[rarest]]
    yield [test.fit.chi_square]
