"""A report says no more than is known, even of slips that the judge has never met."""

# ruff: noqa: E501 - each sample reads best on one line
import itertools
import json
import random
import re

import pytest
from mutations import DIAGONAL, PUSH, Mutant, in_c
from support import answer, long_unless, moves_from, need_tools_for, run

OPEN = ("--maze", "[[0,0],[0,0]]")
CHINESE = {"LC_ALL": "zh_CN.UTF-8"}

# The topics that a slip in each line of solution.py can truly have.
LINE_TOPICS = {
    15: "goal count",
    **dict.fromkeys([19, 20, 21, 22, 26, 27, 28, 29], "slide"),
    **dict.fromkeys([23, 24, 30, 31], "rotation"),
}
SWAPS = {"r": "c", "c": "r", "+": "-", "-": "+", "0": "1", "1": "02", "2": "13", "and": ["or"]}


def token_slips():
    lines = Mutant().source.splitlines(keepends=True)
    for number, topics in LINE_TOPICS.items():
        line = lines[number - 1]
        for token in re.finditer(r"\w+|[+-]", line.split("#")[0]):
            for new in SWAPS.get(token[0], ""):
                slip = line[: token.start()] + new + line[token.end() :]
                yield "".join([*lines[: number - 1], slip, *lines[number:]]), number, topics


SLIPS = random.Random(1).sample(list(token_slips()), 60)


def check_step(finding, mutant):
    """A step that it is said to make is one that it queues, and illegal. The reverse holds too.
    Returns whether the finding has a step."""
    step = re.search(
        r"it (goes from|reaches) \((\d), (\d)\) (\w).*? to \((-?\d), (-?\d)\) (\w)", finding["text"]
    )
    if not step:
        return False
    before, after = [(int(step[i]), int(step[i + 1]), step[i + 2] == "v") for i in (2, 5)]
    spy = Mutant()
    spy.source = mutant.source.replace(PUSH, PUSH + "; self.steps.append(((r, c, vertical), pose))")
    solution = spy.load()()
    solution.steps = []
    solution.minimumMoves(finding["maze"])
    tail_and_head = [((r, c), (r + up, c + 1 - up)) for r, c, up in (before, after)]
    is_legal = tail_and_head[1] in moves_from(finding["maze"], tail_and_head[0]).values()
    assert ((before, after) in solution.steps) == (step[1] == "goes from") != is_legal
    return True


@pytest.mark.parametrize("slip", [(DIAGONAL + "clockwise", ":"), (":  # sideways down", " and c != 1:")])  # fmt: skip
def test_a_step_that_is_named_is_checked(judge, slip):
    """Otherwise a change of wording could leave the next test with no steps to check."""
    (finding,) = judge(Mutant(*slip), "--repair=off")["findings"]
    assert check_step(finding, Mutant(*slip))


@pytest.mark.parametrize("index", [long_unless(i < 3, i) for i in range(len(SLIPS))])
def test_one_changed_token_gets_no_false_cause(judge, index):
    mutant = Mutant()
    mutant.source, line, topics = SLIPS[index]
    verdict = judge(mutant, "--time-limit=0.5", status=None)
    findings = verdict.get("findings", [])
    assert findings or verdict["verdict"] == "accepted"
    for finding in findings:
        is_cause = finding["basis"] == "inferred" or finding["text"][0].isupper()
        assert not is_cause or finding["topic"] in topics + " search", finding
        assert (
            not is_cause or not finding["lines"] or {line - 1, line, line + 1} & {*finding["lines"]}
        )
        if "got" not in finding:
            continue
        maze, slides = finding["maze"], 2 * len(finding["maze"]) - 3
        assert answer(maze) == finding["expected"]
        assert mutant.load()().minimumMoves(maze) == finding["got"]
        check_step(finding, mutant)
        if finding["name"] == "even-without-rotations":
            assert slides in (finding["expected"], finding["got"])
        if finding["name"] == "only-with-rotations":
            assert finding["expected"] != slides


