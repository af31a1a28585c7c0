"""The watch on a solution at work, which must never be wrong."""

# ruff: noqa: E501 - each sample reads best on one line
import json
import re
import subprocess

import pytest
from mutations import DIAGONAL, GOAL, KEY, LOOP, PUSH, Mutant, add_options, in_c, in_sweep
from support import (
    COMMAND,
    SOLUTIONS,
    environment,
    long_unless,
    moves_from,
    need_tools_for,
    on_linux,
    run,
)

# Each adds one to every count, so that right code is watched.
SPOILERS = {
    ".py": "class Solution:\n    def minimumMoves(self, g):\n        a = Own().minimumMoves(g)\n        return a + (a > 0)",
    ".js": "function minimumMoves(g) { const a = own(g); return a + Number(a > 0) }",
    ".ts": "function minimumMoves(g: number[][]) { const a = own(g); return a + Number(a > 0) }",
    ".java": "class Solution { int minimumMoves(int[][] g) { int a = new Own().minimumMoves(g); return a + (a > 0 ? 1 : 0); } }",
    ".cpp": "struct Solution { int minimumMoves(vector<vector<int>> &g) { int a = Own().minimumMoves(g); return a + (a > 0); } };",
    ".c": "int minimumMoves(int **g, int n, int *sizes) { int a = own(g, n, sizes); return a + (a > 0); }",
}  # fmt: skip
STYLES = sorted((SOLUTIONS / "styles").iterdir())
QUICK_STYLES = ["bfs-parallel-arrays.c", "memo-turn-and-slide.js", "bfs-from-both-ends.py"]
# All others must be read as poses, or finding no fault in them would prove little.
UNREAD = """backwards_from_goal.py bellman-ford-until-stable.cpp bfs-from-both-ends.py bfs-packed-ints.cpp bitboard-frontiers.py
dict-table-push.py dijkstra-priority-queue.java from-the-goal.cpp linked-list-queue.c memo-from-the-goal.py ring-queue-of-structs.c
rolling-row.py sets-as-frontiers.py table-backwards-from-goal.js table-push-zero-unreachable.c table-steps-plus-one.ts""".split()


def names_of(verdict):
    return [finding["name"] for finding in verdict["findings"]]


@pytest.mark.parametrize(
    "path", [long_unless(path.name in QUICK_STYLES, path, name=path.name) for path in STYLES]
)
def test_right_code_has_no_fault_but_the_one_put_in(tmp_path, path):
    need_tools_for(path)
    is_function = path.suffix in (".js", ".ts", ".c")
    old, new = ("minimumMoves", "own") if is_function else ("Solution", "Own")
    code = f"{path.read_text().replace(old, new)}\n{SPOILERS[path.suffix]}\n"
    (tmp_path / path.name).write_text(code)
    verdict = json.loads(run("judge", "--json", tmp_path / path.name, status=1).stdout)
    assert names_of(verdict) == ["off-by-one"]
    assert verdict.get("search", {}).get("departure", "none") == "none"
    is_read = "search" in verdict or verdict["findings"][0]["basis"] == "seen"
    assert is_read or path.name in UNREAD


DRAFTS = [row.split("\t") for row in (SOLUTIONS / "drafts/expected.tsv").read_text().splitlines()]
QUICK_DRAFTS = ["packed-three-faults.c", "recursion-draft.py", "shallow-copy.py"]


@pytest.mark.parametrize(
    ("name", "expected"), [long_unless(row[0] in QUICK_DRAFTS, *row, name=row[0]) for row in DRAFTS]
)
def test_a_first_draft_gets_its_findings_and_their_lines(name, expected):
    need_tools_for(name)
    verdict = json.loads(run("judge", "--json", SOLUTIONS / "drafts" / name, status=1).stdout)
    wanted = [word.partition(":") for word in expected.split()]
    assert names_of(verdict) == [name for name, _, _ in wanted]
    for finding, (_, _, line) in zip(verdict["findings"], wanted):
        assert finding["basis"] == "seen" and (not line or int(line) in finding["lines"])


