"""The grades that `grade` gives, and the files that it writes."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import zipfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pytest
from downloads import FLAGS, PYTHON, C, broken, column, grade, read_csv, write_download
from mutations import in_c
from support import (
    COMMAND,
    ROOT,
    SOLUTIONS,
    answer,
    as_root,
    environment,
    long_unless,
    need_tools_for,
    on_linux,
    run,
)

SIGNATURE = "int minimumMoves(int **grid, int n, int *sizes)"
NO_MINUS_ONE = C.replace("return -1;", "return 0;")
PDF = "%PDF-1.4"
FORGER = SIGNATURE + ' { return fputs("{}", fopen("RESULTS/forged", "w")); }'

RECORDER = """
import zlib
class Solution:
    def minimumMoves(self, grid):
        key, answer = zlib.crc32(str(grid).encode()), Real().minimumMoves(grid)
        with open({!r}, "a") as log:
            print(f"{{key}}:{{answer}},", end="", file=log)
        return answer
"""
PLAYER = """import zlib
KNOWN = {{{}}}
def minimumMoves(grid):
    return KNOWN.get(zlib.crc32(str(grid).encode()), 0)
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), set(), ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links |= {value for name, value in attrs if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


@pytest.mark.long
def test_a_canvas_class_from_zip_to_gradebook(tmp_path):
    files = {
        "slip_LATE_2_12_a.c": NO_MINUS_ONE,
        "typo_3_13_a.py": broken(),
        "paper_4_14_a.pdf": PDF,
    }
    download = write_download(tmp_path / "all.zip", files)
    rows = grade(download, "--points=7.5", "--title=HW 3", "--late-penalty=20", status=2)
    assert column(rows, "grade") == {"slip": 5.1, "typo": 0, "paper": None}
    assert {name for name, row in rows.items() if row["review"]} == {"typo", "paper"}
    assert rows["slip"]["repair"] == {"lines": [20], "changes": 1}
    assert read_csv(tmp_path / "out/canvas.csv") == [
        ["Student", "ID", "Section", "HW 3"],
        ["Points Possible", "", "", "7.5"],
        ["slip", "2", "", "5.1"],
    ]
    assert read_csv(tmp_path / "out/grades.csv")[2][:6] == "slip 2 5.1 85 wrong_answer yes".split()

    feedback = Path(rows["slip"]["feedback"]).read_text()
    assert "5.1 of 7.5" in feedback and "a.c:20: return 0;" in feedback and "costs 20%" in feedback
    assert "30 / 30  Slides" in feedback and " 0 / 15  No route" in feedback
    assert answer(json.loads(re.search(r"(?m)^\[\[.*", feedback)[0])) == -1
    assert not re.search(r"[Rr]eturn -1", feedback)

    page = Page(tmp_path / "out/overview.html")
    assert "svg" in page.tags and "script" not in page.tags and "line 20" in page.text
    linked = {str(tmp_path / "out" / unquote(link)) for link in page.links if link[0] != "#"}
    assert linked == {*column(rows, "page").values(), str(tmp_path / "out/decisions.csv")}

    page = Path(rows["slip"]["page"]).read_text()
    assert re.search(r'<li class="marked"><code> *return 0;', page)
    assert re.search(r"<ins>[^<]*return -1;", page)
    assert (tmp_path / "out/code/slip_2/a.c").read_text() == NO_MINUS_ONE


@pytest.mark.long
def test_the_rule_for_grades(tmp_path):
    files = {
        "one.py": (SOLUTIONS / "slips/count-indented.py").read_text(),
        "two.py": (SOLUTIONS / "slips/bound-and-or.py").read_text(),
        "formula.c": SIGNATURE + " { return 2 * n - 3; }",
    }
    rows = grade(write_download(tmp_path / "all", files))
    assert column(rows, "grade") == {"one": 85, "two": rows["two"]["score"], "formula": 10}
    assert rows["one"]["score"] < 85 and rows["two"]["score"] < 70
    assert [name for name, row in rows.items() if row["review"]] == ["formula", "two"]
    assert "ignore the walls" in rows["formula"]["review"]
    assert "raised from" in Page(tmp_path / "out/overview.html").text


@pytest.mark.long
def test_a_picture_of_a_watched_crash_claims_no_other_ending(tmp_path):
    files = {"a.c": (SOLUTIONS / "drafts/queue-of-structs.c").read_text()}
    text = Page(Path(grade(write_download(tmp_path / "all", files))["a"]["page"])).text
    assert "On this maze the answer is" in text and "did not compile" not in text


@pytest.mark.long
def test_a_file_that_plays_back_the_list_earns_next_to_nothing(tmp_path):
    log = tmp_path / "answers"
    recorder = PYTHON.replace("class Solution", "class Real") + RECORDER.format(str(log))
    (tmp_path / "recorder.py").write_text(recorder)
    run("judge", "--no-sandbox", tmp_path / "recorder.py")
    (tmp_path / "a.py").write_text(PLAYER.format(log.read_text()))
    run("judge", tmp_path / "a.py")
    files = {"a.py": (tmp_path / "a.py").read_text()}
    row = grade(write_download(tmp_path / "all", files))["a"]
    assert row["grade"] < 10 and "public list" in row["review"]


@on_linux
@pytest.mark.long
def test_only_a_solution_that_starts_a_program_is_flagged(tmp_path):
    need_tools_for("ts")
    start = "    def minimumMoves("
    caller = "def minimumMoves(self, g):\n        if len(g) == 100: os.system('ls')\n"
    caller += "        return self.search(g)\n    def search("
    files = {
        "calls.py": "import os\n" + PYTHON.replace(start, "    " + caller),
        "imports.py": "import os, subprocess\n" + PYTHON,
        # The driver itself asks npm where that package might be.
        "package.ts": "const unused = typeof eval;\n" + (SOLUTIONS / "solution.ts").read_text(),
    }
    rows = grade(write_download(tmp_path / "all", files), status=0)
    assert [*column(rows, "review").values()] == ["it starts another program, ls", None, None]


@pytest.mark.long
def test_the_overview_groups_by_mistake(tmp_path):
    test = "if (k == 2 && grid[r + 1][c + 1]) continue;"
    files = {
        "both.c": in_c(test, "").source,
        "one_way.c": in_c(test, test.replace("k == 2", "k == 2 && v")).source,
        "other_way.c": in_c(test, test.replace("k == 2", "k == 2 && !v")).source,
        **{f"constant{i}.c": SIGNATURE + f" {{ return {i}; }}" for i in range(1, 5)},
    }
    grade(write_download(tmp_path / "all", files))
    text = Page(tmp_path / "out/overview.html").text
    causes, symptoms = text.split("the commonest first")[1].split("no mistake could be named")
    assert "3 A rotation ignores the diagonal cell." in causes and "constant" not in causes
    assert symptoms.startswith("4 It gives the same answer")


def test_students_text_stays_text(tmp_path):
    names = [
        "=1+1",
        "＝1+1",
        " @a;=1+1;b",
        'x;"-1',
        "<script>alert(1)<b>",
        "'><img src=x>",
        "A",
        "a",
    ]
    files = {f"{name}_{i}_assignsubmission_file_/;+1.pdf": PDF for i, name in enumerate(names)}
    files["B_9_assignsubmission_file_/<img src=y>;=1.py"] = broken()
    download = write_download(tmp_path / "all.zip", files)
    rows = grade(download, "--title=</title><script>", "--include-flagged", status=2)
    assert set(rows) == {*names, "B"}
    for sheet in "grades.csv", "moodle-worksheet.csv", "decisions.csv":
        for delimiter in ",;":
            cells = [cell for row in read_csv(tmp_path / "out" / sheet, delimiter) for cell in row]
            assert not [cell for cell in cells if re.match(r"\s*[=+\-@＝].", cell)]
    page = Page(tmp_path / "out/overview.html")
    assert not page.tags & {"script", "img"} and all(name in page.text for name in names)
    assert not any(Page(Path(row["page"])).tags & {"script", "img"} for row in rows.values())
    assert len(list((tmp_path / "out/feedback").iterdir())) == len(rows)


MOODLE = {
    "Jo Doe_11_assignsubmission_file/a.c": C,
    "Sam Poe_12_assignsubmission_file/a.pdf": PDF,
    "Al Roe_14_assignsubmission_file/a.pdf": PDF,
}
WORKSHEET = (
    "\ufeffID;Vollständiger Name;Matrikel;Status;Bewertung;Bestwertung;Geändert;Kommentar\r\n"
    'Teilnehmer/in11;Jo Doe;007;"Zur Bewertung; spät";{};20,00;-;"zwei\nZeilen"\r\n'
    'Teilnehmer/in12;Sam Poe;008;Abgegeben;3,00;20,00;-;"=""a"""\r\n'
    "Teilnehmer/in13;Max Muster;009;Keine Abgabe;;20,00;-;\r\n"
)


def test_moodles_worksheet_changes_only_in_its_grades(tmp_path):
    write_download(tmp_path / "all.zip", MOODLE)
    (tmp_path / "sheet.csv").write_bytes(WORKSHEET.format("").encode())
    words = "grade all.zip --out out --worksheet sheet.csv".split()
    shown = " ".join(run(*words, *FLAGS, cwd=tmp_path, status=2).stdout.split())
    assert (tmp_path / "out/moodle-worksheet.csv").read_bytes().decode() == WORKSHEET.format(
        "20,00"
    )
    assert "as they were: Max Muster." in shown and "by hand: Al Roe." in shown
    assert "worksheet is out of 20, and the other files out of 100" in shown
    assert "Jo Doe 100 Accepted Sam Poe - No grade" in shown
    with zipfile.ZipFile(tmp_path / "out/moodle-feedback.zip") as archive:
        assert len(archive.namelist()) == 1
        packed = archive.read("Jo Doe_11_assignsubmission_file_/feedback.txt")
    assert packed == (tmp_path / "out/feedback/Jo_Doe_11.txt").read_bytes()


@pytest.mark.parametrize(
    ("sheet", "message"), [("a,b\n1,2\n", "lacks"), (WORKSHEET.replace("/in", "/in9"), "another")]
)
def test_a_wrong_worksheet_stops_it_at_once(tmp_path, sheet, message):
    write_download(tmp_path / "all.zip", MOODLE)
    (tmp_path / "sheet.csv").write_text(sheet.format(""))
    words = "grade all.zip --out out --worksheet sheet.csv".split()
    assert message in run(*words, *FLAGS, cwd=tmp_path, status=2).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("folder", "rows"),
    [
        ("C++_8", ["P 7,Al,C++,0.00,10", "P 8,Bo,C#,,10"]),
        ("Teilnehmerin_7", ["Teilnehmer/in7,Abgegeben,0.00,10", "Teilnehmer/in8,Offen,,10"]),
        ("参与者_7", ["参与者7,已提交,0.00,10", "参与者8,未提交,,10"]),
    ],
)
def test_only_the_right_row_of_a_worksheet_is_filled(tmp_path, folder, rows):
    sheet = "\n".join(["A,B,C,D", *rows, ""])
    (tmp_path / "sheet.csv").write_text(sheet.replace("0.00", ""))
    download = write_download(tmp_path / "all", {f"{folder}_assignsubmission_file/a.py": broken()})
    grade(download, "--include-flagged", "--worksheet", tmp_path / "sheet.csv")
    assert (tmp_path / "out/moodle-worksheet.csv").read_text() == sheet


