"""Which of a student's files is the solution."""

from dataclasses import dataclass
from typing import Optional

from grade.download import Problem, suffix_of
from grade.judge import File, Judge, NoGrade, Signs
from grade.labels import System
from grade.students import Student
from grade.words import say

MOST_TRIED = 8


@dataclass
class Choice:
    program: list[File]  # the solution, and then its helpers
    signs: dict[File, Signs]
    doubts: list[str]


def why_unread(file: File, signs: dict[File, Signs]) -> Optional[str]:
    """What follows its name in a phrase."""
    if file.item.problem:
        return say(*file.item.problem.value)
    if file in signs and signs[file].is_unusable:
        return say(
            "holds several solutions, or one in a language that the judge lacks",
            "含有多份题解，或者所用的语言不受支持",
        )
    return None


def first_unread(files: list[File], signs: dict[File, Signs]) -> Optional[str]:
    return next((f"{file.name} {why}" for file in files if (why := why_unread(file, signs))), None)


def why_none(files: list[File], signs: dict[File, Signs]) -> str:
    if not files:
        return say("the submission holds no files", "提交的内容里没有文件")
    return first_unread(files, signs) or say(
        "no file defines minimumMoves or reads a maze", "没有文件定义 minimumMoves 或读入迷宫"
    )


def rank(signs: Signs) -> tuple[bool, int, bool, bool]:
    """The lowest is likeliest to be the solution."""
    return signs.is_stub, signs.aside_words, not signs.is_source, not signs.entry


def is_same_code(a: File, b: File, signs: dict[File, Signs]) -> bool:
    """A script exported from a notebook has its experiments too, so there only the entry counts."""
    is_export = (suffix_of(a.name) == ".ipynb") != (suffix_of(b.name) == ".ipynb")
    if is_export and signs[a].entry and signs[b].entry:
        return signs[a].entry == signs[b].entry
    return signs[a].tokens == signs[b].tokens


def rivals_of(program: list[File], signs: dict[File, Signs]) -> list[File]:
    """Files that are as likely, and are neither its copies nor its helpers."""
    own = signs[program[0]]

    def is_rival(file: File, other: Signs) -> bool:
        # Beside an untouched starter, a test or a backup may not be the student's answer.
        is_starter = other.is_stub and other.aside_words < own.aside_words
        return is_starter or (rank(other) == rank(own) and file not in program)

    return [
        file
        for file, other in signs.items()
        if other.may_be_solution and is_rival(file, other)
        if not is_same_code(program[0], file, signs)
    ]


def doubts_about(chosen: File, twins: list[File], signs: dict[File, Signs]) -> list[str]:
    doubts = [
        say(
            f"the last upload was graded, though {twin.item.path} has another solution",
            f"评测的是最后上传的文件，但 {twin.item.path} 里还有另一份题解",
        )
        for twin in twins[:1]
    ]
    code = [each for each in signs.values() if each.extension and each.is_source]
    if any(each.aside_words < signs[chosen].aside_words for each in code):
        doubts.append(
            say(
                f"{chosen.name} was graded, though it is named like a test, a backup or a starter",
                f"评测的是 {chosen.name}，但它的名字像是测试、备份或模板",
            )
        )
    return doubts


def choose(student: Student, judge: Judge) -> Choice:
    files = student.files
    signs = judge.describe(files)
    candidates = [file for file in signs if signs[file].may_be_solution]
    may_hide_code = [file for file in files if file.item.problem is not Problem.BINARY]
    if not candidates:
        raise NoGrade(why_none(may_hide_code or files, signs))
    best = min(rank(signs[file]) for file in candidates)
    likeliest = [file for file in candidates if rank(signs[file]) == best]
    if signs[likeliest[0]].is_stub and (unread := first_unread(may_hide_code, signs)):
        raise NoGrade(unread)
    pairs = []
    for file in likeliest[:MOST_TRIED]:
        program = judge.gather(file, [other for other in signs if other is not file])
        rivals = rivals_of(program, signs)
        # Canvas's hw-1.py and hw-2.py may be two attempts at hw.py, or two parts.
        others = [r for r in rivals if r.name != file.name or student.system is not System.CANVAS]
        if not others:
            return Choice(program, signs, doubts_about(file, rivals, signs))
        pair = file, others[0]
        pairs.append([x.item.path if file.name == others[0].name else x.name for x in pair])
    raise NoGrade(
        say("the solution could be either {} or {}", "题解可能是 {}，也可能是 {}").format(*pairs[0])
    )
