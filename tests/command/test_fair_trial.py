"""Right code gets a fair trial, whatever stands around it and however old the machine is."""

# ruff: noqa: E501 - each sample reads best on one line
import csv
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from mutations import Mutant
from support import COMMAND, ONE_MAZE, environment, long_unless, need, need_tools_for, quick_in, run

PYTHON = Mutant().source
JAVASCRIPT = Mutant("// @lc code=start", "", file="solution.js").source


@pytest.fixture
def verdict_on(tmp_path):
    def verdict_on(name, code, *flags, status=None, env=None):
        need_tools_for(name)
        (tmp_path / name).write_text(code)
        done = run("judge", "--json", *flags, name, status=status, env=env, cwd=tmp_path)
        return done.stderr if status == 2 else json.loads(done.stdout)

    return verdict_on


# ---- Code that the entry does not need ----

# Each answers ANSWER, by way of something else in the file. The last item is what must be left out.
SURROUNDED = [
    ("a.py", "n = int(input())\ngrid = [input() for _ in range(n)]\nT = []\nT.append(ANSWER)\nclass Solution:\n  def minimumMoves(self, grid):\n    n = 0\n    return T[n]", "lines 1-2."),
    ("a.py", "import absent\n%time 1\nclass Solution:\n  plot = absent.plot\n  def minimumMoves(self, g): return ANSWER\nexit()", "lines 1-2, 4, 6."),
    ("a.py", "grid = [[0]]\ndef minimumMoves(grid: list[int]): return ANSWER if grid[1] else minimumMoves(grid)\ndef test(): minimumMoves([0, 0])\ntry:\n  test()\nfinally:\n  pass", "lines 4-7."),
    ("a.js", "const { show } = require('./local')\nArray.prototype.top = function () { return this[0] }\nvar minimumMoves = (g) => [ANSWER].top()\nshow(minimumMoves([]))\n  .twice()", "lines 1, 4-5."),
    ("a.ts", "import {\n  show,\n} from './local';\nconst one = ANSWER;\nfunction minimumMoves(g: number[][]): number { return one }\nDeno.test(() => minimumMoves([]));\nshow();", "lines 1-3, 6-7."),
    ("a.c", '#include "local.h"\n#define ONE \\\n  ANSWER\nint minimumMoves(int **g, int n, int *s) { return ONE; }\nint main(void) { struct maze m = {0}; }', "lines 1, 5."),
    ("a.c", "int **load(void);\nint minimumMoves(int **g, int n, int *s) { return ANSWER; }\nint main(void) { return minimumMoves(load(), 0, 0); }", "line 3."),
    ("a.cpp", '#include "a.h"\n#include "b.h"\nint one; int start = one = ANSWER;\nclass Solution { public:\n  int minimumMoves(vector<vector<int>> &g) { return one; }\n};\nint main()\n{ show(); }', "lines 1-2, 7-8."),
    ("A.java", "import org.junit.*;\nclass Solution {\n  static int one;\n  static { one = ANSWER; }\n  int minimumMoves(int[][] g) { new Stack<>().empty(); return one; }\n  @Test\n  void empty() { Assert.assertEquals(1, minimumMoves(null)); }\n}", "lines 1, 6-7."),
    ("A.java", "class Solution {\n  static int n = new Scanner(System.in).nextInt();\n  int minimumMoves(int[][] g) { return ANSWER; }\n}", "line 2."),
    ("a.go", 'import (\n  "os"\n  "example.com/show"\n)\nvar one int\nfunc init() { one = ANSWER }\nfunc minimumMoves(g [][]int) int { return one }\nfunc main() { show.It(os.Args) }', "lines 2-3, 8."),
    ("a.rs", "mod local;\nconst ONE: i32 = ANSWER;\nimpl Solution {\n  pub fn minimum_moves(g: Vec<Vec<i32>>) -> i32 { ONE }\n  #[inline]\n  fn show() { local::show() }\n}", "lines 1, 5-6."),
    ("a.cs", "using Xunit;\npublic class Solution {\n  public int MinimumMoves(int[][] g) { return ANSWER; }\n  [Fact]\n  public void Open() { Assert.Equal(1, MinimumMoves(null)); }\n}", "lines 1, 4-5."),
    ("a.kt", "import org.junit.*\nclass Solution {\n  fun minimumMoves(g: Array<IntArray>): Int { return ANSWER }\n  @Test\n  fun works() { Assert.assertEquals(1, minimumMoves(arrayOf())) }\n}", "lines 1, 4-5."),
]  # fmt: skip