MEMO = """
class Solution:
    def minimumMoves(self, grid):
        n, best, step = len(grid), {{}}, {step}
        free = lambda r, c: 0 <= r < n and 0 <= c < n and not grid[r][c]
        start, end = [(0, 0, 0), (n - 1, n - 2, 0)][::step]
        def cost(r, c, up, turned):
            if not (free(r, c) and free(r + up, c + 1 - up)): return 9999
            if (r, c, up) == end: return 0
            if (r, c, up) not in best:
                if not {has_flag}: best[r, c, up] = 9999
                tries = [9999]
                for move in {orders}[up]:
                    if move != "T": tries.append(cost(r + step * (move == "D"), c + step * (move == "R"), up, False))
                    elif free(r + 1, c + 1) and not ({has_flag} and turned): tries.append(cost(r, c, 1 - up, True))
                best[r, c, up] = 1 + min(tries)
            return best[r, c, up]
        return cost(*start, False) if cost(*start, False) < 9999 else -1
"""


def memo(orders, has_flag, step):
    mutant = Mutant()
    mutant.source = MEMO.format(orders=orders, has_flag=has_flag, step=step)
    return mutant


@pytest.mark.long
def test_every_unfinished_memo_meets_a_decoy(judge, tmp_path):
    log = f"n = len(grid); 8 <= n <= 12 and print(grid, file=open({str(tmp_path / 'log')!r}, 'a'))"
    judge(Mutant("n = len(grid)", log), "--no-sandbox", status=0)
    mazes = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()[:130]]
    cases = [(maze, answer(maze)) for maze in reversed(mazes)]
    orders = list(itertools.permutations("RDT"))
    for form in itertools.product(itertools.product(orders, orders), [False, True], [1, -1]):
        solution = memo(*form).load()()
        assert any(solution.minimumMoves(maze) != right for maze, right in cases), form
    findings = judge(memo(["DTR", "TRD"], True, 1))["findings"]
    assert [finding["name"] for finding in findings] == ["unfinished-memo"]


def with_python(code):
    return Mutant("n = len(grid)", f"n = len(grid); {code}")


# A solution that stops with an error, the name of its finding, and what must not be said.
ERRORS = [
    (Mutant("while queue", "while not queue.empty()"), "crash", "that is empty"),
    (Mutant("return -1", "return reslt"), "crash-with-no-route", "queue"),
    (Mutant("deque(", "Queue("), "crash", "Python 2"),
    (with_python("raise ValueError('RecursionError: out of range, empty')"), "crash", "too deep|index|takes"),
    (Mutant("class Solution", "from collection import deque\nclass Solution"), "crash-while-loading", "install"),
    (Mutant("const n", "require('heap-js'); const n", file="solution.js"), "crash", "install"),
    (in_c("seen[100][100][2] = {{{true}}}", "seen[9000][9000][2]; memset(seen, 0, sizeof seen)"), "crash", "never ends"),
    (in_c("* 2 * n * n", "* n * n"), "crash", r"Rows and columns|  from "),
]  # fmt: skip


@pytest.mark.parametrize(("mutant", "name", "untrue"), ERRORS)
def test_an_errors_words_pick_no_advice(judge, mutant, name, untrue):
    need_tools_for(mutant.file)
    verdict = judge(mutant)
    assert (verdict["verdict"], verdict["findings"][0]["name"]) == ("runtime_error", name)
    assert verdict["line"] and not re.search(
        untrue, verdict["findings"][0]["text"] + verdict["output"]
    )


def test_a_plain_crash_is_the_error_and_its_line(judge):
    lines = judge(with_python("oops"), as_json=False).stdout.splitlines()
    assert "NameError" in lines[2] and lines[3].endswith("oops")
    assert lines[4] == "Paste this into LeetCode:" and lines[7].startswith(
        "To run the failing case"
    )


@pytest.mark.parametrize(
    ("mutant", "words"),
    [
        (in_c("if (seen[nr][nc][nv])", "if (seen[nr][nc][nv] & 1 == 0)"), "parentheses"),
        (Mutant("return moves", "return moves is 1"), '"is"'),
    ],
)
def test_the_compilers_warnings_come_with_a_failure_only(judge, mutant, words):
    (warning,) = judge(mutant, "--maze", "[[0,0,0],[0,0,0],[0,0,1]]" * 2 + OPEN[1])["warnings"]
    assert words in warning["text"] and re.search(
        "& 1|is 1", mutant.source.splitlines()[warning["line"] - 1]
    )
    assert "warnings" not in judge(mutant, "--maze", "[[0,0],[0,1]]", status=0)