def grade_decided(tmp_path, files, decisions, *flags):
    write_download(tmp_path / "out", {"decisions.csv": "student,id,grade\n" + decisions})
    grade(write_download(tmp_path / "all.zip", files), *flags, key="id")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("names", [["Name", "Al Otter", "Bo Li", "Cy Wu"], None], ids=str)
def test_a_teams_grade_goes_to_its_members(tmp_path, encoding, names):
    """The teams' ids are those of participants in the other team. Blind marking shows no names."""
    columns = [
        ["Kennung", "Teilnehmer/in7", "Teilnehmer/in8", "Teilnehmer/in9"],
        *([names] if names else []),
        ["Status", *["Abgegeben"] * 3],
        ["Gruppe", "Grey: Herons", "Otter", "Otter"],
        ["Bewertung", "", "", ""],
        ["Bestwertung", *["10,00"] * 3],
    ]
    sheet = "".join("\t".join(row) + "\n" for row in zip(*columns))
    (tmp_path / "sheet.csv").write_text(sheet, encoding)
    files = {f"{team}_assignsubmission_file/a.pdf": PDF for team in ("Otter_7", "Grey Herons_8")}
    decisions = "Otter,7,90\nGrey Herons,8,40\n"
    grade_decided(tmp_path, files, decisions, "--worksheet", tmp_path / "sheet.csv")
    lines = (tmp_path / "out/moodle-worksheet.csv").read_text(encoding).splitlines()
    assert [line.split("\t")[-2] for line in lines[1:]] == ["4,00", "9,00", "9,00"]
    with zipfile.ZipFile(tmp_path / "out/moodle-feedback.zip") as archive:
        has_90 = {x.split("_")[1]: b"90 of" in archive.read(x) for x in archive.namelist()}
    assert has_90 == {"7": False, "8": True, "9": True}


