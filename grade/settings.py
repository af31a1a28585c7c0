"""What the teacher asked for, and what every part agrees on."""

import hashlib
from dataclasses import dataclass

MIB = 1 << 20
LARGEST_CODE = MIB
ENTRY = "[mM]inimum_?[mM]oves"


@dataclass(frozen=True)
class Settings:
    """cli/grade.c has checked these."""

    command: str
    download: str
    out: str
    title: str
    points: float
    late_penalty: float
    worksheet: str
    includes_flagged: bool
    prints_json: bool
    has_sandbox: bool
    judges_anew: bool
    is_chinese: bool
    workers: int


class Stop(Exception):
    """The job cannot be done. Its text is for the teacher."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
