"""The page's driver for Python. Each call gives an ending, as in judge/runs.h, and its text."""

import importlib
import io
import sys
import types
from typing import Optional, TextIO, cast

import supplied

ANSWERED, CRASHED, DID_NOT_COMPILE = 0, 2, 5
FRESH = {name: dict(vars(importlib.import_module(name))) for name in supplied.STARRED.split()}
SMALL_MAZE_CELLS, SAFE_DEPTH = 12 * 12, 400
set_recursion_limit = supplied.set_recursion_limit
entry: Optional[supplied.Entry] = None


class Printer(io.TextIOBase):
    def write(self, text: str) -> int:
        print_to_page(text)  # type: ignore[name-defined]  # noqa: F821 - python.ts defines it
        return len(text)


def restore_modules() -> None:
    """Undo what an earlier solution assigned in the modules that every solution is given."""
    for module, fresh in FRESH.items():
        names = vars(sys.modules[module])
        names.update(fresh)
        for name in names.keys() - fresh.keys():
            if not isinstance(names[name], types.ModuleType):
                del names[name]


def load(source: str) -> tuple[int, str]:
    """A new module stands for a new process, since a new interpreter would take seconds."""
    global entry
    restore_modules()
    supplied.load_text.cache_clear()
    sys.stdout = sys.stderr = cast(TextIO, Printer())
    sys.stdin = io.StringIO()
    supplied.set_recursion_limit = set_recursion_limit
    supplied.set_up()
    try:
        code = compile(source, supplied.FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return DID_NOT_COMPILE, supplied.syntax_message(error)
    try:
        entry = supplied.load(code)
    except BaseException as error:
        return CRASHED, supplied.trace_of(error)
    if not entry:
        return DID_NOT_COMPILE, ""
    return ANSWERED, ""


def run(line: str) -> tuple[int, str]:
    assert entry
    # Many altered copies recurse for ever. To fill the browser's stack would cost a new Python.
    digits, *settings = line.split()
    most = SAFE_DEPTH if settings and len(digits) <= SMALL_MAZE_CELLS else sys.maxsize
    supplied.set_recursion_limit = lambda limit: set_recursion_limit(min(limit, most))
    try:
        return ANSWERED, supplied.call(entry, line.encode())
    except BaseException as error:
        return CRASHED, supplied.trace_of(error)
