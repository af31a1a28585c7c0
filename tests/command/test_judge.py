import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from mutations import KNOWN_MISTAKES, STRANGERS, Mutant
from support import COMMAND, ROOT, answer, need, run

# A c++ without g++ is the clang of `make web`, which lacks its sanitizers.
# For each language: its tools, and a line of its solution with a way to spoil it and to crash it.
LANGUAGES = {
    "solution.c": (["cc"], "head++;", "head++ oops;", "head++; grid[n][0] = 1;"),
    "solution.cpp": (["g++"], "todo.emplace(0, 0, 0);", "oops;", "return grid[0][n];"),
    "solution.py": (["python3"], "n = len(grid)", "n = = 1", "n = grid[9][9]"),
    "Solution.java": (["javac", "java"], "int n = grid.length;", "oops;", "int n = grid[9][9];"),
    "solution.js": (["node"], "const n = grid.length;", "const = 1;", "const n = grid[9][9];"),
    "solution.ts": (
        ["tsc", "node"],
        "const n = grid.length;",
        "const n = oops;",
        "const n = grid[9][9];",
    ),
    "solution.go": (["go"], "n := len(grid)", "n := oops", "n := grid[9][9]"),
    "solution.rs": (["rustc"], "let n = grid.len();", "let n = oops;", "let n = grid[9].len();"),
}