def cells(row, col, way):
    return (int(row), int(col)), (int(row) + (way == "vertical"), int(col) + (way == "horizontal"))


def step_in(finding):
    before, after = re.findall(r"\((\d), (\d)\) (\w+al)", finding["text"])
    return cells(*before), cells(*after)


def test_every_faulty_move_is_named_with_its_line_and_the_first_is_drawn(judge):
    mutant = Mutant(
        *(DIAGONAL + "clockwise", ":", ":  # sideways right", " and c < 0:"),
        *("return -1", "return 0", PUSH, PUSH + "; print('0\\x1f9\\x1e\\t')"),
    )
    verdict = judge(mutant)
    assert names_of(verdict) == ["diagonal-clockwise", "no-sideways", "no-route-zero"]
    assert [finding["lines"] for finding in verdict["findings"]] == [[30, 31], [19], [36]]
    assert (verdict["search"]["departure"], verdict["search"]["lines"]) == ("illegal", [31])
    illegal, missed, _ = verdict["findings"]
    before, after = step_in(illegal)
    assert after not in moves_from(illegal["maze"], before).values()
    before, after = step_in(missed)
    assert after == moves_from(missed["maze"], before)["right"]
    report = " ".join(judge(mutant, as_json=False).stdout.split())
    assert ":30: if free(r + 1, c): " in report and report.count("┌") == 1
    assert report.index("Line 31 rotates clockwise through a wall at (r+1, c+1).") < report.index(
        "█X█"
    )
    assert (
        "both slides head first, a horizontal snake's slide down, a counterclockwise rotation."
        in report
    )


def test_a_missed_move_is_drawn_where_the_snake_was(judge):
    mutant = Mutant(":  # sideways down", " and c != 1:")
    (finding,) = judge(mutant)["findings"]
    (tail, head), after = step_in(finding)
    assert tail[1] == 1 and after == moves_from(finding["maze"], (tail, head))["down"]
    report = judge(mutant, as_json=False).stdout
    assert re.search(rf"^{tail[0]} │... o. @", report, re.MULTILINE)
    assert "drawn before the move that is left out" in report


def test_a_table_has_its_first_wrong_entry_beside_the_true_one():
    report = run("judge", SOLUTIONS / "drafts/table-head-only.c", status=1).stdout
    words = (
        "line 28 gives (1, 1) horizontal the value 2, but the wall at (1, 1) makes it unreachable"
    )
    assert words in " ".join(report.split())
    assert "    0   1   .  |  0   1   .\n    .   2*  .  |  .   .*  .\n" in report


def case(mutant, names, words, is_quick=False):
    return long_unless(is_quick, mutant, names.split(), words, name=words[:30])