@pytest.mark.parametrize(("answer", "verdict"), [("1", "accepted"), ("7", "wrong_answer")])
@pytest.mark.parametrize(("name", "code", "left_out"), quick_in(("a.py", "a.js"), SURROUNDED))
def test_failing_code_around_the_entry_is_left_out(
    verdict_on, name, code, left_out, answer, verdict
):
    report = verdict_on(name, code.replace("ANSWER", answer), *ONE_MAZE)
    assert report["verdict"] == verdict
    assert f"judged without {left_out}" in report["notes"]
    assert "expect LeetCode to refuse the file" in report["notes"]


# Without its failing line, each would run, and be blamed for something else.
NEEDED = [
    ("a.py", "T = [0]\nT[0] = oops\ndef minimumMoves(g): return T[0]", 2),
    ("a.py", "T = [0]\ndef fill(x): T[0] = x\nfill(oops)\ndef minimumMoves(g): return T[0]", 3),
    ("a.py", "N = 0\nwith open('n') as f: N = 1\ndef minimumMoves(g): return N", 2),
    ("a.py", "from absent import one, two\ndef minimumMoves(g): return one", 1),
    ("a.py", "import absent.one\ndef minimumMoves(g): return absent.one", 1),
    ("a.py", "from absent import *\ndef minimumMoves(g): return one", 1),
    ("a.py", "def minimumMoves(g):\n  if g[1][0]: return -1\nreturn 1", 3),
    ("a.py", "class Solution:\n  def minimumMoves(self, g):\n    x = 0\n   x = 1\n    return x", 4),
    ("a.py", "from collection import deque\ndef minimumMoves(g): return len(deque([0]))", 1),
    ("a.py", "class T: one = 0\nT.one = oops\ndef minimumMoves(g): return T.one", 2),
    ("a.py", "T = [0]\ndef minimumMoves(g): return T[0]\ndef start():\n  T[0] = oops\n  minimumMoves([])\n\nstart()", 4),
    ("a.py", "class Solution:\n  def minimumMoves(s, g):\n    if g[1][0]: return -1\n  retrun(1)", 4),
    ("a.py", "%run common.ipynb\ndef minimumMoves(g): return one", 1),
    ("a.py", "get_ipython().run_line_magic('run', 'common.ipynb')\ndef minimumMoves(g): return one", 1),
    ("a.py", "exec(open('common.py').read())\ndef minimumMoves(g): return one", 1),
    ("a.py", "@plus_one\ndef minimumMoves(g): return 0", 1),
    ("a.js", "require('./polyfill')\nvar minimumMoves = (g) => [1].top()", 1),
    ("a.ts", "import './globals';\ndeclare const one: number;\nfunction minimumMoves(g: number[][]): number { return one }", 1),
    ("a.js", "const { Queue } = require('./mine')\nvar minimumMoves = (g) => new Queue().mine", 1),
    ("a.c", '#include "one.h"\n#ifndef ONE\n#define ONE 0\n#endif\nint minimumMoves(int **g, int n, int *s) { return ONE; }', 1),
    ("a.js", "const { one } = require('./local')\nvar minimumMoves = (g) => one", 1),
    ("a.js", "const T = []\nT.append(1)\nvar minimumMoves = (g) => T.length", 2),
    ("a.js", "var minimumMoves = (g) => { return 1 }\n}", 2),
    ("a.c", '#include "local.h"\nint minimumMoves(int **g, int n, int *s) { return ONE; }', 1),
    ("a.go", "var one int\nfunc init() { one = oops }\nfunc minimumMoves(g [][]int) int { return one }", 2),
    ("a.go", "var (\n  one int\n)\nfunc init() { one = oops }\nfunc minimumMoves(g [][]int) int { return one }", 4),
    ("A.java", "class Solution {\n  static int one;\n  static { one = oops; }\n  int minimumMoves(int[][] g) { return one; }\n}", 3),
]  # fmt: skip


