"""The watch on a solution's own search, which must never be wrong."""

# ruff: noqa: E501 - each sample reads best on one line
import json
import re

import pytest
from mutations import DIAGONAL, GOAL, KEY, LOOP, PUSH, Mutant
from support import SOLUTIONS, long_unless, moves_from, need_tools_for, run

# Each adds one to a right answer on a few mazes, which have walls and need rotations.
SPOILERS = {
    ".py": "class Solution:\n    def minimumMoves(self, g):\n        n, walls = len(g), sum(map(sum, g))\n        a = Own().minimumMoves(g)\n        return a + (n == SIDE and walls > n and a > 2 * n - 3)",
    ".js": "function minimumMoves(g) { const n = g.length, walls = g.flat().filter(Boolean).length, a = own(g); return a + Number(n == SIDE && walls > n && a > 2 * n - 3) }",
    ".java": "class Solution { int minimumMoves(int[][] g) { int n = g.length, walls = 0; for (int[] row : g) for (int x : row) walls += x; int a = new Own().minimumMoves(g); return a + (n == SIDE && walls > n && a > 2 * n - 3 ? 1 : 0); } }",
    ".cpp": "struct Solution { int minimumMoves(vector<vector<int>> &g) { int n = g.size(), walls = 0; for (auto &row : g) for (int x : row) walls += x; int a = Own().minimumMoves(g); return a + (n == SIDE && walls > n && a > 2 * n - 3); } };",
}  # fmt: skip
SPOILERS[".ts"] = SPOILERS[".js"].replace("(g) {", "(g: number[][]) {", 1)
STYLES = sorted((SOLUTIONS / "styles").iterdir())
UNREADABLE = ["backwards_from_goal.py"]


@pytest.mark.parametrize(
    ("path", "side"),
    [
        long_unless(path.suffix == ".js" and side == 7, path, side, name=f"{path.name}-{side}")
        for path in STYLES
        for side in ([7, 10] if path.suffix in (".py", ".js") else [8])
    ],
)
def test_a_right_search_has_no_departure(tmp_path, path, side):
    need_tools_for(path)
    old, new = ("minimumMoves", "own") if path.suffix in (".js", ".ts") else ("Solution", "Own")
    code = f"{path.read_text().replace(old, new)}\n{SPOILERS[path.suffix]}\n"
    (tmp_path / path.name).write_text(code.replace("SIDE", str(side)))
    verdict = json.loads(run("judge", "--json", tmp_path / path.name, status=1).stdout)
    assert len(verdict["maze"]) == side
    assert verdict.get("search", {}).get("departure") == (
        None if path.name in UNREADABLE else "none"
    )
    assert not re.search(
        "order|which is not the goal|times", verdict.get("search", {}).get("text", "")
    )


def cells(row, col, way):
    return (int(row), int(col)), (int(row) + (way == "vertical"), int(col) + (way == "horizontal"))


def test_an_illegal_step_has_its_line_its_guard_and_its_picture(judge):
    mutant = Mutant(DIAGONAL + "clockwise", ":", PUSH, PUSH + "; print('21 9 9 9;\\t')")
    verdict = judge(mutant)
    assert (verdict["search"]["departure"], verdict["search"]["lines"]) == ("illegal", [31])
    pose, parent = re.findall(r"\((\d), (\d)\) (\w+al)", verdict["search"]["text"])
    assert cells(*pose) not in moves_from(verdict["maze"], cells(*parent)).values()
    report = judge(mutant, as_json=False).stdout
    assert ":30: if free(r + 1, c):\n" in report and ":31: options.append((r, c, 1))\n" in report
    assert report.index("Line 31 queues") < report.index("█X█") < report.index("It answers as if")


def test_a_missed_step_is_legal(judge):
    verdict = judge(Mutant(":  # sideways down", " and c != 1:"))
    assert verdict["search"]["departure"] == "missed"
    (parent,) = re.findall(
        r"From \((\d), (1)\) (horizontal) it never queues the slide down", verdict["search"]["text"]
    )
    assert "down" in moves_from(verdict["maze"], cells(*parent))
    assert all("\n" not in finding["text"] for finding in verdict["findings"]), "no checklist"


@pytest.mark.parametrize(
    ("mutant", "words"),
    [
        (Mutant("popleft", "pop"), "Look at the order"),
        (Mutant("moves + 1", "moves + 2"), "how it counts"),
        long_unless(False, Mutant(GOAL, "(r, c) == (n, n)"), "which is the goal"),
        long_unless(
            False, Mutant(GOAL, "r == n - 1 and n > 3 or " + GOAL), "which is not the goal"
        ),
        long_unless(False, Mutant("return -1", "return 0"), "what it returns then"),
        long_unless(False, Mutant(KEY, "return object()"), "no visited test keeps"),
    ],
)
def test_with_right_poses_it_says_what_is_done_with_them(judge, mutant, words):
    search = judge(mutant, "--time-limit=0.3")["search"]
    assert search["departure"] == "none" and words in search["text"]


def test_a_search_of_cells_is_told_what_a_pose_is(judge):
    steps = "            options = [p for p in [(r + 1, c), (r, c + 1)] if free(*p)]\n"
    mutant = Mutant("(0, 0, 0, 0)", "(0, 0, 0)", "c, vertical, moves =", "c, moves =", "n = len(grid)", "n, vertical = len(grid), 0", "key(*pose)", "pose", LOOP, steps + LOOP)  # fmt: skip
    assert judge(mutant)["search"]["departure"] == "not-poses"


def test_what_was_seen_removes_a_theory_that_it_contradicts(judge):
    """It rotates rightly, but gives the answers of a search that never does."""
    mutant = Mutant("return moves", "return moves if moves == 2 * n - 3 else -1")
    assert "never finds a route that needs" not in json.dumps(judge(mutant))


@pytest.mark.parametrize(
    "mutant",
    [
        Mutant("return moves", "return moves + 1 + ('snakemaze.see' in open('solution.py').read().replace(\"'snakemaze.see\", ''))"),
        Mutant("grid[r][c]", "grid[c][r]"),
        Mutant("h[c] + 1", "h[c] + 2", file="../../examples/leetcode/sweep.c"),
    ],
    ids=["it acts differently when watched", "no reading is clear", "a table"],
)  # fmt: skip
def test_in_doubt_it_says_nothing(judge, mutant):
    assert "search" not in judge(mutant)
