"""A student's mark together with the teacher's decision, from which every file is made."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import Optional

from grade.labels import System
from grade.marks import Mark
from grade.settings import Settings
from grade.students import Student
from grade.words import clauses, printable, say


@dataclass
class Decision:
    grade: Optional[float] = None
    comment: str = ""
    why_stale: str = ""  # a phrase, if the grade was set for other code or another scale


@dataclass
class Row:
    student: Student
    mark: Mark
    settings: Settings
    name: str  # with the id, where a classmate has the same name
    stem: str  # of the names of its files
    decision: Decision

    @property
    def penalty(self) -> float:
        return self.settings.late_penalty if self.student.is_late else 0

    @property
    def proposed_share(self) -> Optional[float]:
        percent = self.mark.percent
        return None if percent is None else percent * (100 - self.penalty) / 10_000

    @property
    def proposed(self) -> Optional[float]:
        share = self.proposed_share
        return None if share is None else to_cents(share * self.settings.points)

    def grade_out_of(self, points: float) -> Optional[float]:
        own = self.decision.grade
        share = self.proposed_share if own is None else own / self.settings.points
        return None if share is None else to_cents(share * points)

    @property
    def grade(self) -> Optional[float]:
        return self.grade_out_of(self.settings.points)

    @property
    def is_decided(self) -> bool:
        return self.decision.grade is not None and not self.decision.why_stale

    @property
    def flags(self) -> list[str]:
        return [*filter(None, [self.decision.why_stale]), *self.mark.flags]

    @property
    def review(self) -> str:
        return "" if self.is_decided else clauses(self.flags)

    @property
    def is_waiting(self) -> bool:
        """It stays out of the import files, and its grade out of the feedback."""
        return self.grade is None or (bool(self.review) and not self.settings.includes_flagged)

    @property
    def page(self) -> str:
        return f"students/{self.stem}.html"

    @property
    def feedback(self) -> str:
        return f"feedback/{self.stem}.txt"

    @property
    def steps(self) -> list[str]:
        """Sentences on how the score became the proposed grade."""
        steps = []
        if self.mark.is_raised:
            phrase = say(
                "The score of {}% was raised to {}%, since one small change repairs the code.",
                "一处小改动就能改对，所以得分 {}% 提高到了 {}%。",
            )
            steps.append(phrase.format(self.mark.report["score"], self.mark.percent))
        if self.penalty:
            phrase = say("It was late, which costs {}% of the grade.", "迟交，扣除成绩的 {}%。")
            steps.append(phrase.format(number(self.penalty)))
        return steps


def to_cents(value: float) -> float:
    """A half goes up, even if it has come out a hair less."""
    return math.floor(value * 100 + 0.5 + 1e-6) / 100


def number(value: Optional[float]) -> str:
    return "" if value is None else f"{value:.8g}"


def plain_name(name: str) -> str:
    """One that any system can store, and that no command takes for an option."""
    short = printable(name).encode()[:100].decode(errors="ignore")
    return re.sub(r"""^[-+.]|[ !"#$%&'()*/:;<=>?@[\\\]^`{|}~]""", "_", short) or "_"


def unused_name(stem: str, suffix: str, taken: set[str]) -> str:
    """Some disks ignore case. It adds the name to those taken."""
    name, count = stem + suffix, 1
    while name.casefold() in taken:
        count += 1
        name = f"{stem}-{count}{suffix}"
    taken.add(name.casefold())
    return name


def make_rows(marks: dict[Student, Mark], settings: Settings) -> list[Row]:
    namesakes = Counter(student.name for student in marks)
    taken: set[str] = set()
    rows = []
    for student, mark in marks.items():
        name, stem = student.name, plain_name(student.name)
        if student.id and namesakes[name] > 1:
            name += f" ({student.id})"
        if student.id and student.system is not System.BLACKBOARD:
            stem += "_" + plain_name(student.id)
        rows.append(Row(student, mark, settings, name, unused_name(stem, "", taken), Decision()))
    return rows