@pytest.mark.parametrize(("name", "code", "line"), quick_in(("a.py",), NEEDED))
def test_failing_code_that_the_entry_needs_is_the_verdict(verdict_on, name, code, line):
    report = verdict_on(name, code)
    assert report["verdict"] in ("compile_error", "runtime_error") and report["line"] == line
    assert "maze" not in report and "judged without" not in report.get("notes", "")


def test_a_constructor_is_part_of_the_solution(verdict_on):
    code = PYTHON.replace("class Solution:", "class Solution:\n    def __init__(self): oops")
    assert verdict_on("a.py", code, status=1)["line"] == 2


def test_what_may_be_needed_can_go_if_the_rest_is_right(verdict_on):
    code = "from absent import *\n" + PYTHON
    assert "judged without line 1." in verdict_on("a.py", code, status=0)["notes"]
    assert verdict_on("a.py", code, *ONE_MAZE)["verdict"] == "runtime_error"


DECORATED = [
    ("solution.py", "    def minimumMoves", "    @timed(1)\n    @profile\n"),
    ("Solution.java", "public class Solution", '@DisplayName("1210")\n@Slf4j\n'),
    ("solution.cs", "public class Solution", "[TestClass]\n"),
    ("solution.kt", "class Solution", "@RunWith(JUnit4::class)\n"),
]


@pytest.mark.parametrize(("name", "line", "decorator"), quick_in(("solution.py",), DECORATED))
def test_a_failing_decorator_can_go_if_the_rest_is_right(verdict_on, name, line, decorator):
    code = Mutant(line, decorator + line, file=name).source
    assert "judged without line" in verdict_on(name, code, status=0)["notes"]


@pytest.mark.long
def test_a_wrong_solution_that_fails_its_own_test_is_explained_and_repaired(tmp_path):
    wrong = Mutant("return -1", "return 0").source
    test = "assert Solution().minimumMoves([[0, 0], [1, 0]]) == -1\n"
    (tmp_path / "a.py").write_text("n = input()\n" + wrong + test)
    report = json.loads(
        run("judge", "--json", "--repair=fix", "a.py", cwd=tmp_path, status=1).stdout
    )
    subprocess.run(["patch", "a.py"], input=report["repair"]["diff"], text=True, cwd=tmp_path)
    assert (tmp_path / "a.py").read_text() == "n = input()\n" + PYTHON + test


@pytest.mark.long
def test_a_test_that_never_ends_is_left_out(verdict_on):
    notes = verdict_on("a.py", "while True: pass\n" + PYTHON, *ONE_MAZE, status=0)["notes"]
    assert "line 1 takes too long" in notes


def test_a_package_that_only_this_machine_lacks_is_not_held_against_the_file(verdict_on):
    code = "const { Trie } = require('@datastructures-js/trie')\n" + JAVASCRIPT
    notes = verdict_on("a.js", code, *ONE_MAZE, status=0)["notes"]
    assert "on this machine" in notes and "refuse" not in notes


def test_leaving_out_never_switches_on_code_with_the_users_rights(verdict_on, tmp_path):
    code = f"{PYTHON}input('Sure?')\nopen('{tmp_path}/gone', 'w')\n"
    verdict_on("a.py", code, "--no-sandbox", *ONE_MAZE, status=0)
    assert not (tmp_path / "gone").exists()


# ---- Programs that print more than the answer ----


