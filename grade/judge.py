"""Asks the command about a student's code. cli/submission.c has the other side."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, TypedDict

from grade.download import Item
from grade.settings import Settings, digest

EXIT_FULL_DISK = 3


@dataclass(frozen=True, eq=False)
class File:
    item: Item
    name: str  # its path as the student had it


@dataclass(frozen=True)
class Signs:
    """Of whether a file is the solution."""

    extension: str  # of its language; empty if it has no code
    aside_words: int  # in its name, that mark a test, a backup or a starter
    may_be_solution: bool  # it defines the entry or reads a maze
    is_stub: bool
    is_source: bool  # and not a README or the like, which quotes code
    is_unusable: bool  # it seems to hold a solution that the judge cannot take
    can_have_helpers: bool
    tokens: str  # a hash that leaves out spaces and comments
    entry: Optional[str] = None  # the same, of that function alone


class Picture(TypedDict):
    side: int
    svg: str
    caption: str


class Illustrated(TypedDict, total=False):
    picture: Picture


class Finding(Illustrated):
    is_symptom: bool  # it says how the solution fails, and not why
    phrase: str
    mistake: str  # the phrase, without any "it answers as if"


class Block(Illustrated):
    kind: str
    text: str


class View(TypedDict):
    cap: str  # on the score: "none", "one-answer" or "ignores-walls"
    search_for_repair: str  # "done", "unsafe" or "none"
    has_unrun_cases: bool
    is_from_unseen_cases: bool
    started_program: str
    refusal: str
    findings: list[Finding]  # in the order of the report's
    blocks: list[Block]
    for_student: str
    shapes: str  # SVG that the pictures refer to


class Judgement(TypedDict):
    report: dict[str, Any]  # as docs/judge.md has it
    view: View


class NoGrade(Exception):
    """Its text is a phrase that says why."""


class FullDisk(NoGrade):
    pass


class Judge:
    def __init__(self, settings: Settings, texts: Path) -> None:
        self.settings = settings
        self.texts = texts
        command = Path(shutil.which(settings.command) or settings.command)
        self.version = digest(command.read_bytes())
        self.flags = [] if settings.has_sandbox else ["--no-sandbox"]
        if settings.is_chinese:
            self.flags.append("--chinese")

    def ask(self, files: list[File], *flags: str) -> list[Any]:
        private = self.settings.download, self.settings.out
        done = subprocess.run(
            [self.settings.command, "submission", *flags, "--", str(self.texts), *private],
            input="".join(f"{file.item.digest} {file.name}\n" for file in files).encode(),
            capture_output=True,
        )
        if done.returncode == 0:
            return [json.loads(line) for line in done.stdout.splitlines()]
        why = done.stderr.decode(errors="replace").removeprefix("snakemaze: ").partition("\n")[0]
        failure = FullDisk if done.returncode == EXIT_FULL_DISK else NoGrade
        raise failure(why or "the process that was judging it was killed")

    def describe(self, files: list[File]) -> dict[File, Signs]:
        """Those that are text."""
        texts = [file for file in files if not file.item.problem]
        answers = self.ask(texts) if texts else []
        return {file: Signs(**answer) for file, answer in zip(texts, answers)}

    def has_solution(self, files: list[File]) -> bool:
        """With no sign that it is something else."""
        try:
            return any(
                signs.may_be_solution and signs.is_source
                for signs in self.describe(files).values()
                if not signs.is_stub and not signs.aside_words
            )
        except NoGrade:
            return False

    def gather(self, solution: File, others: list[File]) -> list[File]:
        """The solution, and then the files that it imports, includes or links with."""
        files = [solution, *others]
        return [files[index] for index in self.ask(files, "--gather")] if others else files

    def key_of(self, program: list[File]) -> str:
        """A hash of all that its judgement depends on, but for the machine."""
        files = [(file.name, file.item.digest) for file in program]
        return digest(json.dumps([self.version, self.flags, files]).encode())

    def judge(self, program: list[File]) -> Judgement:
        judgement: Judgement = self.ask(program, "--judge", *self.flags)[0]
        return judgement
