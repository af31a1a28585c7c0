"""Runs the benchmark and prints Markdown tables. Takes the build folder, and draws a plot there."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

FAMILIES = ["blank", "scatter", "rooms", "stairs", "halls", "dense", "late", "no-route", "sealed"]
# The side of the mazes, and how many different ones.
TABLE_RUNS = [(10, 500), (100, 500), (1000, 8)]
PLOT_RUNS = [(10, 500), (30, 500), (100, 500), (300, 50), (1000, 8), (3000, 1), (10000, 1)]
PLOT_FAMILIES = ["scatter", "rooms", "halls"]
LARGE_SIDE = 8000
MEMORY_UNIT = 1 << (20 if sys.platform == "darwin" else 10)  # of ru_maxrss, in a MiB

BUILD = Path(sys.argv[1])
COMMAND = str(BUILD / "snakemaze")
RACE = str(BUILD / "bench/race")
KERNELS = subprocess.check_output([COMMAND, "--kernels"], text=True).split()
RACERS = ["BFS", "DP", "read once", *KERNELS]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title: str, *cells: object) -> None:
    print(f"\n{title}\n")
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:#.{3 if number >= 1 else 2}g}"


def race(kernel: str, family: str, side: int, count: int) -> list[float]:
    """Memory for the BFS, the DP and the library. Then microseconds for each, and for reading."""
    environment = {**os.environ, "SNAKEMAZE_KERNEL": kernel}
    output = subprocess.check_output([RACE, family, str(side), str(count)], env=environment)
    return [float(field) for field in output.split()]


def race_kernels(family: str, side: int, count: int) -> list[float]:
    """Microseconds for each of RACERS. The baselines' are from the run beside the best kernel."""
    runs = [race(kernel, family, side, count)[3:] for kernel in KERNELS]
    bfs, dp, _, reading = runs[0]
    return [bfs, dp, reading, *(run[2] for run in runs)]


def print_library() -> None:
    title = "Microseconds for each maze at n = 100, and how many times faster at each n:"
    print_header(title, "maze", *RACERS, *(f"n = {side}" for side, _ in TABLE_RUNS))
    for family in FAMILIES:
        runs = {side: race_kernels(family, side, count) for side, count in TABLE_RUNS}
        gains = [min(times[:2]) / times[3] for times in runs.values()]
        print_row(family, *map(rounded, runs[100] + gains))
    bfs, dp, ours = (memory / MEMORY_UNIT for memory in race(KERNELS[0], "rooms", 10000, 1)[:3])
    print(f"\nExtra MiB on rooms, n = 10000: BFS {bfs:.1f}, DP {dp:.1f}, library {ours:.1f}")


def draw_plot() -> None:
    lines = [["family", "n", *RACERS]]
    for family in PLOT_FAMILIES:
        lines += [[family, str(run[0]), *map(str, race_kernels(family, *run))] for run in PLOT_RUNS]
    (BUILD / "bench/times.tsv").write_text("".join("\t".join(line) + "\n" for line in lines))
    script = Path(__file__).resolve().with_name("plot.gp")
    subprocess.run(["gnuplot", script], cwd=BUILD / "bench", check=True)
    print(f"\nThe plot is {BUILD}/bench/performance.svg")


def draw_mazes(family: str, side: int, count: int) -> list[tuple[bytes, list[bytes]]]:
    """The answer and the rows of each."""
    lines = subprocess.check_output([RACE, family, str(side), str(count), "print"]).splitlines()
    return [(answer, rows) for answer, *rows in map(bytes.split, lines)]


def separated(row: bytes, gap: bytes) -> bytes:
    text = bytearray((b"?" + gap) * len(row))
    text[:: 1 + len(gap)] = row
    return bytes(text).removesuffix(gap)


def as_json(rows: list[bytes], gap: bytes = b",") -> Iterator[bytes]:
    for index, row in enumerate(rows):
        yield (gap if index else b"[") + b"[" + separated(row, gap) + b"]"
    yield b"]\n"


def as_spaced_json(rows: list[bytes]) -> Iterator[bytes]:
    return as_json(rows, b", ")


def as_csv(rows: list[bytes]) -> Iterator[bytes]:
    return (separated(row, b",") + b"\n" for row in rows)


def as_contest(rows: list[bytes]) -> Iterator[bytes]:
    yield b"%d\n" % len(rows)
    yield from (separated(row, b" ") + b"\n" for row in rows)


def as_bitmap(rows: list[bytes]) -> Iterator[bytes]:
    yield b"P4 %d %d\n" % (len(rows), len(rows))
    yield from (int(row, 2).to_bytes(len(row) // 8, "big") for row in rows)


def measure(*command: str) -> tuple[float, float, bytes]:
    done = subprocess.run([BUILD / "bench/measure", *command], capture_output=True, check=True)
    milliseconds, memory = map(float, done.stderr.split())
    return milliseconds, memory / MEMORY_UNIT, done.stdout


def race_file(text: bytes, answers: list[bytes], flags: list[str]) -> tuple[float, float, float]:
    """The best milliseconds of the command and of `wc -l`, and the command's peak MiB."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(text)
        file.flush()
        runs = [
            (measure(COMMAND, "solve", *flags, file.name), measure("wc", "-l", file.name))
            for _ in range(15)
        ]
    ours, counts = zip(*runs)
    if any([line for line in run[2].split() if not line.isalpha()] != answers for run in ours):
        sys.exit("the command gave a wrong answer")
    return min(ours)[0], min(counts)[0], max(run[1] for run in ours)


def print_files() -> None:
    print_header("The command:", "mazes", "spelling", "ms", "`wc -l` ms", "ratio", "peak MiB")
    spellings: dict[str, Callable[[list[bytes]], Iterator[bytes]]] = {
        "JSON": as_json,
        "JSON with spaces": as_spaced_json,
        "contest": as_contest,
        "CSV": as_csv,
        "P4": as_bitmap,
        "JSON, `--route`": as_json,
    }
    for family, side, count, repeats, names in [
        ("stairs", 10, 2000, 50, list(spellings)[:3]),
        ("rooms", 100, 500, 10, list(spellings)[:3]),
        ("rooms", LARGE_SIDE, 1, 1, list(spellings)),
    ]:
        answers, mazes = zip(*draw_mazes(family, side, count))
        for name in names:
            text = b"".join(piece for rows in mazes for piece in spellings[name](rows))
            flags = ["--route"] if "--route" in name else []
            ours, floor, memory = race_file(text * repeats, list(answers) * repeats, flags)
            what = f"{count * repeats:,} {family}, n = {side}"
            print_row(what, name, *map(rounded, [ours, floor, ours / floor]), f"{memory:.1f}")


if __name__ == "__main__":
    print_library()
    print_files()
    draw_plot()
