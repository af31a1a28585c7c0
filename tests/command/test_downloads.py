"""`grade` finds each student, and each one's solution, in downloads as they really come."""

import html
import json
import os
import re
import sys
import unicodedata
import zipfile

import pytest
from downloads import FLAGS, PYTHON, STUB, C, broken, column, grade, write_download, zipped
from support import SOLUTIONS, need_tools_for, run

# ---- Students ----


def test_canvas_names(tmp_path):
    files = {
        "doejo_1_99_solution.py": broken("first"),
        "doejo_1_100_solution-1.py": broken("second"),
        "doejo_2_101_hw-3.zip": zipped({"a.py": broken()}),
        "doejo_LATE_2_102_hw-3-1.zip": zipped({"b.py": broken()}),
        "van_der_roe_LATE_3_103_hw_3_2_final.py": broken(),
        "LATE_anon_Xy9Zq_104_a.py": broken(),
        "poesam_5_text.html": f"<h1>HW 3: Sam Poe</h1><pre>{broken()}</pre>",
        "_6_105_a.py": broken(),
    }
    wrapped = {f"submissions/{name}": text for name, text in files.items()}
    litter = {"__MACOSX/submissions/._doejo_1_99_solution.py": b"\0\5", "submissions/.DS_Store": ""}
    rows = grade(write_download(tmp_path / "all.zip", wrapped | litter), key="id")
    assert {id: (r["student"], r["late"], r["file"][12:]) for id, r in rows.items()} == {
        "1": ("doejo", False, "doejo_1_100_solution-1.py"),
        "2": ("doejo", True, "doejo_LATE_2_102_hw-3-1.zip/b.py"),
        "3": ("van_der_roe", True, "van_der_roe_LATE_3_103_hw_3_2_final.py"),
        "Xy9Zq": ("anon_Xy9Zq", True, "LATE_anon_Xy9Zq_104_a.py"),
        "5": ("poesam", False, "poesam_5_text.html"),
        "6": ("6", False, "_6_105_a.py"),
    }
    assert len(set(column(rows, "feedback").values())) == len(rows)


UUID = "3f2b8c1e-7a4d-4e19-9b52-0c6d1e8f7a33"


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["team_1_41_901_a.py", "team_2_LATE_42_902_a.py"], {"41": "team_1", "42": "team_2"}),
        (["owls_1_41_901_a.py", "ants_2_42_902_a.py"], {"41": "owls_1", "42": "ants_2"}),
        (["team_1_2_410_901_a.py"], {"410": "team_1_2"}),
        (["owls_1_41_901_a.py", "ann_42_902_1210_a.py"] + ["bo_43_903_a.py"],
         {"41": "owls_1", "42": "ann", "43": "bo"}),
        (["li_41_901_1210_a.py", "li_42_902_1210_a.py"], {"41": "li", "42": "li"}),
        (["doe_jo4101_question_5_91_a.py"], {"4101": "doe_jo"}),
        (["one/a_1_91_a.py", "one/b_2_92_a.py", "two/c_3_93_a.py", "two/d_4_94_a.py"],
         dict(zip("1234", "abcd"))),
        (["HW_a1_尝试_2026-03-02-10-11-12_a.py", "HW_b2_尝试_2026-03-02-10-11-12_a.py"],
         {"a1": "a1", "b2": "b2"}),
    ],
)  # fmt: skip
def test_other_names(tmp_path, names, students):
    download = write_download(tmp_path / "all.zip", dict.fromkeys(names, broken()))
    assert column(grade(download, key="id"), "student") == students


def test_late_work_replaces_what_was_on_time_whatever_its_id(tmp_path):
    files = {"doejo_41_900_a.py": broken("first"), "doejo_LATE_41_1_a.py": broken("second")}
    files |= {"ann_42_901_a.py": broken(), "bo_43_902_a.py": broken()}
    row = grade(write_download(tmp_path / "all.zip", files), key="id")["41"]
    assert (row["file"], row["late"]) == ("doejo_LATE_41_1_a.py", True)


