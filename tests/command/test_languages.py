"""Each language's driver and errors, and code as people hold it."""

# ruff: noqa: E501 - each sample reads best on one line
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest
from mutations import Mutant
from support import (
    COMMAND,
    IS_SANITIZED,
    ROOT,
    SOLUTIONS,
    environment,
    long_unless,
    need,
    need_tools_for,
    quick_in,
    run,
)

OPEN = "[[0,0],[0,0]]"
ONE_MAZE = ("--maze", OPEN)


class Language(NamedTuple):
    """A line of its right solution, and code to put after that line."""

    line: str
    crash: str
    hang: str
    recursion: str
    noise: str  # prints, changes folder, and then closes its output


LANGUAGES = {
    "solution.c": Language(
        "int n = gridSize, head = 0, tail = 0;",
        "grid[n][0] = 1;",
        "for (volatile int i = 0;;) i++;",
        "if (n) return minimumMoves(grid, n, gridColSize);",
        'puts("======== driver.c"); int chdir(const char *); chdir("/"); fclose(stdout);',
    ),
    "solution.cpp": Language(
        "int n = grid.size();",
        "n = grid.at(9)[0];",
        "for (volatile int i = 0;;) i = 1;",
        "if (n) return minimumMoves(grid);",
        'cout << "======== driver.c" << endl; fclose(stdout);',
    ),
    "solution.py": Language(
        "n = len(grid)",
        "; grid[9][9]",
        "; any(False for _ in count())",
        "; sys.setrecursionlimit(10**9); self.minimumMoves(grid)",
        "; print('======== driver.c'); __import__('os').chdir('/'); sys.stdout.close()",
    ),
    "Solution.java": Language(
        "int n = grid.length;",
        "n = grid[9][9];",
        "while (n > 0) n |= 1;",
        "if (n > 0) return minimumMoves(grid);",
        'System.out.println("======== driver.c"); System.out.close();',
    ),
    "solution.js": Language(
        "const n = grid.length;",
        "grid[9][9];",
        "while (n) Math.random();",
        "minimumMoves(grid);",
        'console.log("======== driver.c"); process.chdir("/");',
    ),
    "solution.ts": Language(
        "const n = grid.length;",
        "grid[9][9];",
        "while (n) Math.random();",
        "minimumMoves(grid);",
        'console.error("======== driver.c"); process.chdir("/");',
    ),
    "solution.go": Language(
        "n := len(grid)",
        "; n = grid[9][9]",
        "; for n > 0 { n |= 1 }",
        "; n = minimumMoves(grid)",
        '; println("======== driver.c")',
    ),
    "solution.rs": Language(
        "let n = grid.len();",
        "let n = grid[9].len();",
        "while unsafe { std::ptr::read_volatile(&n) } > 0 {}",
        "let n = Self::minimum_moves(grid.clone()) as usize;",
        'eprintln!("======== driver.c"); std::env::set_current_dir("/");',
    ),
    "solution.cs": Language(
        "int n = grid.Length;",
        "n = grid[9][9];",
        "",  # .NET tells no line for these
        "",
        'Console.WriteLine("======== driver.c"); Environment.CurrentDirectory = "/";',
    ),
    "solution.kt": Language(
        "val n = grid.size",
        "; grid[9][9]",
        "; while (n > 0) grid[0][0] = 0",
        "; minimumMoves(grid)",
        '; println("======== driver.c")',
    ),
}


def each_language(*quick):
    cases = [long_unless(file in quick, file) for file in LANGUAGES]
    return pytest.mark.parametrize("file", cases)


def with_code(file, code):
    """The right solution with code added, and the number of that line."""
    language = LANGUAGES[file]
    need_tools_for(file)
    number = Mutant(file=file).source.split(language.line)[0].count("\n") + 1
    return Mutant(language.line, f"{language.line} {code}", file=file), number


@each_language(*LANGUAGES.keys() - {"solution.kt", "solution.cs", "solution.cpp"})
def test_a_right_solution_is_accepted_from_standard_input(file):
    need_tools_for(file)
    verdict = json.loads(run("judge", "--json", "-", stdin=Mutant(file=file).source).stdout)
    assert verdict.pop("seconds") > 0 and verdict == {"verdict": "accepted", "passed": 4968}


@each_language("solution.c", "solution.py", "solution.js", "solution.go")
@pytest.mark.parametrize("fault", ["typo", "crash", "hang", "recursion"])
def test_errors_point_at_the_users_own_line(judge, file, fault):
    code = "; oops oops(" if fault == "typo" else getattr(LANGUAGES[file], fault)
    if not code:
        return
    mutant, number = with_code(file, code + ")" * (fault == "typo"))
    verdict = judge(mutant, *ONE_MAZE, *["--time-limit", "0.5"] * (fault == "hang"))
    expected = {
        "typo": ("compile_error", []),
        "crash": ("runtime_error", ["crash"]),
        "hang": ("time_limit", ["endless-loop"]),
        "recursion": ("runtime_error", ["endless-recursion"]),
    }
    assert (verdict["verdict"], [f["name"] for f in verdict["findings"]]) == expected[fault]
    assert verdict["line"] == number
    assert "'file'" in verdict["output"] and "snakemaze-" not in verdict["output"]
    assert "This machine has" not in verdict["output"]


