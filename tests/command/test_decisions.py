"""The teacher's loop: grade, decide, add late work, and run the same command again."""

import csv
import fcntl
import io
import os
import shutil

import pytest
from downloads import FLAGS, broken, column, grade, read_csv, write_download
from support import run

PDF = "%PDF-1.4"
CLASS = {"ann_LATE_1_91_a.py": broken(), "bo_2_92_a.pdf": PDF}
HEADINGS = "student,id,proposed,review,grade,comment\r\n"


class Teacher:
    def __init__(self, folder, files):
        self.download, self.out = write_download(folder / "all", files), folder / "out"
        self.sheet = self.out / "decisions.csv"

    def grade(self, *flags, status=2):
        return grade(self.download, "--points=20", *flags, status=status)

    def say(self, *flags, status=2):
        words = "grade", self.download, "--out", self.out, "--points=20", *FLAGS, *flags
        done = run(*words, status=status)
        return " ".join((done.stdout + done.stderr).split())

    def type(self, student, /, **cells):
        headings, *rows = read_csv(self.sheet)
        for row in rows:
            for name, text in cells.items() if row[0] == student else ():
                row[headings.index(name)] = text
        with self.sheet.open("w", newline="") as file:
            csv.writer(file).writerows([headings, *rows])

    def start_with(self, data):
        write_download(self.out, {"decisions.csv": data})

    def imported(self):
        return {row[0]: row[3] for row in read_csv(self.out / "canvas.csv")[2:]}

    def read(self, name):
        return (self.out / name).read_text()


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path, CLASS)


def test_a_flagged_grade_waits_for_a_decision_which_reaches_every_file(teacher):
    said = teacher.say("--late-penalty=50")
    assert "2 grades wait" in said and said.endswith("run the same command again.")
    assert teacher.imported() == {} and "Grade:" not in teacher.read("feedback/ann_1.txt")

    teacher.type("ann", grade="12.5", comment="Nearly <there>")
    teacher.type("bo", grade="0")
    rows = teacher.grade("--late-penalty=50", status=1)
    assert column(rows, "grade") == {"ann": 12.5, "bo": 0}
    assert all(row["decided"] and not row["review"] for row in rows.values())
    assert teacher.imported() == {"ann": "12.5", "bo": "0"}
    assert "--late-penalty was 50 in the last run" in teacher.say(status=1)
    assert [row[2] for row in read_csv(teacher.out / "grades.csv")[1:]] == ["12.5", "0"]
    assert "12.5 of 20" in teacher.read("feedback/ann_1.txt")
    assert "Nearly <there>" in teacher.read("feedback/ann_1.txt")
    assert "Nearly &lt;there&gt;" in teacher.read("students/ann_1.html")
    assert "12.5" in teacher.read("overview.html")


def test_flagged_grades_can_be_handed_out_but_never_an_empty_one(teacher):
    teacher.grade("--include-flagged")
    assert teacher.imported() == {"ann": "0"} and "0 of 20" in teacher.read("feedback/ann_1.txt")


def test_only_new_or_changed_code_is_judged(teacher):
    assert "Judged in this run: 1." in teacher.say()
    assert "Judged in this run: 0." in teacher.say()
    write_download(teacher.download, {"cy_3_93_a.py": broken("new")})
    assert "Judged in this run: 1." in teacher.say()
    write_download(teacher.download, {"cy_3_93_a.py": broken("newer")})
    assert "newer" in teacher.grade()["cy"]["output"]
    assert "Judged in this run: 2." in teacher.say("--force")
    assert [row[0] for row in read_csv(teacher.sheet)] == ["student", "ann", "bo", "cy"]


@pytest.mark.parametrize("has_run_since", [True, False])
def test_a_decision_is_flagged_when_the_work_changes(teacher, has_run_since):
    teacher.grade()
    teacher.type("ann", grade="10")
    teacher.type("bo", grade="11")
    if has_run_since:
        teacher.grade(status=1)
    files = {"ann_LATE_1_95_a-1.py": broken("again"), "bo_2_92_a.pdf": "%PDF-1.5"}
    write_download(teacher.download, files)
    for _ in range(2):
        rows = teacher.grade(status=1)
        assert all("has changed" in row["review"] and not row["decided"] for row in rows.values())
        assert teacher.imported() == {}
    teacher.type("ann", grade="12")
    teacher.type("bo", comment="The same again.")
    teacher.grade(status=1)
    assert teacher.imported() == {"ann": "12", "bo": "11"}


def test_a_decision_is_flagged_when_the_scale_changes(teacher):
    teacher.grade()
    teacher.type("ann", grade="10")
    assert "--points was 20" in teacher.grade("--points=100")["ann"]["review"]
    assert teacher.grade()["ann"]["decided"]


def test_a_comment_on_older_work_is_not_handed_out(teacher):
    teacher.grade()
    teacher.type("ann", comment="Mend line 3.")
    write_download(teacher.download, {"ann_LATE_1_91_a.py": broken("other")})
    assert "has changed" in teacher.grade()["ann"]["review"]
    assert "Mend" not in teacher.read("feedback/ann_1.txt")


def test_a_sort_may_move_the_headings(teacher):
    teacher.start_with("ann,1,,,12,\r\n" + HEADINGS)
    assert teacher.grade()["ann"]["grade"] == 12


