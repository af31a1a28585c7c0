"""Prints the CPU time of a whole report with its repair, over that of accepting the corrected file.

Takes the command's path.
"""

import json
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from timing import SOLUTIONS, now, since

UNSEEN = SOLUTIONS / "unseen"


def judge(command: str, path: Path) -> tuple[float, bytes]:
    """Seconds of CPU time, and the report."""
    start = now()
    done = subprocess.run([command, "judge", "--json", path], capture_output=True)
    return since(start)[1], done.stdout


def main(command: str) -> None:
    samples: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for path in sorted(UNSEEN.glob("*.*")):
        accepting, report = judge(command, UNSEEN / "right" / path.name)
        if not report:  # its language is not installed
            continue
        seconds, report = judge(command, path)
        has_waited = json.loads(report)["verdict"] == "time_limit"
        for group in ["After a time limit"] if has_waited else [path.suffix, "All others"]:
            samples[group].append((seconds, seconds / accepting))
    print("| Files | Count | Median s | Median ratio | Largest ratio |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for group, pairs in sorted(samples.items()):
        times, ratios = zip(*pairs)
        time, ratio = statistics.median(times), statistics.median(ratios)
        print(f"| {group} | {len(pairs)} | {time:.1f} | {ratio:.1f} | {max(ratios):.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
