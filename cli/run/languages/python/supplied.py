"""Loads a solution in Python with what LeetCode supplies, calls it, and describes its errors."""

import gc
import math
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any, Optional

FILE = "solution.py"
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
    gc.set_threshold(50_000)  # a search makes tuples by the thousand, and no cycles


def names_in(code: types.CodeType) -> set[str]:
    inner = (names_in(part) for part in code.co_consts if isinstance(part, types.CodeType))
    return set(code.co_names).union(*inner)


def supply(names: dict[str, Any], code: types.CodeType) -> Optional[ImportError]:
    """Add the site's imports. Returns the error for a package that the code may need."""
    for statement in ("from {} import *", "import {}"):
        for module in STARRED.split():
            exec(statement.format(module), names)
    names["xrange"] = range  # the site also offers Python 2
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


def load(code: types.CodeType) -> tuple[Optional[Entry], Optional[BaseException]]:
    """The entry, and any error after it was defined, where the author's own tests come."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    missing = supply(names, code)
    late_error = None
    try:
        exec(code, names)
    except SystemExit:
        pass
    except Exception as error:
        if not find_entry(names):
            raise missing or error from None
        late_error = error
    if missing and names_in(code) & SORTED - set(names):
        raise missing
    return find_entry(names), late_error


def call(entry: Entry, digits: bytes) -> str:
    """The answer, as text, for a maze of n * n digits."""
    side = math.isqrt(len(digits))
    grid = [[digit & 1 for digit in digits[r * side : (r + 1) * side]] for r in range(side)]
    set_recursion_limit(25_000 + 8 * side * side)
    answer = entry(grid)
    is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
    return str(int(answer)) if is_integer else f"{answer!a:.60}"


def message_of(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def lines_of(error: BaseException) -> list[int]:
    """The solution's own lines that were running, innermost first."""
    frames = traceback.walk_tb(error.__traceback__)
    return [line for frame, line in frames if frame.f_code.co_filename == FILE][:-25:-1]


def trace_of(error: BaseException) -> str:
    frames = "".join(f"\n{FILE}:{line}" for line in lines_of(error))
    return f"snakemaze-trace\n{message_of(error)}{frames}"


def ready_line(late_error: Optional[BaseException]) -> str:
    return f"ready {lines_of(late_error)[-1]} {message_of(late_error)}" if late_error else "ready"


def syntax_message(error: Exception) -> str:
    return "".join(traceback.format_exception(type(error), error, None))
