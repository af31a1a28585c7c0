"""Prints the time to grade a class made of the sample solutions. Takes the command's path."""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from timing import SOLUTIONS, now, since

PATTERNS = ["[Ss]olution.*", "styles/*", "slips/*", "wrong/*"]


def write_class(download: Path) -> None:
    files = sorted(path for pattern in PATTERNS for path in SOLUTIONS.glob(pattern))
    for number, path in enumerate(path for path in files if path.name != "expected.tsv"):
        student = download / f"student{number}"
        student.mkdir(parents=True)
        shutil.copy(path, student)


def seconds_to_grade(command: str, folder: str) -> float:
    start = now()
    subprocess.run(
        [command, "grade", "class", "--out", "grades"],
        cwd=folder,
        env={**os.environ, "XDG_CACHE_HOME": folder},
        stdout=subprocess.DEVNULL,
    )
    return since(start)[0]


def main(command: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder, "class"))
        seconds, again = seconds_to_grade(command, folder), seconds_to_grade(command, folder)
        with Path(folder, "grades/grades.csv").open(encoding="utf-8-sig") as grades:
            verdicts = Counter(row["verdict"] or "no grade" for row in csv.DictReader(grades))
    tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    print(f"\nA class of {verdicts.total()} took {seconds:.0f} s, then {again:.1f} s: {tally}.")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
