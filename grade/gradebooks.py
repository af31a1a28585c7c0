"""The grades for a spreadsheet, and for Canvas."""

from grade.labels import System
from grade.rows import Row, number
from grade.settings import Settings
from grade.sheets import safe_sheet
from grade.words import say


def grades_csv(rows: list[Row]) -> bytes:
    headings = "student id grade score verdict late review cause file decided comment".split()
    lines = [
        [
            row.student.name,
            row.student.id,
            number(row.grade),
            number(row.mark.report["score"]),
            row.mark.report["verdict"],
            "yes" if row.student.is_late else "no",
            row.review,
            row.mark.cause,
            row.mark.program[0].item.path if row.mark.program else "",
            "yes" if row.is_decided else "no",
            row.decision.comment,
        ]
        for row in rows
    ]
    return safe_sheet([headings, *lines])


def canvas_files(rows: list[Row], settings: Settings, notes: list[str]) -> dict[str, bytes]:
    rows = [row for row in rows if row.student.system is System.CANVAS]
    if not all(row.student.has_own_id for row in rows):
        notes.append(
            say(
                "There is no canvas.csv, since Canvas would take an anonymous id for somebody "
                "else's. Download the class with its names shown.",
                "没有生成 canvas.csv，因为 Canvas 会把匿名编号当成别人的编号。"
                "请在显示姓名时重新下载。",
            )
        )
        return {}
    # Any further column would be taken for another assignment, and an empty cell erases a grade.
    lines = [
        ["Student", "ID", "Section", settings.title],
        ["Points Possible", "", "", number(settings.points)],
        *([r.student.name, r.student.id, "", number(r.grade)] for r in rows if not r.is_waiting),
    ]
    return {"canvas.csv": safe_sheet(lines, "utf-8")} if rows else {}
