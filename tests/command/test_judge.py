"""The judge's processes, limits and options."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from mutations import Mutant
from support import COMMAND, IS_SANITIZED, ROOT, SOLUTIONS, long_unless, need, need_tools_for, run

ONE_MAZE = ("--maze", "[[0,0],[0,0]]")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows the judge this")


def wait_until(holds, seconds):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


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
    process = subprocess.Popen([COMMAND, "judge", "--time-limit=0.5", *ONE_MAZE, tmp_path / "s.py"])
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


@on_linux
@pytest.mark.parametrize("flags", [[], ["--csv"]])
def test_ctrl_c_leaves_nothing_running(tmp_path, scratch, flags):
    pids = tmp_path / "pids"
    stray = "import os, subprocess; p = subprocess.Popen(['sleep', '99'], start_new_session=True)"
    note = f"print(os.getpid(), p.pid, file=open({str(pids)!r}, 'w'), flush=True); p.wait()"
    (tmp_path / "s.py").write_text(Mutant("n = len(grid)", f"{stray}; {note}").source)
    process = subprocess.Popen(
        [COMMAND, "judge", *flags, tmp_path / "s.py"], env={**os.environ, "TMPDIR": str(scratch)}
    )
    wait_for_line(pids, process)
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT
    assert [os.path.exists(f"/proc/{pid}") for pid in pids.read_text().split()] == [False, False]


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
@pytest.mark.parametrize("flags", [[], ["--sandbox"]])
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
@pytest.mark.parametrize("flags", [[], ["--csv"]])
@pytest.mark.parametrize("kill", [os.kill, os.killpg])
def test_a_killed_judge_leaves_nothing_running(tmp_path, flags, kill):
    pids = tmp_path / "pids"
    stray = "import os, subprocess; p = subprocess.Popen(['sleep', '60'], start_new_session=True)"
    note = f"print(os.getpid(), p.pid, file=open({str(pids)!r}, 'w'), flush=True); p.wait()"
    (tmp_path / "s.py").write_text(Mutant("n = len(grid)", f"{stray}; {note}").source)
    process = subprocess.Popen(
        [COMMAND, "judge", "--time-limit=60", *flags, tmp_path / "s.py"],
        env={**os.environ, "TMPDIR": str(tmp_path)},
        start_new_session=True,
    )
    started = wait_for_line(pids, process).split()
    kill(process.pid, signal.SIGKILL)
    process.wait()
    wait_until(lambda: not any(os.path.exists(f"/proc/{pid}") for pid in started), 20)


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
    words = [COMMAND, "judge", tmp_path / "class"]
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


@pytest.mark.parametrize("flags", [[], pytest.param(["--sandbox"], marks=on_linux)])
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
    assert (other, language) == ("None" if flags else "kept", "None") and locale.endswith("UTF-8")


class Cache:
    """A cache of its own, and a script for a compiler, with any version that we like."""

    def __init__(self, folder, script):
        self.folder, self.compiler = folder / "cache/snakemaze", folder / "bin/c++"
        self.compiler.parent.mkdir()
        self.script = script
        self.env = {"XDG_CACHE_HOME": str(self.folder.parent)}
        self.env["PATH"] = f"{self.compiler.parent}:{os.environ['PATH']}"
        self.install(1)

    def install(self, version):
        self.compiler.write_text(
            f'#!/bin/sh\n[ "$1" = --version ] && exec echo {version}\n{self.script}\n'
        )
        self.compiler.chmod(0o755)

    def ready(self):
        return {path.parent for path in self.folder.glob("*/ready")}


@pytest.mark.long
@on_linux
@pytest.mark.parametrize(
    "source",
    [
        "struct Solution { int minimumMoves(vector<vector<int>> &) { return puts(USED), 1; } };",
        '#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; puts(USED), puts("1"); }',
    ],
    ids=["function", "program"],
)
def test_the_precompiled_header(tmp_path, source):
    """GCC's -H marks a precompiled header that it takes, and the solution prints whether it did."""
    need("g++")
    script = """case "$*" in *c++-header*) exec g++ "$@"; esac
        g++ -H -E -fpch-preprocess "$@" 2>&1 | grep -q '^! ' && used=yes
        exec g++ "$@" "-DUSED=\\"${used:-no}\\"" """
    cache = Cache(tmp_path, script)
    (tmp_path / "a.cpp").write_text(source)

    def is_used(*flags):
        done = run("judge", "--json", *ONE_MAZE, *flags, tmp_path / "a.cpp", env=cache.env)
        return "yes" in json.loads(done.stdout)["output"]

    with ThreadPoolExecutor() as judges:
        assert not all(judges.map(lambda _: is_used(), range(2)))
    wait_until(cache.ready, 180)
    assert is_used() and is_used("--sandbox")
    [header] = cache.folder.rglob("*.gch")
    os.truncate(header, header.stat().st_size // 2)
    assert not is_used()


@pytest.mark.long
def test_the_cache_is_bounded_and_optional(tmp_path):
    """This compiler makes an empty header, and rejects every solution."""
    need("g++")
    cache = Cache(
        tmp_path, 'case "$*" in *c++-header*) exit 0; esac; echo solution.cpp:4: error; false'
    )

    def judge_once():
        run("judge", SOLUTIONS / "solution.cpp", env=cache.env, status=1)

    seen = set()
    for version in range(6):
        cache.install(version)
        judge_once()
        wait_until(lambda: cache.ready() - seen, 60)
        seen.update(cache.ready())
    assert (len(seen), len(list(cache.folder.iterdir()))) == (6, 4)
    shutil.rmtree(cache.folder)
    cache.folder.touch()  # so that not even root can write in it
    judge_once()