def test_numbered_files_may_be_attempts_or_parts(tmp_path):
    files = {
        "parts_1_91_hw-1.py": broken(),
        "parts_1_92_hw-2.py": "print(2)",
        "both_2_93_hw-1.py": broken("first"),
        "both_2_94_hw-2.py": broken("second"),
        "again_3_95_1210.snake.py": broken("first"),
        f"again_3_96_1210-{UUID}.snake.py": broken("second"),
    }
    rows = grade(write_download(tmp_path / "all.zip", files))
    assert column(rows, "file") == dict(
        zip(["parts", "both", "again"], [[*files][i] for i in (0, 3, 5)])
    )
    assert [name for name, row in rows.items() if "hw-1.py" in row["review"]] == ["both"]
    assert {path for row in rows.values() for path in row["files"] + [*row["unused"]]} == set(files)


def test_brightspace_takes_the_last_attempt(tmp_path):
    files = {
        "31-7 - Jo Doe - Mar 2, 2026 1005 AM/a.py": broken("first"),
        "31-7 - Jo Doe - Mar 2, 2026 105 PM/a.py": broken("second"),
        "32-7 - Al Roe-Li - Dec 31, 2025 1159 PM - a - b.py": broken("first"),
        "32-7 - Al Roe-Li - Jan 1, 2026 1201 AM - a - b.py": broken("second"),
        "index.html": "<p>",
    }
    rows = grade(write_download(tmp_path / "all.zip", files))
    assert column(rows, "file") == {"Jo Doe": [*files][1], "Al Roe-Li": [*files][3]}


def test_gradescopes_export(tmp_path):
    metadata = """---
submission_11:
  :submitters:
  - :name: 'Jo O''Doe'
    :sid: '007'
  :history:
  - :submitters:
    - :name: Someone Else
submission_1:
  :submitters:
  - :name: Al Roe
    :sid: 
  - :name: "Zo\\u00EB Li"
"""  # noqa: W291
    files = {"submission_1/a.py": broken(), "submission_11/a.py": broken()}
    files = {f"export/{k}": v for k, v in {**files, "submission_metadata.yml": metadata}.items()}
    rows = grade(write_download(tmp_path / "all.zip", files))
    assert column(rows, "id") == {"Jo O'Doe": "007", "Al Roe & Zoë Li": "1"}


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["v1/a.py", "v2/a.py"], "look like versions"),
        (["late.py", *(f"class/{name}.py" for name in "abcde")], "class holds so many"),
        ([f"1-7 - Jo - {day} mars 2026 10h05/a.py" for day in (1, 2)], "dates of Jo's attempts"),
    ],
)
def test_a_layout_in_doubt_stops_it(tmp_path, names, message):
    write_download(tmp_path / "all", dict.fromkeys(names, broken()))
    assert message in run("grade", "all", "--out=out", *FLAGS, cwd=tmp_path, status=2).stderr


def test_the_overview_names_every_file_that_is_not_used(tmp_path):
    unused = ["a/notes.txt", "a/old/a.py", "a/.hidden.py", "a/a.png", "marks.xlsx", "b/x.pdf"]
    files = {"a/a.py": broken(), **dict.fromkeys(unused, "")}
    grade(write_download(tmp_path / "all.zip", files), status=2)
    listed = (tmp_path / "out/overview.html").read_text().partition("<details>")[2]
    assert sorted(re.findall("<code>(.*?)</code>", listed)) == sorted(unused)


def test_moodle_names_from_any_system(tmp_path):
    files = {
        "Jo Doe_1_assignsubmission_file/a.py": broken(),
        "Jo Doe_1_assignsubmission_onlinetext/onlinetext.html": "<p>See minimumMoves.</p>",
        "Jo_Doe_2_assignsubmission_file_my_work.py": broken(),
        "René Roe_3_assignsubmission_file_\\src\\a.py".encode("cp437"): broken(),
        "张三喆_4_assignsubmission_file/作业.py".encode("gbk"): broken(),
        unicodedata.normalize("NFD", "Zoë_5_assignsubmission_file/a.py").encode(): broken(),
    }
    rows = grade(write_download(tmp_path / "all.zip", files), key="id")
    names = ["Jo Doe", "Jo_Doe", "René Roe", "张三喆", "Zoë"]
    assert column(rows, "student") == dict(zip("12345", names))


