"""One run: read the download, mark it, add the teacher's decisions, and write every file."""

import errno
import json
import os
import sys
import tempfile
import traceback
from pathlib import Path
from typing import NoReturn

from grade import listings, words
from grade.decisions import Decisions
from grade.download import CONVERTERS, Download
from grade.feedback import feedback_text
from grade.gradebooks import canvas_files, grades_csv
from grade.judge import Judge
from grade.labels import System
from grade.marking import Marking
from grade.marks import unused_files
from grade.moodle import Worksheet, moodle_files
from grade.out_folder import OutFolder
from grade.overview import overview
from grade.rows import Row, make_rows, number, plain_name, unused_name
from grade.settings import Settings, Stop
from grade.student_page import student_page
from grade.students import Roster, find_students
from grade.words import printable, say, wrapped

EXIT_DONE, EXIT_WRONG, EXIT_ERROR = 0, 1, 2


def roster_notes(roster: Roster, settings: Settings) -> list[str]:
    notes = []
    systems = {student.system for student in roster.students}
    if roster.wrapping:
        phrase = say(
            "Each file or folder in {}/ was taken as one student's.",
            "{}/ 里的每个文件或文件夹都被当作一名学生的作业。",
        )
        notes.append(phrase.format(roster.wrapping))
    if roster.strays:
        phrase = say("Passed over, as no student's work: {}.", "不是学生的作业，已跳过：{}。")
        notes.append(phrase.format(", ".join(roster.strays)))
    without_id = [student.name for student in roster.students if not student.id]
    if without_id and systems & {System.CANVAS, System.MOODLE}:
        phrase = say(
            "With no id, and so in no import file: {}. Enter their grades by hand, or name their "
            "files as the others are, such as {}.",
            "没有编号，所以不在导入文件里：{}。请手工录入，或按其他文件的样子改名，如 {}。",
        )
        is_canvas = System.CANVAS in systems
        form = "doejo_USERID_1_a.py" if is_canvas else "Jo Doe_ID_assignsubmission_file_a.py"
        notes.append(phrase.format(", ".join(without_id), form))
    if settings.late_penalty and System.CANVAS not in systems:
        notes.append(
            say(
                "--late-penalty did nothing, since only Canvas's names show who was late.",
                "--late-penalty 没有起作用，因为只有 Canvas 的文件名会标明迟交。",
            )
        )
    return notes


def options_of(settings: Settings) -> dict[str, str]:
    """Those that change grades, and are easy to forget."""
    return {"--points": number(settings.points), "--late-penalty": number(settings.late_penalty)}


def option_notes(now: dict[str, str], last: dict[str, str]) -> list[str]:
    phrase = say("{} was {} in the last run, and is {} now.", "{} 上次是 {}，这次是 {}。")
    return [phrase.format(name, last[name], now[name]) for name in last if last[name] != now[name]]


def code_files(row: Row, download: Download) -> dict[str, bytes]:
    """As they were judged, and named for their language if they came from a notebook or a page."""
    files = {}
    taken: set[str] = set()
    for file in row.mark.program:
        stem, suffix = os.path.splitext(os.path.basename(file.name))
        if suffix.lower() in CONVERTERS:
            suffix = "." + row.mark.signs[file].extension
        ending = "." + plain_name(suffix[1:]) if suffix else ""
        name = unused_name(plain_name(stem), ending, taken)
        files[f"code/{row.stem}/{name}"] = download.read(file.item)
    return files


def all_unused(rows: list[Row], roster: Roster, download: Download) -> dict[str, str]:
    unused = dict.fromkeys(roster.strays, say("it is no student's work", "不是学生的作业"))
    for row in rows:
        unused |= unused_files(row.student, row.mark)
    return unused | download.left_out


