"""A signal ends every stage, and leaves no process and no folder."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from downloads import write_download
from support import COMMAND, environment, on_linux, wait_until

pytestmark = on_linux

STRAY = """import subprocess
def minimumMoves(grid): subprocess.run(["sleep", "600"], start_new_session={})
"""
SIGNALS = [
    (os.kill, signal.SIGTERM),
    (os.killpg, signal.SIGINT),
    (os.kill, signal.SIGKILL),
    (os.killpg, signal.SIGKILL),
]


def processes_using(scratch):
    """The name of each process that has this TMPDIR, or one in it."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if f"TMPDIR={scratch}".encode() in (folder / "environ").read_bytes():
                found.append((folder / "comm").read_text().strip())
        except OSError:
            pass  # it has ended, or is another user's
    return found


def interrupt(words, scratch, has_begun, send, number, env=None):
    env = environment({"TMPDIR": str(scratch), **(env or {})})
    process = subprocess.Popen([COMMAND, *words], env=env, start_new_session=True)
    try:
        wait_until(has_begun, 60)
        send(process.pid, number)
        assert process.wait(20) == -number
        wait_until(lambda: not processes_using(scratch) and not any(scratch.iterdir()), 20)
    finally:
        process.kill()


@pytest.mark.parametrize(("send", "number"), SIGNALS)
@pytest.mark.parametrize("flags", [[], ["--csv"], ["--no-sandbox"]], ids=str)
def test_while_a_solution_runs(tmp_path, scratch, flags, send, number):
    (tmp_path / "a.py").write_text(STRAY.format("--no-sandbox" in flags))
    words = "judge", "--time-limit=600", *flags, tmp_path / "a.py"
    interrupt(words, scratch, lambda: "sleep" in processes_using(scratch), send, number)


@pytest.mark.parametrize(("send", "number"), SIGNALS)
@pytest.mark.parametrize("tool", ["python3", "cc"], ids=["unpacking", "building"])
def test_while_a_tool_of_grade_runs(tmp_path, scratch, tool, send, number):
    code = "int minimumMoves(int **grid, int n, int *sizes) { return 1; }"
    write_download(tmp_path, {f"bin/{tool}": "#!/bin/sh\nsleep 600", "class/a.c": code})
    (tmp_path / "bin" / tool).chmod(0o755)
    words = "grade", tmp_path / "class", "--out", tmp_path / "out"
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    interrupt(words, scratch, lambda: "sleep" in processes_using(scratch), send, number, env)


@pytest.mark.parametrize(("send", "number"), SIGNALS)
def test_while_a_worker_is_busy_by_itself(tmp_path, scratch, send, number):
    """It reads a file that never ends, and so has no moment at which to look for a signal."""
    os.mkfifo(tmp_path / "a.py")
    writers = []

    def is_being_read():
        try:
            writers.append(open(os.open(tmp_path / "a.py", os.O_WRONLY | os.O_NONBLOCK), "wb"))
        except OSError:
            pass  # nobody has opened it yet
        return writers

    interrupt(["judge", "--csv", tmp_path / "a.py"], scratch, is_being_read, send, number)
    writers[0].close()