@each_language("solution.c", "solution.py", "solution.js")
def test_prints_are_kept_whatever_the_solution_does_next(judge, file):
    verdict = judge(with_code(file, LANGUAGES[file].noise)[0], *ONE_MAZE, status=0)
    assert verdict["output"] == "======== driver.c\n"


def rows(folder):
    lines = (SOLUTIONS / folder / "expected.tsv").read_text().splitlines()
    return [line.split("\t") for line in lines]


@pytest.mark.parametrize(
    ("name", "verdicts"),
    [long_unless(row[0].endswith(".go"), *row) for row in rows("saved")],
)
def test_code_as_people_hold_it(name, verdicts):
    need_tools_for(name)
    command = [COMMAND, "judge", "--json", "--repair=off", SOLUTIONS / "saved" / name]
    done = subprocess.run(command, capture_output=True, text=True, env=environment({}))
    verdict = "2" if done.returncode == 2 else json.loads(done.stdout)["verdict"]
    assert verdict in verdicts.split(" or ") and "driver" not in done.stdout
    assert verdict != "2" or "This machine has" in done.stderr


# Each answers 1, which is right for OPEN. The last item is part of the note that it must get.
WRAPPINGS = [
    ("a.py", "def minimumMoves(grid): return 1", "free function"),
    ("a", "# Sorted by moves.\nclass Solution:\n  def minimumMoves(self, g): return 1", ""),
    ("a.py", "class Mine:\n  def minimumMoves(self, g): return 1", "is in Mine"),
    ("a.py", "class Solution:\n  def minimumMoves(self, g): return 1\nprint(oops)", "without line 3"),
    ("a.py", "class SortedList: pass\nclass Solution:\n  def minimumMoves(s, g): return SortedList() and 1", ""),
    ("a.py", "\ufeff```python\r\nclass Solution:\r\n  def minimumMoves(s, g): return 1\r\n```\r\n", ""),
    ("a.md", "1. Try:\n   ```\n   class Solution:\n     def minimumMoves(self, g): return 1\n   ```", ""),
    ("a.py", "def minimumMoves(g): return n - 1\nn = int(input())\nprint(minimumMoves(0))", "contest"),
    ("a.mjs", "import {\n Queue as Q } from '@datastructures-js/queue'\nexport function minimumMoves(g) { return new Q([7]).size() }", ""),
    ("a.py", "class Solution:\n  def minimum_moves(self, g): return 1", "named minimum_moves"),
    ("a.js", "var minimumMoves = (g) => 1\ndescribe('mine', () => expect(oops))", ""),
    ("a.js", "class Solution { minimumMoves(g) { return 1 } }", "is in Solution"),
    ("a.js", "module.exports = { minimumMoves: (g) => 1 }", ""),
    ("a.js", "if (require.main === module) console.log(require('fs').readFileSync(0)[0] - 49)", "contest"),
    ("a.c", 'int main() { int n; scanf("%d", &n); printf("%d", n - 1); }', "contest"),
    ("a.ts", "import { Queue } from '@datastructures-js/queue'\nexport default function minimumMoves(g: number[][]) { return new Queue<number>([7]).size() }", ""),
    ("a.cpp", "#define int long long\nnamespace a { struct B { signed minimumMoves(vector<vector<signed>> &g) { return 1; } }; }\nsigned main() {}", "is in a::B"),
    ("a.cpp", "class Solution { public: int minimumMoves(vector<vector<int>> g); };\nint Solution::minimumMoves(vector<vector<int>> g) { return 1; }", ""),
    ("a.java", "public class A { class Solution { int minimumMoves(int[][] g) { return 1; } } }", "is in A::Solution"),
    ("a.java", "public class Main { public static void main(String[] a) { System.out.println(new Scanner(System.in).nextInt() - 1); } }", "contest"),
    ("a.go", 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n - 1) }', "contest"),
    ("a.rs", "trait Mine { fn minimum_moves(g: Vec<Vec<i32>>) -> i32; }\nstruct S;\nimpl Mine for S { fn minimum_moves(g: Vec<Vec<i32>>) -> i32 { 1 } }", "is in S"),
    ("a.rs", "pub struct Solution;\nimpl super::Solution for Solution { fn minimum_moves(g: Vec<Vec<i32>>) -> i32 { 1 } }", ""),
    ("a.rs", 'fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n); println!("{}", n.len() - 1); }', "contest"),
    ("a.cs", "namespace A.B { class C { static int MinimumMoves(int[][] g) => 1; } }", "is in A.B::C"),
    ("a.cs", "Console.WriteLine(int.Parse(Console.ReadLine()) - 1);", "contest"),
    ("a.kt", "fun minimumMoves(g: Array<IntArray>): Int { return ArrayDeque(listOf(1))[0] }", "free function"),
    ("a.kt", "fun main() = println(readln().toInt() - 1)", "contest"),
    ("a.py", "class Solution:\r  def minimumMoves(s, g): return 1\r", ""),
    ("a.js", "// Mine\rvar minimumMoves = (g) => 1\r", ""),
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "code", "note"),
    quick_in(("a", "a.py", "a.md", "a.js", "a.mjs", "a.c"), WRAPPINGS),
)
def test_any_wrapping_is_judged_and_remarked_on(tmp_path, name, code, note):
    need_tools_for(name)
    (tmp_path / name).write_text(code)
    verdict = json.loads(run("judge", "--json", *ONE_MAZE, tmp_path / name).stdout)
    assert note in verdict.get("notes", "") and bool(note) == ("notes" in verdict)