@pytest.mark.parametrize(
    ("printed", "number"),
    [
        ("Size: Row 1: Row 2: -1", -1),
        ("Case #2: 17.", 17),
        ("最少步数：17步", 17),
        ("17 moves on the 2x2 grid (took 3 ms)", 17),
        ("17\\nTime: 0.25", 17),
        ("Row 1: Row 2: No path", None),
        ("Enter n (2-100): No route", None),
        ("Moves: 17 (time: 0.2)", 17),
        ("17.0", None),
    ],
)
def test_the_last_number_is_the_answer(printed, number):
    done = run("judge", "--json", *ONE_MAZE, "--command", f"printf '{printed}'", status=1)
    report = json.loads(done.stdout)
    assert report.get("got") == number
    assert ("last number" in report["notes"]) == (number is not None)


PROMPTING = [
    ("a.py", "print('Moves:', int(input('Size: ')) - 1)"),
    ("a.js", "console.log('Moves:', require('fs').readFileSync(0)[0] - 49)"),
    ("a.ts", "console.log('Moves:', require('fs').readFileSync(0)[0] - 49)"),
    ("a.c", '#include <stdio.h>\nint main() { int n; printf("Size: "); scanf("%d", &n); printf("%d", n - 1); }'),
    ("a.cpp", '#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n - 1 << " move"; }'),
    ("A.java", 'class A { public static void main(String[] a) { System.out.print("Moves: " + (new Scanner(System.in).nextInt() - 1)); } }'),
    ("a.go", 'func main() { var n int; fmt.Scan(&n); fmt.Println("Moves:", n - 1) }'),
    ("a.rs", 'fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n); println!("Moves: {}", n.len() - 1); }'),
    ("a.cs", 'Console.Write("Size: "); Console.WriteLine(int.Parse(Console.ReadLine()) - 1);'),
    ("a.kt", 'fun main() = println("Moves: " + (readln().toInt() - 1))'),
]  # fmt: skip


@pytest.mark.parametrize(("name", "code"), quick_in(("a.py",), PROMPTING))
def test_a_program_may_prompt_and_label(verdict_on, name, code):
    assert "last number" in verdict_on(name, code, *ONE_MAZE, status=0)["notes"]


WORDS_FOR_NO_ROUTE = 'printf(answer < 0 ? "No path" : "%d", answer);'
PROMPT_AND_WORDS = 'printf("Row %d: ", n);' + WORDS_FOR_NO_ROUTE


def c_program(before, after):
    entry = Mutant("minimumMoves", "solve", file="solution.c").source.partition("int main")[0]
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdbool", "stdio", "stdlib", "string"))
    return f"""{headers}{entry}int main(void) {{ {before}
        static int cells[100][100], *grid[100], n;
        scanf("%d", &n);
        for (int i = 0; i < n * n; i++) scanf("%d", &(grid[i / n] = cells[i / n])[i % n]);
        int answer = solve(grid, n, NULL);
        {after} }}"""


@pytest.mark.parametrize(
    ("before", "after", "note"),
    [
        long_unless(True, 'freopen("out.txt", "w", stdout);', 'printf("%d", answer);', "freopen"),
        long_unless(False, "", 'fprintf(fopen("out.txt", "w"), "%d", answer);', "file out.txt"),
        long_unless(False, "", 'printf("%d moves, in %d cells", answer, n * n);', "last number"),
        long_unless(
            False,
            'puts("Rows of 0 and 1");',
            'printf(answer < 0 ? "None" : "%d", answer);',
            "last number",
        ),
        long_unless(False, "", PROMPT_AND_WORDS, "last number"),
        long_unless(False, "", 'printf("%.1f, at %p", 1.0 * answer, (void *)&answer);', "contest"),
    ],
)
def test_unread_output_says_nothing_of_the_search(verdict_on, before, after, note):
    report = verdict_on("a.c", c_program(before, after), status=1)
    assert [finding["name"] for finding in report["findings"]] == ["unread-output"]
    assert note in report["notes"]


