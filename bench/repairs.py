"""Prints the time that the search for a repair adds to a report. Takes the command's path."""

import json
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from timing import SOLUTIONS, now, since

SLIPS = SOLUTIONS / "slips"


def judge(command: str, path: Path, mode: str) -> tuple[float, float, bytes]:
    """Seconds by the clock and of CPU time, and the report."""
    start = now()
    done = subprocess.run([command, "judge", "--json", "--repair", mode, path], capture_output=True)
    return *since(start), done.stdout


def main(command: str) -> None:
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for path in sorted(set(SLIPS.iterdir()) - {SLIPS / "expected.tsv"}):
        clock, cpu, report = judge(command, path, "off")
        if not report:  # its language is not installed
            continue
        whole_clock, whole_cpu, report = judge(command, path, "fix")
        outcome = "repaired" if "repair" in json.loads(report) else "given up"
        times[f"{path.suffix}, {outcome}"].append((whole_clock - clock, whole_cpu - cpu))
    print("| Search | Files | Median s | Of CPU time |\n| --- | ---: | ---: | ---: |")
    for kind, pairs in sorted(times.items()):
        clock, cpu = (statistics.median(column) for column in zip(*pairs))
        print(f"| {kind} | {len(pairs)} | {clock:.1f} | {cpu:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
