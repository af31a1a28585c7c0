"""One run: read the download, mark it, add the teacher's decisions, and write every file."""

import errno
import json
import os
import sys
import tempfile
import traceback
from pathlib import Path
from typing import NoReturn

from grade import words
from grade.code_copies import code_files
from grade.decisions import Decisions
from grade.download import Download
from grade.feedback import feedback_text
from grade.gradebooks import canvas_files, grades_csv
from grade.judge import Judge
from grade.listings import print_results
from grade.marking import Marking
from grade.marks import unused_files
from grade.moodle import Worksheet, moodle_files
from grade.notes import backup_notes, option_notes, options_of, roster_notes, unused_notes
from grade.out_folder import OutFolder
from grade.overview import overview
from grade.rows import Row, make_rows
from grade.settings import Settings, Stop
from grade.student_page import student_page
from grade.students import Roster, find_students
from grade.words import printable, say

EXIT_DONE, EXIT_WRONG, EXIT_ERROR = 0, 1, 2


def all_unused(rows: list[Row], roster: Roster, download: Download) -> dict[str, str]:
    unused = dict.fromkeys(roster.strays, say("it is no student's work", "不是学生的作业"))
    for row in rows:
        unused |= unused_files(row.student, row.mark)
    return unused | download.left_out


def status_of(rows: list[Row]) -> int:
    if any(row.grade is None for row in rows):
        return EXIT_ERROR
    is_all_right = all(row.mark.is_accepted for row in rows)
    return EXIT_DONE if is_all_right else EXIT_WRONG


def grade(settings: Settings) -> int:
    texts = Path(tempfile.mkdtemp())  # in the command's workspace, which it removes
    download = Download(settings.download, texts, settings.command)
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

    notes += backup_notes(out) + unused_notes(len(unused))
    print_results(rows, settings, notes, [*files], len(marking.new_keys))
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
