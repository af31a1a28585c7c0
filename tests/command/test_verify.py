import pytest
from support import EXAMPLE, NO_ROUTE, run


@pytest.mark.parametrize(
    "route",
    [
        "RRCRDDDDARD",
        "r r d c r d d d r a d",
        "[right, right, rotate clockwise, right, down, down, down, down, "
        "rotate counterclockwise, right, down].",
        "Right Right CW right DDDD counter-clockwise right down",
        "[右, 右, 顺时针旋转, 右, 下, 下, 下, 下, 逆时针旋转, 右, 下]。",
        "右右顺时针旋转右下下下下逆时针旋转右下",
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
        (NO_ROUTE, "R", "no route at all"),
    ],
)
def test_a_wrong_route_is_explained(maze, route, fault):
    assert fault in run("verify", maze, route, status=1).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([EXAMPLE, "right\n 右 jump"], "<route>:2:4: 'jump' is not a move"),
        ([EXAMPLE + EXAMPLE, "R"], "several mazes"),
        (["-", "-"], "cannot both"),
        ([EXAMPLE], "give a maze and a route"),
    ],
)
def test_trouble_is_not_a_verdict(words, cause):
    assert cause in run("verify", *words, status=2).stderr
