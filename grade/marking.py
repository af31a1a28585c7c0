"""Marks a whole class, side by side, judging only what no earlier run has."""

import sys
from concurrent.futures import ThreadPoolExecutor, as_completed

from grade.judge import File, Judge, Judgement
from grade.marks import Mark, mark_student
from grade.out_folder import OutFolder
from grade.students import Student


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:30}\r", end="", file=sys.stderr, flush=True)


class Marking:
    def __init__(self, judge: Judge, out: OutFolder) -> None:
        self.judge = judge
        self.out = out
        self.keys: set[str] = set()  # of the judgements that were used
        self.new_keys: set[str] = set()

    def judgement_of(self, program: list[File]) -> Judgement:
        """Each is saved at once, so a run that is stopped loses little."""
        key = self.judge.key_of(program)
        self.keys.add(key)
        may_recall = key in self.new_keys or not self.judge.settings.judges_anew
        judgement: Judgement = self.out.recall(key) if may_recall else None
        if not judgement:
            judgement = self.judge.judge(program)
            self.out.remember(key, judgement)
            self.new_keys.add(key)
        return judgement

    def mark(self, student: Student) -> Mark:
        return mark_student(student, self.judge, self.judgement_of)

    def mark_all(self, students: list[Student]) -> dict[Student, Mark]:
        with ThreadPoolExecutor(self.judge.settings.workers) as pool:
            futures = [pool.submit(self.mark, student) for student in students]
            for count, _ in enumerate(as_completed(futures), 1):
                show_progress(f"grading... {count} of {len(students)}")
        marks = {student: future.result() for student, future in zip(students, futures)}
        # A classmate may have filled the disk, so those that met a full one get a turn alone.
        marks |= {each: self.mark(each) for each in students if marks[each].met_full_disk}
        show_progress("")
        return marks
