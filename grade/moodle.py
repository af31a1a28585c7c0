"""What goes back to Moodle. A team's folder has the team's id, which is no participant's."""

import io
import re
import unicodedata
import zipfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from grade.feedback import feedback_text
from grade.labels import System
from grade.rows import Row, number
from grade.settings import Settings, Stop
from grade.sheets import Sheet, as_text, read_sheet
from grade.students import Student
from grade.words import say


@dataclass(frozen=True)
class Participant:
    id: str
    name: str


def words_of(name: str) -> set[str]:
    return set(re.findall(r"[^\W_\d]+", as_in_folder(name).casefold()))


def as_in_folder(name: str) -> str:
    """Without the characters that Moodle drops from a folder's name."""
    name = re.sub(r"""[&<>"`|':\\/]""", "", unicodedata.normalize("NFC", name))
    return " ".join(name.replace("_", " ").split())


class Worksheet:
    """Headings are translated, so columns are known by their cells: the first has the participant's
    number, and the grade comes just before the maximum, which is one number in every row."""

    def __init__(self, path: str, students: list[Student]) -> None:
        students = [student for student in students if student.system is System.MOODLE]
        if not students:
            raise Stop("--worksheet is for a download from Moodle, and no name in this is Moodle's")
        self.sheet = read_sheet(Path(path))
        ids = ((re.search(r"\d+$", row[0].strip()), row) for row in self.sheet.rows[1:] if row)
        self.by_id = {found[0]: row for found, row in ids if found}
        self.columns = list(zip(*self.by_id.values()))
        maxima = [index for index in range(2, len(self.columns)) if self.is_maximum(index)]
        if not maxima:
            raise Stop(
                f"{path}: it lacks a worksheet's columns: the participants first, and the grade "
                "just before a maximum that is one number throughout; download it again"
            )
        english = [i for i in maxima if self.sheet.rows[0][i : i + 1] == ["Maximum Grade"]]
        self.grade_column = (english or maxima)[-1] - 1
        maximum = self.columns[self.grade_column + 1][0]
        self.point = "," if "," in maximum else "."
        self.maximum = float(maximum.replace(",", "."))
        self.members = self.match(students)
        if not any(self.members.values()):
            raise Stop(f"{path}: none of its participants is in the download; is it another's?")

    def is_maximum(self, index: int) -> bool:
        cells, before = self.columns[index], self.columns[index - 1]
        is_one_number = len(set(cells)) == 1 and re.fullmatch(r"[1-9]\d*([.,]\d+)?", cells[0])
        return bool(is_one_number) and all(re.fullmatch(r"[-\d., ]*", cell) for cell in before)

    def own_row(self, student: Student) -> list[str]:
        """Its id, if the name agrees. With blind marking, the name is that of the first column."""
        names = " ".join(self.by_id.get(student.id, [])[:2])
        is_garbled = re.search(r"[\udc80-\udcff]", names)
        return [student.id] if is_garbled or words_of(student.name) & words_of(names) else []

    def match(self, students: list[Student]) -> dict[Student, list[str]]:
        """The ids of the participants whose work each folder is."""
        # The teams are in whichever column has the most of the folders' names.
        names = {as_in_folder(student.name) for student in students}
        columns = [[*map(as_in_folder, cells)] for cells in self.columns[1 : self.grade_column]]
        teams = max(columns or [[]], key=lambda cells: len(names & set(cells)))
        if not names & set(teams) or teams == columns[0]:
            return {student: self.own_row(student) for student in students}
        folders = Counter(as_in_folder(student.name) for student in students)
        ids = [(id, team) for id, team in zip(self.by_id, teams) if folders[team] == 1]
        return {s: [id for id, team in ids if team == as_in_folder(s.name)] for s in students}

    def participant(self, id: str) -> Participant:
        """With blind marking, the second column has a status, and not a name."""
        identifier, second = self.by_id[id][:2]
        is_blind = self.columns[1].count(second) > 1 or any(
            words_of(student.name) == words_of(identifier) for student in self.members
        )
        return Participant(id, identifier if is_blind else second)

    def notes(self, points: float) -> list[str]:
        listed = {id for ids in self.members.values() for id in ids}
        absent = [self.participant(id).name for id in self.by_id if id not in listed]
        unlisted = [student.name for student, ids in self.members.items() if not ids]
        notes = []
        if absent:
            phrase = say(
                "In the worksheet with no submission, and left as they were: {}.",
                "在评分表中但没有提交，未作改动：{}。",
            )
            notes.append(phrase.format(", ".join(absent)))
        if unlisted:
            phrase = say(
                "Not in the worksheet, so their grades must be entered by hand: {}.",
                "不在评分表中，成绩需手工录入：{}。",
            )
            notes.append(phrase.format(", ".join(unlisted)))
        if self.maximum != points:
            phrase = say(
                "The worksheet is out of {}, and the other files out of {}. --points sets those.",
                "评分表的满分是 {}，其他文件的满分是 {}。后者可用 --points 设置。",
            )
            notes.append(phrase.format(number(self.maximum), number(points)))
        return notes

    def filled(self, rows: dict[Participant, Row]) -> bytes:
        for participant, row in rows.items():
            grade = f"{row.grade_out_of(self.maximum):.2f}"
            self.by_id[participant.id][self.grade_column] = grade.replace(".", self.point)
        return self.sheet.to_bytes()


def feedback_zip(rows: dict[Participant, Row]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for participant, row in rows.items():
            name = re.sub(r"[_/\\\ud800-\udfff]", " ", participant.name)
            # Up to 4.0, Moodle needs the last underscore.
            path = f"{name}_{participant.id}_assignsubmission_file_/feedback.txt"
            member = zipfile.ZipInfo(path)  # with no date, so that it is the same next time
            member.external_attr = 0o644 << 16
            archive.writestr(member, feedback_text(row))
    return buffer.getvalue()


def moodle_files(
    rows: list[Row], worksheet: Optional[Worksheet], settings: Settings, notes: list[str]
) -> dict[str, bytes]:
    rows = [row for row in rows if row.student.system is System.MOODLE]
    settled = [row for row in rows if not row.is_waiting]
    if not rows:
        return {}
    if worksheet:
        notes += worksheet.notes(settings.points)
        by_participant = {
            worksheet.participant(id): row
            for row in settled
            for id in worksheet.members[row.student]
        }
        sheet = worksheet.filled(by_participant)
    elif not all(row.student.has_own_id for row in rows):
        notes.append(
            say(
                "For the files that Moodle imports, download its grading worksheet, and add "
                "--worksheet FILE. Only that shows whose each folder's id is.",
                "要生成导入 Moodle 的文件，请下载评分表，并加上 --worksheet FILE。"
                "只有评分表能确定各文件夹的编号属于谁。",
            )
        )
        return {}
    else:
        by_participant = {Participant(row.student.id, row.student.name): row for row in settled}
        lines = [["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"]]
        for each, row in by_participant.items():
            top = number(settings.points)
            lines.append(
                [f"Participant {each.id}", as_text(each.name), number(row.grade), top, "-"]
            )
        sheet = Sheet(lines, encoding="utf-8").to_bytes()
    return {"moodle-worksheet.csv": sheet, "moodle-feedback.zip": feedback_zip(by_participant)}
