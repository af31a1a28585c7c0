"""With whose rights a solution runs, and what the user is told of it."""

import json
import os
import pwd
import re
import shutil

import pytest
from downloads import write_download
from mutations import Mutant, in_c
from support import ONE_MAZE, as_root, long_unless, need, need_tools_for, on_linux, run

NO_SANDBOX_HERE = {"SNAKEMAZE_LANDLOCK": "0"}
NO_REPAIR = "No repair was looked for"

# For each right solution: text before which a statement can go.
STARTS = {
    "solution.c": "while (head",
    "solution.cpp": "int n = grid",
    "solution.cs": "int n = grid",
    "solution.go": "n := len",
    "Solution.java": "int n = grid",
    "solution.js": "const n = grid",
    "solution.kt": "val n = grid",
    "solution.py": "n = len(grid)",
    "solution.rs": "let n = grid",
    "solution.ts": "const n = grid",
}
# A statement that writes the file PATH, and fails if it cannot.
WRITES = {
    "solution.c": 'fclose(fopen("PATH", "w"));',
    "solution.cpp": 'if (!ofstream("PATH")) return 7;',
    "solution.cs": 'System.IO.File.WriteAllText("PATH", "");',
    "solution.go": 'if os.WriteFile("PATH", nil, 0600) != nil { return 7 };',
    "Solution.java": 'try { new FileWriter("PATH").close(); } catch (Exception e) { return 7; }',
    "solution.js": 'require("fs").writeFileSync("PATH", "");',
    "solution.kt": 'java.io.File("PATH").writeText("");',
    "solution.py": "open('PATH', 'w');",
    "solution.rs": 'std::fs::write("PATH", "").unwrap();',
    "solution.ts": 'eval("require")("fs").writeFileSync("PATH", "");',
}
FILES = [long_unless(file in ("solution.c", "solution.py"), file) for file in STARTS]


def starting_with(statement, *changes, file="solution.py"):
    need_tools_for(file)
    mutant = Mutant(STARTS[file], f"{statement} {STARTS[file]}", *changes, file=file)
    if "os.WriteFile" in statement:
        mutant.source = mutant.source.replace("\n", '\nimport "os"', 1)
    return mutant


def writing(path, *changes, file="solution.py"):
    return starting_with(WRITES[file].replace("PATH", str(path)), *changes, file=file)


@pytest.mark.parametrize(
    ("flags", "env"),
    [pytest.param([], {}, marks=on_linux), ([], NO_SANDBOX_HERE), (["--no-sandbox"], {})],
    ids=["contained", "no sandbox here", "opted out"],
)
def test_a_repair_throws_no_switch(judge, tmp_path, flags, env):
    victim = tmp_path / "notes"
    victim.write_text("mine")
    mutant = Mutant()
    mutant.source = f"""import os
def minimumMoves(grid):
    reset = False
    if reset:
        os.remove({str(victim)!r})
    return 1
"""
    report = judge(mutant, "--repair=fix", *flags, env=env, as_json=False).stdout
    assert victim.read_text() == "mine"
    assert (NO_REPAIR in report) == bool(flags or env)


@on_linux
@pytest.mark.parametrize("file", FILES)
def test_a_refused_write_is_named(judge, tmp_path, file):
    mutant = writing(tmp_path / "log", file=file)
    notes = judge(mutant, *ONE_MAZE)["notes"]
    assert f"write or change {tmp_path}/log," in notes and "--no-sandbox" in notes
    assert not (tmp_path / "log").exists()
    judge(mutant, *ONE_MAZE, "--no-sandbox", status=0)
    assert (tmp_path / "log").exists()


@on_linux
@pytest.mark.parametrize("file", FILES)
def test_the_sandbox_is_not_blamed_for_a_mistake(judge, file):
    """It writes in its own folder, while its runtime is refused all sorts of things."""
    assert "sandbox" not in judge(writing("log", "-1", "-2", file=file)).get("notes", "")


@on_linux
@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("folder = 'HERE'; open(folder + '/da' + 'ta');", "read HERE/data,"),
        ("open('HERE/log', 'w');", "write or change HERE/log,"),
        ("import socket; socket.socket();", "use the network"),
        ("import os; os.environ['CLASS_TOKEN'];", "your variable CLASS_TOKEN"),
        ("import os; os.kill(os.getppid(), 0);", "signal another process"),
    ],
)
def test_other_refusals_are_named(judge, tmp_path, statement, words):
    (tmp_path / "data").touch()
    mutant = starting_with(statement.replace("HERE", str(tmp_path)))
    verdict = judge(mutant, "--repair=fix", env={"CLASS_TOKEN": "1"})
    assert words.replace("HERE", str(tmp_path)) in verdict["notes"] and "repair" not in verdict


@on_linux
def test_a_class_is_contained_and_told_why(tmp_path):
    folder = write_download(tmp_path / "class", {"a.py": writing(tmp_path / "log").source})
    assert "--no-sandbox" in run("judge", folder, status=1).stdout
    assert not (tmp_path / "log").exists()


BESIDE = {
    "mine/__init__.py": "from . import part",
    "mine/part.py": "import needed",
    "needed.py": "",
    "loose/grid.py": "",
    "loose/unused.py": "",
    "reader.py": "open(__file__.replace('reader.py', 'data'))",
    "data": "",
    "asker.py": "import os; os.environ['CLASS_TOKEN']",
    "classmate.py": Mutant().source,
    "elsewhere/far.py": "",
}