def test_blackboard_takes_the_last_attempt(tmp_path):
    files = {
        "HW_3_j_doe_attempt_2025-03-01-09-00-00.txt": "Name: Jo Doe (j_doe)\r\nAssignment: HW_3",
        "HW_3_j_doe_attempt_2025-03-01-09-00-00_first.py": broken("first"),
        "HW_3_j_doe_attempt_2025-03-02-08-00-00_second.py": broken("second"),
        "HW_3_s_poe_attempt_2025-03-01-09-00-00_a.py": broken(),
        "HW_3_roe_attempt_2025-03-01-09-00-00.txt": "No files were attached.",
    }
    rows = grade(write_download(tmp_path / "all.zip", files), key="id", status=2)
    assert column(rows, "file") == {"j_doe": [*files][2], "s_poe": [*files][3], "roe": None}


@pytest.mark.parametrize(
    ("download", "names", "students"),
    [
        ("all", ["a.b.py", "a.c.py", "a.c.py.bak", "d_1_2_x.py", "e/f.py"], "a.b a.c d_1_2_x e"),
        ("all.zip", ["week 3/hw/a.py", "week 3/hw/b.py"], "a b"),
        ("all", ["week 3/a/x.py", "week 3/b/x.py"], "a b"),
        ("all", ["a/src/x.py", "a/tests/test_x.py"], "a"),
        ("all.zip", ["a/x.py"], "a"),
        ("all", ["a_2025_3_hw.py", "b_2025_3_hw.py"], "a b"),
        ("all", ["h_3_1_x.py", "h_3_2_x.py", "h_3_3_x.py"], "h_3_1_x h_3_2_x h_3_3_x"),
        ("all", ["h_1_5_x.py", "h_1_6_x.py", "h_2_7_x.py"], "h_1_5_x h_1_6_x h_2_7_x"),
        ("all", ["h_1_5_x.py", "h_1_6_x.py"], "h_1_5_x h_1_6_x"),
        ("all.zip", ["ann/v1/x.py", "ann/v2/x.py"], "ann"),
    ],
)
def test_plain_names(tmp_path, download, names, students):
    files = {"README.md": "Write minimumMoves.", **dict.fromkeys(names, broken())}
    assert sorted(grade(write_download(tmp_path / download, files))) == students.split()


# ---- Which file ----

README = f"Fill this in:\n```python\n{STUB}```\nIn Java it is int minimumMoves(int[][] grid).\n"
TEST = "from solution import *\ndef minimumMoves(grid):\n    return oracle(grid)\n"
MAIN = "from work import Solution\nprint(Solution().minimumMoves(eval(input())))\n"
BESIDE = {
    "readme": {"README.md": README, "report.pdf": "%PDF-1.4"},
    "quoted": {"notes.md": f"```python\n{broken('other')}```"},
    "tests": {"tests/check.py": TEST, "WorkTest.py": TEST, "main.py": MAIN},
    "backups": dict.fromkeys(["a.py~", "a.py.bak", "old/a.py", "a - Copy.py"], broken("other")),
    "starter": {"solution.py": STUB, "starter/a.py": broken("other")},
    "twin": {"x/work.py": "# the same\n" + broken()},
    "wrapped": {"inner.py": "def minimumMoves(grid):\n    return search(grid)\n"},
    "litter": {".ipynb_checkpoints/a.py": broken("other"), "venv/lib/a.py": broken("other")},
}


def test_the_solution_is_found_among_other_files(tmp_path):
    files = {f"{who}/{name}": text for who in BESIDE for name, text in BESIDE[who].items()}
    files |= {f"{who}/work.py": broken() for who in BESIDE}
    files["wrapped/work.py"] = "import inner\n" + broken()
    files["readme/work.py"] = broken().replace(
        "return", "if not grid: raise OSError()\n        return"
    )
    rows = grade(write_download(tmp_path / "all", files))
    assert column(rows, "file") == {who: f"{who}/work.py" for who in BESIDE}


