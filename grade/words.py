"""Text for people. Each sentence stands beside its translation, so none can lack one."""

import re
import textwrap
from collections.abc import Iterable

is_chinese = False


def say(english: str, chinese: str) -> str:
    return chinese if is_chinese else english


def clauses(phrases: Iterable[str]) -> str:
    return say("; ", "；").join(phrases)


def sentence(phrase: str) -> str:
    """A phrase that starts with a file's name keeps its spelling."""
    return re.sub(r"^[a-z]+(?=,? )", lambda word: word[0].title(), phrase) + say(".", "。")


def printable(text: str) -> str:
    """Users' text must not steer a terminal, or turn round the text beside it."""
    return re.sub(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "?", text)


def wrapped(text: str) -> str:
    return textwrap.fill(
        text,
        80,
        subsequent_indent="  " if text.startswith("- ") else "",
        break_long_words=False,
        break_on_hyphens=False,
    )