def test_a_number_that_may_be_something_else_is_not_called_its_answer():
    done = run("judge", *ONE_MAZE, "--command", "printf '0 0\\nImpossible'", status=1)
    assert "printed 0 as its last number" in " ".join(done.stdout.split())


@pytest.mark.long
def test_a_grade_from_unread_output_waits_for_the_teacher(tmp_path):
    (tmp_path / "class/ann").mkdir(parents=True)
    code = c_program("", PROMPT_AND_WORDS)
    (tmp_path / "class/ann/a.c").write_text(code)
    subprocess.run([COMMAND, "grade", "class", "--out", "out"], env=environment({}), cwd=tmp_path)
    (row,) = csv.DictReader((tmp_path / "out/grades.csv").read_text("utf-8-sig").splitlines())
    assert "could not be told" in row["review"] and "below" not in row["review"]


@pytest.mark.long
def test_the_same_words_for_every_maze_with_no_route_are_named(verdict_on):
    (finding,) = verdict_on("a.c", c_program("", WORDS_FOR_NO_ROUTE), status=1)["findings"]
    assert finding["name"] == "no-route-answer" and "No path" in finding["text"]


@pytest.mark.long
def test_a_labelled_answer_is_explained_like_any_other(verdict_on):
    code = c_program('printf("Row 1 of 2: ");', 'printf("Moves: %d", answer < 0 ? 0 : answer);')
    assert verdict_on("a.c", code, status=1)["findings"][0]["name"] == "no-route-zero"


@pytest.mark.long
def test_a_program_may_wait_for_a_key_at_its_end(verdict_on):
    imports = "from collections import deque\nfrom typing import List\n"
    reading = "n = int(input())\ngrid = [list(map(int, input().split())) for _ in range(n)]\n"
    code = (
        imports
        + PYTHON.replace("minimumMoves", "solve")
        + reading
        + "print(Solution().solve(grid))\n"
    )
    assert "EOFError" in verdict_on("a.py", code + "input('Press Enter')", status=0)["notes"]


# ---- The machine's age ----


def works_here(tmp_path, name, code):
    (tmp_path / name).write_text(code)
    tool = {"py": "python3", "java": "javac", "ts": "tsc"}[name.partition(".")[2]]
    return subprocess.run([tool, name], cwd=tmp_path, capture_output=True).returncode == 0


IN_PYTHON = "class Solution:\n  def minimumMoves(self, g):\n    {}\n    return 1\n".format
IN_JAVA = "class Solution {{ int minimumMoves(int[][] g) {{\n{}\nreturn 1; }} }}".format
IN_TYPESCRIPT = "function minimumMoves(g: number[][]): number {{\n{}\nreturn 1; }}".format
NEWER = [
    ("a.py", IN_PYTHON("type Pose = tuple[int, int]")),
    ("a.py", IN_PYTHON("def first[T](items: list[T]) -> T: pass")),
    ("a.py", IN_PYTHON('f"size {dict(n=1)["n"]}"')),
    ("a.py", IN_PYTHON("f'{', '.join([])}'")),
    ("a.py", IN_PYTHON("f'{\"\\n\".join([])}'")),
    ("A.java", IN_JAVA("for (int[] _ : g) {}")),
    ("A.java", IN_JAVA("record P(int r) {} Object o = g; if (o instanceof P(int r)) return r;")),
    ("a.ts", IN_TYPESCRIPT("const n = 1, queue = [[0]] satisfies number[][];")),
    ("a.ts", IN_TYPESCRIPT("g satisfies unknown;")),
    ("a.ts", IN_TYPESCRIPT("function same<const T>(x: T) { return x; }")),
]


@pytest.mark.parametrize(("name", "code"), quick_in(("a.py",), NEWER))
def test_newer_syntax_is_accepted_or_gets_no_verdict(verdict_on, tmp_path, name, code):
    need_tools_for(name)
    if works_here(tmp_path, name, code):
        verdict_on(name, code, *ONE_MAZE, status=0)
    else:
        message = verdict_on(name, code, *ONE_MAZE, status=2)
        assert "needs a newer toolchain" in message and "This machine has" in message