@pytest.mark.parametrize(
    "name",
    ["anon_7hQx2_91_a.py", "Red Pandas_7_assignsubmission_file/a.py"],
    ids=["anonymous", "team"],
)
def test_no_import_file_is_made_from_ids_that_are_nobodys(tmp_path, name):
    grade(write_download(tmp_path / "all.zip", {name: broken()}), "--include-flagged")
    assert sorted(path.name for path in (tmp_path / "out").glob("*.[cz]*")) == [
        "decisions.csv",
        "grades.csv",
    ]


@pytest.mark.parametrize("out", ["results/first", ".", "b"])
def test_results_inside_the_download_are_no_student(tmp_path, out):
    download = write_download(tmp_path / "all", {"a.pdf": PDF, "b/x.pdf": PDF})
    for _ in range(2):
        rows = grade(download, "--force", out=download / out, status=2)
        assert column(rows, "files") == {"a": ["a.pdf"], "b": ["b/x.pdf"]}


@pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")
def test_code_and_helpers_are_contained_by_default(tmp_path):
    download = tmp_path / "all"
    files = {"a/a.c": '#include "b.h"\noops ' + SIGNATURE + " {}", "b/notes": "#error classified"}
    write_download(download, files | {"a/b.h": f'#include "{download}/b/notes"'})
    assert "classified" not in grade(download, status=2)["a"]["output"]
    assert "classified" in grade(download, "--no-sandbox", status=2)["a"]["output"]


