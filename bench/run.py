"""Runs the benchmark and prints Markdown tables. Takes the build folder, and draws a plot there."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

FAMILIES = ["blank", "scatter", "rooms", "stairs", "halls", "dense", "late", "no-route", "sealed"]
SIDES = [10, 12, 30, 100, 300, 1000, 3000, 10000]
FILE_SIDES = [10, 100, 1000, 10000]
LARGE_SIDE = 8000
SMALL_MAZES = 100_000
MEMORY_UNIT = 1 << (20 if sys.platform == "darwin" else 10)  # of ru_maxrss, in a MiB

BUILD = Path(sys.argv[1])
COMMAND = str(BUILD / "snakemaze")
RACE = str(BUILD / "bench/race")


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title: str, *cells: object) -> None:
    print(f"\n{title}\n")
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:#.{3 if number >= 1 else 2}g}"


def race(kernel: str, family: str, side: int) -> list[float]:
    """Memory for the BFS, the DP and the library, then microseconds for each."""
    environment = {**os.environ, "SNAKEMAZE_KERNEL": kernel}
    output = subprocess.check_output([RACE, family, str(side)], env=environment)
    return [float(field) for field in output.split()]


def race_kernels() -> None:
    kernels = subprocess.check_output([COMMAND, "--kernels"], text=True).split()
    results: dict[tuple[str, str, int], list[float]] = {}
    for kernel in kernels:
        print_header(f"`{kernel}`, times faster than the faster baseline:", "n", *SIDES)
        for family in FAMILIES:
            for side in SIDES:
                results[kernel, family, side] = race(kernel, family, side)
            times = [results[kernel, family, side][3:] for side in SIDES]
            print_row(family, *(rounded(min(bfs, dp) / ours) for bfs, dp, ours in times))

    def solvers(family: str, side: int, first: int) -> list[float]:
        baselines = results[kernels[0], family, side][first : first + 2]
        return baselines + [results[kernel, family, side][first + 2] for kernel in kernels]

    names = ["BFS", "DP", *kernels]
    print_header(
        "Microseconds:", "maze", *(f"{n}, n = {side}" for side in (100, 1000) for n in names)
    )
    for family in FAMILIES:
        print_row(family, *map(rounded, solvers(family, 100, 3) + solvers(family, 1000, 3)))
    print_header(f"Extra peak memory in MiB, n = {SIDES[-1]}:", "maze", *names)
    for family in FAMILIES:
        print_row(family, *(f"{m / MEMORY_UNIT:.1f}" for m in solvers(family, SIDES[-1], 0)))

    lines = [["family", "n", *names]]
    lines += [[f, str(n), *map(str, solvers(f, n, 3))] for f in FAMILIES for n in SIDES]
    (BUILD / "bench/times.tsv").write_text("".join("\t".join(line) + "\n" for line in lines))
    subprocess.run(
        ["gnuplot", Path(__file__).resolve().with_name("plot.gp")], cwd=BUILD / "bench", check=True
    )


def maze(family: str, side: int) -> tuple[bytes, list[bytes]]:
    answer, *rows = subprocess.check_output([RACE, family, str(side), "print"]).split()
    return answer, rows


def separated(row: bytes, gap: bytes) -> bytes:
    text = bytearray((b"?" + gap) * len(row))
    text[:: 1 + len(gap)] = row
    return bytes(text).removesuffix(gap)


def as_json(rows: list[bytes], gap: bytes = b",") -> Iterator[bytes]:
    for index, row in enumerate(rows):
        yield (gap if index else b"[") + b"[" + separated(row, gap) + b"]"
    yield b"]\n"


def as_bitmap(rows: list[bytes]) -> Iterator[bytes]:
    yield b"P4 %d %d\n" % (len(rows), len(rows))
    yield from (int(row, 2).to_bytes(len(row) // 8, "big") for row in rows)


def measure(*command: str) -> tuple[float, float, bytes]:
    done = subprocess.run([BUILD / "bench/measure", *command], capture_output=True, check=True)
    milliseconds, memory = map(float, done.stderr.split())
    return milliseconds, memory / MEMORY_UNIT, done.stdout


def race_file(pieces: Iterable[bytes], answer: bytes, *flags: str) -> tuple[float, float, float]:
    """The best milliseconds of the command and of `wc -l`, and the command's peak MiB."""
    with tempfile.NamedTemporaryFile() as file:
        file.writelines(pieces)
        file.flush()
        runs = [
            (measure(COMMAND, "solve", *flags, file.name), measure("wc", "-l", file.name))
            for _ in range(5)
        ]
    ours, counts = zip(*runs)
    if any({line for line in run[2].split() if not line.isalpha()} != {answer} for run in ours):
        sys.exit("the command gave a wrong answer")
    return min(ours)[0], min(counts)[0], max(run[1] for run in ours)


def race_files() -> None:
    print_header("The command on JSON, in times `wc -l`:", "n", *FILE_SIDES)
    for family in FAMILIES:
        mazes = (maze(family, side) for side in FILE_SIDES)
        times = [race_file(as_json(rows), answer) for answer, rows in mazes]
        print_row(family, *(f"{ours / count:.2f}" for ours, count, _ in times))

    print_header(
        f"The command on rooms, n = {LARGE_SIDE}:", "file", "ms", "`wc -l` ms", "ratio", "peak MiB"
    )
    answer, rows = maze("rooms", LARGE_SIDE)
    small_answer, small_rows = maze("stairs", 10)
    files: dict[str, tuple[Iterable[bytes], bytes, list[str]]] = {
        "JSON": (as_json(rows), answer, []),
        "JSON with spaces": (as_json(rows, b", "), answer, []),
        "JSON, `--route`": (as_json(rows), answer, ["--route"]),
        "CSV": ((separated(row, b",") + b"\n" for row in rows), answer, []),
        "plain rows": ((row + b"\n" for row in rows), answer, []),
        "P4": (as_bitmap(rows), answer, []),
        f"{SMALL_MAZES:,} stairs, n = 10": (
            [b"".join(as_json(small_rows))] * SMALL_MAZES,
            small_answer,
            [],
        ),
    }
    for name, (pieces, expected, flags) in files.items():
        ours, count, memory = race_file(pieces, expected, *flags)
        print_row(name, rounded(ours), rounded(count), f"{ours / count:.2f}", f"{memory:.1f}")


if __name__ == "__main__":
    race_kernels()
    race_files()
    print(f"\nThe plot is {BUILD}/bench/performance.svg")
