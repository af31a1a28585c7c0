"""The judge's driver for Python. With the argument "program", it runs a contest program."""

import contextlib
import faulthandler
import os
import sys
import threading
import types
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, all_suffixes
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import NoReturn, Optional

import supplied

CANNOT_LOAD = 65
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
        entry = supplied.load(compile_solution())
        if not entry:
            leave(CANNOT_LOAD, "")
        answers.write("ready\n")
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


class BlindFinder:
    """Python lists a folder to import from it. The sandbox lets it only ask for a file by name."""

    def find_spec(
        self, name: str, path: Optional[Sequence[str]], target: object = None
    ) -> Optional[ModuleSpec]:
        for folder in sys.path if path is None else path:
            stem = os.path.join(folder, name.rpartition(".")[2])
            for ending in "/__init__.py", *all_suffixes():
                if os.path.isfile(stem + ending):
                    return spec_from_file_location(name, stem + ending)
            if os.path.isdir(stem):
                namespace = ModuleSpec(name, None)
                namespace.submodule_search_locations = [stem]
                return namespace
        return None


def report(failure: threading.ExceptHookArgs) -> None:
    leave(1, supplied.trace_of(failure.exc_value or RuntimeError()))


if __name__ == "__main__":
    sys.path.append(os.path.dirname(os.environ.get("SNAKEMAZE_SOLUTION", "")))
    sys.meta_path.append(BlindFinder())
    sys.path.insert(0, os.path.abspath(supplied.HELPER_FOLDER))
    faulthandler.enable(errors)
    supplied.set_up()
    threading.stack_size(512 << 20)
    threading.excepthook = report
    thread = threading.Thread(target=run_program if sys.argv[1:] else serve)
    thread.start()
    thread.join()