def backup_notes(out: OutFolder) -> list[str]:
    names = ", ".join(name for name in out.backed_up if name != "decisions.csv")
    phrase = say(
        "These had been edited, or written by an older version, and are replaced: {}. Their copies "
        "are in {}. Only what you type in decisions.csv lasts.",
        "这些文件被改动过或来自旧版本，现已替换：{}。副本在 {}。"
        "只有填在 decisions.csv 里的内容会保留。",
    )
    return [phrase.format(names, out.backup)] if names else []


def status_of(rows: list[Row]) -> int:
    if any(row.grade is None for row in rows):
        return EXIT_ERROR
    is_all_right = all(row.mark.report["verdict"] == "accepted" for row in rows)
    return EXIT_DONE if is_all_right else EXIT_WRONG


def grade(settings: Settings) -> int:
    texts = Path(tempfile.mkdtemp())  # in the command's workspace, which it removes
    download = Download(settings.download, texts)
    judge = Judge(settings, texts)
    roster = find_students(download, judge)
    students = roster.students
    worksheet = Worksheet(settings.worksheet, students) if settings.worksheet else None
    out = OutFolder(Path(settings.out), Path(settings.download))
    decisions_path = out.path / "decisions.csv"
    Decisions(decisions_path, students, settings.points)  # so that a slip stops us before the wait

    marking = Marking(judge, out)
    rows = make_rows(marking.mark_all(students), settings)

    decisions = Decisions(decisions_path, students, settings.points)  # it may have been edited
    memory = out.recall("students") or {}
    for row in rows:
        key = row.student.id or row.student.name
        memory[key] = decisions.apply(row, memory.get(key))

    notes = option_notes(options_of(settings), out.recall("options") or {})
    notes += roster_notes(roster, settings) + decisions.notes
    files = {"decisions.csv": decisions.to_bytes(), "grades.csv": grades_csv(rows)}
    files |= canvas_files(rows, settings, notes)
    files |= moodle_files(rows, worksheet, settings, notes)
    unused = all_unused(rows, roster, download)
    files["overview.html"] = overview(rows, settings, notes, unused)
    for row in rows:
        files[row.page] = student_page(row, download)
        files[row.feedback] = feedback_text(row)
        files |= code_files(row, download)
    out.update(files)
    out.remember("students", memory)
    out.remember("options", options_of(settings))
    out.forget_all_but({"students", "options", *marking.keys})

    notes += backup_notes(out)
    if unused:
        phrase = say(
            "Files not used: {}. The overview names each, with the reason.",
            "未使用的文件：{} 个。overview.html 列出了名称和原因。",
        )
        notes.append(phrase.format(len(unused)))
    ending = listings.next_step(rows, settings, len(marking.new_keys))
    if settings.prints_json:
        print(*map(listings.json_line, rows), sep="\n", flush=True)
        print(printable("\n".join(notes + ending)), file=sys.stderr)
    else:
        parts = [listings.table(rows), listings.flag_list(rows), [*map(wrapped, notes)]]
        parts += listings.file_list(settings, [*files]), ending
        print(printable("\n\n".join("\n".join(part) for part in parts if part)), flush=True)
    return status_of(rows)


def word_error(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return (
            "a disk was full, so the work could not be done; free some space there, or set --out "
            "or TMPDIR to a folder on another disk"
        )
    path = error.filename2 or error.filename
    return f"{path}: {error.strerror}" if path else str(error.strerror)


def main() -> NoReturn:
    settings = Settings(**json.loads(sys.argv[1]))
    words.is_chinese = settings.is_chinese
    status = EXIT_ERROR
    try:
        status = grade(settings)
    except BrokenPipeError:
        pass  # a reader that has seen enough, as `head` does, needs no message
    except (Stop, OSError) as error:
        message = word_error(error) if isinstance(error, OSError) else str(error)
        print(f"snakemaze: {printable(message)}", file=sys.stderr, flush=True)
    except Exception:  # Python's own status would say that a solution is wrong
        traceback.print_exc()
    os._exit(status)  # with no second try at any output that could not be written
