"""decisions.csv, which is the teacher's. We add rows and renew our own cells, and lose no other."""

import re
import unicodedata
from pathlib import Path
from typing import Optional, TypedDict

from grade.marks import fingerprint
from grade.rows import Decision, Row, number
from grade.settings import Stop
from grade.sheets import Sheet, as_text, read_sheet
from grade.students import Student
from grade.words import clauses, say

ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+\d+")
COLUMNS = ["student", "id", "proposed", "review", "grade", "comment"]


class Basis(TypedDict):
    """A decision, and what it was about."""

    grade: Optional[float]
    comment: str
    code: str
    points: float


class Memory(TypedDict):
    """What the last run knew of a student."""

    code: str
    points: float
    cells: dict[str, str]  # that are ours, by column
    basis: Optional[Basis]


def loosely(cell: str) -> str:
    """Without what a spreadsheet may change: spaces, apostrophes, a number's spelling."""
    cell = " ".join(unicodedata.normalize("NFKC", cell).replace("'", "").split())
    is_number = re.fullmatch(r"\d{1,15}([.,]\d+)?", cell)
    return repr(float(cell.replace(",", "."))) if is_number else cell


def as_key(text: str) -> str:
    """A spreadsheet would round a long number."""
    return f"'{text}" if re.fullmatch(r"\d{12,}", text) else as_text(text)


def named(text: str, candidates: dict[Student, str]) -> list[Student]:
    exact = [each for each, own in candidates.items() if text in (own, as_key(own))]
    return exact or [each for each, own in candidates.items() if loosely(own) == loosely(text)]


