"""No input takes unbounded time or room, and a fault of the machine's is never a verdict."""

import json
import os
import shutil
import subprocess

import pytest
from downloads import C, broken, write_download
from mutations import Mutant
from support import COMMAND, ONE_MAZE, environment, need, on_linux, run

FILL = """import os, time
try:
    with open("hoard", "wb", 0) as hoard:
        while True: hoard.write(bytes(4096))
except OSError:
    time.sleep(1.5)
    os.remove("hoard")
def minimumMoves(grid): return 1
"""


def run_with_disk(folder, size, *words, first="true"):
    """Runs the command with a small disk of its own at `folder`, after the shell line `first`."""
    need("unshare")
    mount = f'mount -t tmpfs -o size={size} none "$0"'
    alone = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    if subprocess.run([*alone, mount, folder]).returncode != 0:
        pytest.skip("this system lets no user mount a disk")
    command = [*alone, f'{mount} && {{ {first}; exec "$@"; }}', folder, COMMAND, *words]
    return subprocess.run(command, capture_output=True, text=True, env=environment({}), timeout=400)


@on_linux
@pytest.mark.parametrize("hide", ["pass", "os.remove(str(i))"], ids=["named", "deleted"])
def test_files_are_capped_together(judge, hide):
    hoard = f"""import os, time; files = []
        for i in range(4):
            files.append(open(str(i), "wb", 0)); {hide}
            os.posix_fallocate(files[i].fileno(), 0, 70 << 20)
        time.sleep(2); n = len(grid)"""
    verdict = judge(Mutant("n = len(grid)", hoard), *ONE_MAZE)
    assert verdict["verdict"] == "runtime_error" and "256 MiB to files" in verdict["detail"]


@pytest.mark.long
def test_a_log_that_grows_is_not_called_leftover_state(judge):
    log = "with open('log', 'a') as log: log.write('x' * 999_999)\n        n = len(grid)"
    verdict = judge(Mutant("n = len(grid)", log), "--repair=fix")
    assert "256 MiB" in verdict["detail"] and "repair" not in verdict
    assert [finding["name"] for finding in verdict["findings"]] == ["crash"]


@on_linux
@pytest.mark.long
def test_a_classmate_who_fills_the_disk_costs_nobody_else(tmp_path, scratch):
    folder = write_download(tmp_path / "class", {"a.py": FILL, "b.c": C, "c.c": C, "d.c": C})
    done = run_with_disk(scratch, "20m", "judge", "--json", folder, first='export TMPDIR="$0"')
    assert [json.loads(line)["score"] for line in done.stdout.splitlines()][1:] == [100] * 3


@on_linux
@pytest.mark.parametrize("room", [0, 16, 60])
@pytest.mark.parametrize("command", ["judge", "grade"])
def test_a_full_disk_gives_no_verdict(tmp_path, scratch, command, room):
    (tmp_path / "a.c").write_text(C)
    download = write_download(tmp_path / "all.zip", {"a.c": C})
    words = [tmp_path / "a.c"] if command == "judge" else [download, "--out", tmp_path / "out"]
    first = f'export TMPDIR="$0"; head -c {1024 - room}k /dev/zero >"$0/full"'
    done = run_with_disk(scratch, "1m", command, *words, first=first)
    assert done.returncode == 2 and "was full" in " ".join((done.stdout + done.stderr).split())


def test_a_tool_that_met_a_full_disk_gives_no_verdict(judge, tmp_path):
    """The disk has room again by the time that the judge could look."""
    script = f"""#!/bin/sh
        grep -qs 'while (head' solution.c || exec {shutil.which("cc")} "$@"
        echo 'ld: final link failed: No space left on device' >&2; exit 1"""
    write_download(tmp_path, {"bin/cc": script})
    (tmp_path / "bin/cc").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    assert "was full" in judge(Mutant(file="solution.c"), status=2, env=env).stderr


def test_a_solution_cannot_plead_a_full_disk(judge):
    plea = Mutant("n = len(grid)", "raise OSError('No space left on device')")
    assert judge(plea, *ONE_MAZE)["verdict"] == "runtime_error"


@on_linux
def test_the_memory_limit_fits_the_machine(tmp_path):
    greedy = "hoard = b'x' * (600 << 20); __import__('time').sleep(2); n = len(grid)"
    (tmp_path / "a.py").write_text(Mutant("n = len(grid)", greedy).source)
    words = "judge", "--json", "--time-limit=30", *ONE_MAZE, tmp_path / "a.py"
    done = run_with_disk("/sys/fs/cgroup", "1m", *words, first=f'echo {768 << 20} >"$0/memory.max"')
    assert "512 MiB of memory" in json.loads(done.stdout)["detail"]


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("q.push([0, 0]); q.shift();", 10_000),
        ("// a remark", 80_000),
        ("/* a remark */", 60_000),
        pytest.param("", 900_000, marks=pytest.mark.long),
    ],
)
def test_a_long_source_is_read_to_its_end(tmp_path, line, count):
    """Work that grows faster than the text would not end at these sizes."""
    need("node")
    lines = f"{line}\n" * count
    code = f"function unused(q) {{\n{lines}}}\nvar minimumMoves = function(grid) {{ return 1 }}"
    (tmp_path / "a.js").write_text(code)
    assert run("judge", "--repair=fix", tmp_path / "a.js", status=1).stdout.startswith("Wrong")


@pytest.mark.parametrize(("size", "status"), [(1 << 20, 1), ((1 << 20) + 1, 2)])
def test_a_source_may_be_one_mebibyte(tmp_path, size, status):
    (tmp_path / "a.py").write_text((broken() + "#").ljust(size, "x"))
    assert ("1 MiB" in run("judge", tmp_path / "a.py", status=status).stderr) == (status == 2)