@pytest.fixture
def scratch(tmp_path):
    """A TMPDIR for the judge, which must be empty again afterwards."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    yield folder
    assert not list(folder.iterdir())


@pytest.fixture
def judge(tmp_path, scratch):
    def judge(mutant, status=1, flags=("--json",), env=None):
        name = "my $(touch hacked) 'file'" + os.path.splitext(mutant.file)[1]
        (tmp_path / name).write_text(mutant.source)
        env = {"TMPDIR": str(scratch), **(env or {})}
        done = run("judge", *flags, name, status=status, env=env, cwd=tmp_path)
        assert not (tmp_path / "hacked").exists()
        return json.loads(done.stdout) if flags and status < 2 else done

    return judge


def check_failure(verdict, mutant):
    assert verdict["verdict"] == mutant.verdict
    maze = verdict["maze"]
    assert verdict["expected"] == answer(maze) != verdict.get("got")
    assert 2 <= len(maze) == len(maze[0]) <= (mutant.side or 100) and maze[0][:2] == [0, 0]
    if mutant.file.endswith(".py") and "got" in verdict and not verdict["passes_alone"]:
        assert mutant.load()().minimumMoves(maze) == verdict["got"]


@pytest.mark.parametrize("file", LANGUAGES)
def test_a_right_solution_is_accepted(judge, file):
    need(*LANGUAGES[file][0])
    assert judge(Mutant(file=file), status=0)["verdict"] == "accepted"


@pytest.mark.parametrize("file", LANGUAGES)
def test_errors_point_at_the_users_own_line(judge, file):
    tools, line, spoiled, crashing = LANGUAGES[file]
    need(*tools)
    number = Mutant(file=file).source.split(line)[0].count("\n") + 1
    for change, expected in [(spoiled, "compile_error"), (crashing, "runtime_error")]:
        verdict = judge(Mutant(line, change, file=file))
        assert verdict["verdict"] == expected
        place = "'file'" + os.path.splitext(file)[1]
        forms = [f"{place}:{number}", f'{place}", line {number}', f"{place}({number},"]
        assert any(form in verdict["output"] for form in forms), verdict["output"]


@pytest.mark.parametrize("name", KNOWN_MISTAKES)
def test_a_known_mistake_is_shrunk_and_named(judge, name):
    verdict = judge(KNOWN_MISTAKES[name])
    check_failure(verdict, KNOWN_MISTAKES[name])
    assert verdict.get("mistake") == name
    assert verdict["passes_alone"] == (name == "leftover-state")


@pytest.mark.parametrize("name", STRANGERS)
def test_any_other_mistake_is_caught_and_not_misnamed(judge, name):
    verdict = judge(STRANGERS[name])
    check_failure(verdict, STRANGERS[name])
    assert "mistake" not in verdict


@pytest.mark.parametrize(
    ("fault", "mistake", "has_pair"),
    [
        ("max(SIZES, default=n) > n", "leftover-state", True),
        ("len(SIZES) == 30", "leftover-state", False),
        ("len(SIZES) == 30 and not os.path.exists('mark') and open('mark', 'w')", None, False),
    ],
)
def test_state_is_blamed_only_where_the_failure_repeats(judge, fault, mistake, has_pair):
    check = f"n = len(grid)\n        if {fault}: return 0\n        SIZES.append(n)"
    verdict = judge(Mutant("class", "import os\nSIZES = []\nclass", "n = len(grid)", check))
    assert verdict["passes_alone"] and verdict.get("mistake") == mistake
    assert ("earlier_maze" in verdict) == has_pair


def test_a_process_of_the_users_shell_is_left_alone():
    script = 'exec "$0" judge --command "echo 0" > >(cat)'
    done = subprocess.run(["bash", "-c", script, COMMAND], capture_output=True)
    assert done.stdout.startswith(b"Wrong answer")


def test_the_report_has_all_that_a_learner_needs(judge):
    mutant = Mutant("return -1", 'print("lost\\033[2J", n); return 0')
    report = judge(mutant, flags=()).stdout
    for part in ["the answer is -1, and the solution gave 0", "│", "[[0,0],[1,0]]", "lost?[2J 2"]:
        assert part in report
    assert "Likely cause: a maze with no route gives 0." in report


def test_json_keys_are_pinned(judge):
    common = ["verdict", "passed", "skipped", "maze", "expected", "got", "passes_alone"]
    keys = [*common, "earlier_maze", "mistake", "cause", "detail", "output"]
    assert list(judge(KNOWN_MISTAKES["leftover-state"])) == keys


def test_an_unguarded_main_and_a_foreign_comment_do_no_harm(tmp_path):
    source = Mutant().source.encode() + b"# \xb2\xe2\xca\xd4\nprint(input())\n"
    (tmp_path / "s.py").write_bytes(source)
    assert run("judge", tmp_path / "s.py").stdout.startswith("Accepted")


def test_prints_and_writes_to_the_grid_change_nothing(judge):
    noise = "print(5); print(7, file=sys.stderr); grid[0][0] = 1; grid.clear(); return moves"
    assert judge(Mutant("return moves", noise), status=0)["verdict"] == "accepted"


@pytest.mark.parametrize(
    ("runaway", "expected", "detail"),
    [
        ("while True: print('x' * 999)", "time_limit", "still running"),
        ("return self.minimumMoves(grid)", "runtime_error", "exit status"),
        ("sys.exit(0)", "runtime_error", "exit status"),
        ("x = [b'x' * 10**7 + bytes(i) for i in range(300)]", "runtime_error", "memory"),
    ],
)
def test_runaways_get_a_verdict(judge, runaway, expected, detail):
    if detail == "memory" and sys.platform != "linux":
        pytest.skip("memory is watched only on Linux")
    verdict = judge(Mutant("n = len(grid)", f"n = len(grid)\n        {runaway}"))
    assert verdict["verdict"] == expected and detail in verdict["detail"]
    assert len(verdict["output"]) < 20_000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets the judge adopt orphans")
def test_ctrl_c_leaves_nothing_running(tmp_path, scratch):
    pids = tmp_path / "pids"
    stray = "import os, subprocess; p = subprocess.Popen(['sleep', '99'], start_new_session=True)"
    note = f"print(os.getpid(), p.pid, file=open({str(pids)!r}, 'w'), flush=True); p.wait()"
    (tmp_path / "s.py").write_text(Mutant("n = len(grid)", f"{stray}; {note}").source)
    process = subprocess.Popen(
        [COMMAND, "judge", tmp_path / "s.py"], env={**os.environ, "TMPDIR": str(scratch)}
    )
    while process.poll() is None and not (pids.exists() and pids.read_text().endswith("\n")):
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT
    assert [os.path.exists(f"/proc/{pid}") for pid in pids.read_text().split()] == [False, False]


def test_what_is_missing_is_named(judge, tmp_path):
    done = judge(Mutant(file="solution.go"), status=2, env={"PATH": str(tmp_path)})
    assert "'go'" in done.stderr and "golang" in done.stderr
    done = judge(Mutant("class Solution", "import no_such_module\nclass Solution"), status=2)
    assert "no_such_module" in done.stderr and "pip install" in done.stderr
    assert "extension" in run("judge", "solution.rb", status=2).stderr
    assert "No such file" in run("judge", "missing.py", status=2).stderr
    assert "cannot be run" in run("judge", "--command", "no-such-program", status=2).stderr
    assert "minimumMoves" in judge(Mutant("minimumMoves", "other"))["output"]


def test_supplies_uthash_and_lodash(judge):
    need("node")
    if not (os.path.exists("/usr/include/uthash.h") and os.path.exists("/usr/share/nodejs/lodash")):
        need("Debian's uthash-dev or node-lodash")
    hashed = Mutant(
        "int minimumMoves",
        "struct s { UT_hash_handle hh; };\nint minimumMoves",
        "return -1",
        "return -2",
        file="solution.c",
    )
    assert judge(hashed)["got"] == -2
    assert judge(Mutant("return -1", "return _.sum([-1, -1])", file="solution.js"))["got"] == -2


def test_any_command_can_be_judged(tmp_path):
    shutil.copy(COMMAND, tmp_path / "mine")
    run("judge", "--command", "echo thinking; ./mine solve --strict", cwd=tmp_path)
    done = run("judge", "--json", "--command", "./mine solve | tr -d -", cwd=tmp_path, status=1)
    verdict = json.loads(done.stdout)
    assert (len(verdict["maze"]), verdict["expected"], verdict["got"]) == (2, -1, 1)


@pytest.mark.parametrize("name", ["bfs.c", "sweep.c"])
def test_the_examples_for_leetcode_are_accepted(name):
    assert run("judge", ROOT / "examples/leetcode" / name).stdout.startswith("Accepted")
