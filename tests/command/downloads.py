"""Makes a class's download, and grades it."""

import csv
import io
import json
import os
import sys
import zipfile

from support import SOLUTIONS, run

# Only Linux has the sandbox.
FLAGS = [] if sys.platform == "linux" else ["--no-sandbox"]

# A version manager's wrapper around python3 would cost more than most of these tests do.
PATH = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

PYTHON = (SOLUTIONS / "solution.py").read_text()
C = (SOLUTIONS / "solution.c").read_text()
STUB = "class Solution:\n    def minimumMoves(self, grid):\n        # TODO\n        pass\n"


def broken(word="oops"):
    """A solution that is quick to grade, since it does not compile. Its error quotes the word."""
    return f"class Solution:\n    def minimumMoves(self, grid):\n        return {word}(grid) +\n"


def zipped(files):
    """A name in bytes goes in as it is, with no flag for UTF-8."""
    buffer, raw_names = io.BytesIO(), {}
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if isinstance(name, bytes):
                stand_in = str(len(raw_names)).rjust(len(name), "#")
                raw_names[stand_in.encode()], name = name, stand_in
            archive.writestr(name, content)
    data = buffer.getvalue()
    for stand_in, name in raw_names.items():
        data = data.replace(stand_in, name)
    return data


def write_download(path, files):
    """A zip if the path has that extension, and otherwise a folder."""
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def grade(download, *flags, status=1, key="student", out=None, env=None):
    """Each student's object. Unless `out` is given, the files go to "out", beside the download."""
    out = out or download.parent / "out"
    env = {"PATH": PATH, **(env or {})}
    done = run("grade", download, "--out", out, "--json", *FLAGS, *flags, status=status, env=env)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    by_key = {row[key]: row for row in rows}
    assert len(by_key) == len(rows)
    return by_key


def column(rows, key):
    return {name: row[key] for name, row in rows.items()}


def read_csv(path, delimiter=","):
    text = path.read_bytes().decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
