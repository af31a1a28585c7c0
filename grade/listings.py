"""The class on the terminal, and as JSON."""

import json
import os
import sys
import unicodedata

from grade.marks import unused_files, verdict_name
from grade.rows import Row, number
from grade.settings import Settings
from grade.words import printable, say, wrapped

WIDEST_NAME = 40


def json_line(row: Row) -> str:
    student, out = row.student, row.settings.out
    paths = [file.item.path for file in row.mark.program or student.files]
    members = {
        "student": student.name,
        "id": student.id or None,
        "late": student.is_late,
        "grade": None if row.grade is None else json.loads(number(row.grade)),
        "decided": row.is_decided,
        "review": row.review or None,
        "page": os.path.join(out, row.page),
        "feedback": os.path.join(out, row.feedback),
        "file": paths[0] if row.mark.program else None,
        "files": paths,
        "unused": unused_files(student, row.mark),
        **row.mark.report,
    }
    return json.dumps(members, ensure_ascii=False, separators=(",", ":"))


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def table(rows: list[Row]) -> list[str]:
    lines = [(say("Student", "学生"), say("Grade", "成绩"), say("Verdict", "结果"))]
    for row in rows:
        result = verdict_name(row.mark.report["verdict"])
        if row.grade is None:
            result = say("No grade", "没有成绩")
        if row.student.is_late:
            result += say(", late", "，迟交")
        if row.is_decided:
            result += say(", decided", "，已确定")
        if row.is_waiting:
            result += say(", waits", "，待复核")
        lines.append((row.name, number(row.grade) or "-", result))
    widest = max(width(name) for name, *_ in lines if width(name) <= WIDEST_NAME)
    return [
        f"{name}{' ' * (widest - width(name))}  {' ' * (5 - width(grade))}{grade}  {result}"
        for name, grade, result in lines
    ]


def flag_list(rows: list[Row]) -> list[str]:
    lines = [
        wrapped(say("- {}: {}.", "- {}：{}。").format(row.name, row.review))
        for row in rows
        if row.review
    ]
    return [say("These need a look:", "需要复核："), *lines] if lines else []


def file_list(settings: Settings, names: list[str]) -> list[str]:
    uses = {
        "overview.html": say("open this first", "请先打开这个"),
        "decisions.csv": say(
            "type your own grades and comments here", "在这里填写你定的成绩和评语"
        ),
        "grades.csv": say("for a spreadsheet", "供电子表格使用"),
        "canvas.csv": say("in Canvas: Grades, Import", "导入 Canvas 的成绩册"),
        "moodle-worksheet.csv": say(
            "in Moodle, first: Upload grading worksheet", "先作为评分表上传"
        ),
        "moodle-feedback.zip": say(
            "and then: Upload multiple feedback files", "再作为反馈文件上传"
        ),
        "feedback/": say("to hand to each student", "发给每名学生"),
        "code/": say("for a plagiarism checker", "供查重工具使用"),
    }
    lines = [f"  {x:22}{use}" for x, use in uses.items() if any(n.startswith(x) for n in names)]
    return [say(f"In {settings.out}:", f"已写入 {settings.out}："), *lines]


def next_step(rows: list[Row], settings: Settings, judged: int) -> list[str]:
    accepted = sum(row.mark.is_accepted for row in rows)
    waiting = sum(row.is_waiting for row in rows)
    tally = say(
        f"{accepted} of {len(rows)} accepted. Judged in this run: {judged}.",
        f"{accepted} 人通过（共 {len(rows)} 人）。本次评测了 {judged} 份。",
    )
    if not waiting:
        return [
            tally,
            say("No grade waits. They are ready to hand out.", "没有待复核的成绩，可以发布了。"),
        ]
    overview, decisions = (
        os.path.join(settings.out, x) for x in ("overview.html", "decisions.csv")
    )
    count = "1 grade waits" if waiting == 1 else f"{waiting} grades wait"
    step = say(
        f"{count} for you, and will not be handed out until you decide. Read {overview}, type a "
        f"number under 'grade' in {decisions}, and run the same command again.",
        f"{waiting} 份成绩待你复核，确定之前不会发布。请查看 {overview}，在 {decisions} 的 grade "
        "一栏填入分数，再运行同一条命令。",
    )
    return [tally, wrapped(step)]


def print_results(
    rows: list[Row], settings: Settings, notes: list[str], names: list[str], judged: int
) -> None:
    ending = next_step(rows, settings, judged)
    if settings.prints_json:
        print(*map(json_line, rows), sep="\n", flush=True)
        print(printable("\n".join(notes + ending)), file=sys.stderr)
    else:
        parts = [table(rows), flag_list(rows), [*map(wrapped, notes)]]
        parts += file_list(settings, names), ending
        print(printable("\n\n".join("\n".join(part) for part in parts if part)), flush=True)
