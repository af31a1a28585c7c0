"""What an altered copy of a solution calls. ../../probe.h describes each function."""

import enum
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
LONGEST_LOG, MOST_FIELDS, LAST_INDEX = 50_000, 12, 15
BETWEEN_FIELDS, AFTER_RECORD = "\x1f", "\x1e"

variant = fuel = log_size = 0
log: list[str] = []
bad_index = ""
tested: set[tuple[int, bool]] = set()
rows: dict[int, tuple[int, object]] = {}  # each is kept, so that its id is not used again


class Stop(BaseException):
    """Ends the call. A solution's own `except Exception` does not catch it."""


def tick() -> None:
    global fuel
    fuel -= 1
    if fuel < 0:
        raise Stop


def fields_of(value: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(value, enum.Enum):
        yield value.name
    elif isinstance(value, str):
        yield "".join(
            c if c.isascii() and c.isprintable() or c.isalpha() else "?" for c in value[:24]
        )
    elif isinstance(value, (int, float)) or value is None:
        yield str(value)[:24]
    elif isinstance(value, complex):
        yield from (f"{value.real:g}", f"{value.imag:g}")
    elif depth < 4:
        if isinstance(value, (set, frozenset)):
            value = sorted(value, key=repr)
        elif not isinstance(value, (tuple, list)):
            names = value if isinstance(value, dict) else getattr(value, "__dict__", {})
            slots = [getattr(value, name, None) for name in getattr(value, "__slots__", [])]
            value = [*names.values(), *slots]
        for part in value:
            yield from fields_of(part, depth + 1)


def record_of(site: int, *values: object) -> str:
    fields = itertools.islice(fields_of(values), MOST_FIELDS)
    return BETWEEN_FIELDS.join([str(site), *fields]) + AFTER_RECORD


def note(site: int, *values: object) -> int:
    global bad_index, log_size
    tick()
    bad_index = ""
    if log_size < LONGEST_LOG:
        log.append(record_of(site, *values))
        log_size += len(log[-1].encode())
    return len(log)


def see(site: int, value: T) -> T:
    note(site, value)
    return value


def each(site: int, values: Iterable[T]) -> Iterator[T]:
    return (see(site, value) for value in values)


def called(site: int, caller: int, argument: T) -> T:
    note(site, caller)
    return argument


def stored(site: int, value: object, row: object, *indices: object) -> None:
    if not any(isinstance(index, int) and index > LAST_INDEX for index in indices):
        note(site, rows.setdefault(id(row), (len(rows) + 1, row))[0], *indices, "=", value)


def test(site: int, condition: object) -> bool:
    is_true = bool(condition)
    if (site, is_true) not in tested:
        tested.add((site, is_true))
        note(site, int(is_true))
    return is_true


def at(site: int, items: object, index: T) -> T:
    global bad_index
    if isinstance(items, (list, tuple)) and isinstance(index, int):
        if not -len(items) <= index < len(items):
            bad_index = record_of(site, index, len(items))
    return index


def run(settings: list[bytes], answer: Callable[[], str]) -> str:
    global variant, fuel, log_size, bad_index
    variant, fuel = map(int, settings)
    log_size, bad_index = 0, ""
    log.clear()
    tested.clear()
    rows.clear()
    try:
        text = answer()
    except BaseException:
        text = "stopped"
    return f"{text}\t{fuel}\t{''.join(log)}{bad_index}"
