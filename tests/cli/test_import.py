"""How fit reads class files: rightly, or after a question whose first offer is right."""

import csv
import math
import random
import re
import unittest
from pathlib import Path

from program import ProgramTest

CLASSES = Path(__file__).resolve().parent.parent / "data" / "classes"

D6 = range(1, 7)
SUMS = range(2, 13)
A, B, C = [4, 7, 3, 6, 5, 5], [6, 2, 8, 4, 3, 7], [5, 5, 4, 9, 6, 1]
ALL = [a + b + c for a, b, c in zip(A, B, C)]
PAIR = [1, 3, 2, 5, 4, 7, 6, 3, 2, 2, 1]
CLASS = [11, 19, 31, 38, 52, 61, 47, 42, 28, 22, 9]
WAYS = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
RED = [3, 1, 6, 4, 4, 2, 5, 1, 6, 3, 2, 5]
BLUE = [2, 5, 6, 1, 3, 3, 4, 1, 2, 6, 4, 4]
BOTH = [red + blue for red, blue in zip(RED, BLUE)]
NAMES = "Amelia Max Oliver Summer Noah Isla Chance Leo Ava Min Freya Tally".split()


def down(form, *columns):
    return "".join(form.format(*row) + "\n" for row in zip(*columns))


def across(label, values, separator=","):
    return separator.join([label, *map(str, values)]) + "\n"


def counted(scores, *groups):
    return [score for group in groups for score, n in zip(scores, group) for _ in range(n)]


