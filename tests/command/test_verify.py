import json

import pytest
from support import EXAMPLE, NO_ROUTE, run

MOVES = "right right clockwise right down down down down counterclockwise right down".split()
WORDS = f"[{', '.join(MOVES)}]"
CHINESE = "[右, 右, 顺时针旋转, 右, 下, 下, 下, 下, 逆时针旋转, 右, 下]"
SOLVED = {"rows": 6, "cols": 6, "moves": 11, "rotations": 2, "route": MOVES}


@pytest.mark.parametrize(
    "route",
    [
        "RRCRDDDDARD",
        "r r d c r d d d r a d",
        "[right, right, rotate clockwise, right, down, down, down, down, "
        "rotate counterclockwise, right, down].",
        "Right Right CW right DDDD counter-clockwise right down",
        CHINESE + "。",
        "右右顺时针旋转右下下下下逆时针旋转右下",
        "11 RRCRDDDDARD",
        f"11 {WORDS} Output: 11",
        f"One possible solution is {WORDS}.",
        f"Input: grid = {EXAMPLE}\nOutput: 11\nExplanation:\nA possible solution is {WORDS}.",
        f"输出：11\n解释：\n一种可能的解决方案是 {CHINESE}。",
        json.dumps(SOLVED, sort_keys=True, indent=2),
        json.dumps({"note": 'a "route": {', **dict(reversed(SOLVED.items()))}),
    ],
)
def test_any_shortest_route_in_any_spelling(route):
    assert run("verify", EXAMPLE, route).stdout.startswith("Right")


@pytest.mark.parametrize("maze", [EXAMPLE, NO_ROUTE])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_what_solve_prints(maze, flags, tmp_path):
    printed = run("solve", "--route", *flags, maze).stdout
    (tmp_path / "route").write_text(printed)
    for route in [printed, tmp_path / "route", "-"]:
        assert run("verify", maze, route, stdin=printed).stdout.startswith("Right")


@pytest.mark.parametrize(
    ("maze", "route", "fault"),
    [
        (EXAMPLE, "RRRCD", "move 4, clockwise, from (0, 3) horizontal: the wall at (1, 4)"),
        (EXAMPLE, "RRCRDDDDD", "the cell (6, 3) is outside"),
        (EXAMPLE, "A", "already horizontal"),
        (EXAMPLE, "right left", "never moves up or left"),
        (EXAMPLE, "RRC", "after 3 moves the snake is at (0, 2) vertical"),
        (EXAMPLE, "", "after 0 moves"),
        (EXAMPLE, "RRCACRDDDDARD", "Too long by 2"),
        (EXAMPLE, "-1", "the answer is 11"),
        (EXAMPLE, "999 RRCRDDDDARD", "the answer is 11, not 999"),
        (EXAMPLE, "-1 RRCRDDDDARD", "the answer is 11, not -1"),
        (EXAMPLE, f"**Output:** 12\nOne possible solution is {WORDS}", "11, not 12"),
        (EXAMPLE, f"输出：12 一种可能的解决方案是 {CHINESE}", "11, not 12"),
        (EXAMPLE, json.dumps({**SOLVED, "moves": 13}), "11, not 13"),
        (EXAMPLE, json.dumps({**SOLVED, "rotations": 4}), "rotations is 2, not 4"),
        (EXAMPLE, json.dumps({**SOLVED, "route": None}), "has a route"),
        (EXAMPLE, "11", "No route is given"),
        (NO_ROUTE, '{"route": null, "moves": 5}', "-1, not 5"),
        (NO_ROUTE, "-1 R", "Illegal"),
        (NO_ROUTE, "R", "no route at all"),
    ],
)
def test_a_wrong_route_is_explained(maze, route, fault):
    assert fault in run("verify", maze, route, status=1).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([EXAMPLE, "right\n 右 jump"], "<route>:2:4: 'jump' is not a move"),
        ([EXAMPLE, "Mine is [right, jump]"], "1:17: 'jump' is not a move"),
        ([EXAMPLE, f"First go down, and then do {WORDS}"], "1:10: this move is outside"),
        ([EXAMPLE, f"Either {WORDS} or [down]"], "second list"),
        ([EXAMPLE, json.dumps(SOLVED) * 2], "just one route"),
        ([EXAMPLE, f"99 {WORDS} Output: 11"], "11 differs from the 99"),
        ([EXAMPLE, f"Output: 99 {WORDS} 答案是 11"], "11 differs from the 99"),
        ([EXAMPLE, '{"moves": 99, ' + json.dumps(SOLVED)[1:]], "11 differs from the 99"),
        ([EXAMPLE, '{"route": "A", ' + json.dumps(SOLVED)[1:]], "second route"),
        ([EXAMPLE, json.dumps(SOLVED)[:-1]], "should close"),
        ([EXAMPLE, '{"moves": 11.5, "route": "R"}'], "whole number"),
        ([EXAMPLE + EXAMPLE, "R"], "several mazes"),
        (["-", "-"], "cannot both"),
        ([EXAMPLE], "give a maze and a route"),
    ],
)
def test_trouble_is_not_a_verdict(words, cause):
    assert cause in run("verify", *words, status=2).stderr


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_a_word_is_shown_without_what_would_steer_the_terminal(locale):
    message = run("verify", EXAMPLE, "é\u202e跳\x9b", status=2, env={"LC_ALL": locale}).stderr
    assert "'é?跳?'" in message


def test_the_caret_allows_for_wide_and_combining_characters():
    lines = run("solve", "-", stdin="跳e\u0301ｱ [[0,0],[0,2]]", status=2).stderr.splitlines()
    assert lines[2].index("^") == 2 + 2 + 1 + 1 + len(" [[0,0],[0,")


@pytest.mark.parametrize(
    "sentence",
    [
        "路线如下：{}",
        "按以下走法：{}",
        "{}，以上就是路线。",
        "下面是路线：{}",
        "从左上角到右下角：{}",
        "{}。右下角是终点，请看一下",
    ],
)
def test_a_direction_within_a_chinese_word_is_no_move(sentence):
    assert run("verify", EXAMPLE, sentence.format(CHINESE)).stdout.startswith("Right")


@pytest.mark.parametrize(
    "sentence",
    [
        "先向下，再走 {}",
        "路线：下，{}",
        "{}，然后右",
        "下移一格，再走 {}",
        "如下：{}，接着顺时针旋转",
    ],
)
def test_a_chinese_move_outside_the_brackets_is_refused(sentence):
    assert "is outside" in run("verify", EXAMPLE, sentence.format(CHINESE), status=2).stderr


@pytest.mark.parametrize("start", ["x", "xx", "xxx"])
def test_a_long_word_is_cut_between_characters(start):
    message = run("verify", EXAMPLE, start + "跳" * 20, status=2).stderr
    assert f"'{start}{'跳' * 9}' is not a move" in message
