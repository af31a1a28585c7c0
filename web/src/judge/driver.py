"""The page's driver for Python. Each call gives an ending, as in judge/runs.h, and its text."""

import io
import sys
from typing import Optional, TextIO, cast

import supplied

ANSWERED, CRASHED, DID_NOT_COMPILE = 0, 2, 5
entry: Optional[supplied.Entry] = None


class Printer(io.TextIOBase):
    def write(self, text: str) -> int:
        print_to_page(text)  # type: ignore[name-defined]  # noqa: F821 - python.ts defines it
        return len(text)


def load(source: str) -> tuple[int, str]:
    """A new module stands for a new process, since a new interpreter would take seconds."""
    global entry
    sys.stdout = sys.stderr = cast(TextIO, Printer())
    sys.stdin = io.StringIO()
    supplied.set_up()
    try:
        code = compile(source, supplied.FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return DID_NOT_COMPILE, supplied.syntax_message(error)
    try:
        entry, late_error = supplied.load(code)
    except BaseException as error:
        return CRASHED, supplied.trace_of(error)
    if not entry:
        return DID_NOT_COMPILE, "There is no class Solution with a method minimumMoves."
    return ANSWERED, supplied.ready_line(late_error)


def run(digits: str) -> tuple[int, str]:
    assert entry
    try:
        return ANSWERED, supplied.call(entry, digits.encode())
    except BaseException as error:
        return CRASHED, supplied.trace_of(error)
