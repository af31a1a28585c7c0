"""The judge's driver for Python. With the argument "program", it runs a contest program."""

import contextlib
import faulthandler
import os
import sys
import threading
import types
from pathlib import Path
from typing import NoReturn

import supplied

CANNOT_LOAD = 65
PACKAGE_FOLDER = "beside"
errors = open(os.dup(2), "w", errors="replace")  # out of reach of a solution that closes its own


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
        code: types.CodeType = compile(Path(supplied.FILE).read_bytes(), supplied.FILE, "exec")
        return code
    except (SyntaxError, ValueError) as error:
        leave(CANNOT_LOAD, supplied.syntax_message(error))


def serve() -> None:
    with open("mazes", "rb") as mazes, open("answers", "w", buffering=1) as answers:
        entry, error = supplied.load(compile_solution())
        if not entry:
            leave(CANNOT_LOAD, "")
        answers.write(supplied.ready_line(error) + "\n")
        for line in mazes:
            answer = supplied.call(entry, line)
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
    leave(1, supplied.trace_of(failure.exc_value or RuntimeError()))


if __name__ == "__main__":
    if os.path.isdir(PACKAGE_FOLDER):
        sys.path.append(os.path.abspath(PACKAGE_FOLDER))
    else:
        sys.path.append(os.path.dirname(os.environ.get("SNAKEMAZE_SOLUTION", "")))
    sys.path.insert(0, os.path.abspath(supplied.HELPER_FOLDER))
    faulthandler.enable(errors)
    supplied.set_up()
    threading.stack_size(512 << 20)
    threading.excepthook = report
    thread = threading.Thread(target=run_program if sys.argv[1:] else serve)
    thread.start()
    thread.join()
