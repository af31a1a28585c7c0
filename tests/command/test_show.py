import re
import signal
from xml.etree import ElementTree

import pytest
from support import EXAMPLE, NO_ROUTE, Terminal, run

SVG = "{http://www.w3.org/2000/svg}"


def test_ascii_picture():
    picture = run("show", "[[0,0,0,0],[0,0,1,0],[1,0,0,0],[0,0,0,0]]", env={"LC_ALL": "C"}).stdout
    assert picture.isascii()
    assert picture.splitlines()[2:6] == [
        "0 |oC> @v .  . |",
        "1 | +  v ### . |",
        "2 |### >  Av + |",
        "3 | .  +  g  G |",
    ]
    assert picture.endswith("7 moves = 5 slides + 2 rotations\n")


def test_no_route_shows_the_reach_and_the_walls_in_the_way():
    picture = run("show", "[[0,0,0,0],[0,0,0,1],[0,0,1,0],[0,1,0,0]]").stdout
    assert "~" in picture and "█X█" in picture and "No route (-1)" in picture


@pytest.mark.parametrize(
    ("maze", "why"),
    [("0000\n0000\n0010\n0100", "arrives only vertical"), ("000\n000\n010", "(2, 1) is a wall")],
)
def test_no_route_says_why_where_the_snake_gets_near(maze, why):
    assert why in run("show", maze).stdout


def test_steps_and_distances():
    text = run("show", "--steps", "--distances", EXAMPLE).stdout
    assert re.search(r"11  down +horizontal  \(5, 4\) \(5, 5\)", text)
    assert " 5 |  .  #  # 10 11  ." in text and " 4 |  .  #  #  8  9 10" in text


def test_colour_is_for_terminals_that_want_it():
    assert "\033[" in Terminal("show", EXAMPLE).read_until()
    assert "\033" not in Terminal("show", EXAMPLE, env={"NO_COLOR": "1"}).read_until()
    assert "\033" not in run("show", "--play", EXAMPLE).stdout


@pytest.mark.parametrize("size", ["30", "70", "700", "2x5000", "5000x2"])
@pytest.mark.parametrize("kind", ["decoy", "unsolvable"])
def test_every_picture_fits_the_terminal(size, kind):
    maze = run("gen", "--size", size, "--kind", kind).stdout
    text = run("show", "--distances", stdin=maze, env={"COLUMNS": "80"}).stdout
    assert max(map(len, text.splitlines())) <= 80
    assert ("Scaled down" in text) == (len(size) > 2) and "@" in text


@pytest.mark.parametrize("interrupts", [False, True])
def test_play_restores_the_terminal(interrupts):
    terminal = Terminal("show", "--play", EXAMPLE if interrupts else "[[0,0],[0,0]]")
    terminal.read_until("Move 1 of")
    if interrupts:
        terminal.process.send_signal(signal.SIGINT)
    after_last_frame = terminal.read_until().rsplit("Move ", 1)[1]
    assert "\033[?25h\033[?1049l" in after_last_frame
    assert terminal.process.returncode == (-signal.SIGINT if interrupts else 0)


def shapes(svg):
    return [use.get("href") for use in svg.find(f"{SVG}g").iter(f"{SVG}use")]


def test_svg_marks_everything_and_moves_only_on_request():
    still = ElementTree.fromstring(run("show", "--svg", EXAMPLE).stdout)
    assert shapes(still) == ["#start", "#goal", "#snake", "#C", "#A"]
    assert not list(still.iter(f"{SVG}animateTransform"))
    moving = ElementTree.fromstring(run("show", "--svg", "--play", EXAMPLE).stdout)
    places, angles = (a.get("values").split(";") for a in moving.iter(f"{SVG}animateTransform"))
    assert (places[0], places[-1], len(places)) == ("0 0", "4 5", len(angles))
    assert "#obstacle" in shapes(ElementTree.fromstring(run("show", "--svg", NO_ROUTE).stdout))


def test_a_large_svg_is_scaled():
    svg = run("show", "--svg", "--play", stdin=run("gen", "--size", 1500).stdout).stdout
    assert len(svg) < 1_000_000 and "Scaled down" in "".join(ElementTree.fromstring(svg).itertext())


def texts(svg, path):
    return [[text.text for text in group] for group in svg.iterfind(f".//{SVG}g{path}")]


def test_svg_for_slides():
    svg = ElementTree.fromstring(run("show", "--svg", "--distances", EXAMPLE).stdout)
    flat, upright = (" ".join(group) for group in texts(svg, "[@class='distances']"))
    assert (flat, upright) == ("0 1 2 3 3 4 9 10 10 11", "3 4 4 5 6 7 8 9 10")
    assert texts(svg, "[@class='numbers']") == [list("012345" * 2)] * 2
    puzzle = ElementTree.fromstring(run("show", "--svg", "--puzzle", EXAMPLE).stdout)
    assert shapes(puzzle) == ["#start", "#goal", "#snake"] and texts(puzzle, "[@class='numbers']")
    assert "11" not in "".join(puzzle.itertext()).split("}")[-1]
    assert "No route" not in run("show", "--puzzle", NO_ROUTE).stdout
    large = run("gen", "--size", 101).stdout
    assert "up to 100" in run("show", "--svg", "--distances", stdin=large, status=2).stderr
