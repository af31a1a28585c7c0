"""What the judge's benchmarks share: the sample solutions, and a stopwatch for commands."""

import resource
import time
from pathlib import Path

SOLUTIONS = Path(__file__).resolve().parents[1] / "tests/solutions"

Seconds = tuple[float, float]  # by the clock, and of the CPU time of finished commands


def now() -> Seconds:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.monotonic(), usage.ru_utime + usage.ru_stime


def since(start: Seconds) -> Seconds:
    end = now()
    return end[0] - start[0], end[1] - start[1]
