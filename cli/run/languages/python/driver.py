"""The judge's driver for Python. With the argument "program", it runs a contest program."""

import contextlib
import faulthandler
import gc
import math
import os
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import NoReturn

import supplied

CANNOT_LOAD = 65
errors = open(os.dup(2), "w", errors="replace")  # out of reach of a solution that closes its own
set_recursion_limit = sys.setrecursionlimit


def flush() -> None:
    for stream in sys.stdout, sys.stderr:
        with contextlib.suppress(Exception):
            stream.flush()


def leave(status: int, message: str) -> NoReturn:
    flush()
    print(message, file=errors, flush=True)
    os._exit(status)


def compile_solution() -> types.CodeType:
    try:
        return compile(Path(supplied.FILE).read_bytes(), supplied.FILE, "exec")
    except (SyntaxError, ValueError) as error:
        leave(CANNOT_LOAD, "".join(traceback.format_exception(type(error), error, None)))


def serve() -> None:
    with open("mazes", "rb") as mazes, open("answers", "w", buffering=1) as answers:
        entry, error = supplied.load(compile_solution())
        if not entry:
            leave(CANNOT_LOAD, "There is no class Solution with a method minimumMoves.")
        note = f" {supplied.lines_of(error)[-1]} {supplied.message_of(error)}" if error else ""
        answers.write(f"ready{note}\n")
        for line in mazes:
            side = math.isqrt(len(line))
            grid = [[digit & 1 for digit in line[r * side : (r + 1) * side]] for r in range(side)]
            set_recursion_limit(25_000 + 8 * side * side)
            answer = supplied.answer_text(entry(grid))
            flush()
            answers.write(answer + "\n")


def run_program() -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        exec(compile_solution(), vars(module))
    except SystemExit as stop:
        if stop.code:
            raise


def report(failure: threading.ExceptHookArgs) -> None:
    error = failure.exc_value or RuntimeError()
    frames = "".join(f"\n{supplied.FILE}:{line}" for line in supplied.lines_of(error))
    leave(1, f"snakemaze-trace\n{supplied.message_of(error)}{frames}")


if __name__ == "__main__":
    sys.path.append(os.path.dirname(os.environ.get("SNAKEMAZE_SOLUTION", "")))
    faulthandler.enable(errors)
    # Deep enough for every pose. With no limit, an endless recursion would race the time limit.
    set_recursion_limit(105_000)
    sys.setrecursionlimit = lambda limit: None
    gc.set_threshold(50_000)  # a search makes tuples by the thousand, and no cycles
    threading.stack_size(512 << 20)
    threading.excepthook = report
    thread = threading.Thread(target=run_program if sys.argv[1:] else serve)
    thread.start()
    thread.join()