@pytest.mark.parametrize(
    "slip",
    [
        'f"{g"',
        'print(f"{g", "of", f"{g}")',
        "type x = = 3",
        "print(f'{g}', 'a' 1, {})",
        "type(g) = (",
    ],
)
def test_a_slip_that_looks_like_newer_syntax_gets_its_verdict(verdict_on, slip):
    assert verdict_on("a.py", IN_PYTHON(slip), *ONE_MAZE)["verdict"] == "compile_error"


def test_the_projects_python_version_is_used(verdict_on, tmp_path):
    other = tmp_path / "other"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", other], check=True)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3.77").write_text(f'#!/bin/sh\nexec {other}/bin/python3 "$@"')
    (tmp_path / "bin/python3.77").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    code = f"def minimumMoves(grid): return int(sys.prefix == '{other}')"
    (tmp_path / ".python-version").write_text("# Mine\n3.77.1\r\n")
    for flags in (), ("--no-sandbox",):
        verdict_on("a.py", code, *flags, *ONE_MAZE, status=0, env=env)
    notes = verdict_on("a.py", code, *ONE_MAZE, status=1)["notes"]
    assert ".python-version asks for 3.77.1" in notes


@pytest.mark.long
def test_a_javac_and_a_java_that_differ_are_named(tmp_path):
    need("javac")
    (tmp_path / "javac").write_text(
        f'#!/bin/sh\ncase $* in *-version) echo javac 99.0;; *) exec {shutil.which("javac")} "$@";; esac'
    )
    (tmp_path / "javac").chmod(0o755)
    for line in "", "for (int[] _ : g) {}":
        (tmp_path / "A.java").write_text(IN_JAVA(line))
        done = subprocess.run(
            [COMMAND, "judge", *ONE_MAZE, tmp_path / "A.java"],
            env=environment({"PATH": f"{tmp_path}:{os.environ['PATH']}"}),
            capture_output=True,
            text=True,
        )
        assert re.search(r"javac 99 but java \d+", done.stdout + done.stderr)


# ---- What a file is ----


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (PYTHON.encode("utf-16"), None),
        (b"\xfe\xff" + PYTHON.encode("utf-16-be"), None),
        (b"{\\rtf1\\ansi\n" + PYTHON.replace("\n", "\\\n").encode() + b"}", "a document"),
        (b"%PDF-1.4\n" + PYTHON.encode(), "a document"),
        (PYTHON.encode() + b"\0", "binary data|not text"),
    ],
    ids=["utf-16", "utf-16-be", "rtf", "pdf", "binary"],
)
def test_judge_and_grade_know_a_file_alike(tmp_path, content, words):
    (tmp_path / "class/ann").mkdir(parents=True)
    (tmp_path / "class/ann/a.py").write_bytes(content)
    judged = run("judge", *ONE_MAZE, tmp_path / "class/ann/a.py", status=2 if words else 0)
    graded = subprocess.run(
        [COMMAND, "grade", "--json", tmp_path / "class", "--out", tmp_path / "out"],
        env=environment({}),
        capture_output=True,
        text=True,
    )
    if words:
        assert re.search(words, judged.stderr) and re.search(words, graded.stdout)
    else:
        assert '"accepted"' in graded.stdout


# ---- After Accepted ----


def test_the_slowest_maze_is_timed_without_the_loading(verdict_on):
    burn = "def burn(seconds):\n  end = __import__('time').process_time() + seconds\n  while __import__('time').process_time() < end: pass\n"
    code = burn + "burn(1)\ndef minimumMoves(g): return burn(0.2 * (len(g) == 2)) or len(g) * 2 - 3"
    mazes = "[[0,0,0],[0,0,0],[0,0,0]] [[0,0],[0,0]]"
    assert 0.2 <= verdict_on("a.py", code, "--maze", mazes, status=0)["seconds"] < 1