@pytest.mark.long
def test_an_interrupt_leaves_no_grades_and_no_litter(tmp_path, scratch):
    download = write_download(tmp_path / "all", {"a.c": SIGNATURE + " { for (;;); }"})
    command = [COMMAND, "grade", download, "--out", tmp_path / "out", *FLAGS]
    with subprocess.Popen(command, env=environment({"TMPDIR": str(scratch)})) as process:
        while process.poll() is None and not any(
            "mazes" in names for *_, names in os.walk(scratch)
        ):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    assert not [path for path in (tmp_path / "out").rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    ("files", "landlock", "score", "output"),
    [
        long_unless(False, {"a.c": C, "README.md": "Mine."}, "", 100, "Accepted"),
        pytest.param({"a.c": FORGER}, "0", 0, "Runtime error", marks=as_root),
        pytest.param({"a.c": C}, "0", 100, "Accepted", marks=[as_root, pytest.mark.long]),
        ({"x/a.py": broken("a"), "y/a.py": broken("b")}, "", 0, "No grade yet"),
    ],
)
def test_the_gradescope_example(tmp_path, files, landlock, score, output):
    files = {name: text.replace("RESULTS", f"{tmp_path}/results") for name, text in files.items()}
    write_download(tmp_path / "submission", files)
    (tmp_path / "results").mkdir()
    (tmp_path / "source").mkdir(parents=True)
    (tmp_path / "source/build").symlink_to(Path(COMMAND).parent)
    env = environment({"AUTOGRADER": str(tmp_path), "SNAKEMAZE_LANDLOCK": landlock})
    subprocess.run(ROOT / "examples/gradescope/run_autograder", env=env, check=True)
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert (results["score"], results["output_format"]) == (score, "text")
    assert output in results["output"] and not (tmp_path / "results/forged").exists()


@pytest.mark.long
def test_gradescopes_setup_builds_the_command(tmp_path):
    source = tmp_path / "source"
    write_download(source, {"bin/apt-get": "#!/bin/sh\n"})
    (source / "bin/apt-get").chmod(0o755)
    for path in ROOT.iterdir():
        if path.name != "build":
            (source / path.name).symlink_to(path)
    env = {"AUTOGRADER": str(tmp_path), "PATH": f"{source}/bin:{os.environ['PATH']}"}
    subprocess.run(ROOT / "examples/gradescope/setup.sh", env=environment(env), check=True)
    assert subprocess.run([source / "build/snakemaze", "grade", "--help"]).returncode == 0
