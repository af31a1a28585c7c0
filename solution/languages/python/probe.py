"""What an altered copy of a solution calls. ../../language.h describes each function."""

import enum
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
MOST_EVENTS, MOST_FIELDS = 1200, 12

variant = fuel = 0
log: list[str] = []


class Stop(BaseException):
    """Ends the call. A solution's own `except Exception` does not catch it."""


def tick() -> None:
    global fuel
    fuel -= 1
    if fuel < 0:
        raise Stop


def fields_of(value: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(value, enum.Enum):
        yield str([*type(value).__members__.values()].index(value))
    elif isinstance(value, (bool, complex)):
        yield str(int(value)) if isinstance(value, bool) else f"{value.real:g} {value.imag:g}"
    elif isinstance(value, (int, float, str)) or value is None:
        yield "".join(c if c.isalnum() or c == "-" else " " for c in ascii(value)[:24])
    elif depth < 3:
        if isinstance(value, (set, frozenset)):
            value = sorted(value, key=repr)
        elif not isinstance(value, (tuple, list)):
            names = value if isinstance(value, dict) else getattr(value, "__dict__", {})
            slots = [getattr(value, name, None) for name in getattr(value, "__slots__", [])]
            value = [*names.values(), *slots]
        for part in value:
            yield from fields_of(part, depth + 1)


def see(site: int, value: T) -> T:
    if len(log) == MOST_EVENTS:
        raise Stop
    log.append(f"{site} {' '.join(itertools.islice(fields_of(value), MOST_FIELDS))};")
    return value


def each(site: int, values: Iterable[T]) -> Iterator[T]:
    return (see(site, value) for value in values)


def called(site: int, argument: T) -> T:
    see(site, ())
    return argument


def run(settings: list[bytes], answer: Callable[[], str]) -> str:
    global variant, fuel
    variant, fuel = map(int, settings)
    log.clear()
    try:
        text = answer()
    except BaseException:
        text = "stopped"
    return f"{text}\t{''.join(log)}"
