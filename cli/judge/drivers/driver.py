"""The judge's driver for Python."""

import math
import os
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import Any

CANNOT_LOAD = 65
STARRED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"  # builtins restores pow
)


def load() -> Any:
    """Run the solution as a module, with the imports that LeetCode supplies."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    for statement in ("from {} import *", "import {}"):
        for name in STARRED.split():
            exec(statement.format(name), vars(module))
    vars(module)["xrange"] = range  # the site also offers Python 2
    source = Path("solution.py").read_bytes()
    if b"Sorted" in source and b"class Sorted" not in source:
        exec("from sortedcontainers import *", vars(module))
    try:
        code = compile(source, "solution.py", "exec")
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        os._exit(CANNOT_LOAD)
    try:
        exec(code, vars(module))
    except (Exception, SystemExit):
        if "Solution" not in vars(module):  # after it comes the author's own test or main
            raise
    if not hasattr(getattr(module, "Solution", None), "minimumMoves"):
        print("There is no class Solution with a method minimumMoves.", file=sys.stderr)
        os._exit(CANNOT_LOAD)
    return module.Solution


def serve() -> None:
    solution = load()
    with open("mazes", "rb") as mazes, open("answers", "w", buffering=1) as answers:
        answers.write("ready\n")
        for line in mazes:
            side = math.isqrt(len(line))
            grid = [[digit & 1 for digit in line[r * side : (r + 1) * side]] for r in range(side)]
            answer = solution().minimumMoves(grid)
            sys.stdout.flush()
            is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
            answers.write(f"{int(answer)}\n" if is_integer else f"{answer!a:.60}\n")


def report(failure: threading.ExceptHookArgs) -> None:
    """Print a traceback of the solution's own frames, and exit."""
    sys.stdout.flush()
    frames = failure.exc_traceback
    while frames and frames.tb_frame.f_code.co_filename != "solution.py":
        frames = frames.tb_next
    traceback.print_exception(failure.exc_type, failure.exc_value, frames, limit=-8)
    os._exit(1)


if __name__ == "__main__":
    sys.setrecursionlimit(100_000)
    threading.stack_size(512 << 20)
    threading.excepthook = report
    thread = threading.Thread(target=serve)
    thread.start()
    thread.join()
