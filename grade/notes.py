"""Sentences for the teacher on the run as a whole."""

from grade.labels import System
from grade.out_folder import OutFolder
from grade.rows import number
from grade.settings import Settings
from grade.students import Roster
from grade.words import say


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


def backup_notes(out: OutFolder) -> list[str]:
    names = ", ".join(name for name in out.backed_up if name != "decisions.csv")
    phrase = say(
        "These had been edited, or written by an older version, and are replaced: {}. Their copies "
        "are in {}. Only what you type in decisions.csv lasts.",
        "这些文件被改动过或来自旧版本，现已替换：{}。副本在 {}。"
        "只有填在 decisions.csv 里的内容会保留。",
    )
    return [phrase.format(names, out.backup)] if names else []


def unused_notes(count: int) -> list[str]:
    phrase = say(
        "Files not used: {}. The overview names each, with the reason.",
        "未使用的文件：{} 个。overview.html 列出了名称和原因。",
    )
    return [phrase.format(count)] if count else []
