"""Every listing of pipsum-cli code is run, and must print the array of solve.

A compiler is slow to start, so each language's programs are built together.
"""

import shutil
import subprocess
import sys
import unittest

import pseudocode
from program import ProgramTest

METHODS = ["backtracking", "recursion", "memo", "table", "two-rows", "one-array", "map"]
# The options, and the numbers of dice. Six two-sided dice have a tie at five decimals.
CASES = [
    *[((f"--method={method}",), [1, 2, 3, 5] + [30] * (method not in METHODS[:2]))
      for method in METHODS],
    *[((f"--method={method}", "--sides=2"), [6]) for method in METHODS],
    (("--sides=12",), [3]),
    *[((f"--mistake={mistake}",), [1, 2, 3, 4]) for mistake in ["forward", "no-reset", "stale"]],
    (("--mistake=int32",), [3, 11, 12, 13, 14, 20]),
]

PYTHON_DRIVER = """
import runpy, sys
for path, n in zip(sys.argv[1::2], sys.argv[2::2]):
    sys.argv = [path, n]
    runpy.run_path(path + ".py", run_name="__main__")
"""
JAVA_DRIVER = """
class Driver {
    public static void main(String[] args) throws Exception {
        for (int i = 0; i < args.length; i += 2) {
            var main = Class.forName(args[i] + ".Main").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[] {args[i + 1]});
        }
    }
}
"""
CPP_DRIVER = """
int main(int argc, char** argv) {
    for (int i = 1; i < argc; i += 2) {
        std::string name = argv[i];
        %s
    }
}
"""


class Code(ProgramTest):
    def write_programs(self, language, cases):
        return {f"p{i}": self.output("code", "--language", language, *options)
                for i, (options, _) in enumerate(cases)}

    def tool(self, *words):
        result = subprocess.run(words, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def assert_arrays(self, cases, printed):
        runs = [(options, n) for options, dice in cases for n in dice]
        self.assertEqual(len(printed), len(runs))
        for (options, n), array in zip(runs, printed):
            with self.subTest(options=options, n=n):
                self.assertEqual(array, self.keys("solve", str(n), *options)["probabilities"])

    def assert_driver(self, cases, *command):
        """The driver takes pairs of a program's name and its argument."""
        words = [word for i, (_, dice) in enumerate(cases) for n in dice
                 for word in (f"p{i}", str(n))]
        self.assert_arrays(cases, self.tool(*command, *words).splitlines())

    def test_pseudocode(self):
        programs = self.write_programs("pseudocode", CASES).values()
        self.assert_arrays(CASES, [
            "[" + ",".join(f"{round(p, 5) + 0.0:.5f}" for p in pseudocode.run(program, n)) + "]"
            for program, (_, dice) in zip(programs, CASES) for n in dice])

    def test_python(self):
        for name, program in self.write_programs("python", CASES[:-1]).items():
            (self.folder / f"{name}.py").write_text(program)
        self.assert_driver(CASES[:-1], sys.executable, "-c", PYTHON_DRIVER)

    @unittest.skipUnless(shutil.which("javac"), "javac is not installed")
    def test_java(self):
        for name, program in self.write_programs("java", CASES).items():
            self.assertLess(program.index("class Main"), program.index("class Solution"))
            (self.folder / f"{name}.java").write_text(f"package {name};\n{program}")
        (self.folder / "Driver.java").write_text(JAVA_DRIVER)
        self.tool("javac", "-Werror", "-d", ".", *self.files())
        self.assert_driver(CASES, "java", "-Duser.language=de", "-cp", ".", "Driver")

    @unittest.skipUnless(shutil.which("g++"), "g++ is not installed")
    def test_cpp(self):
        programs = self.write_programs("cpp", CASES)
        # The headers come first, so that inside a namespace their guards make them empty.
        text = [line for line in programs["p0"].splitlines() if line.startswith("#include")]
        text += [f"namespace {name} {{\n{program}}}" for name, program in programs.items()]
        text.append(CPP_DRIVER % "\n".join(
            f'if (name == "{name}") {name}::main(2, argv + i);' for name in programs))
        (self.folder / "all.cpp").write_text("\n".join(text))
        self.tool("g++", "-Wall", "-Werror", "-o", "all", "all.cpp")
        self.assert_driver(CASES, "./all")

    def test_refusals(self):
        for words, cause in [
            ([], "--language pseudocode|python|java|cpp"),
            (["--language=rust"], "python"),
            (["--language=java", "3"], "only options"),
            (["--language=python", "--mistake=int32"], "Python cannot make"),
            (["--language=cpp", "--method=map", "--mistake=stale"], "only with --method"),
        ]:
            self.assertIn(cause, self.failure(2, "code", *words))


if __name__ == "__main__":
    unittest.main()