CELLS = "            options = [p for p in [(r + 1, c), (r, c + 1)] if free(*p)]\n"
CASES = [
    case(Mutant("popleft", "pop"), "stack", "5 moves, where 3 are enough"),
    case(Mutant("moves + 1", "moves + 2"), "miscounts", "goal in 1 move, but line 16 returns 2"),
    case(Mutant(GOAL, "(r, c) == (n, n)"), "wrong-goal", "The test on line 15 was never true", True),
    case(Mutant(GOAL, "r == n - 1 and n > 3 or " + GOAL), "wrong-goal", "line 16 returns 3 once it has reached (3, 0)"),
    case(Mutant("        return -1", "            return -1"), "early-return", "line 36 returns -1 after one pass, while 2 items still wait", True),
    case(Mutant("return -1", "pass"), "no-return", "it gives None"),
    case(Mutant(KEY, "return object()"), "endless-loop", "times, where once is enough"),
    case(Mutant(KEY, "return (r * c, r + c, vertical)"), "missing-move", "legal moves of several kinds"),
    case(Mutant(KEY, "return r * n + c"), "missing-move", "none of them gets into the queue as this one"),
    case(Mutant("return -1", "return 0", "n = len(grid)", "n = len(grid); came = [[0] * n for _ in grid]", PUSH, PUSH + "; came[r][c] = pose; came[-1][c] = 0"), "no-route-zero", "line 36 returns 0"),
    case(Mutant(":  # clockwise", " and c < 0:", "seen = {key(0, 0, 0)}", "seen = [[0] * n for _ in grid]", "key(*pose) not in seen", "not seen[pose[0]][pose[1]] >> pose[2] & 1", "seen.add(key(*pose))", "seen[pose[0]][pose[1]] |= 1 << pose[2]"), "missing-move", "The test on line 30 was never true"),
    case(Mutant("grid[r][c]", "grid[c][r]"), "transposed", "rows and columns swapped", True),
    case(Mutant("== 0", "!= '1'"), "no-walls", "Walls stop none"),
    case(Mutant("free(r, c + 2)", "free(r, c + 2) and c + 3 < n"), "extra-condition", "left out where (r, c+3) is outside the grid"),
    case(Mutant(DIAGONAL + "clockwise", " and free(r + 1, c + 2):"), "wrong-cell", "left out where (r+1, c+2) is not free"),
    case(Mutant("append((r, c, 1))", "append((r, c + 1, 1))"), "wrong-landing", "Line 31 takes the snake from (r, c) horizontal to (r, c+1) vertical"),
    case(Mutant(*add_options("[(r - 1, c, 0)] * (not vertical and free(r - 1, c) and free(r - 1, c + 1))"), "options +=", "options = options +"), "up-or-left", "slides the snake up"),
    case(Mutant("(0, 0, 0, 0)", "(0, 0, 0)", "c, vertical, moves =", "c, moves =", "n = len(grid)", "n, vertical = len(grid), 0", "key(*pose)", "pose", LOOP, CELLS + LOOP), "not-poses", "its first step is to (1, 0, 1)", True),
    case(Mutant("0 <= c < n", "0 <= c <= n"), "crash", "In grid[r][c] on line 6, the index c is 2, and the size is 2."),
    case(Mutant("0 <= r < n", "0 <= r <= n"), "crash", "It had just taken (2, 0, 0, 2), which line 29 queued.", True),
    case(in_c("nc + !nv >= n", "nc + !nv > n"), "crash", "is 2, which is outside that memory", True),
    case(Mutant(PUSH, "queue.append((*pose, moves + 1)); queue.clear()", "return -1", "return -1 - n"), "early-return no-route-answer", "line 36 returns -3 after one pass"),
    case(Mutant("for pose in options", "for pose in [(r + 2, c, 7)] * (r == 0)"), "one-answer", "- Line 14 takes (0, 0, 0, 0).\n- Line 35 queues (2, 0, 7, 1).", True),
]  # fmt: skip


@pytest.mark.parametrize(("mutant", "names", "words"), CASES)
def test_what_was_seen_is_said(judge, mutant, names, words):
    verdict = judge(mutant, "--time-limit=0.3")
    assert names_of(verdict) == names and words in verdict["findings"][0]["text"]
    assert all(finding["basis"] == "seen" for finding in verdict["findings"])


@pytest.mark.long
@pytest.mark.parametrize("mutant", [each.values[0] for each in CASES])
def test_it_is_said_in_chinese_too(judge, mutant):
    done = judge(mutant, "--time-limit=0.3", as_json=False, env={"LC_ALL": "zh_CN.UTF-8"})
    words = "".join(re.findall(r"^(?!.*(?:'file'|Error|overflow)).*$", done.stdout, re.MULTILINE))
    assert "迷宫" in words and not re.findall("[a-z]{3,} [a-z]{2,}", words)


def test_the_watched_copy_takes_the_same_branches_of_the_preprocessor(judge):
    test = "if (k == 2 && grid[r + 1][c + 1]) continue;"
    (finding,) = judge(in_c(test, f"\n#ifndef ONLINE_JUDGE\n{test}\n#endif"))["findings"]
    assert (finding["name"], finding["basis"]) == ("diagonal", "seen")


def test_a_move_whose_test_crashes_is_not_among_the_right_ones():
    done = run("judge", "--json", "--repair=off", SOLUTIONS / "drafts/bound-wall-and-none.py", status=1)  # fmt: skip
    assert json.loads(done.stdout)["search"]["text"].endswith("moves: both sideways slides, both rotations.")  # fmt: skip


