"""The judge's processes, limits and options."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from mutations import Mutant
from support import (
    COMMAND,
    IS_SANITIZED,
    ONE_MAZE,
    ROOT,
    SOLUTIONS,
    long_unless,
    need_tools_for,
    on_linux,
    run,
)


def wait_for_line(path, process):
    while process.poll() is None and not (path.exists() and path.read_text().endswith("\n")):
        time.sleep(0.01)
    return path.read_text()


def test_a_process_of_the_users_shell_is_left_alone():
    script = 'exec "$0" judge --command "echo 0" > >(cat)'
    done = subprocess.run(["bash", "-c", script, COMMAND], capture_output=True)
    assert done.stdout.startswith(b"Wrong answer")


def test_closed_streams_do_no_harm():
    script = 'exec "$0" judge "$1" <&- 2>&-'
    done = subprocess.run(
        ["sh", "-c", script, COMMAND, SOLUTIONS / "solution.c"], stdout=subprocess.PIPE
    )
    assert done.stdout.startswith(b"Accepted")


def test_time_asleep_is_not_cpu_time(judge):
    judge(
        Mutant("n = len(grid)", "n = len(grid); __import__('time').sleep(0.6)"),
        *ONE_MAZE,
        "--time-limit=0.3",
        status=0,
    )


def test_time_suspended_does_not_count(tmp_path):
    """The solution waits for a file that appears only after the judge was stopped for too long."""
    pid, go = tmp_path / "pid", tmp_path / "go"
    wait = (
        f"import os, time; print(os.getpid(), file=open({str(pid)!r}, 'w'), flush=True)\n"
        f"        while not os.path.exists({str(go)!r}): time.sleep(0.01)\n        n = len(grid)"
    )
    (tmp_path / "s.py").write_text(Mutant("n = len(grid)", wait).source)
    flags = "--no-sandbox", "--time-limit=0.5", *ONE_MAZE
    process = subprocess.Popen([COMMAND, "judge", *flags, tmp_path / "s.py"])
    wait_for_line(pid, process)
    process.send_signal(signal.SIGSTOP)
    time.sleep(3)
    process.send_signal(signal.SIGCONT)
    time.sleep(0.1)
    go.touch()
    assert process.wait() == 0


def test_an_unguarded_main_and_a_foreign_comment_do_no_harm(tmp_path):
    source = Mutant().source.encode() + b"# \xb2\xe2\xca\xd4\nprint(input())\n"
    (tmp_path / "s.py").write_bytes(source)
    assert run("judge", *ONE_MAZE, tmp_path / "s.py").stdout.startswith("Accepted")


def test_prints_and_writes_to_the_grid_change_nothing(judge):
    noise = "print(5); print(7, file=sys.stderr); grid[0][0] = 1; grid.clear(); return moves"
    assert (
        judge(Mutant("return moves", noise), "--maze", "[[0,0],[0,0]]" * 2, status=0)["verdict"]
        == "accepted"
    )


@pytest.mark.parametrize(
    ("runaway", "expected", "detail"),
    [
        ("while True: print('x' * 999)", "time_limit", "still running"),
        ("__import__('time').sleep(99)", "time_limit", "asleep"),
        ("return self.minimumMoves(grid)", "runtime_error", "exit status"),
        ("sys.exit(0)", "runtime_error", "exit status"),
        ("x = [b'x' * 10**7 + bytes(i) for i in range(300)]", "runtime_error", "memory"),
    ],
)
def test_runaways_get_a_verdict(judge, runaway, expected, detail):
    if detail == "memory" and sys.platform != "linux":
        pytest.skip("memory is watched only on Linux")
    limit = ["--time-limit=0.2"] if expected == "time_limit" else ["--time-limit=30"]
    verdict = judge(Mutant("n = len(grid)", f"n = len(grid)\n        {runaway}"), *limit)
    assert verdict["verdict"] == expected and detail in verdict["detail"]
    assert len(verdict["output"]) < 20_000


@pytest.mark.long
def test_any_command_can_be_judged(tmp_path):
    shutil.copy(COMMAND, tmp_path / "mine")
    run("judge", "--command", "echo thinking; ./mine solve --strict", cwd=tmp_path)
    done = run("judge", "--json", "--command", "./mine solve | tr -d -", cwd=tmp_path, status=1)
    verdict = json.loads(done.stdout)
    assert (len(verdict["maze"]), verdict["expected"], verdict["got"]) == (3, -1, 1)
    contest = "read n; echo $n rows >&2; { echo $n; cat; } | ./mine solve"
    assert (
        "a line with n"
        in run("judge", "--format=contest", "--command", contest, cwd=tmp_path).stdout
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "give solution files"),
        ("a.py --command x", "give solution files"),
        ("a.py --lang ruby", "--lang must be c, cpp"),
        ("a.py --time-limit 0", "--time-limit must"),
        ("a.py --time-limit nan", "--time-limit must"),
        ("a.py --format contest", "goes with --command"),
        ("a.py b.py --maze x", "one solution at a time"),
        ("a.py --csv --json", "not both"),
        ("a.py --sandbox --no-sandbox", "not both"),
        ("- --maze -", "cannot both"),
        ("--command x --maze [[0,0,0],[0,0,0]]", "only squares"),
    ],
)
def test_refusals(words, cause):
    assert cause in run("judge", *words.split(), status=2).stderr


@pytest.mark.parametrize("name", [long_unless(False, "bfs.c"), "sweep.c"])
def test_the_examples_for_leetcode_are_accepted(name):
    assert run("judge", ROOT / "examples/leetcode" / name).stdout.startswith("Accepted")


@on_linux
@pytest.mark.parametrize("prefix", ["timeout 20", "setsid -w"])
def test_time_counts_in_every_process(prefix):
    burn = "import time\nwhile time.process_time() < 1: pass\nprint(1)"
    words = "judge", "--json", *ONE_MAZE, "--command", f"{prefix} {sys.executable} -c '{burn}'"
    verdict = json.loads(run(*words, "--time-limit=0.3", status=1).stdout)
    assert verdict["verdict"] == "time_limit" and "asleep" not in verdict["detail"]


@on_linux
@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]])
@pytest.mark.parametrize(("count", "status"), [(20, 0), (300, 1)])
def test_processes_are_capped(judge, flags, count, status):
    code = f"""int fork(void), usleep(unsigned); void _exit(int);
        for (int i = 0; i < {count}; i++) if (!fork()) usleep(20000000), _exit(0);
        usleep(500000); while (head"""
    verdict = judge(
        Mutant("while (head", code, file="solution.c"), *ONE_MAZE, *flags, status=status
    )
    assert ("128 processes" in verdict.get("detail", "")) == bool(status)


def test_the_cpu_limit_is_hard(judge):
    code = "n = len(grid); import resource; print(*resource.getrlimit(resource.RLIMIT_CPU))"
    assert judge(Mutant("n = len(grid)", code), *ONE_MAZE, status=0)["output"] == "3600 3600\n"


@on_linux
def test_one_core_gets_one_worker(tmp_path):
    log = tmp_path / "log"
    note = f"open({str(log)!r}, 'a').write"
    (tmp_path / "class").mkdir()
    for name in "a.py", "b.py":
        (tmp_path / "class" / name).write_text(
            f"import os, time\n{note}('('); time.sleep(0.3); {note}(')'); os._exit(1)\n"
            "def minimumMoves(grid): pass"
        )
    core = min(os.sched_getaffinity(0))
    words = [COMMAND, "judge", "--no-sandbox", tmp_path / "class"]
    subprocess.run(words, preexec_fn=lambda: os.sched_setaffinity(0, {core}))
    assert log.read_text().startswith("()()") and "((" not in log.read_text()


@pytest.mark.parametrize(
    ("name", "source", "env"),
    [
        ("a.js", "require('fs').readFileSync(0); console.log(1)", {"FORCE_COLOR": "1"}),
        ("a.js", None, {"NODE_OPTIONS": "--no-such-option"}),
        ("a.py", None, {"PYTHONSAFEPATH": "1", "PYTHONINSPECT": "1"}),
        ("a.c", None, {"LD_PRELOAD": "libm.so.6"}),
        long_unless(False, "A.java", None, {"JAVA_TOOL_OPTIONS": "-XX:+UseG1GC"}),
        long_unless(False, "a.go", None, {"GOOS": "windows", "GOFLAGS": "-no-such-flag"}),
        long_unless(False, "a.cs", None, {"DOTNET_STARTUP_HOOKS": "/missing.dll"}),
    ],
)
def test_settings_change_no_verdict(tmp_path, name, source, env):
    need_tools_for(name)
    if IS_SANITIZED and "LD_PRELOAD" in env:
        pytest.skip("the judge itself must start")
    [right] = SOLUTIONS.glob("?olution" + os.path.splitext(name)[1])
    (tmp_path / name).write_text(source or right.read_text())
    run("judge", *ONE_MAZE, tmp_path / name, env=env)


@pytest.mark.parametrize("flags", [pytest.param([], marks=on_linux), ["--no-sandbox"]])
def test_packages_are_still_found(judge, tmp_path, flags):
    (tmp_path / "packages").mkdir()
    (tmp_path / "packages/mine.py").touch()
    code = "import mine, os; print(os.getenv('OTHER'), os.getenv('LANGUAGE'), os.environ['LC_ALL'])"
    env = {
        "PYTHONPATH": str(tmp_path / "packages"),
        "OTHER": "kept",
        "LANGUAGE": "de",
        "LC_ALL": "C",
    }
    mutant = Mutant("n = len(grid)", f"n = len(grid); {code}")
    other, language, locale = judge(mutant, *ONE_MAZE, *flags, status=0, env=env)["output"].split()
    assert (other, language) == ("kept" if flags else "None", "None") and locale.endswith("UTF-8")
