"""The folder of results. A file is replaced whole, and only what we wrote is ever lost."""

import fcntl
import itertools
import json
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any, Optional
from urllib.parse import unquote

from grade.settings import Stop, digest

OWN = ".snakemaze"  # what one run leaves for the next
BACKUPS = "backups"
FOLDERS = {"feedback", "students", "code"}
FILES = {
    "overview.html",
    "decisions.csv",
    "grades.csv",
    "canvas.csv",
    "moodle-worksheet.csv",
    "moodle-feedback.zip",
}
ALWAYS_THERE = {"overview.html", "grades.csv", "feedback"}


def results_in(folder: Path) -> set[str]:
    """The names that are ours, if this is a folder of results."""
    names = set(os.listdir(folder))
    if OWN in names:
        return {OWN, BACKUPS, *FOLDERS, *FILES}
    return FILES | ALWAYS_THERE if ALWAYS_THERE <= names else set()


class OutFolder:
    def __init__(self, path: Path, download: Path) -> None:
        self.path = path
        self.backup: Optional[Path] = None  # of this run
        self.backed_up: list[str] = []
        path.mkdir(parents=True, exist_ok=True)
        try:  # the lock goes with the process, however that ends
            fcntl.flock(os.open(path, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Stop(f"{path}: another run is grading into it; wait for that to end") from None
        in_the_way = ({BACKUPS, *FOLDERS, *FILES} - results_in(path)) & set(os.listdir(path))
        for name in sorted(in_the_way):
            if (path / name).resolve().is_relative_to(download.resolve()) or (
                download.resolve().is_relative_to((path / name).resolve())
            ):
                raise Stop(f"{path / name} is part of the download; give another --out")
        # The hashes that each file may have, if nobody else has touched it.
        self.written: dict[str, list[str]] = self.recall("files") or self.unrecorded_files()
        (path / OWN).mkdir(exist_ok=True)

    def unrecorded_files(self) -> dict[str, list[str]]:
        """Version 1.2.0 kept no record, but its overview links to its feedback."""
        if not ALWAYS_THERE <= set(os.listdir(self.path)):
            return {}
        overview = (self.path / "overview.html").read_text("utf-8", "replace")
        feedback = map(unquote, re.findall(r"href='(feedback/[^'/]+)'", overview))
        return {name: [] for name in [*FILES, *feedback]}

    def replace(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.path / OWN) as folder:
            with open(Path(folder, "new"), "wb") as file:
                file.write(data)
                os.fsync(file)
            os.replace(file.name, path)

    def recall(self, name: str) -> Any:
        try:
            return json.loads((self.path / OWN / f"{name}.json").read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def remember(self, name: str, value: object) -> None:
        self.replace(self.path / OWN / f"{name}.json", json.dumps(value).encode())

    def forget_all_but(self, names: set[str]) -> None:
        for path in (self.path / OWN).iterdir():
            if path.is_dir():  # left by a run that was killed
                shutil.rmtree(path)
            elif path.stem not in {"files", *names}:
                path.unlink()

    def digest_of(self, name: str) -> Optional[str]:
        path = self.path / name
        if path.is_symlink():
            return "link"
        return digest(path.read_bytes()) if path.exists() else None

    def keep_if_edited(self, name: str) -> None:
        if self.digest_of(name) in (None, *self.written.get(name, [])):
            return
        if not self.backup:
            folders = (self.path / BACKUPS / str(count) for count in itertools.count(1))
            self.backup = next(folder for folder in folders if not folder.exists())
        (self.backup / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(self.path / name, self.backup / name, follow_symlinks=False)
        self.backed_up.append(name)

    def remove(self, name: str) -> None:
        (self.path / name).unlink()
        for folder in list(Path(name).parents)[:-1]:
            if not os.listdir(self.path / folder):
                (self.path / folder).rmdir()

    def update(self, files: dict[str, bytes]) -> None:
        """Makes these its files, in place of those of the last run."""
        new = {name: digest(data) for name, data in files.items()}
        changed = [name for name in files if self.digest_of(name) != new[name]]
        inner = [path for folder in FOLDERS for path in (self.path / folder).rglob("*")]
        there = {*os.listdir(self.path), *(str(path.relative_to(self.path)) for path in inner)}
        stale = sorted((there & self.written.keys()) - files.keys())
        for name in stale + changed:
            self.keep_if_edited(name)
        # If we are stopped halfway, the next run must know both versions as ours.
        for name in changed:
            self.written.setdefault(name, []).append(new[name])
        self.remember("files", self.written)
        for name in stale:
            self.remove(name)
        for name in changed:
            self.replace(self.path / name, files[name])
        ours = {name for name in files if new[name] in self.written.get(name, [])}
        self.remember("files", {name: [new[name]] if name in ours else [] for name in files})
