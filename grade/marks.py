"""From one student's files to a proposed grade, and any reasons to look at it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Optional

from grade.choice import Choice, choose, first_unread, why_unread
from grade.download import Problem
from grade.judge import File, FullDisk, Judge, Judgement, NoGrade, Signs, View
from grade.settings import digest
from grade.students import Student
from grade.words import clauses, say

PERCENT_WITH_REPAIR = 85


@dataclass
class Mark:
    flags: list[str]  # phrases
    judgement: Optional[Judgement] = None  # None if there is no grade to propose
    program: list[File] = field(default_factory=list)
    signs: dict[File, Signs] = field(default_factory=dict)
    met_full_disk: bool = False

    @property
    def report(self) -> dict[str, Any]:
        if self.judgement:
            return self.judgement["report"]
        return {"score": None, "points": None, "verdict": "not_judged", "detail": self.flags[0]}

    @property
    def is_accepted(self) -> bool:
        return bool(self.report["verdict"] == "accepted")

    @property
    def is_raised(self) -> bool:
        return "repair" in self.report and self.report["score"] < PERCENT_WITH_REPAIR

    @property
    def has_unread_output(self) -> bool:
        return any(found["name"] == "unread-output" for found in self.report.get("findings", []))

    @property
    def percent(self) -> Optional[int]:
        return PERCENT_WITH_REPAIR if self.is_raised else self.report["score"]

    @property
    def line(self) -> Optional[int]:
        """Of the repair or the error."""
        repair = self.report.get("repair")
        return repair["lines"][0] if repair else self.report.get("line")

    @property
    def cause(self) -> str:
        if not self.judgement or self.is_accepted:
            return ""
        phrases = clauses(finding["phrase"] for finding in self.judgement["view"]["findings"])
        place = say(f" (line {self.line})", f"（第 {self.line} 行）") if self.line else ""
        return (phrases or self.bare_cause) + place

    @property
    def is_out_of_total_time(self) -> bool:
        """It failed no maze, but the new ones that check its score may not have been run."""
        return self.report["verdict"] == "time_limit" and "maze" not in self.report

    @property
    def bare_cause(self) -> str:
        if self.report["verdict"] == "compile_error":
            return say("it does not compile", "未能通过编译")
        return say("it fails, and no cause was found", "它出错了，但没有找到原因")


def score_notes(view: View) -> list[str]:
    """Phrases on why the score is less than its share of right answers might suggest."""
    notes = []
    if view["is_from_unseen_cases"]:
        notes.append(
            say(
                "it does worse on new mazes than on the judge's public list, so only those count",
                "它在新生成的迷宫上表现不如在公开的用例上，所以只按前者计分",
            )
        )
    if view["cap"] == "one-answer":
        notes.append(
            say("all its answers are the same, which scores 0", "它的答案全都相同，所以得 0 分")
        )
    elif view["cap"] == "ignores-walls":
        notes.append(
            say(
                "its answers ignore the walls, so it scores at most 10",
                "它的答案无视障碍，所以最多得 10 分",
            )
        )
    elif view["has_unrun_cases"]:
        notes.append(
            say(
                "crashes or limits left some mazes unrun, and they count as failed",
                "因崩溃或超出限制，部分迷宫没有运行，按未通过计",
            )
        )
    return notes


def why_not_raised(mark: Mark, view: View) -> str:
    if view["search_for_repair"] == "unsafe":
        return say("a repair is not safe to try with no sandbox", "没有沙箱时，尝试小改动不安全")
    if view["search_for_repair"] == "none":
        return say("no repair is looked for in such code", "这类代码不会搜索小改动")
    if len(mark.program) > 1:
        return say("no small repair was found in its main file", "主文件里没有找到能改对的小改动")
    return say("no small repair was found", "没有找到能改对的小改动")


def flags_from(mark: Mark, view: View) -> list[str]:
    flags = []
    if view["refusal"]:
        flags.append(view["refusal"])
    elif mark.report["verdict"] == "compile_error":
        flags.append(mark.cause)
    elif (mark.percent or 0) < PERCENT_WITH_REPAIR:
        low = say(f"it is below {PERCENT_WITH_REPAIR}%, and ", f"低于 {PERCENT_WITH_REPAIR}%，且")
        flags += [mark.cause, *score_notes(view), low + why_not_raised(mark, view)]
    elif mark.has_unread_output or mark.is_out_of_total_time:
        flags.append(mark.cause)
    elif view["is_from_unseen_cases"]:
        flags += score_notes(view)
    if name := view["started_program"]:
        flags.append(say(f"it starts another program, {name}", f"它启动了另一个程序 {name}"))
    return flags


def may_lack_helper(choice: Choice) -> bool:
    own = choice.signs[choice.program[0]]
    return not own.can_have_helpers and any(
        other.extension == own.extension and not other.may_be_solution and not other.aside_words
        for other in choice.signs.values()
    )


def unopened(student: Student) -> list[File]:
    """Files that may have code in them, such as a rar."""
    opened = None, Problem.BINARY, Problem.DOCUMENT
    return [file for file in student.files if file.item.problem not in opened]


def mark_student(
    student: Student, judge: Judge, judgement_of: Callable[[list[File]], Judgement]
) -> Mark:
    try:
        choice = choose(student, judge)
        judgement = judgement_of(choice.program)
    except NoGrade as why:
        return Mark([str(why)], met_full_disk=isinstance(why, FullDisk))
    if judgement["report"]["score"] == 0 and may_lack_helper(choice):
        phrase = say(
            "{} fails by itself, and helper files are built only in Python, Java, C and C++",
            "{} 无法单独运行，而辅助文件只支持 Python、Java、C 和 C++",
        )
        return Mark([phrase.format(choice.program[0].name)])
    mark = Mark([], judgement, choice.program, choice.signs)
    mark.flags = flags_from(mark, judgement["view"]) + choice.doubts
    if not mark.is_accepted and (unread := first_unread(unopened(student), {})):
        mark.flags.append(say("one file was not read: ", "有一个文件未能读取：") + unread)
    return mark


def fingerprint(student: Student, mark: Mark) -> str:
    """Of the code that a decision is about. Canvas renames a file that is handed in again."""
    files = mark.program + unopened(student) if mark.program else student.files
    digests = sorted(file.item.digest for file in files)
    return digest(" ".join(digests).encode())


def unused_files(student: Student, mark: Mark) -> dict[str, str]:
    """Why, by path."""

    def why(file: File) -> str:
        if unread := why_unread(file, mark.signs):
            return say("it ", "它") + unread
        if not mark.judgement:
            return say("nothing of this student's was judged", "这名学生的作业没有评测")
        if mark.signs[file].may_be_solution:
            chosen = mark.program[0].name
            return say(f"{chosen} was taken as the solution", f"被当作题解的是 {chosen}")
        return say("it is not part of the solution", "它不是题解的一部分")

    unused = [file for file in student.files if file not in mark.program]
    return {file.item.path: why(file) for file in unused} | student.left_out


def group_names() -> dict[str, tuple[str, int]]:
    """Each group of mazes, with the most that it can score."""
    return {
        "slides": (say("Slides alone", "只需平移"), 30),
        "rotations": (say("Rotations", "需要旋转"), 35),
        "no_route": (say("No route", "无解"), 15),
        "size": (say("Large mazes", "大迷宫"), 20),
    }


def verdict_name(verdict: str) -> str:
    return {
        "accepted": say("Accepted", "通过"),
        "wrong_answer": say("Wrong answer", "解答错误"),
        "runtime_error": say("Runtime error", "执行出错"),
        "time_limit": say("Time limit exceeded", "超出时间限制"),
        "compile_error": say("Compile error", "编译出错"),
        "not_judged": say("Not judged", "未能评测"),
    }[verdict]


def grading_rule() -> str:
    return say(
        "The score, out of 100, is for right answers in four groups of mazes. In each, four fifths "
        "of the points go by the share that is right, and the last fifth is for having all right. "
        f"The grade is that percentage, raised to {PERCENT_WITH_REPAIR} if one small change was "
        "found that makes the code pass every test. The search can miss a change, so a lower grade "
        "is flagged for the teacher, who can set any grade.",
        "得分满分为 100，按四组迷宫上的答案计算。每组的五分之四按答对的比例给分，全部答对才有最后的"
        "五分之一。成绩就是这个百分比；若找到一处小改动能让代码通过全部测试，"
        f"则至少为 {PERCENT_WITH_REPAIR}。"
        "搜索可能有遗漏，所以更低的成绩会标记给教师复核，教师可以改定任何成绩。",
    )
