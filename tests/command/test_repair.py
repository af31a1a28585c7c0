"""A repair is at the fault, applies to the user's own file, and is right."""

import difflib
import json
import random
import re
import signal
import subprocess
import sys

import pytest
from mutations import DIAGONAL, KEY, Mutant, in_c
from support import COMMAND, SOLUTIONS, Terminal, answer, long_unless, need, need_tools_for, run

SLIPS = [row.split("\t")[:2] for row in (SOLUTIONS / "slips/expected.tsv").read_text().splitlines()]
QUICK_SLIPS = ["queue-too-small.c", "reads-other-table.js"]
UNSEEN = SOLUTIONS / "unseen"
LOOP_OVER_MOVES = """class Solution:
    def minimumMoves(self, grid):
        n = len(grid)
        free = lambda r, c: not grid[r][c]
        queue, seen = deque([(0, 0, 0, 0)]), set()
        while queue:
            r, c, up, moves = queue.popleft()
            if (r, c, up) == (n - 1, n - 2, 0):
                return moves
            for y, x, u in (r, c + 1, up), (r + 1, c, up), (r, c, 1 - up):
                if y + u < n and x + 1 - u < n and {} and {}:
                    if (y, x, u) not in seen:
                        seen.add((y, x, u))
                        queue.append((y, x, u, moves + 1))
        return -1
"""
NO_DIAGONAL = in_c("k == 2 && grid[r + 1][c + 1]", "k == 2 && grid[r + 1][c]")


def repair_of(path, *flags):
    return json.loads(run("judge", "--json", "--repair=fix", *flags, path, status=1).stdout).get(
        "repair"
    )


def apply(path, repair):
    need("patch")
    repaired = path.with_name(f"repaired-{path.name}")
    diff = repair["diff"].encode(errors="surrogateescape")
    subprocess.run(["patch", "-s", "-o", repaired, path], input=diff, check=True)
    return repaired


def check_against_oracle(path):
    dice = random.Random(27)
    mazes = [
        [[int(r + c > 1 and dice.random() < 0.13) for c in range(n)] for r in range(n)]
        for n in [5, 6, 8, 11] * 25
    ]
    text = run("judge", "--maze", "-", path, stdin="\n".join(map(json.dumps, mazes))).stdout
    given = re.findall(r"solution\s+gave\s+(-?\d+)", text)
    assert list(map(int, given)) == list(map(answer, mazes))


def changed_lines(diff, sign):
    return [line for line in diff.splitlines()[2:] if line.startswith(sign)]


@pytest.mark.parametrize(
    ("name", "fix"), [long_unless(row[0] in QUICK_SLIPS, *row, name=row[0]) for row in SLIPS]
)
def test_a_learners_slip_gets_its_real_fix_or_none(tmp_path, name, fix):
    need_tools_for(name)
    path = tmp_path / name
    path.write_bytes(original := (SOLUTIONS / "slips" / name).read_bytes())
    repair = repair_of(path, "--time-limit=1")
    assert path.read_bytes() == original
    if fix == "-":
        assert repair is None
        return
    assert any(fix[2:] in line for line in changed_lines(repair["diff"], fix[0]))
    assert repair["changes"] == 1
    check_against_oracle(apply(path, repair))


def lines_corrected_by_author(path):
    wrong, right = (each.read_text().splitlines() for each in (path, UNSEEN / "right" / path.name))
    steps = difflib.SequenceMatcher(None, wrong, right, autojunk=False).get_opcodes()
    return {n for step, start, end, _, _ in steps if step != "equal" for n in range(start, end + 2)}


@pytest.mark.long
def test_slips_that_no_rule_was_written_for(capsys):
    paths = sorted(UNSEEN.glob("*.*"))
    for path in paths:
        need_tools_for(path.name)
    repairs = {path: repair_of(path, "--time-limit=1") for path in paths}
    found = [path for path in paths if repairs[path]]
    astray = [
        path.name
        for path in found
        if not set(repairs[path]["lines"]) & lines_corrected_by_author(path)
    ]
    with capsys.disabled():
        print(f"\nOf {len(paths)} unseen slips, {len(found)} get a repair.", file=sys.stderr)
    # Its author put the rotation under the slide's test. The repair gives it that test's last cell.
    assert set(astray) <= {"rotation-skips-diagonal.py"}
    assert 3 * len(found) >= 2 * len(paths)