def test_a_rotation_that_is_undone_is_blamed_and_not_the_memo():
    path = SOLUTIONS / "drafts/memo-rotates-back.js"
    finding = json.loads(run("judge", "--json", "--repair=off", path, status=1).stdout)["findings"][
        0
    ]
    assert finding["lines"] == [15] and "rotates it straight back" in finding["text"]


def test_no_move_is_called_right_where_any_may_be_miscounted(tmp_path):
    code = (SOLUTIONS / "drafts/clockwise-diagonal.py").read_text()
    code = code.replace(
        "r1 == r2 and r1 + 1 < n", "r1 == r2 and r1 + 1 < n and not grid[r1 + 1][c2]"
    )
    (tmp_path / "a.py").write_text(code.replace("moves + 1", "moves + 1 + (p[0][0] > r1)"))
    verdict = json.loads(run("judge", "--json", "--repair=off", tmp_path / "a.py", status=1).stdout)
    assert names_of(verdict) == ["miscounts"]
    assert "no fault was seen" not in verdict["search"]["text"]


def test_moves_that_were_seen_to_be_right_are_not_inferred_to_be_wrong(judge):
    """It rotates rightly, but gives the answers of a search that never does."""
    verdict = judge(Mutant("return moves", "return moves if moves == 2 * n - 3 else -1"))
    assert "both rotations" in verdict["search"]["text"] and verdict["findings"]
    assert not any(finding["name"] == "missing-move" for finding in verdict["findings"])


@pytest.mark.parametrize(
    "mutant",
    [
        Mutant("return moves", "return moves + 1 + ('snakemaze.see' in open('solution.py').read().replace(\"'snakemaze.see\", ''))"),
        in_sweep("] + 1);", "]);"),
    ],
    ids=["it acts differently when watched", "a table of one row"],
)  # fmt: skip
def test_in_doubt_it_only_infers(judge, mutant):
    verdict = judge(mutant)
    assert "search" not in verdict
    assert [(each["basis"], each["lines"]) for each in verdict["findings"]] == [("inferred", [])]


def test_a_table_of_one_row_is_watched_for_what_needs_no_poses(judge):
    (finding,) = judge(in_sweep(": -1;", ": 0;"), "--repair=off")["findings"]
    assert (finding["name"], finding["basis"], finding["lines"]) == ("no-route-zero", "seen", [30])


@on_linux
def test_a_watch_that_fails_leaves_a_folders_json_whole(tmp_path):
    """The watched copy kills its keeper."""
    is_watched = "'snakemaze.' + 'see' in open('solution.py').read()"
    kill = f"({is_watched}) and __import__('os').kill(__import__('os').getppid(), 9)"
    mutant = Mutant("return -1", "return 0", "n = len(grid)", f"n = len(grid); {kill}")
    (tmp_path / "a.py").write_text(mutant.source)
    done = run("judge", "--json", "--no-sandbox", tmp_path, status=1)
    assert json.loads(done.stdout)["verdict"] == "wrong_answer" and "was killed" in done.stderr


def test_the_verdict_and_the_maze_do_not_wait_for_the_watch(tmp_path):
    """The watched copy saves what the judge has printed so far."""
    is_watched = "'snakemaze.' + 'see' in open('solution.py').read()"
    save = f"({is_watched}) and open({str(tmp_path / 'watched')!r}, 'w').write(open({str(tmp_path / 'out')!r}).read())"
    (tmp_path / "a.py").write_text(
        Mutant("return -1", "return 0", "n = len(grid)", f"n = len(grid); {save}").source
    )
    with open(tmp_path / "out", "w") as out:
        subprocess.run(
            [COMMAND, "judge", "--no-sandbox", "--repair=off", "a.py"],
            stdout=out,
            cwd=tmp_path,
            env=environment({}),
            timeout=100,
        )
    early = (tmp_path / "watched").read_text()
    assert early.startswith("Wrong answer") and early.endswith("]]\n")
    assert (tmp_path / "out").read_text().startswith(early + "\nWhere there is no route")