def test_a_text_entry_keeps_its_first_and_last_lines_of_code(tmp_path):
    openings = ["N: int = 2", '"""\nMine\n"""\nN = 2']
    code = PYTHON.replace("n - 2", "n - N")
    files = {
        f"s_{id}_text.html": f"<pre>Hello\n{opening}\n{html.escape(code)}let me know</pre>"
        for id, opening in enumerate(openings)
    }
    assert len(grade(write_download(tmp_path / "all", files), key="id", status=0)) == 2


def test_typed_answers_keep_their_indentation(tmp_path):
    code = "import math\n" + broken() + "N = 2\n"
    every_line = "".join(f"  {line}<br>\n" for line in code.splitlines())
    files = {
        "first_1_text.html": f"<h1>HW</h1>\n<div>\n  {code}</div>",
        "every_2_text.html": f"<h1>HW</h1>\n<div>\n{every_line}</div>",
        "rest_3_text.html": "<div>\n  <pre>" + code.replace("\n", "\n  ") + "</pre></div>",
    }
    receipt = f"Name: Jo (jo)\n\nSubmission Field:\n{code}\nComments:\nNone.\n"
    for download in files, {"HW_jo_attempt_2026-03-02-10-11-12.txt": receipt}:
        rows = grade(write_download(tmp_path / "all.zip", download))
        judged = [path.read_text() for path in tmp_path.glob("out/code/*/text.py")]
        assert [text.rstrip() for text in judged] == [code.rstrip()] * len(rows)


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.py": broken()})


def test_what_cannot_be_graded_gets_a_reason(tmp_path, scratch):
    locked = bytearray(zipped({"a.py": broken()}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    link = zipfile.ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    cases = {
        "two.zip": (zipped({"bfs.py": broken("a"), "dp.py": broken("b")}), "bfs.py or dp.py"),
        "oracle.zip": (zipped({"solution.py": STUB, "test_it.py": TEST}), "either"),
        "starter.zip": (zipped({"solution.py": STUB, "mine.rar": "Rar!"}), "mine.rar is an arch"),
        "readme.zip": (zipped({"README.md": README, "main.py": "x = 1"}), "no file defines"),
        "locked.zip": (bytes(locked), "password"),
        "cut.zip": (zipped({"a.py": broken()})[:40], "damaged"),
        "empty.zip": (zipped({}), "no files"),
        "linked.zip": (zipped({link: "../elsewhere.py"}), "link"),
        "bomb.zip": (zipped({"a.py": broken(), "zeros": bytes(101 << 20)}), "too large"),
        "swarm.zip": (zipped(dict.fromkeys(map(str, range(2001)), "")), "too many"),
        "deep.zip": (nested(4), "too deeply"),
        "seven.7z": (b"7z\xbc\xaf", "other than a zip"),
        "word.docx": (zipped({"word/document.xml": broken()}), "document"),
        "rich.py": ("{\\rtf1 " + broken(), "document"),
        "book.ipynb": ('{"cells": [', "damaged"),
        "ruby.rb": ("def minimum_moves(grid)\nend", "language"),
        "blank.py": ("", "no file defines"),
    }
    files = {name: content for name, (content, _) in cases.items()}
    files["fine.zip"] = zipped({f"../../../../../..{tmp_path}/escaped.py": broken()})
    download = write_download(tmp_path / "all.zip", files)
    rows = grade(download, status=2, env={"TMPDIR": str(scratch)})
    assert rows.pop("fine")["verdict"] == "compile_error" and not (tmp_path / "escaped.py").exists()
    assert len(rows) == len(cases)
    for name, (_, reason) in cases.items():
        row = rows[name.partition(".")[0]]
        assert (row["grade"], row["score"], row["verdict"]) == (None, None, "not_judged"), name
        assert reason in row["review"], name


def test_students_zips_count_towards_the_whole(tmp_path, scratch):
    """Each is within its own limit. The zeros are never read, since they cannot be code."""
    one = zipped({"a.py": broken(), "zeros": bytes(99 << 20)})
    download = write_download(tmp_path / "all.zip", {f"{i}.zip": one for i in range(21)})
    words = "grade", download, "--out", tmp_path / "out", *FLAGS
    assert "2 GiB" in run(*words, status=2, env={"TMPDIR": str(scratch)}).stderr


def test_links_and_pipes_in_a_folder_are_not_followed(tmp_path):
    download = write_download(tmp_path / "all", {"a/x.py": broken()})
    (download / "b").symlink_to("a")
    (download / "c.py").symlink_to("a/x.py")
    os.mkfifo(download / "d.py")
    (download / "e").mkdir()
    rows = grade(download, status=2)
    assert column(rows, "grade") == {"a": 0, "b": None, "c": None, "d": None, "e": None}


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"PK\3\4", "whole zip"), (zipped({".DS_Store": ""}), "no student's work"), (None, "No such")],
    ids=["cut", "empty", "missing"],
)
def test_a_bad_download_writes_nothing(tmp_path, content, message):
    if content:
        (tmp_path / "all.zip").write_bytes(content)
    done = run("grade", "all.zip", "--out=out", *FLAGS, cwd=tmp_path, status=2)
    assert message in done.stderr and not (tmp_path / "out").exists()


