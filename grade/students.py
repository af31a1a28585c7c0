"""Who is in a download, and which files are each one's."""

import contextlib
import html
import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass, field

from grade.download import Download, Unreadable, code_in
from grade.judge import File, Judge
from grade.labels import Label, System
from grade.layout import GRADESCOPE_NAMES, Upload, doubt_about, label_uploads
from grade.settings import ENTRY, Stop
from grade.words import say

PAPERWORK = re.compile(r"(?i)^(readme|license|makefile|index)(\.|$)|\.(csv|xlsx?)$")


@dataclass(eq=False)
class Student:
    name: str
    id: str  # empty unless a system gave one
    system: System
    has_own_id: bool = True
    is_late: bool = False
    files: list[File] = field(default_factory=list)  # the latest first
    left_out: dict[str, str] = field(default_factory=dict)  # why, by path


@dataclass
class Roster:
    students: list[Student]
    strays: list[str]  # paths that are nobody's
    wrapping: str  # the folder that was taken to hold the class, where no system shows that


def read_text(download: Download, upload: Upload) -> str:
    item = upload.items[0]
    is_text = not item.problem and not item.is_folder
    return download.read(item).decode("utf-8-sig", "replace") if is_text else ""


def replaces(later: tuple[Upload, Label], earlier: tuple[Upload, Label]) -> bool:
    """Some systems date a whole attempt. Canvas shows only that a name was used again."""
    (new, new_label), (old, old_label) = later, earlier
    if new_label.recency <= old_label.recency:
        return False
    if new_label.system is not System.CANVAS:
        return True
    is_same_name = old_label.file in (new_label.file, new_label.own_name)
    return is_same_name and (new.holds_solution or not old.holds_solution)


def typed_answer(download: Download, receipt: Upload) -> list[File]:
    found = re.search(
        r"(?ms)^Submission Field:\s*$(.*?)(^Comments:\s*$|\Z)", read_text(download, receipt)
    )
    if not found or not re.search(ENTRY, found[1]):
        return []
    is_markup = re.search(r"</(p|pre|div)>|<br\b", found[1])
    page = found[1] if is_markup else f"<pre>{html.escape(found[1])}</pre>"
    with contextlib.suppress(Unreadable):
        return [File(download.save(receipt.path, code_in(page.encode(), "a.html")), "text.html")]
    return []


def gather(download: Download, uploads: dict[Upload, Label]) -> Student:
    pairs = sorted(uploads.items(), key=lambda pair: pair[1].recency, reverse=True)
    label = pairs[0][1]
    student = Student(label.student, label.id, label.system, label.has_own_id)
    undated = {u.name.removesuffix(f" - {x.file}") for u, x in pairs if x.attempt is None}
    if len(undated) > 1:
        raise Stop(
            f"{download.path}: the dates of {label.student}'s attempts cannot be read, so remove "
            f"all but the last: {', '.join(sorted(undated))}"
        )
    for upload, label in pairs:
        if any(replaces(other, (upload, label)) for other in pairs):
            why = say("a later upload replaces it", "已被后来上传的文件取代")
            student.left_out |= {file.item.path: why for file in upload.files("")}
        elif not label.is_receipt:
            student.is_late |= label.is_late
            student.files += upload.files(label.own_name)
        elif typed := typed_answer(download, upload):
            student.files += typed
        else:
            student.left_out[upload.path] = say(
                "it is Blackboard's receipt", "是 Blackboard 的回执"
            )
    return student


def username(download: Download, uploads: dict[Upload, Label], shared_start: str) -> str:
    """Blackboard joins the title and the username with an underscore, and either may hold more. The
    receipt tells them apart; without one, the title is what all the names share."""
    for upload, label in uploads.items():
        found = label.is_receipt and re.match(r".*\((.+)\)\r?\n", read_text(download, upload))
        if found and label.student.endswith("_" + found[1]):
            return found[1]
    return next(iter(uploads.values())).student[shared_start.rfind("_") + 1 :]


def yaml_string(value: str) -> str:
    if value.startswith("'"):
        return value[1:-1].replace("''", "'")
    with contextlib.suppress(ValueError):
        return str(json.loads(value)) if value.startswith('"') else value
    return value


def name_from_gradescope(student: Student, metadata: str) -> None:
    """A student's own id is used if there is one, since each submission has a new number."""
    found = re.search(
        rf"(?m)^{student.name}:\s*\n(?:  .*\n)*?  :submitters:\s*\n((?:  [- ] .*\n?)+)", metadata
    )

    def values(key: str) -> str:
        lines = re.findall(rf"(?m)^  [- ] :{key}: *(\S.*?)\r?$", found[1] if found else "")
        return " & ".join(filter(None, map(yaml_string, lines)))

    student.name = values("name") or student.name
    student.id = values("sid") or values("email") or student.id


def find_students(download: Download, judge: Judge) -> Roster:
    labels = label_uploads(Upload("", download.items, judge.has_solution), download.is_zip)
    has_system = any(label.system is not System.NONE for label in labels.values())
    roster = Roster([], [], "")
    owners: dict[object, dict[Upload, Label]] = defaultdict(dict)
    metadata = ""
    for upload, label in labels.items():
        is_loose = label.system is System.NONE and not upload.is_folder
        if upload.name == GRADESCOPE_NAMES:
            metadata += read_text(download, upload) + "\n"
            download.left_out[upload.path] = say("it gave the students' names", "提供了学生的姓名")
        elif (
            is_loose and (has_system or PAPERWORK.search(upload.name)) and not upload.holds_solution
        ):
            roster.strays.append(upload.path)
        else:
            owners[label.owner][upload] = label

    taken = [upload for uploads in owners.values() for upload in uploads]
    if not taken:
        raise Stop(f"{download.path}: there is no student's work in it")
    if not has_system:
        if doubt := doubt_about(taken):
            raise Stop(
                f"{download.path}: {doubt}; grade a folder that directly holds a file or folder "
                "for each student"
            )
        roster.wrapping = max(upload.path.rpartition("/")[0] for upload in taken)

    on_blackboard = [x.student for x in labels.values() if x.system is System.BLACKBOARD]
    for uploads in owners.values():
        student = gather(download, uploads)
        if student.system is System.BLACKBOARD:
            shared_start = os.path.commonprefix(on_blackboard)
            student.name = student.id = username(download, uploads, shared_start)
        if student.system is System.GRADESCOPE:
            name_from_gradescope(student, metadata)
        roster.students.append(student)
    return roster
