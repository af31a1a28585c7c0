"""Runs the command, and solves mazes with no code from it."""

import fcntl
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SNAKEMAZE_BUILD", ROOT / "build/dev")).resolve()
COMMAND = str(BUILD / "snakemaze")
SAMPLES = ROOT / "tests/samples"
EXAMPLE = "[[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]"
NO_ROUTE = "[[0,0,1,0],[0,1,0,0],[0,0,0,0],[0,0,0,0]]"
SOLUTIONS = ROOT / "tests/solutions"
IS_SANITIZED = "fsanitize" in (BUILD / "CMakeCache.txt").read_text()
ONE_MAZE = ("--maze", "[[0,0],[0,0]]")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux")
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")


def long_unless(is_quick, *values, name=None):
    """A case of a test, which `make test` leaves to .ci/run unless it is quick."""
    return pytest.param(*values, marks=[] if is_quick else pytest.mark.long, id=name)


def quick_in(names, rows):
    """Cases whose first value is a file's name. Those with other names are long."""
    return [long_unless(row[0] in names, *row, name=f"{i}{row[0]}") for i, row in enumerate(rows)]


def environment(changes):
    merged = {**os.environ, "LC_ALL": "C.UTF-8", "TERM": "xterm", "COLUMNS": "", "NO_COLOR": ""}
    return {**merged, **(changes or {})}


def run(*words, stdin="", status=0, env=None, cwd=None):
    """The finished process, whose status must match; None is any verdict. Bytes in, bytes out."""
    if words[:1] == ("judge",):  # it takes seconds, so a test must ask for it
        words = ("judge", "--repair=off", *words[1:])
    done = subprocess.run(
        [COMMAND, *map(str, words)],
        input=stdin,
        capture_output=True,
        encoding="utf-8" if isinstance(stdin, str) else None,
        env=environment(env),
        cwd=cwd,
        timeout=400,
    )
    assert done.returncode in ((0, 1) if status is None else (status,)), (
        done.stdout[-2000:],
        done.stderr[-2000:],
    )
    return done


def wait_until(holds, seconds):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def need(*tools):
    """Skips the test if a tool is missing, except under .ci/run, which installs them all."""
    for tool in tools:
        if not shutil.which(tool):
            assert not os.environ.get("SNAKEMAZE_NEED_ALL"), f"{tool} is not installed"
            pytest.skip(f"{tool} is not installed")


def need_tools_for(file):
    # A c++ without g++ is the clang of `make web`, which lacks its sanitizers.
    tools = {"cpp": "g++", "java": "javac", "js": "node", "mjs": "node", "ts": "tsc", "go": "go"}
    tools |= {"rs": "rustc", "cs": "dotnet", "kt": "kotlinc", "c": "cc"}
    need(tools.get(str(file).rsplit(".")[-1], "python3"))


class Terminal:
    """The command on a pseudo-terminal of 24 x 80."""

    def __init__(self, *words, env=None, **streams):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        streams = {"stdin": slave, "stdout": slave, "stderr": slave, **streams}
        self.process = subprocess.Popen([COMMAND, *words], env=environment(env), **streams)
        os.close(slave)
        self.seen = b""

    def read_until(self, text=None):
        """All that it has shown, once that holds `text`, or else once it has ended."""
        deadline = time.monotonic() + 60
        while text is None or text.encode() not in self.seen:
            assert select.select([self.master], [], [], deadline - time.monotonic())[0]
            try:
                more = os.read(self.master, 65536)
            except OSError:
                more = b""
            if not more:
                assert text is None, self.seen
                self.process.wait()
                os.close(self.master)
                break
            self.seen += more
        return self.seen.decode(errors="replace").replace("\r\n", "\n")


def moves_from(grid, snake):
    """Each legal move's name, and the two cells where it leaves the snake."""
    (r, c), (y, x) = snake
    options = {"right": [(r, c + 1), (y, x + 1)], "down": [(r + 1, c), (y + 1, x)]}
    if r == y:
        options["clockwise"] = [(r, c), (r + 1, c), (r + 1, c + 1)]
    else:
        options["counterclockwise"] = [(r, c), (r, c + 1), (r + 1, c + 1)]
    return {
        name: tuple(cells[:2])
        for name, cells in options.items()
        if all(a < len(grid) and b < len(grid[0]) and not grid[a][b] for a, b in cells)
    }


def goal_of(grid):
    return (len(grid) - 1, len(grid[0]) - 2), (len(grid) - 1, len(grid[0]) - 1)


def answer(grid):
    seen = level = {((0, 0), (0, 1))}
    moves = 0
    while level and goal_of(grid) not in level:
        level = {to for snake in level for to in moves_from(grid, snake).values()} - seen
        seen |= level
        moves += 1
    return moves if level else -1


def arrives(grid, route):
    snake = (0, 0), (0, 1)
    for move in route:
        snake = moves_from(grid, snake)[move]
    return snake == goal_of(grid)
