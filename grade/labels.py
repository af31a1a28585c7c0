"""What a course system writes into the name of a student's file or folder."""

import contextlib
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from functools import reduce
from typing import Optional


class System(Enum):
    NONE = ""
    CANVAS = "Canvas"
    MOODLE = "Moodle"
    BLACKBOARD = "Blackboard"
    BRIGHTSPACE = "Brightspace"
    GRADESCOPE = "Gradescope"


@dataclass(frozen=True)
class Label:
    system: System
    student: str  # for Blackboard, with the assignment's title before it
    id: str = ""
    file: str = ""  # what follows the system's part of the name
    # A date, or Canvas's id for the file. A later one is higher. None if it cannot be read.
    attempt: Optional[int] = 0
    is_late: bool = False
    has_own_id: bool = True  # and not an anonymous one, or one that may be a team's
    is_receipt: bool = False

    @property
    def owner(self) -> tuple[System, str, str]:
        return self.system, self.student, self.id

    @property
    def recency(self) -> tuple[bool, int]:
        """Late work is the later, even if the teacher has made up its file's id."""
        return self.is_late, self.attempt or 0

    @property
    def own_name(self) -> str:
        """As the student had it. Canvas marks a name that they have used before."""
        return REUSED.sub("", self.file, count=1) if self.system is System.CANVAS else self.file


REUSED = re.compile(r"-(\d\d?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.|$)")
TEAM = re.compile(r"(?i)(team|group|groupe|gruppe|grupo|gruppo|groep|equipe|组|队)$")

CANVAS = re.compile(
    r"(?:^|_)(?P<late>LATE_|late_)?(?:anon_(?P<anonymous>[A-Za-z\d]+)|(?P<id>\d+))_"
    r"(?:(?P<file_id>\d+)_|(?=(?:text|link)\.html$))"
)
CANVAS_QUIZ = re.compile(r"(.*?)_?(\d+)_question_\d+_(\d+)_(.*)")
MOODLE = re.compile(r"(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)")
BLACKBOARD = re.compile(r"(.+?_.+?)_([^_\d]+)_(\d{4}(?:-\d\d){5})(?:_(.*)|\.txt)")
BRIGHTSPACE = re.compile(r"(\d+)-\d+ - (.+?) - (.*?\d{4}.*?)(?: - (.*)|\.zip)?")


def plain_label(name: str, is_folder: bool) -> Label:
    if is_folder:
        return Label(System.NONE, re.sub(r"(?i)(.)\.zip$", r"\1", name))
    return Label(System.NONE, re.sub(r"(.)(\.tar)?\.[^.]*(\.bak|\.orig)?$", r"\1", name), file=name)


def brightspace_attempt(date: str) -> Optional[int]:
    with contextlib.suppress(ValueError):
        day, time, half = date.rsplit(" ", 2)
        moment = datetime.strptime(f"{day} {time.zfill(4)} {half}", "%b %d, %Y %I%M %p")
        return int(f"{moment:%Y%m%d%H%M}")
    return None


def sure_labels(names: list[str]) -> dict[str, Label]:
    """Of the names whose form does not come about by chance."""
    labels = {}
    # "attempt" is translated, but is one word throughout.
    words = {found[2] for found in map(BLACKBOARD.fullmatch, names) if found}
    for name in names:
        if found := MOODLE.fullmatch(name):
            # From 4.1, a team's id stands where a participant's does, and no folder ends in "_".
            is_older = name.endswith("_")
            labels[name] = Label(System.MOODLE, found[1], found[2], found[3], has_own_id=is_older)
        elif (found := BLACKBOARD.fullmatch(name)) and (len(words) == 1 or found[2] == "attempt"):
            attempt = int(found[3].replace("-", ""))
            labels[name] = Label(
                System.BLACKBOARD, found[1], "", found[4] or "", attempt, is_receipt=not found[4]
            )
        elif found := BRIGHTSPACE.fullmatch(name):
            labels[name] = Label(
                System.BRIGHTSPACE,
                found[2],
                found[1],
                found[4] or "",
                brightspace_attempt(found[3]),
            )
    return labels


def canvas_label(name: str, found: re.Match[str]) -> Label:
    id = found["id"] or found["anonymous"]
    return Label(
        System.CANVAS,
        name[: found.start()] or (found["id"] or f"anon_{id}"),
        id,
        name[found.end() :],
        int(found["file_id"] or 0),
        is_late=bool(found["late"]),
        has_own_id=not found["anonymous"],
    )


def canvas_readings(name: str) -> list[Label]:
    """With three numbers in a row, the first may end a group's name, or the last start a file's."""
    if quiz := CANVAS_QUIZ.fullmatch(name):
        return [Label(System.CANVAS, quiz[1] or quiz[2], quiz[2], quiz[4], int(quiz[3]))]
    readings = []
    found = CANVAS.search(name)
    while found:
        readings.append(canvas_label(name, found))
        may_end_name = found["id"] and len(found["id"]) <= 4 and not found["late"]
        found = CANVAS.match(name, found.end("id")) if may_end_name else None
    return readings


def canvas_labels(names: list[str]) -> dict[str, Label]:
    """Of the names that have Canvas's form, which an ordinary one can have by chance."""
    readings = {name: labels for name in names if (labels := canvas_readings(name))}
    sure_file_ids = [x[0].attempt for x in readings.values() if len(x) == 1 and x[0].attempt]
    uses = Counter(label.attempt for each in readings.values() for label in each)

    def distance(label: Label) -> int:
        return min(abs((label.attempt or 0) - id) for id in sure_file_ids)

    def likelier(as_student: Label, as_group: Label) -> Label:
        is_text_entry = not as_group.attempt
        if is_text_entry or TEAM.search(as_student.student):
            return as_group
        if uses[as_group.attempt] > 1:  # no two files have one id
            return as_student
        if sure_file_ids:  # those of one assignment lie close together
            return min(as_student, as_group, key=distance)
        return as_group if len(as_student.id) <= 2 else as_student

    return {name: reduce(likelier, each) for name, each in readings.items()}