def strokes(n, five, one):
    return " ".join([five] * (n // 5) + [one * (n % 5)]).strip()


def zheng(n):
    return "正" * (n // 5) + ["", "一", "丅", "下", "止"][n % 5]


# The roll, the file, and the rolls in it.
READ = {
    "frequency table with fx": (
        "d6", "Year 8 dice experiment\n\nScore (x),Tally,Frequency (f),fx\n"
        + down(
            "{},{},{},{}", D6, [strokes(n, "||||/", "|") for n in A], A,
            [x * n for x, n in zip(D6, A)])
        + "Total,,30,106\nMean,,3.53,\n", counted(D6, A)
    ),
    "only strokes": (
        "d6", "Number,Tally\n" + down("{},{}", D6, [strokes(n, "/////", "/") for n in C]),
        counted(D6, C)
    ),
    "tables and the class": ("d6", "Number on dice,Red table,Blue table,Green table,Whole class\n"
                             + down("{},{},{},{},{}", D6, A, B, C, ALL), counted(D6, ALL)),
    "fractions of the rolls": (
        "2d6", "Total,Frequency,Experimental probability,Theoretical\n"
        + down("{0},{1},{1}/36,{2}/36", SUMS, PAIR, WAYS), counted(SUMS, PAIR)
    ),
    "a prediction": (
        "d6", "Score,My prediction,Actual\n" + down("{},{},{}", D6, B, A), counted(D6, A)
    ),
    "a form": ("2d6", "Timestamp,Your name,First dice,Second dice,Total\n" + down(
        "04/03/2026 09:{}:00,{},{},{},{}", range(10, 22), NAMES, RED, BLUE, BOTH), BOTH),
    "names": ("2d6", "Pupil,Score\n" + down("{},{}", NAMES, BOTH) + "Average,6.92\n", BOTH),
    "dice in two blocks": (
        "2d6", "Go,Red,Blue,Sum,,Go,Red,Blue,Sum\n"
        + down(
            "{},{},{},{},,{},{},{},{}", D6, RED, BLUE, BOTH, range(7, 13), RED[6:], BLUE[6:],
            BOTH[6:]),
        BOTH
    ),
    "dice across": (
        "2d6", across("Throw", range(1, 13)) + across("Die 1", RED) + across("Die 2", BLUE)
        + across("Sum", BOTH), BOTH
    ),
    "typed lists": (
        "d6", across("Ann: 3", RED[1:], ", ") + across("Bo: 2", BLUE[1:], ", "), RED + BLUE
    ),
    "pairs on a line": ("2d6", str(list(zip(RED, BLUE))), BOTH),
    "a counter": ("2d6", "Counter({7: 61, 6: 52, 8: 47})", counted([7, 6, 8], [61, 52, 47])),
    "a Java map": ("d6", "{1=4, 2=7, 3=3, 4=6, 5=5, 6=5}", counted(D6, A)),
    "an R vector": ("d6", across("c(3", RED[1:], ", ").strip() + ")", RED),
    "halves with a total": ("2d6", "Sum,Count,,Sum,Count\n" + down(
        "{},{},,{},{}", SUMS, PAIR, [*SUMS[6:], "Total"], PAIR[6:] + [36]), counted(SUMS, PAIR)),
    "groups one under another": ("d6", "Group 1\nScore,Frequency\n" + down("{},{}", D6, A)
                                 + "Total,30\n\nGroup 2\nScore,Frequency\n" + down("{},{}", D6, B)
                                 + "Total,30\n", counted(D6, A, B)),
    "Häufigkeiten": (
        "d6", "Klasse;7b\nDatum;04.03.2026\n\n" + across("Augenzahl", [*D6, "Summe"], ";")
        + across("absolute Häufigkeit", A + [30], ";")
        + across("relative Häufigkeit", [f"{n / 30:.2f}".replace(".", ",") for n in A + [30]], ";"),
        counted(D6, A)
    ),
    "Strichliste": (
        "d6", "Augenzahl;Strichliste;Anzahl;in %\n"
        + down(
            "{};{};{};{}", D6, [strokes(n, "IIIII", "I") for n in B], B,
            [round(n / .3) for n in B]),
        counted(D6, B)
    ),
    "Einsen": (
        "d6", "Name;Einsen;Zweien;Dreien;Vieren;Fünfen;Sechsen\n" + across("Max", A, ";")
        + across("Lena", B, ";") + across("Summe", [a + b for a, b in zip(A, B)], ";"),
        counted(D6, A, B)
    ),
    "Soll und Ist": (
        "2d6", "Augensumme;Soll;Ist\n" + down("{};{};{}", SUMS, [10 * n for n in WAYS], CLASS),
        counted(SUMS, CLASS)
    ),
    "Urliste": ("d6", "Wurf Nr.;Augenzahl\n" + down("{}.;{}", range(1, 13), RED)
                + "Spannweite;5\nMedian;3,5\nModalwert;3\n", RED),
    "mal": ("d6", down("{}er: {} mal", D6, A), counted(D6, A)),
    "zwei Hälften": (
        "2d6", across("Augensumme", SUMS[:6], ";") + across("Anzahl", PAIR[:6], ";") + "\n"
        + across("Augensumme", SUMS[6:], ";") + across("Anzahl", PAIR[6:], ";"), counted(SUMS, PAIR)
    ),
    "频数分布表": (
        "d6", "掷骰子试验记录表\n" + across("朝上的点数", [f"{n}点" for n in D6] + ["合计"])
        + across("出现的次数", A + [30]) + across("频率", [f"{n / 30:.3f}" for n in A + [30]]),
        counted(D6, A)
    ),
    "划记": (
        "d6", "点数,划记,频数\n" + down("{},{},{}", D6, map(zheng, B), B) + "合计,,30\n", counted(D6, B)
    ),
    "正字": ("d6", "点数,记录\n" + down("{}点,{}", "一二三四五六", map(zheng, C)), counted(D6, C)),
    "小组": ("d6", across("组别", [f"{n}点" for n in D6]) + across("第一组", A) + across("第二组", B)
           + across("第三组", C) + across("全班", ALL), counted(D6, ALL)),
    "学号": ("2d6", "学号,姓名,第一枚,第二枚,点数和\n" + down(
        "{},{},{},{},{}", range(20260101, 20260113), "赵钱孙李周吴郑王冯陈褚卫", RED, BLUE, BOTH), BOTH),
    "微信": ("d6", down("{}点：{}次", D6, A), counted(D6, A)),
    "顿号": ("2d6", down("（{}，{}）", RED, BLUE).replace("\n", "、"), BOTH),
    "Paare": ("2d6", down("({}|{})", RED, BLUE), BOTH),
    "sums written out": ("2d6", down("{}+{}={}", RED, BLUE, BOTH), BOTH),
    "sixes": ("4d6cs6", "Sixes,Frequency\n0,14\n1,12\n2,4\n", counted(range(3), [14, 12, 4])),
    "products": (
        "product(2d6)", "a,b,c\n" + down("{},{},{}", RED, BLUE, map(math.prod, zip(RED, BLUE))),
        [*map(math.prod, zip(RED, BLUE))]
    ),
    "odd team names": (
        "d6", "Score,Chance,Mean Machine,Summer\n" + down("{},{},{},{}", D6, A, B, C),
        counted(D6, ALL)
    ),
}
ASKED = {
    "a class column": (
        "d6", "Score,Our pair,Class\n" + down("{},{},{}", D6, A, ALL), counted(D6, ALL)
    ),
    "a larger table below": (
        "d6", "Score,Count\n" + down("{},{}", D6, A) + "\nScore,Count\n" + down("{},{}", D6, ALL),
        counted(D6, A)
    ),
    "faces in headings": (
        "d6", across("Group", [f"Number of {n}s" for n in D6]) + across("A", RED[:6])
        + across("B", BLUE[6:]), counted(D6, RED[:6], BLUE[6:])
    ),
    "table numbers": ("d6", "Tavolo,Punti\n" + down("{},{}", sorted([*D6] * 2), RED), RED),
    "our pair and the class": (
        "2d6", "Sum,Our pair,Whole class\n" + down("{},{},{}", SUMS, PAIR, CLASS),
        counted(SUMS, CLASS)
    ),
    "wir und die Klasse": ("2d6", across("Augensumme", SUMS, ";") + across("Wir", PAIR, ";")
                           + across("7b", CLASS, ";"), counted(SUMS, CLASS)),
    "累计": ("d6", "点数,掷30次,掷60次,掷90次\n" + down(
        "{},{},{},{}", D6, A, [a + b for a, b in zip(A, B)], ALL), counted(D6, ALL)),
    "the class under our table": (
        "d6", "Our results\nScore,Frequency\n" + down("{},{}", D6, A)
        + "\nClass results\nScore,Frequency\n" + down("{},{}", D6, ALL), counted(D6, A)
    ),
    "a table beside the rolls": ("d6", "Roll,Result,,Score,Frequency\n" + down(
        "{},{},,{},{}", range(1, 13), RED, [*D6] + [""] * 6, [2] * 6 + [""] * 6), RED),
    "shoe sizes": (
        "2d6", "Name,Roll,Shoe size\n" + down("{},{},{}", NAMES, BOTH, [n + 1 for n in RED]), BOTH
    ),
    "W6 und W8": ("d6", "W6;W8\n" + down("{};{}", RED, BLUE), RED),
    "a mode among names": ("d6", "Name,Roll\n" + down("{},{}", NAMES, RED) + "Mode,3\n", RED),
    "an unknown summary": (
        "d6", "Lancio,Punti\n" + down("{},{}", range(1, 13), RED) + "Moda,3\n", RED
    ),
    "faces in another language": (
        "d6", "Squadra,Uno,Due,Tre,Quattro,Cinque,Sei\n" + across("Rossi", A) + across("Verdi", B),
        counted(D6, A, B)
    ),
}


class Import(ProgramTest):
    def fit(self, roll, text, *options):
        return self.call("fit", roll, "-", *options, input=text)

    def assert_gives(self, result, n_rolls, mean):
        self.assertEqual(result.returncode, 0, result.stderr)
        keys = dict(line.split(": ") for line in result.stdout.splitlines())
        self.assertEqual(int(keys["rolls"]), n_rolls, result.stderr)
        self.assertAlmostEqual(float(keys["mean"]), mean, msg=result.stderr)

    def answer(self, roll, text):
        """Takes the first options that the question offers."""
        result = self.fit(roll, text)
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        offer = re.search(r"^  (--layout .*)", result.stderr, re.MULTILINE)
        self.assertTrue(offer, result.stderr)
        return self.fit(roll, text, *offer[1].split())

    def test_class_files(self):
        with open(CLASSES / "cases.tsv") as cases:
            for name, roll, outcome, n_rolls, mean in list(csv.reader(cases, delimiter="\t"))[1:]:
                with self.subTest(name):
                    text = (CLASSES / name).read_text("utf-8")
                    if outcome == "refused":
                        self.assertIn(mean, self.failure(2, "fit", roll, CLASSES / name))
                    else:
                        run = self.answer if outcome == "asked" else self.fit
                        self.assert_gives(run(roll, text), int(n_rolls), float(mean))

    def test_kinds(self):
        for kinds, run in (READ, self.fit), (ASKED, self.answer):
            for name, (roll, text, rolls) in kinds.items():
                with self.subTest(name):
                    self.assert_gives(run(roll, text), len(rolls), sum(rolls) / len(rolls))

    def test_it_says_how_it_read(self):
        text = "Faccia,Osservato,Atteso\n" + down("{},{},5", D6, A) + "Totale,30,30\n"
        result = self.fit("d6", text)
        self.assertEqual(result.stderr,
                         "pipsum-cli: -: 30 rolls. Scores in “Faccia”; counts in “Osservato”. "
                         "Left out: “Atteso” (what theory expects), line 8 (a total).\n")

    def test_one_long_line(self):
        self.assert_gives(self.fit("2d6", across("2", [*SUMS[1:]] + [*SUMS] * 19999)), 220000, 7)

    def test_columns_and_lines(self):
        text = "Score,A,B,C\n" + down("{},{},{},{}", D6, A, B, C)
        rolls = counted(D6[:3], A, C)
        self.assert_gives(self.fit("d6", text, "--column=a", "--column=4", "--lines=2-3,4"),
                          len(rolls), sum(rolls) / len(rolls))
        text = "x,y,z\n" + down("{},{},{}", RED, BLUE[::-1], BLUE)
        self.assert_gives(self.fit("2d6", text, "--column=x", "--column=z"), 12, sum(BOTH) / 12)
        for lines in "0-3", "5-2", "a", ",":
            self.assertIn("--lines", self.failure(2, "fit", "d6", "-", "--lines", lines, input=""))

    def test_random_layouts_give_the_tally_or_a_question(self):
        n_read = 0
        for seed in range(400):
            roll, text, rolls = write_at_random(random.Random(seed))
            with self.subTest(seed=seed, text=text):
                result = self.fit(roll, text)
                if result.returncode != 2:
                    self.assert_gives(result, len(rolls), sum(rolls) / len(rolls))
                    n_read += 1
        self.assertGreater(n_read, 300)


def write_at_random(rand):
    """Headings are in known words, in unknown ones, or missing."""
    n_dice, sides = rand.choice([(1, 6), (1, 6), (2, 6), (2, 6), (1, 8), (2, 4), (3, 6)])
    scores = range(n_dice, n_dice * sides + 1)
    size = rand.choice([12, 20, 30, 36, 60, 120])
    layout = rand.choice(["counts", "counts", "rolls", "dice" if n_dice > 1 else "rolls"])
    throws = [[[rand.randint(1, sides) for _ in range(n_dice)] for _ in range(size)]
              for _ in range(1 if layout == "dice" else rand.choice([1, 1, 2, 4]))]
    groups = [[sum(throw) for throw in group] for group in throws]
    rolls = sum(groups, [])

    if layout == "counts":
        ways = [1]
        for _ in range(n_dice):
            ways = [sum(ways[max(0, i - sides + 1):i + 1]) for i in range(len(ways) + sides - 1)]
        counts = [rolls.count(score) for score in scores]
        columns = [("Score", scores)] + [
            (f"Group {i + 1}" if len(groups) > 1 else "Frequency", [group.count(s) for s in scores])
            for i, group in enumerate(groups)]
        extras = [("Expected", [round(len(rolls) * n / sum(ways), 2) for n in ways])]
        extras += [("Total", counts)] if len(groups) > 1 else [
            ("Percent", [round(100 * n / size) for n in counts]),
            ("Cumulative", [sum(counts[:i + 1]) for i in range(len(counts))])]
    else:
        name, lists = ("Die", zip(*throws[0])) if layout == "dice" else ("Game", groups)
        columns = [(f"{name} {i + 1}", values) for i, values in enumerate(lists)]
        extras = [("Sum", rolls)] if layout == "dice" else []
        labels = [("Trial", range(1, size + 1)), ("Name", rand.choices(NAMES, k=size)),
                  ("Time", [f"10:{i % 60:02}" for i in range(size)])]
        columns[:0] = rand.sample(labels, rand.randrange(3))
    columns += rand.sample(extras, rand.randint(0, len(extras)))

    words = rand.choice(["known", "known", "unknown", None])
    rows = [list(row) for row in zip(*(values for _, values in columns))]
    if rand.random() < .4 and (layout == "counts" or columns[0][0] == "Trial"):
        rows.append(["Total" if words == "known" else "Yhteensä"] + [
            "" if isinstance(values[0], str) else round(sum(values), 2)
            for _, values in columns[1:]])
    if words:
        rows.insert(0, [name if words == "known" else "Sarake " + "xyzwvutsrq"[i]
                        for i, (name, _) in enumerate(columns)])
    if rand.random() < .3 and layout == "counts":
        rows = list(zip(*rows))
    rows[:0] = rand.choice([[], [], [["Probability lesson 3"], []], [["Class 7b", "March"], []]])
    separator = rand.choice(",;\t")
    text = "".join(separator.join(map(str, row)) + "\n" for row in rows)
    return f"{n_dice}d{sides}", text, rolls


if __name__ == "__main__":
    unittest.main()