@pytest.mark.long
@pytest.mark.parametrize("cell", ["grid[{}][{}] == 0", "free({}, {})"])
def test_the_diagonal_is_tested_within_a_loop_over_the_moves(tmp_path, cell):
    path = tmp_path / "a.py"
    path.write_text(
        LOOP_OVER_MOVES.format(cell.format("y", "x"), cell.format("y + u", "x + 1 - u"))
    )
    added = changed_lines(repair_of(path)["diff"], "+")
    assert len(added) == 1 and f"(u == up or {cell.format('y + 1', 'x + 1')})" in added[0]


@pytest.mark.long
@pytest.mark.parametrize("file", ["solution.cs", "solution.kt"])
def test_the_other_languages_are_repaired_too(judge, file):
    need_tools_for(file)
    mutant = Mutant("n - 2", "n - 1", file=file)
    assert "n - 2" in judge(mutant, "--repair=fix")["repair"]["diff"].split("\n+")[2]


@pytest.mark.long
def test_the_diff_applies_through_fences_marks_and_crlf(tmp_path):
    code = in_c("head++;\n", "head++;\n        if (v) continue;\n").source
    text = f"1. Mine:\n   ```c\n// @lc code=start\n{code}// @lc code=end\n   ```"
    path = tmp_path / "notes.md"
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    repair = repair_of(path)
    assert (repair["lines"], repair["changes"]) == ([12], 1)
    repaired = apply(path, repair)
    assert repaired.read_bytes().count(b"\n") == repaired.read_bytes().count(b"\r\n")
    check_against_oracle(repaired)


@pytest.mark.long
def test_a_new_line_keeps_the_fences_indentation(tmp_path):
    right = (
        "- Mine:\n  ```py\n"
        + "".join(f"  {line}\n" for line in Mutant().source.splitlines())
        + "  ```\n"
    )
    path = tmp_path / "notes.md"
    path.write_text(right.replace("                      seen.add(key(*pose))\n", ""))
    assert apply(path, repair_of(path, "--time-limit=0.5")).read_text() == right


@pytest.mark.long
@pytest.mark.parametrize("commented", ["if (seen[nr]", "if (k == 2"])
def test_the_diff_applies_to_a_file_that_is_not_utf_8(tmp_path, commented):
    def saved(source):
        return re.sub(f"({re.escape(commented)}.*)", r"\1 // 旋转", source).encode("gbk")

    path = tmp_path / "a.c"
    path.write_bytes(saved(NO_DIAGONAL.source))
    assert not path.read_bytes().isascii()
    assert apply(path, repair_of(path)).read_bytes() == saved(in_c().source)


@pytest.mark.long
def test_a_new_line_is_given_its_own_place_and_a_moved_block_its_comment():
    need_tools_for("a.cpp")
    assert repair_of(SOLUTIONS / "slips/global-not-reset.cpp")["lines"] == [6]
    report = run("judge", "--repair=fix", SOLUTIONS / "slips/table-order.cpp", status=1).stdout
    assert re.search(r"\n  13 \|.*\n\+    \| +// 平移\n", report)
    assert re.search(r"\n  18 \|.*\n- 19 \| +// 平移\n", report)


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("joined-key.js", "With no separator, two poses can have the same key."),
        ("carried-flag.py", ""),
    ],
)
def test_a_reason_is_given_only_by_a_rule_that_knows_it(name, reason):
    report = run("judge", "--repair=fix", SOLUTIONS / "slips" / name, status=1).stdout
    assert re.split(r"\n  \d+ \|.*", report)[-1].strip() == reason


@pytest.mark.long
def test_two_faults_get_no_repair_until_one_is_left(judge):
    slips = ("return moves", "return moves + 1", DIAGONAL + "clockwise", ":")
    assert "repair" not in judge(Mutant(*slips), "--repair=line")
    assert "repair" in judge(Mutant(*slips[:2]), "--repair=line")
    assert "repair" in judge(Mutant(*slips[2:]), "--repair=line")


@pytest.mark.long
@pytest.mark.parametrize("item", ["0", "'a{}'"])
def test_a_long_list_does_not_hold_up_the_search(judge, item):
    items = ", ".join(item.format(i) for i in range(1200))
    mutant = Mutant("return -1", "return 0", "class Solution:", f"X = [{items}]\nclass Solution:")
    assert "+        return -1" in judge(mutant, "--repair=fix")["repair"]["diff"]


