import json
import os
import random
import resource
import subprocess
import sys

import pytest
from support import (
    COMMAND,
    EXAMPLE,
    IS_SANITIZED,
    NO_ROUTE,
    SAMPLES,
    Terminal,
    answer,
    arrives,
    need,
    run,
)

KERNELS = run("--kernels").stdout.split()


@pytest.mark.parametrize(
    "maze",
    ["{{0,0},{0,0}}", "g = [ [0,0], [0,0] ]", "输入：［［0，0］，［0，0］］", 'g=["..",".."]'],
)
def test_an_argument_in_any_brackets_is_a_maze(maze):
    assert run("solve", maze).stdout == "1\n"


def test_takes_files_standard_input_and_arguments(tmp_path):
    (tmp_path / "two.json").write_text(f"{EXAMPLE}\n{NO_ROUTE}\n")
    done = run("solve", tmp_path / "two.json", "-", EXAMPLE, stdin="[[0,0],[0,0]]")
    assert (done.stdout, done.stderr) == ("11\n-1\n1\n11\n", "")


def test_skipped_text_that_could_be_a_maze_gets_a_note() -> None:
    done = run("solve", stdin="Input: [[0,0],[0,0]]\nsteps = [(0,1), (1,0)]\n")
    assert (done.returncode, done.stdout) == (0, "1\n")
    assert done.stderr == "snakemaze: <stdin>:2: note: skipped text that could have been a maze\n"


def test_a_file_wins_over_a_maze_of_the_same_name(tmp_path):
    (tmp_path / "[[0,0],[0,0]]").write_text(EXAMPLE)
    assert run("solve", "[[0,0],[0,0]]", cwd=tmp_path).stdout == "11\n"


def test_json_is_pinned():
    assert run("solve", "--json", EXAMPLE, NO_ROUTE).stdout == (
        '{"rows":6,"cols":6,"moves":11,"rotations":2}\n'
        '{"rows":4,"cols":4,"moves":-1,"rotations":null}\n'
    )
    assert run("solve", "--json", "--route", "[[0,0],[0,0]]", NO_ROUTE).stdout == (
        '{"rows":2,"cols":2,"moves":1,"rotations":0,"route":["down"]}\n'
        '{"rows":4,"cols":4,"moves":-1,"rotations":null,"route":null}\n'
    )


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("method", ["sweep", "bfs"])
def test_answers_and_routes_agree_with_the_oracle(kernel, method):
    text = "".join(
        run("gen", "--size", size, "--kind", kind, "--count", 2).stdout
        for size in ["5", "9x70", "140x20"]
        for kind in ["decoy", "unsolvable"]
    )
    flags = ["--json", "--route", f"--method={method}"]
    lines = run("solve", *flags, stdin=text, env={"SNAKEMAZE_KERNEL": kernel}).stdout.splitlines()
    assert len(lines) == 12
    for grid, result in zip(map(json.loads, text.splitlines()), map(json.loads, lines)):
        assert result["moves"] == answer(grid)
        if result["moves"] >= 0:
            assert arrives(grid, result["route"]) and len(result["route"]) == result["moves"]


def test_an_error_shows_its_spot_and_ends_the_run():
    done = run("solve", "-", EXAMPLE, stdin="[[0,0],[0,0]]\n输入 [[0,0],[0,2]]\n", status=2)
    assert done.stdout == "1\n"
    assert done.stderr.splitlines() == [
        "<stdin>:2:14: a cell must be 0 or 1",
        "  输入 [[0,0],[0,2]]",
        "                 ^",
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "missing.json"], "missing.json: No such file"),
        (["solve", SAMPLES], "is a folder"),
        (["solve", "a\033[2Jb"], "a?[2Jb: No such file"),
        (["solve", "--strict", SAMPLES / "json-rectangle.json"], "square"),
        (["solve", "--strict", json.dumps([[0] * 101] * 101)], "at most 100"),
        (["solve", "--method", "dfs"], "must be sweep or bfs"),
        (["solve", "--method"], "needs a value"),
        (["solve", "--json=1"], "takes no value"),
        (["solve", "--rout"], "unknown option '--rout'"),
        (["solve", "--", "--route"], "--route: No such file"),
        (["solve"], "the input is empty"),
        (["slove"], "unknown command"),
        ([], "Usage:"),
    ],
)
def test_trouble_is_named(words, cause):
    done = run(*words, status=2)
    assert cause in done.stderr and not done.stdout


def test_kernels():
    assert KERNELS[-1] == "portable"
    assert "'mmx'" in run("solve", EXAMPLE, env={"SNAKEMAZE_KERNEL": "mmx"}, status=2).stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize("words", [["solve", EXAMPLE], ["gen", "--size", "1000000"], ["--help"]])
def test_a_failed_write_is_trouble(words):
    with open("/dev/full", "w") as full:
        done = subprocess.run([COMMAND, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2 and "No space left" in done.stderr


def test_a_terminal_is_told_what_to_type_and_answered_at_once():
    terminal = Terminal("solve")
    terminal.read_until("waiting for a maze")
    os.write(terminal.master, EXAMPLE.encode() + b"\n")
    terminal.read_until("11\r\n")
    os.write(terminal.master, b"\4")
    terminal.read_until()
    assert terminal.process.returncode == 0


def test_long_work_shows_progress_on_a_terminal():
    terminal = Terminal("solve", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    terminal.read_until("reading... 1 s")
    assert terminal.process.communicate(EXAMPLE.encode())[0] == b"11\n"
    assert terminal.read_until().endswith(" \r")


@pytest.mark.parametrize("flags", [[], ["-plain"]])
def test_reads_what_netpbm_writes(flags):
    need("pamtopnm")
    rng = random.Random(1)
    for cols in [2, 7, 8, 9, 70, 71, 150]:
        grid = [[int(r * c > 0 and rng.random() < 0.1) for c in range(cols)] for r in range(9)]
        source = f"P1 {cols} 9\n" + " ".join(str(cell) for row in grid for cell in row) + "\n"
        image = subprocess.check_output(["pamtopnm", *flags], input=source.encode())
        assert run("show", stdin=image * 2).stdout.decode() == "\n".join(
            [run("show", json.dumps(grid)).stdout] * 2
        )


def limited(mebibytes, *words, size):
    """Solves an open bitmap in an address space of this size, which bounds the peak too."""
    rows, cols = size
    limit = int(mebibytes * 2**20)
    return subprocess.run(
        [COMMAND, "solve", *words],
        input=b"P4 %d %d\n" % (cols, rows) + bytes(rows * cols // 8),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)),
    )


@pytest.mark.skipif(IS_SANITIZED or sys.platform != "linux", reason="needs an address space limit")
def test_memory_stays_within_its_bounds():
    assert limited(8, size=(8000, 8000)).stdout == b"15997\n"
    assert limited(8 + 8000**2 / 4 / 2**20, "--route", size=(8000, 8000)).returncode == 0
    done = limited(8, "--route", size=(8000, 8000))
    assert done.returncode == 2 and b"out of memory" in done.stderr and not done.stdout