def test_no_break_spaces_are_judged_as_plain_ones(judge):
    verdict = judge(Mutant("    ", "\xa0 \xa0 ", "def m", "def\u3000m"), *OPEN, status=0)
    assert "Line 2 has a no-break" in verdict["notes"]
    assert "notes" not in judge(Mutant("# clockwise", "# clock\xa0wise"), *OPEN, status=0)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.c", '#ifdef ONLINE_JUDGE\n#include <stdio.h>\nint main() { getchar(); puts("1"); }\n#endif'),
        ("a.c", "int minimumMoves(int **g, int n, int *c) { return 1; }\n#ifdef LOCAL\nint main() {}\n#endif"),
        long_unless(False, "a.cpp", "struct Solution { int minimumMoves(auto &g) { return 1; } };\n#ifndef ONLINE_JUDGE\nint main() {}\n#endif"),
        ("a.py", "import sys\nfile = sys.stdin\nfile.readline()\nprint(1)"),
        long_unless(False, "a.cpp", "struct Solution { int minimumMoves(auto &g) { switch (1) { case 2: break; default: // none\n } return 1; } };"),
    ],
)  # fmt: skip
def test_right_code_is_not_refused(tmp_path, name, code):
    need_tools_for(name)
    (tmp_path / name).write_text(code)
    assert run("judge", *OPEN, tmp_path / name).stdout.startswith("Accepted")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "x = 'minimumMoves'"),
        ("a.c", "int minimumMoves(char *s) { return 1; }"),
        long_unless(False, "a.cpp", "struct Solution { int minimumMoves(string s) { return 1; } };"),
        long_unless(False, "a.rs", "impl Solution { fn minimum_moves(g: i32) -> i32 { 1 } }"),
        long_unless(False, "a.go", "func minimumMoves(g int) int { return 1 }"),
        long_unless(False, "a.ts", "function minimumMoves(): number { return 1 }\nclass A {"),
    ],
)  # fmt: skip
def test_a_compile_error_quotes_none_of_our_code_or_english(tmp_path, name, code):
    need_tools_for(name)
    (tmp_path / name).write_text(code)
    report = run("judge", name, status=1, cwd=tmp_path, env=CHINESE).stdout
    assert report.startswith("编译出错") and len(report.splitlines()) > 1
    assert not re.search("[sS]nakemaze|supplied|driver|LeetCode|This machine|There is no", report)


OPEN_IF = "function minimumMoves(g) {\n  for (;;) {\n    if (g &&\n        g[0]) {\n      return 1;\n  }\n}\n"


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("a.js", OPEN_IF, "By the indentation, it is the one for the { on line 4."),
        ("a.js", "var minimumMoves = function (g) {\n  if (g) { return '}'; } // }\n", "the code ends while the { on line 1 is still open."),
        ("a.c", "int minimumMoves(int **g, int n, int *s) {\n  if (n) {\n    n--;\n  return 1;\n}\n", "it is the one for the { on line 2."),
        ("a.js", "function minimumMoves(g) {\n  /{/.test(g);\n  let = = 1;\n}\n", None),
        ("a.js", "function minimumMoves(g) {\n    if (g) {\n  }\n  let = = 1;\n}\n", None),
        ("a.js", "function minimumMoves(g) {\n  /* note\n  return 1;\n}\n", None),
        ("a.js", "function minimumMoves(g) {\n    if (g) {\n  }\n    if (g) {\n  return 1;\n}\n", "the code ends while the { on line 1 is still open."),
    ],
    ids=["inner", "last", "in C", "in a regular expression", "badly indented", "in a comment", "two suspects"],
)  # fmt: skip
def test_a_missing_brace_is_named_only_where_one_is_missing(tmp_path, name, code, words):
    need_tools_for(name)
    (tmp_path / name).write_text(code)
    report = json.loads(run("judge", "--json", tmp_path / name, status=1).stdout)
    assert report["verdict"] == "compile_error"
    if words:
        assert report["line"] and report["output"].rstrip().endswith(words)
    else:
        assert "} is missing" not in report["output"]


def test_an_old_python_is_told_which_is_needed(judge, tmp_path):
    fake = "import sys; sys.hexversion = 0x030800F0; exec(open('check.py').read())"
    (tmp_path / "python3").write_text(f'#!/bin/sh\nexec /usr/bin/env -i python3 -c "{fake}"\n')
    (tmp_path / "python3").chmod(0o755)
    assert "Python 3.9" in judge(Mutant(), status=2, env={"PATH": f"{tmp_path}:/bin"}).stderr