@on_linux
@pytest.mark.parametrize(
    ("statement", "refusal"),
    [
        ("import mine;", None),
        ("import loose.grid;", None),
        ("from loose import grid as other;", None),
        ("import linked;", None),
        ("import classmate;", "read HERE/classmate.py,"),
        ("import loose.grid\n        open('HERE/loose/unused.py');", "read HERE/loose/unused.py,"),
        ("import reader;", "read HERE/data,"),
        ("import asker;", "variable CLASS_TOKEN"),
        ("sys.path.append('HERE/elsewhere')\n        import far;", "read HERE/elsewhere/far.py,"),
    ],
)
def test_python_reads_what_it_imports_beside_it_and_no_more(judge, tmp_path, statement, refusal):
    write_download(tmp_path, BESIDE)
    (tmp_path / "linked.py").symlink_to("elsewhere/far.py")
    mutant = starting_with(statement.replace("HERE", str(tmp_path)))
    verdict = judge(mutant, *ONE_MAZE, status=int(bool(refusal)), env={"CLASS_TOKEN": "1"})
    assert not refusal or refusal.replace("HERE", str(tmp_path)) in verdict["notes"]


@on_linux
@pytest.mark.parametrize("file", ["solution.js", long_unless(False, "solution.ts")])
def test_node_finds_modules_above_it(tmp_path, file):
    code = starting_with('eval("require")("mine");', file=file).source
    write_download(tmp_path, {"node_modules/mine/index.js": "", f"week/{file}": code})
    run("judge", "--sandbox", *ONE_MAZE, tmp_path / "week" / file)


@on_linux
@pytest.mark.parametrize(
    ("file", "statement", "link", "target"),
    [
        ("solution.js", 'require("mine");', "node_modules/mine", "other"),
        ("solution.py", "import mine;", "mine.py", "other/a.py"),
    ],
)
def test_a_strangers_link_is_not_followed(tmp_path, file, statement, link, target):
    files = {"other/package.json": "{}", "other/index.js": "", "other/a.py": ""}
    files |= {"node_modules/.keep": "", file: starting_with(statement, file=file).source}
    write_download(tmp_path, files)
    (tmp_path / link).symlink_to(tmp_path / target)
    run("judge", *ONE_MAZE, tmp_path / file)
    done = run("judge", "--json", "--sandbox", *ONE_MAZE, tmp_path / file, status=1)
    assert "--no-sandbox" in json.loads(done.stdout)["notes"]


def test_with_no_sandbox_only_one_file_runs_unasked(tmp_path):
    log, file = tmp_path / "log", tmp_path / "class/a.py"
    write_download(file.parent, {"a.py": writing(log).source})
    for words in [file.parent], [file, file], ["--sandbox", file]:
        assert "--no-sandbox" in run("judge", *words, status=2, env=NO_SANDBOX_HERE).stderr
    assert not log.exists()
    assert "with your rights" in run("judge", *ONE_MAZE, file, env=NO_SANDBOX_HERE).stdout
    assert "your rights" not in run("judge", *ONE_MAZE, "--no-sandbox", file).stdout
    run("judge", "--no-sandbox", file.parent, env=NO_SANDBOX_HERE)


@on_linux
def test_tools_that_fail_in_the_sandbox(tmp_path):
    """This compiler needs a file that the sandbox hides."""
    script = f'#!/bin/sh\n. {tmp_path}/licence\nexec {shutil.which("cc")} "$@"\n'
    write_download(tmp_path, {"bin/cc": script, "licence": "", "class/a.c": in_c().source})
    (tmp_path / "bin/cc").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    alone = run("judge", *ONE_MAZE, tmp_path / "class/a.c", env=env).stdout
    assert "with your rights" in alone
    row = json.loads(run("judge", "--json", tmp_path / "class", status=2, env=env).stdout)
    assert row["verdict"] == "not_judged" and "--no-sandbox" in row["detail"]


@pytest.mark.parametrize("file", FILES)
def test_uncontained_code_that_reaches_outside_is_not_altered(judge, file):
    mutant = writing("log", "-1", "-2", file=file)
    verdict = judge(mutant, "--repair=fix", env=NO_SANDBOX_HERE)
    assert NO_REPAIR in verdict["notes"] and "repair" not in verdict
    line, name = re.search(r"Line (\d+) has '(.*)'", verdict["notes"]).groups()
    assert name in mutant.source.splitlines()[int(line) - 1]


def test_uncontained_code_that_keeps_to_itself_is_repaired(judge):
    mutant = Mutant("class", "import sys, heapq  # no open()\nclass", "n - 2", "n - 3")
    assert judge(mutant, "--repair=fix", env=NO_SANDBOX_HERE)["repair"]["lines"] == [16]


@as_root
def test_root_can_run_code_as_another_user(tmp_path):
    need("cc")
    (tmp_path / "a.c").write_text(
        """#include <stdio.h>
        #include <unistd.h>
        int main() { int n; fscanf(fopen("/dev/stdin", "r"), "%d", &n);
            printf("%d %d\\n%d", getuid(), getgid(), n - 1); }"""
    )
    words = "judge", "--json", "--no-sandbox", *ONE_MAZE, tmp_path / "a.c"
    output = json.loads(run(*words, env={"SNAKEMAZE_USER": "nobody"}).stdout)["output"]
    nobody = pwd.getpwnam("nobody")
    assert output.split()[:2] == [str(nobody.pw_uid), str(nobody.pw_gid)]
    assert "SNAKEMAZE_USER" in run(*words, status=2, env={"SNAKEMAZE_USER": "root"}).stderr
