"""Finds the level of a download at which each file or folder is one student's, and labels them."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Optional

from grade.download import Item
from grade.judge import File
from grade.labels import Label, System, canvas_labels, plain_label, sure_labels

GRADESCOPE_NAMES = "submission_metadata.yml"
DEEPEST_WRAPPING = 4
VERSION = re.compile(
    r"(?i)(v|ver|version|rev|attempt|try|draft|part)[ _.-]?\d[\d.]*|old|new|final|draft|backup|src"
)


@dataclass(eq=False)
class Upload:
    path: str
    items: list[Item]
    has_solution: Callable[[list[File]], bool]

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_folder(self) -> bool:
        return any(item.is_folder or item.path != self.path for item in self.items)

    def files(self, name: str) -> list[File]:
        """With `name` in place of its own path."""
        return [
            File(item, (name + item.path.removeprefix(self.path)).lstrip("/") or self.name)
            for item in self.items
            if not item.is_folder
        ]

    @cached_property
    def holds_solution(self) -> bool:
        return self.has_solution(self.files(self.name))

    @property
    def stem(self) -> str:
        return plain_label(self.name, self.is_folder).student

    @property
    def is_named_as_version(self) -> bool:
        return bool(VERSION.fullmatch(self.stem))

    @cached_property
    def contents(self) -> list["Upload"]:
        prefix = self.path + "/" if self.path else ""
        inside = (item for item in self.items if item.path.startswith(prefix))
        groups = groupby(inside, lambda item: item.path.removeprefix(prefix).partition("/")[0])
        return [Upload(prefix + name, list(items), self.has_solution) for name, items in groups]


def is_chance(labels: dict[Upload, Label]) -> bool:
    """Names such as hw3_SECTION_ID_s.py would make a class into a few students with one name, each
    with several solutions that Canvas has not marked as repeats."""
    names = Counter(label.student for label in labels.values())
    name, count = names.most_common(1)[0]
    if 2 * count <= len(labels):
        return False
    solutions = [
        (label.id, label.file)
        for upload, label in labels.items()
        if label.student == name and label.file == label.own_name and upload.holds_solution
    ]
    has_repeats = len(set(solutions)) < len(solutions)
    return has_repeats or len(solutions) > max(2, len({id for id, _ in solutions}))


def from_canvas(uploads: list[Upload]) -> dict[Upload, Label]:
    by_name = canvas_labels([upload.name for upload in uploads])
    labels = {upload: by_name[upload.name] for upload in uploads if upload.name in by_name}
    if not labels or 2 * len(labels) < len(uploads) or is_chance(labels):
        return {}
    if len({label.id for label in labels.values()}) < len({x.owner for x in labels.values()}):
        # As in ann_2026_3_hw.py, where the number is nobody's id.
        return {u: replace(label, system=System.NONE, id="") for u, label in labels.items()}
    return labels


def from_other_systems(uploads: list[Upload]) -> dict[Upload, Label]:
    names = [upload.name for upload in uploads]
    by_name = sure_labels(names)
    if GRADESCOPE_NAMES in names:
        for name in filter(re.compile(r"submission_\d+").fullmatch, names):
            by_name[name] = Label(System.GRADESCOPE, name, name.removeprefix("submission_"))
    return {upload: by_name[upload.name] for upload in uploads if upload.name in by_name}


def system_labels(uploads: list[Upload]) -> dict[Upload, Label]:
    return from_other_systems(uploads) or from_canvas(uploads)


def is_class(uploads: list[Upload], is_zip: bool) -> bool:
    """As opposed to the work of one student, who may well have two loose files with a solution. A
    zip has a folder around a class far more often than it has a class of one."""
    if system_labels(uploads):
        return True
    named = [u for u in uploads if (is_zip or u.is_folder) and not u.is_named_as_version]
    return sum(upload.holds_solution for upload in named) >= 2


def unwrap(uploads: list[Upload], is_zip: bool, levels: int) -> Optional[list[Upload]]:
    """Replaces a folder around the whole class with what it holds, if there is one."""
    folders = [upload for upload in uploads if upload.is_folder]
    loose = [upload for upload in uploads if not upload.is_folder]
    if levels == 0 or len(folders) != 1 or from_other_systems(uploads):
        return None
    if any(upload.holds_solution for upload in loose):
        return None
    inner = folders[0].contents
    # One student's zip from Canvas is no wrapping, though a download's own name may look alike.
    if canvas_labels([folders[0].name]):
        return loose + inner if from_canvas(inner) else None
    if deeper := unwrap(inner, is_zip, levels - 1):
        return loose + deeper
    return loose + inner if is_class(inner, is_zip) else None


def is_download(folder: Upload) -> bool:
    """Such as one section's, beside another's."""
    owners = {label.owner for label in from_canvas(folder.contents).values()}
    return len(owners) > 1 or bool(from_other_systems(folder.contents))


def label_uploads(whole: Upload, is_zip: bool) -> dict[Upload, Label]:
    uploads = unwrap(whole.contents, is_zip, DEEPEST_WRAPPING) or whole.contents
    labels = system_labels(uploads)
    opened = []
    for upload in uploads:
        is_opened = upload not in labels and is_download(upload)
        opened += upload.contents if is_opened else [upload]
    labels = system_labels(opened)
    return {u: labels.get(u) or plain_label(u.name, u.is_folder) for u in opened}


def doubt_about(uploads: list[Upload]) -> Optional[str]:
    """Why plainly named uploads may not be one student's each."""
    if len({upload.stem for upload in uploads}) > 1 and all(u.is_named_as_version for u in uploads):
        return f"{', '.join(u.path for u in uploads)} look like versions of one student's work"
    inner = [each for upload in uploads for each in upload.contents if not each.is_named_as_version]
    if len({each.stem for each in inner if each.holds_solution}) <= 2 * len(uploads):
        return None
    largest = max(uploads, key=lambda upload: len(upload.contents))
    return f"{largest.path} holds so many solutions that it may be several students' work"