def test_a_missing_compiler_is_no_zero(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3").symlink_to(sys.executable)
    download = write_download(tmp_path / "all", {"a.c": C})
    row = grade(download, status=2, env={"PATH": str(tmp_path / "bin")})["a"]
    assert row["grade"] is None and "'cc'" in row["review"]


# ---- Right solutions, however they come ----


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": STUB}, *code]})


def page(form, space, code=PYTHON):
    lines = [html.escape(line).replace("  ", space) for line in code.splitlines()]
    return "".join(
        form.format(line)
        for line in ["My minimumMoves (pose = tail):", *lines, "Time: O(m), m = n^2"]
    )


SEARCH = "from collections import deque\nfrom typing import List\n" + PYTHON
SEARCH = SEARCH.replace("Solution", "Search").replace("minimumMoves", "run")
CALLER = "class Solution:\n    def minimumMoves(self, grid):\n        return Search().run(grid)\n"
JAVA = (SOLUTIONS / "Solution.java").read_text().partition("    public static void main")[0] + "}"
JAVA = JAVA.replace("Solution", "Search").replace("minimumMoves", "run").partition("\n")[2]
JAVA = "import java.util.*;" + JAVA.replace("Pair<Integer, Integer>", "List<Integer>")
JAVA = JAVA.replace("new Pair<>", "List.of")
JAVA_CALLER = (
    "public class Solution { int minimumMoves(int[][] g) { return new Search().run(g); } }"
)
CPP = (SOLUTIONS / "solution.cpp").read_text().split("// @lc code=")[1].removeprefix("begin")
CPP_BODY = CPP[CPP.index("minimumMoves") : CPP.rindex("};")]
C_CALLER = "int minimumMoves(int **g, int n, int *s) { return run(g, n, s); }"
C_RUN, C_PROTOTYPE = C.replace("minimumMoves", "run"), "int run(int **, int, int *);\n"
WAYS = {
    "c": {
        "hw/src/solution.c": '#include "../include/search.h"\n' + C_CALLER,
        "hw/include/search.h": C_PROTOTYPE,
        "hw/src/bfs.c": C_RUN,
        "hw/old/bfs.c": "int run(int **g, int n, int *s) { return 0; }",
        "hw/src/other.c": "this does not compile",
    },
    "c included": {"a.c": '#include "b.c"\n' + C_CALLER, "b.c": C_RUN.partition("int main")[0]},
    "notebook": {
        "hw.ipynb": notebook(
            "%matplotlib inline\n!pip install absent\nimport absent\nLIMIT = 2",
            STUB,
            "%%time\n" + PYTHON.replace("n - 2", "n - LIMIT"),
            "Solution?",
            "while True: print(Solution().minimumMoves(eval(input())))",
        )
    },
    "utf-16": {"a.c": C.replace("\n", "\r\n").encode("utf-16")},
    "bom": {"a.py": "from b import *\n" + CALLER, "b.py": SEARCH.encode("utf-8-sig")},
    "paragraphs": {"onlinetext.html": page("<p dir='ltr'><span>{}</span></p>\n", "&nbsp; ")},
    "breaks": {"onlinetext.html": page("{}<br />\r\n", "\xa0\xa0")},
    "pre": {"onlinetext.html": f"<p>Mine:</p><pre><code>{html.escape(C)}</code></pre><p>x = 1</p>"},
    "python package": {
        "hw/solution.py": "from lib import Search\n" + CALLER,
        "hw/lib/__init__.py": "from .search import Search",
        "hw/lib/search.py": SEARCH,
        "hw/copy.py": "raise SystemExit('never imported')",
    },
    "python names": {"main.py": "from solution import Search\n" + CALLER, "solution.py": SEARCH},
    "java pair": {
        "Solution.java": JAVA_CALLER.replace("Search", "Pair"),
        "Pair.java": JAVA.replace("Search", "Pair"),
    },
    "python relative": {"a.py": "from .b import Search\n" + CALLER, "b.py": SEARCH},
    "java renamed": {"Solution-1.java": JAVA_CALLER, "Search-2.java": JAVA, "T.java": "class T {"},
    "java packages": {
        "src/hw/Solution.java": "package hw;\nimport hw.util.Search;\n" + JAVA_CALLER,
        "src/hw/util/Search.java": "package hw.util;\n" + JAVA,
        "test/hw/SolutionTest.java": "import org.junit.*; class SolutionTest { Solution s; }",
    },
    "cpp": {
        "Solution.h": "#pragma once\nstruct Solution { int minimumMoves(vector<vector<int>>&); };",
        "Solution.cpp": '#include "Solution.h"\n#include "search.hpp"\n'
        "int Solution::minimumMoves(vector<vector<int>>& g) { return Search().run(g); }",
        "search.hpp": "struct Search { int run(std::vector<std::vector<int>>&); };",
        "search.cc": '#include "search.hpp"\nint Search::'
        + CPP_BODY.replace("minimumMoves", "run"),
        "main.cpp": '#include "Solution.h"\nint main() { int n; cin >> n; }',
    },
    "cpp header": {"a.hpp": CPP, "main.cpp": '#include "a.hpp"\nint main() { int n; cin >> n; }'},
}


@pytest.mark.long
@pytest.mark.parametrize("way", WAYS)
def test_a_right_solution_gets_full_marks(tmp_path, way):
    """As Canvas has them: loose files get a prefix, and folders come in a zip."""
    need_tools_for(way.split()[0])
    files = {"hw.zip": zipped(WAYS[way])} if "/" in "".join(WAYS[way]) else WAYS[way]
    files = {f"doejo_7_{80 + i}_{name}": files[name] for i, name in enumerate(files)}
    row = grade(write_download(tmp_path / "all.zip", files), status=0)["doejo"]
    assert (row["grade"], row["review"]) == (100, None)


@pytest.mark.long
@pytest.mark.parametrize(
    ("way", "name", "right", "slip"),
    [
        ("bom", "a.py", "run(grid)", "run(grid) + 1"),
        ("c", "hw/src/solution.c", "n, s)", "n, s) + 1"),
        ("java packages", "src/hw/Solution.java", "run(g)", "run(g) + 1"),
        ("cpp", "Solution.cpp", "run(g)", "run(g) + 1"),
    ],
)
def test_a_repair_is_built_with_the_helpers(tmp_path, way, name, right, slip):
    need_tools_for(name)
    files = {**WAYS[way], name: WAYS[way][name].replace(right, slip)}
    row = grade(write_download(tmp_path / "all", {"a.zip": zipped(files)}))["a"]
    assert row["repair"]["changes"] == 1 and row["grade"] == 85 and len(row["files"]) > 1


def test_a_helper_that_is_not_built_is_no_zero(tmp_path):
    need_tools_for("js")
    caller = "const run = require('./b');\nvar minimumMoves = function(grid) { return run(grid); };"
    files = {"a/a.js": caller, "a/b.js": "module.exports = (grid) => 1;"}
    row = grade(write_download(tmp_path / "all", files), status=2)["a"]
    assert row["grade"] is None and "helper files" in row["review"]
