"""Loads a solution in Python with what LeetCode supplies, calls it, and describes its errors."""

import functools
import gc
import math
import os
import sys
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any, Optional

import probe

FILE = "solution.py"
HELPER_FOLDER = "your_files"
STARRED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"  # builtins restores pow
)
SORTED = {"SortedDict", "SortedKeyList", "SortedList", "SortedSet"}

set_recursion_limit = sys.setrecursionlimit

Grid = list[list[int]]
Entry = Callable[[Grid], Any]


def set_up() -> None:
    # Deep enough for every pose. With no limit, an endless recursion would race the time limit.
    set_recursion_limit(105_000)
    sys.setrecursionlimit = lambda limit: None
    warnings.simplefilter("ignore", SyntaxWarning)  # check.py has given them
    gc.set_threshold(50_000)  # a search makes tuples by the thousand, and no cycles


def names_in(code: types.CodeType) -> set[str]:
    inner = (names_in(part) for part in code.co_consts if isinstance(part, types.CodeType))
    return set(code.co_names).union(*inner)


@functools.cache
def starred_names() -> dict[str, Any]:
    names: dict[str, Any] = {"snakemaze": probe, "xrange": range}  # the site also offers Python 2
    for statement in ("from {} import *", "import {}"):
        for module in STARRED.split():
            exec(statement.format(module), names)
    return names


def supply(names: dict[str, Any], code: types.CodeType) -> Optional[ImportError]:
    """Add the site's imports. Returns the error for a package that the code may need."""
    names.update(starred_names())
    try:
        if names_in(code) & (SORTED | {"sortedcontainers"}):
            exec("import sortedcontainers; from sortedcontainers import *", names)
    except ImportError as error:
        return error
    return None


def find_entry(names: dict[str, Any]) -> Optional[Entry]:
    for owner in [names.get("Solution"), *names.values()]:
        if isinstance(owner, type) and hasattr(owner, "minimumMoves"):
            return lambda grid: owner().minimumMoves(grid)  # noqa: B023 - it returns at once
    return names.get("minimumMoves")


def load(code: types.CodeType) -> Optional[Entry]:
    name = "entry" if os.path.exists(f"{HELPER_FOLDER}/{FILE}") else "solution"
    module = sys.modules[name] = types.ModuleType(name)
    if os.path.isdir(HELPER_FOLDER):
        module.__package__ = HELPER_FOLDER  # for "from .search import ..."
    names = vars(module)
    missing = supply(names, code)
    try:
        exec(code, names)
    except NameError as error:
        raise missing or error from None
    if missing and names_in(code) & SORTED - set(names):
        raise missing
    return find_entry(names)


@functools.lru_cache(1)
def load_text(source: str) -> Optional[Entry]:
    fuel, probe.fuel = probe.fuel, 100_000  # for the author's own tests
    entry = load(compile(source, FILE, "exec"))
    probe.fuel = fuel
    return entry


def load_variant(sources: list[str]) -> Optional[Entry]:
    return load_text(sources[probe.variant])


def call(entry: Entry, line: bytes) -> str:
    """The reply to a line of the judge's."""
    digits, *settings = line.split()
    return probe.run(settings, lambda: solve(entry, digits)) if settings else solve(entry, digits)


def solve(entry: Entry, digits: bytes) -> str:
    side = math.isqrt(len(digits))
    grid = [[digit & 1 for digit in digits[r * side : (r + 1) * side]] for r in range(side)]
    set_recursion_limit(25_000 + 8 * side * side)
    answer = entry(grid)
    is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
    return str(int(answer)) if is_integer else f"{answer!a:.60}"


def message_of(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def lines_of(error: BaseException) -> list[int]:
    """The solution's own lines that were running, innermost first, less the middle of many."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return (lines[:1] + lines[1:][-23:])[::-1]


def trace_of(error: BaseException) -> str:
    frames = "".join(f"\n{FILE}:{line}" for line in lines_of(error))
    return f"snakemaze-trace\n{message_of(error)}{frames}"


def syntax_message(error: Exception) -> str:
    return "".join(traceback.format_exception(type(error), error, None))