@pytest.mark.long
def test_a_large_table_in_every_call_is_accepted(judge):
    table = "table = [[[0, 0] for _ in range(101)] for _ in range(101)]"
    judge(with_code("solution.py", f"; {table}")[0], status=0)


def test_markdown_keeps_its_lines_and_never_guesses(tmp_path):
    python = "```py\nclass Solution:\n  def minimumMoves(self, g): return g[5]\n```\n"
    script = "```js\nvar minimumMoves = (g) => 1\n```\n"
    (tmp_path / "a.md").write_text(f"# Notes\n\n{python}\n{script}")
    assert "lines 4 and 9" in run("judge", tmp_path / "a.md", status=2).stderr
    done = run("judge", "--json", "--lang=python", *ONE_MAZE, tmp_path / "a.md", status=1)
    assert json.loads(done.stdout)["line"] == 5


@pytest.mark.long
def test_compile_errors_stay_within_the_users_file(tmp_path):
    need("g++", "javac")
    output = run("judge", SOLUTIONS / "saved/open-brace.cpp", status=1).stdout
    assert "open-brace.cpp:7" in output and "snakemaze" not in output.replace(str(ROOT), "")
    (tmp_path / "A.java").write_text("class Solution { int minimumMoves(int[][] g) { oops; } }")
    assert "A.java:1: error" in (output := run("judge", tmp_path / "A.java", status=1).stdout)
    assert "\n" + " " * 47 + "^\n" in output


def test_what_is_missing_is_named(judge, tmp_path):
    done = judge(Mutant(file="solution.go"), status=2, env={"PATH": str(tmp_path)})
    assert "'go'" in done.stderr and "golang" in done.stderr
    for old in "print 'x'", "{}.iteritems()":
        assert "Python 2" in judge(Mutant("n = len(grid)", old), status=2).stderr
    assert "No such file" in run("judge", "missing.py", status=2).stderr
    assert "cannot be run" in run("judge", "--command", "no-such-program", status=2).stderr
    assert "minimumMoves" in judge(Mutant("minimumMoves", "other"))["output"]
    (tmp_path / "a.rb").write_text("def minimum_moves(grid)\n  1\nend\n")
    assert "--command" in run("judge", tmp_path / "a.rb", status=2).stderr


def test_uthash_and_lodash_are_supplied(judge):
    need("node")
    if not (os.path.exists("/usr/include/uthash.h") and os.path.exists("/usr/share/nodejs/lodash")):
        need("Debian's uthash-dev or node-lodash")
    judge(with_code("solution.c", "UT_hash_handle hh;")[0], *ONE_MAZE, status=0)
    judge(with_code("solution.js", "_.sum([1]);")[0], *ONE_MAZE, status=0)


@pytest.mark.long
@pytest.mark.parametrize("file", ["solution.js", "solution.ts"])
def test_advice_on_a_package_works_when_followed(judge, tmp_path, file):
    need("npm", "tsc")
    code = "new MinPriorityQueue().enqueue(1); require('@datastructures-js/heap').MinHeap.name;"
    mutant = with_code(file, code)[0]
    env = {"npm_config_prefix": str(tmp_path / "global")}
    for package in "priority-queue", "heap":
        advice = f"npm install -g @datastructures-js/{package}"
        assert advice in judge(mutant, *ONE_MAZE, status=2, env=env).stderr
        subprocess.run(advice.split(), env=environment(env), check=True, capture_output=True)
    judge(mutant, *ONE_MAZE, status=0, env=env)


@pytest.mark.parametrize(
    ("file", "setting"),
    [
        ("solution.c", "ulimit -v 2000000"),
        ("solution.c", "ulimit -f 16"),
        ("solution.c", "ulimit -f 60"),
        ("solution.py", "ulimit -v 200000"),
        ("solution.c", "printf 'exit 1' > cc; chmod +x cc; PATH=$PWD:$PATH"),
    ],
)
@pytest.mark.skipif(sys.platform != "linux" or IS_SANITIZED, reason="the judge itself must start")
def test_a_fault_of_the_machine_is_no_verdict(tmp_path, file, setting):
    script = f'{setting}; exec "$0" judge "$1"'
    done = subprocess.run(
        ["sh", "-c", script, COMMAND, SOLUTIONS / file], capture_output=True, cwd=tmp_path
    )
    assert (done.returncode, done.stdout) == (2, b"") and b"no verdict" in done.stderr