class Decisions:
    def __init__(self, path: Path, students: list[Student], points: float) -> None:
        self.path = path
        self.points = points
        if path.is_symlink():
            raise Stop(f"{path}: this is a link, which a run would replace; put the file here")
        self.saved = path.read_bytes() if path.exists() else b""
        self.sheet = read_sheet(path) if self.saved.strip() else Sheet([list(COLUMNS)])
        self.is_changed = not self.saved.strip()
        self.notes: list[str] = []
        self.cells: dict[Student, list[str]] = {}
        self.decisions: dict[Student, Decision] = {}
        headings = self.find_headings()
        self.add_missing_columns(headings)
        # A sort may have moved the headings below some students.
        for place, cells in enumerate(self.sheet.rows, 1):
            if cells is not headings:
                self.read_row(f"{path}: row {place}", cells, students)

    def find_headings(self) -> list[str]:
        for cells in self.sheet.rows:
            if {"student", "grade"} <= {loosely(cell).lower() for cell in cells}:
                return cells
        raise Stop(f"{self.path}: no row has the headings 'student' and 'grade'; put them back")

    def add_missing_columns(self, headings: list[str]) -> None:
        self.headings = [loosely(cell).lower() for cell in headings]
        if twice := [name for name in COLUMNS if self.headings.count(name) > 1]:
            raise Stop(f"{self.path}: two columns are called '{twice[0]}'; rename one")
        for place, cells in enumerate(self.sheet.rows, 1):
            if any(cells[len(headings) :]):
                raise Stop(
                    f"{self.path}: row {place}: there are more cells than headings; put quotation "
                    f"marks around a cell that has '{self.sheet.delimiter}' in it"
                )
        missing = [name for name in COLUMNS if name not in self.headings]
        headings += missing
        self.headings += missing

    def get(self, cells: list[str], column: str) -> str:
        index = self.headings.index(column)
        return cells[index].strip() if index < len(cells) else ""

    def put(self, cells: list[str], column: str, text: str) -> None:
        cells += [""] * (len(self.headings) - len(cells))
        cells[self.headings.index(column)] = text
        self.is_changed = True

    def read_grade(self, place: str, cells: list[str]) -> Optional[float]:
        text = unicodedata.normalize("NFKC", self.get(cells, "grade")).lstrip("'")
        if not text:
            return None
        is_number = re.fullmatch(r"[0-9]+[.,]?[0-9]*|[.,][0-9]+", text)
        if not is_number or float(text.replace(",", ".")) > self.points:
            raise Stop(
                f"{place}: the grade '{text}' is not a number from 0 to {number(self.points)}, "
                "which is what --points is"
            )
        may_be_thousands = re.fullmatch(r"[1-9]\d?[.,]\d{3}", text)
        if may_be_thousands and int(re.sub(r"\D", "", text)) <= self.points:
            raise Stop(f"{place}: write the grade '{text}' with no mark for thousands")
        comment = self.get(cells, "comment")
        if self.sheet.delimiter == "," and text.isdigit() and re.fullmatch(r"\d\d?", comment):
            raise Stop(f"{place}: if the grade is {text}.{comment}, write it with a point")
        return float(text.replace(",", "."))

    def find_student(
        self, place: str, cells: list[str], students: list[Student]
    ) -> Optional[Student]:
        name, id = self.get(cells, "student"), self.get(cells, "id")
        by_name = named(name, {each: each.name for each in students})
        if not id or ROUNDED.fullmatch(id):
            found = [each for each in by_name if not each.id and not id] or by_name
        else:
            by_id = named(id, {each: each.id for each in students if each.id})
            found = [each for each in by_id if each in by_name] or by_id
            if by_name and found and found[0] not in by_name:
                raise Stop(f"{place}: the id {id} is {found[0].name}'s, and not {name}'s")
        if len(found) > 1 or (not found and ROUNDED.fullmatch(name)):
            raise Stop(f"{place}: '{name}' could be more than one student; put back the whole id")
        return found[0] if found else None

    def read_row(self, place: str, cells: list[str], students: list[Student]) -> None:
        if re.search(r"[\udc80-\udcff]", "".join(cells)):
            raise Stop(f"{place}: this is not UTF-8; save the file as CSV UTF-8")
        student = self.find_student(place, cells, students)
        if not student:
            if self.get(cells, "grade") or self.get(cells, "comment"):
                phrase = say(
                    "{} is for '{}', who is not in the download. It is kept, and not used.",
                    "{} 的“{}”不在下载的作业里。该行保留，但未使用。",
                )
                self.notes.append(phrase.format(place, self.get(cells, "student")))
            return
        decision = Decision(
            self.read_grade(f"{place}, {student.name}", cells), self.get(cells, "comment")
        )
        earlier = self.decisions.get(student, Decision())
        if Decision() not in (earlier, decision) and earlier != decision:
            raise Stop(f"{place}: an earlier row decides otherwise for {student.name}; remove one")
        if earlier == Decision():
            self.cells[student], self.decisions[student] = cells, decision

    def renew_cells(self, row: Row, last: dict[str, str]) -> dict[str, str]:
        """Returns what is now ours in them."""
        if row.student not in self.cells:
            self.sheet.rows.append(self.cells.setdefault(row.student, []))
            self.put(self.cells[row.student], "student", as_key(row.student.name))
            self.put(self.cells[row.student], "id", as_key(row.student.id))
        cells = self.cells[row.student]
        point = "," if self.sheet.delimiter == ";" else "."
        ours = {
            "proposed": number(row.proposed).replace(".", point),
            "review": as_text(clauses(row.flags)),
        }
        for column, text in ours.items():
            there = loosely(self.get(cells, column))
            if there == loosely(text):
                continue
            if there in ("", loosely(last.get(column, ""))):
                self.put(cells, column, text)
                continue
            phrase = say(
                "In decisions.csv, {}'s '{}' is not this run's. It is kept, but only 'grade' and "
                "'comment' count. Empty it to have it filled in again.",
                "decisions.csv 中 {} 的 {} 一栏与本次结果不同。它已保留，"
                "但只有 grade 和 comment 起作用。清空后会重新填写。",
            )
            self.notes.append(phrase.format(row.name, column))
        return ours

    def apply(self, row: Row, last: Optional[Memory]) -> Memory:
        """Gives the row its decision, and renews the sheet."""
        code = fingerprint(row.student, row.mark)
        decision = row.decision = self.decisions.get(row.student, Decision())
        basis = last["basis"] if last else None
        if decision == Decision():
            basis = None
        elif not basis or (basis["grade"], basis["comment"]) != (decision.grade, decision.comment):
            # It was made since the last run, and so is about what that run showed.
            basis = Basis(
                grade=decision.grade,
                comment=decision.comment,
                code=last["code"] if last else code,
                points=last["points"] if last else self.points,
            )
        if basis:
            decision.why_stale = why_stale(basis, code, self.points)
        cells = self.renew_cells(row, last["cells"] if last else {})
        return Memory(code=code, points=self.points, cells=cells, basis=basis)

    def to_bytes(self) -> bytes:
        return self.sheet.to_bytes() if self.is_changed else self.saved


def why_stale(basis: Basis, code: str, points: float) -> str:
    if basis["code"] != code:
        return say(
            "the work has changed since your decision, so change its grade or comment",
            "你做出决定之后作业有了变化，请修改 grade 或 comment",
        )
    if basis["points"] != points and basis["grade"] is not None:
        return say(
            "--points was {} when you decided, so give that again, or change the grade or comment",
            "你做出决定时 --points 是 {}，请沿用该满分，或修改 grade 或 comment",
        ).format(number(basis["points"]))
    return ""
