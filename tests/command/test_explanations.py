"""What the judge says of wrong solutions, which must be true."""

import json
import re
import shlex

import pytest
from mutations import KNOWN_MISTAKES, STRANGERS, Mutant, in_c
from planted import plant, source
from support import SOLUTIONS, answer, long_unless, need_tools_for, run

CHINESE = {"LC_ALL": "zh_CN.UTF-8"}
DIAGONAL = in_c("if (k == 2 && grid[r + 1][c + 1]) continue;", "")


def check_failure(verdict, mutant):
    assert verdict["verdict"] == mutant.verdict and verdict["findings"]
    maze = verdict["maze"]
    assert verdict["expected"] == answer(maze) != verdict.get("got")
    assert 2 <= len(maze) == len(maze[0]) <= (mutant.side or 100) and maze[0][:2] == [0, 0]
    if mutant.file.endswith(".py") and "got" in verdict and not verdict["passes_alone"]:
        assert mutant.load()().minimumMoves(maze) == verdict["got"]


@pytest.mark.parametrize(
    "name", [long_unless(name in ("empty-queue", "key-collision"), name) for name in KNOWN_MISTAKES]
)
def test_a_known_mistake_is_shrunk_and_named(judge, name):
    verdict = judge(KNOWN_MISTAKES[name])
    check_failure(verdict, KNOWN_MISTAKES[name])
    assert [finding["name"] for finding in verdict["findings"]] == [name]
    assert verdict["passes_alone"] == (name == "leftover-state")


def check_topics(verdict, topics):
    found = {finding["topic"] for finding in verdict["findings"]}
    groups = [set(group.split("|")) for group in topics.split(",")]
    assert all(found & group for group in groups) and not found.difference(*groups), found


@pytest.mark.long
@pytest.mark.parametrize("name", STRANGERS)
def test_any_other_mistake_is_caught_and_not_misnamed(judge, name):
    verdict = judge(STRANGERS[name])
    check_failure(verdict, STRANGERS[name])
    check_topics(verdict, STRANGERS[name].topics)


@pytest.mark.long
@pytest.mark.parametrize("row", (SOLUTIONS / "wrong/expected.tsv").read_text().splitlines())
def test_each_sample_gets_its_topics_and_no_other(row):
    name, expected, topics, *line = row.split("\t")
    need_tools_for(name)
    verdict = json.loads(run("judge", "--json", SOLUTIONS / "wrong" / name, status=1).stdout)
    assert verdict["verdict"] == expected
    check_topics(verdict, topics)
    assert not line or verdict["line"] == int(line[0])


@pytest.mark.parametrize("seed", [long_unless(seed < 4, seed) for seed in range(48)])
def test_no_reported_cause_is_false(seed):
    plan = plant(seed)
    verdict = json.loads(run("judge", "--json", "-", stdin=source(plan), status=1).stdout)
    assert verdict["findings"]
    for finding in verdict["findings"]:
        name, text = finding["name"], finding["text"]
        if text.startswith("it answers as if a rotation is never made"):
            assert any(phrase.endswith("is never made") for phrase in plan.phrases)
        elif text.startswith("it answers as if"):
            assert any(phrase in text for phrase in plan.phrases), plan.phrases
        elif text[0].isupper():
            assert finding["topic"] in plan.topics, (text, plan.phrases)
        else:
            assert len(plan.phrases) > 1 or name == "one-answer"
        assert finding["expected"] == answer(finding["maze"])


def test_the_report_has_all_that_a_learner_needs(judge, tmp_path):
    mutant = in_c(
        "if (k == 2 && grid[r + 1][c + 1]) continue;",
        'if (k == 2 && head == 1) puts("lost\\033[2J");',
    )
    report = judge(mutant, as_json=False).stdout
    lines = report.splitlines()
    assert lines[0].startswith("Wrong answer on a 4 x 4 maze: the answer is -1")
    assert lines[1] == "Paste this into LeetCode:" and answer(json.loads(lines[2])) == -1
    assert re.fullmatch(r"Line \d+ rotates clockwise through a wall at \(r\+1, c\+1\)\.", lines[4])
    assert "█X█" in report and "through the wall at (1, 1)" in " ".join(lines)
    assert "lost?[2J" in report and len(lines) < 40
    again = run(*shlex.split(lines[-1])[1:], status=1, cwd=tmp_path).stdout
    assert "the solution gave 7" in again and "lost?[2J" in again


def test_the_report_follows_the_locale_and_json_does_not(judge):
    report = judge(DIAGONAL, as_json=False, env=CHINESE).stdout
    assert "让蛇顺时针旋转，撞上了 (r+1, c+1) 的障碍" in report
    assert not any(
        re.search("[a-z]{3}", line) for line in report.splitlines() if "file" not in line
    )
    assert judge(DIAGONAL, env=CHINESE) == judge(DIAGONAL)


@pytest.mark.long
def test_a_large_maze_goes_to_a_new_file(judge, tmp_path):
    (tmp_path / "failing-maze-72x72.json").write_text("mine")
    for _ in range(2):
        report = judge(in_c("return moves", "return moves + (n > 71)"), as_json=False).stdout
        assert len(report.splitlines()) < 24 and report.endswith(" failing-maze-72x72-2.json\n")
    assert (tmp_path / "failing-maze-72x72.json").read_text() == "mine"
    assert len(json.loads((tmp_path / "failing-maze-72x72-2.json").read_text())) == 72


def test_a_failure_that_needs_two_mazes_offers_both(judge, tmp_path):
    report = judge(KNOWN_MISTAKES["leftover-state"], as_json=False).stdout
    assert "two cases" in report
    again = run(*shlex.split(report.splitlines()[-1])[1:], status=1, cwd=tmp_path).stdout
    assert "Maze 2" in again


def test_json_keys_are_pinned(judge):
    common = ["verdict", "passed", "maze", "expected", "got", "passes_alone"]
    keys = [*common, "earlier_maze", "detail", "output", "findings"]
    verdict = judge(KNOWN_MISTAKES["leftover-state"])
    assert list(verdict) == keys
    assert list(verdict["findings"][0]) == "topic name basis lines text maze expected got".split()


def test_an_error_while_loading_is_shown(judge):
    verdict = judge(Mutant("class Solution", "LAST = [1][5]\nclass Solution", "n - 1", "n - LAST"))
    assert (verdict["verdict"], verdict["line"]) == ("runtime_error", 1) and "maze" not in verdict
    assert "IndexError" in verdict["output"]