@pytest.mark.long
def test_the_report_shows_the_change_or_only_its_line(judge):
    report = judge(NO_DIAGONAL, "--repair=fix", as_json=False).stdout
    assert report.endswith(
        "\nLine 14: with this change it is right on every maze that was tried.\n"
        "  12 | if (nr + nv >= n || nc + !nv >= n) continue;\n"
        "  13 | if (grid[nr][nc] || grid[nr + nv][nc + !nv]) continue;\n"
        "- 14 | if (k == 2 && grid[r + 1][c]) continue;\n"
        "+    | if (k == 2 && grid[r + 1][c + 1]) continue;\n"
        "                                  ^^^^\n"
        "  15 | if (seen[nr][nc][nv]) continue;\n"
        "  16 | seen[nr][nc][nv] = true;\n"
    )
    assert judge(NO_DIAGONAL, "--repair=line")["repair"] == {"lines": [14], "changes": 1}
    assert "c + 1]) continue" not in judge(NO_DIAGONAL, "--repair=line", as_json=False).stdout
    assert "repair" not in judge(NO_DIAGONAL, "--repair=off")


def test_the_carets_allow_for_wide_characters(judge):
    mutant = in_c("if (k == 2 && grid[r + 1][c + 1]", "if (k == 2 /* 旋转 */ && grid[r + 1][c]")
    assert (
        "+    | if (k == 2 /* 旋转 */ && grid[r + 1][c + 1]) continue;\n"
        "                                             ^^^^\n"
    ) in judge(mutant, "--repair=fix", as_json=False).stdout


@pytest.mark.long
@pytest.mark.parametrize("slip", ["grid[nr + !nv][nc + nv]", "grid[nr][nc + !nv]"])
def test_an_offset_that_is_no_number_is_repaired(tmp_path, slip):
    path = tmp_path / "a.c"
    path.write_text(in_c("grid[nr + nv][nc + !nv]", slip).source)
    repair = repair_of(path)
    assert (repair["lines"], repair["changes"]) == ([13], 1)
    check_against_oracle(apply(path, repair))


@pytest.mark.long
def test_a_repair_takes_back_no_finding(judge):
    mutant = in_c(
        *("tail = 0;", "tail = 0, extra = 1;"),
        *("return moves", "return moves + extra"),
        *("k == 2 && grid", "k == 2 && !extra && grid"),
    )
    findings = judge(mutant)["findings"]
    assert [finding["name"] for finding in findings] == ["diagonal", "off-by-one"]
    verdict = judge(mutant, "--repair=line")
    assert verdict["findings"] == findings and verdict["repair"]["lines"] == [2]


@pytest.mark.long
def test_a_near_miss_is_never_shown(judge):
    """One change repairs all but a size that only the whole list has. No small one repairs that."""
    mutant = in_c("grid[r + 1][c + 1]", "grid[r + 1][c]", "return moves", "return abs(moves * (n * n * n % 9973 - 64 * 64 * 64 % 9973) / (n * n * n % 9973 - 64 * 64 * 64 % 9973 ?: 7))")  # fmt: skip # noqa: E501
    report = judge(mutant, "--repair=fix", as_json=False).stdout
    assert report.endswith("\nNo small change was found that makes it right.\n")


@pytest.mark.long
@pytest.mark.parametrize(
    "mutant",
    [
        Mutant(KEY, 'return f"{r}{c}{vertical}"'),
        Mutant(KEY, "return (r, c)"),
        Mutant("popleft", "pop"),
        Mutant(DIAGONAL + "clockwise", ":"),
    ],
)
def test_in_the_sandbox_too(judge, mutant):
    assert judge(mutant, "--repair=line", "--sandbox")["repair"]["changes"] == 1


@pytest.mark.long
def test_one_file_is_repaired_by_default_and_a_class_is_not(tmp_path):
    (tmp_path / "a.c").write_text(NO_DIAGONAL.source)
    for path, is_repaired in (tmp_path / "a.c", True), (tmp_path, False):
        done = subprocess.run([COMMAND, "judge", "--json", path], capture_output=True)
        assert ("repair" in json.loads(done.stdout)) == is_repaired


@pytest.mark.long
def test_ctrl_c_ends_the_search_after_the_report(tmp_path, scratch):
    slow = 'time.sleep(0.1 * (getattr(globals().get("snakemaze"), "variant", 0) > 0))'
    mutant = Mutant(
        *("return moves", "return hash((moves, n)) % 7"),
        *("n = len(grid)", f"import time; {slow}; n = len(grid)"),
    )
    (tmp_path / "a.py").write_text(mutant.source)
    terminal = Terminal("judge", tmp_path / "a.py", env={"TMPDIR": str(scratch)})
    assert "Wrong answer" in terminal.read_until("trying small changes")
    terminal.process.send_signal(signal.SIGINT)
    assert "No small change" not in terminal.read_until()
    assert terminal.process.returncode == -signal.SIGINT
