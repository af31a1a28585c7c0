import csv
import html
import io
import json
import zipfile

import pytest
from mutations import Mutant, in_c
from support import ROOT, run

DIAGONAL = in_c("if (k == 2 && grid[r + 1][c + 1]) continue;", "").source
SIGNATURE = "int minimumMoves(int **grid, int n, int *sizes)"
FILES = {
    "=1+1, \"张三\".c": Mutant(file="solution.c").source,
    "b/diagonal.c": DIAGONAL,
    "c/diagonal.c": DIAGONAL,
    "constant.c": SIGNATURE + " { return -1; }",
    "hangs.c": SIGNATURE + " { for (;;); }",
    "killer.py": "import os\nos.kill(os.getppid(), 9)\ndef minimumMoves(grid): pass",
    "notes.md": "# Week 3\nImplement minimumMoves.",
    "photo.png": "\x89PNG\0\0",
    "typo.c": SIGNATURE + " {\noops }",
}  # fmt: skip


@pytest.fixture
def folder(tmp_path):
    for name, text in {**FILES, ".git/config": "", "__pycache__/a.pyc": ""}.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(text)
    return tmp_path / "class"


def test_every_file_gets_its_row(folder, scratch):
    flags = "--json", "--time-limit=0.3", "--no-sandbox"  # in which killer.py could do nothing
    done = run("judge", *flags, folder, status=2, env={"TMPDIR": str(scratch)})
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [row["file"] for row in rows] == [f"{folder}/{name}" for name in FILES]
    assert [(row["verdict"], row["score"]) for row in rows] == [
        ("accepted", 100),
        ("wrong_answer", 84),
        ("wrong_answer", 84),
        ("wrong_answer", 0),
        ("time_limit", 0),
        ("not_judged", None),
        ("passed_over", None),
        ("passed_over", None),
        ("compile_error", 0),
    ]
    assert rows[0]["points"] == {"slides": 30, "rotations": 35, "no_route": 15, "size": 20}
    assert sum(rows[1]["points"].values()) == 84
    assert rows[1]["findings"][0]["name"] == "diagonal" and "killed" in rows[5]["detail"]


def test_the_table_ends_with_the_commonest_mistakes(folder):
    lines = run(
        "judge", "constant.c", "b", "c", "notes.md", cwd=folder, status=1
    ).stdout.splitlines()
    cause = "a rotation ignores the diagonal cell"
    assert lines[2] == f"b/diagonal.c  Wrong answer     84  {cause}"
    assert lines[-5] == "0 of 3 accepted; 1 passed over."
    assert lines[-3:] == [
        "Commonest mistakes:",
        f"   2  {cause}",
        "   1  it gives the same answer on every maze above 3 x 3",
    ]


@pytest.mark.parametrize("name", ["work.ipynb", "entry.HTML", "work.zip"])
def test_packed_code_gets_no_verdict_and_points_to_grade(tmp_path, name):
    code = Mutant().source
    (tmp_path / "work.ipynb").write_text(json.dumps({"cells": [{"source": code}]}))
    (tmp_path / "entry.HTML").write_text(f"<pre>{html.escape(code)}</pre>")
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        archive.writestr("solution.py", code)
    assert "snakemaze grade" in run("judge", name, cwd=tmp_path, status=2).stderr
    row = run("judge", "--json", name, name, cwd=tmp_path, status=2).stdout.splitlines()[0]
    assert json.loads(row)["verdict"] == "passed_over" and "snakemaze grade" in row


def test_csv_is_safe_in_a_spreadsheet(folder):
    name = next(iter(FILES))
    text = run("judge", "--csv", name, "photo.png", cwd=folder, stdin=b"").stdout
    assert text.startswith(b"\xef\xbb\xbffile,verdict,score,cause\r\n")
    assert list(csv.reader(io.StringIO(text.decode("utf-8-sig"))))[1:] == [
        ["'" + name, "accepted", "100", ""],
        ["photo.png", "passed_over", "", "not a solution"],
    ]


def test_a_folder_with_no_solution_is_no_success(folder, scratch):
    assert "no files" in run("judge", scratch, status=2).stderr
    assert "holds a solution" in run("judge", "notes.md", "photo.png", cwd=folder, status=2).stderr


def test_a_solution_that_only_runs_out_of_total_time_is_flagged(monkeypatch):
    """To use up two minutes for real would take two minutes."""
    monkeypatch.syspath_prepend(ROOT)
    from grade.marks import Mark, flags_from

    finding = {"phrase": "it is too slow in all"}
    view = dict(refusal="", started_program="", is_from_unseen_cases=False, findings=[finding])
    report = {"verdict": "time_limit", "score": 99}
    assert flags_from(Mark([], {"report": report, "view": view}), view) == [finding["phrase"]]
    assert flags_from(Mark([], {"report": {**report, "maze": []}, "view": view}), view) == []