def test_a_long_number_is_kept_from_rounding(tmp_path):
    teacher = Teacher(tmp_path, {"202312345678.pdf": PDF})
    teacher.grade()
    teacher.type("'202312345678", grade="3")
    assert teacher.grade(status=1)["202312345678"]["grade"] == 3
    teacher.type("'202312345678", student="2.02312E+11")
    assert "put back the whole id" in teacher.say()


@pytest.mark.parametrize(
    ("delimiter", "encoding", "half"),
    [(";", "utf-8-sig", "7,5"), ("\t", "utf-16", "7.50"), (",", "utf-8", " 7,5")],
)
def test_no_cell_is_lost_however_it_was_saved(teacher, delimiter, encoding, half):
    typed = [
        ["Week 3", "", "", "", "", "", ""],
        ["Mine", "Comment", " Grade", "ID", "Student", "proposed", "review"],
        ["=1+1", 'Schön;\n"gut", 好', half, "001", "ann", "19", ""],
        [],
        ["", "Dropped out", "3", "9", "zed", "", ""],
    ]
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows(typed)
    teacher.start_with(text.getvalue().encode(encoding))
    said = teacher.say()
    assert "'zed', who is not in the download" in said and "ann's 'proposed' is not" in said
    assert teacher.imported() == {"ann": "7.5"}
    assert 'Schön;\n"gut", 好' in teacher.read("feedback/ann_1.txt")
    text = io.StringIO(teacher.sheet.read_bytes().decode(encoding), newline="")
    *kept, added = csv.reader(text, delimiter=delimiter)
    typed[2][-1] = "it does not compile (line 3)"
    assert kept == typed and added[3:5] == ["2", "bo"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("ann,1,,,B+,", "row 2, ann: the grade 'B+' is not a number from 0 to 20"),
        ("ann,1,,,85,", "row 2, ann: the grade '85'"),
        ("ann,1,,,12,5", "row 2, ann: if the grade is 12.5"),
        ("ann,1,,,12,good, but slow", "row 2: there are more cells"),
        ('ann,1,,,12,"good\r\nbo,2,,,3,', "row 2 has a quotation mark"),
        ("ann,2,,,12,", "row 2: the id 2 is bo's"),
        ("ann,1,,,12,\r\nann,1,,,13,", "row 3: an earlier row"),
        ("ann,1,,,12,sch\xf6n", "row 2: this is not UTF-8"),
    ],
)
def test_a_doubtful_cell_stops_the_run_and_changes_nothing(teacher, rows, message):
    data = (HEADINGS + rows).encode("latin-1")
    teacher.start_with(data)
    assert message in teacher.say()
    assert teacher.sheet.read_bytes() == data and not (teacher.out / "grades.csv").exists()


def test_an_edited_file_is_copied_and_a_stale_one_goes(teacher):
    teacher.grade()
    mine = {"grades.csv": "corrected", "feedback/ann_1.txt": "kinder", "feedback/notes": "mine"}
    write_download(teacher.out, mine)
    (teacher.download / "ann_LATE_1_91_a.py").unlink()
    assert "backups/1" in teacher.say()
    assert teacher.read("backups/1/grades.csv") == "corrected"
    assert teacher.read("backups/1/feedback/ann_1.txt") == "kinder"
    assert sorted(os.listdir(teacher.out / "feedback")) == ["bo_2.txt", "notes"]
    assert os.listdir(teacher.out / "students") == ["bo_2.html"]
    assert not (teacher.out / "code").exists()
    teacher.grade()
    assert os.listdir(teacher.out / "backups") == ["1"]


def test_nothing_is_written_through_a_link(teacher):
    write_download(teacher.out, {"notes.txt": "mine"})
    (teacher.out / "grades.csv").symlink_to("notes.txt")
    teacher.grade()
    assert teacher.read("notes.txt") == "mine" and "ann" in teacher.read("grades.csv")


def test_a_folder_from_1_2_0_is_kept_whole(teacher):
    old = {
        "overview.html": "<a href='feedback/ann_1.txt'>ann</a><a href='feedback/J%C3%B6_7.txt'>",
        "grades.csv": "student,id,grade\r\nann,1,19\r\n",
        "moodle-worksheet.csv": "Identifier",
        "feedback/ann_1.txt": "Grade: 0 of 20.",
        "feedback/Jö_7.txt": "Grade: 20 of 20.",
    }
    write_download(teacher.out, old)
    teacher.grade("--force")
    assert {name: (teacher.out / "backups/1" / name).read_bytes().decode() for name in old} == old
    assert sorted(os.listdir(teacher.out / "feedback")) == ["ann_1.txt", "bo_2.txt"]
    assert not (teacher.out / "moodle-worksheet.csv").exists()


def test_a_second_run_is_refused_while_one_is_going(teacher):
    teacher.out.mkdir()
    folder = os.open(teacher.out, os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_SH)
    assert "another run" in teacher.say() and not os.listdir(teacher.out)
    os.close(folder)


def test_decisions_outlive_the_hidden_folder(teacher):
    teacher.grade()
    teacher.type("ann", grade="10")
    shutil.rmtree(teacher.out / ".snakemaze")
    teacher.grade()
    assert teacher.imported() == {"ann": "10"}


def test_results_never_hide_a_student(tmp_path):
    download = write_download(tmp_path / "all", {"code/a.pdf": PDF, "b/a.pdf": PDF})
    done = run("grade", download, "--out", download, *FLAGS, status=2)
    assert "code is part of the download" in done.stderr
