import hashlib
import json

import pytest
from mutations import KNOWN_MISTAKES
from support import answer, long_unless, run


@pytest.mark.parametrize("kind", ["scatter", "rooms", "corridor", "decoy"])
def test_rotations_are_exact_and_mazes_vary(kind):
    lines = run("gen", "--size=14x17", "--kind", kind, "--rotations=6", "--count=20").stdout.split()
    assert len(set(lines)) == 20
    assert {answer(json.loads(line)) for line in lines} == {14 + 17 - 3 + 6}
    again = run("gen", "--size=14x17", "--kind", kind, "--rotations=6", "--seed=20").stdout
    assert again.strip() == lines[-1]


@pytest.mark.parametrize("size", ["9", "4x11", "12x3"])
def test_every_format_holds_the_same_mazes(size):
    def picture(name):
        mazes = run("gen", "--size", size, "--count=3", "--format", name, stdin=b"").stdout
        return run("show", stdin=mazes).stdout

    assert picture("json") == picture("rows") == picture("pbm") == picture("contest")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 100 --rotations 68", "at most 66"),
        ("--size 9 --rotations 3", "even"),
        ("--size 9 --rotations 2 --kind unsolvable", "no route"),
        ("--size 1", "--size must"),
        ("--size 3x1048577", "--size must"),
        ("--size 3 --seed 18446744073709551616", "--seed must"),
        ("--size 3 --count 0", "--count must"),
        ("--size 3 --kind spiral", "--kind must"),
        ("--size 3 --suite x", "takes no --size"),
        ("--size 3 --layout oj", "goes with --suite"),
        ("--suite x --format contest", "has --layout"),
        ("--size 3 --force", "goes with --suite"),
        ("3", "unexpected argument"),
        ("", "give --size"),
    ],
)
def test_refusals(words, cause):
    done = run("gen", *words.split(), status=2)
    assert cause in done.stderr and not done.stdout


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite") / "new/folder"
    run("gen", "--suite", folder)
    return folder


def cases_of(suite):
    files = sorted(suite.glob("*.in"))
    return [(file.read_text(), file.with_suffix(".out").read_text()) for file in files]


def test_the_suite_has_right_answers_in_both_layouts(suite):
    cases = cases_of(suite)
    assert 24 <= len(cases) <= 60
    assert [answer(json.loads(maze)) for maze, _ in cases] == [int(moves) for _, moves in cases]
    assert run("solve", "--strict", *sorted(suite.glob("*.in"))).stdout == "".join(
        m for _, m in cases
    )
    together = "\n".join(f"input:\n{maze}output:\n{moves}" for maze, moves in cases)
    assert (suite / "testcases.txt").read_text() == together


@pytest.mark.parametrize(
    ("words", "digest"),
    [
        ("", "b6e76fc3d371565c"),
        ("--seed 0", "06d5aea6611889fe"),
        ("--seed 1", "1f77d7da094f0101"),
        ("--seed 2718 --layout contest", "89c0e6710c4923d3"),
        (f"--seed {2**64 - 1}", "0f659c1e5b380864"),
    ],
)
def test_suites_never_change(tmp_path, words, digest):
    """The digests are those of the first release that made each suite."""
    run("gen", "--suite", tmp_path / "suite", *words.split())
    files = sorted((tmp_path / "suite").iterdir())
    contents = b"".join(file.name.encode() + file.read_bytes() for file in files)
    assert hashlib.sha256(contents).hexdigest()[:16] == digest


def test_each_layout_holds_only_its_own_files(suite, tmp_path):
    for layout in "oj", "contest", "leetgo":
        run("gen", "--suite", tmp_path / layout, "--layout", layout)
    assert [file.name for file in (tmp_path / "leetgo").iterdir()] == ["testcases.txt"]
    assert {file.suffix for file in tmp_path.glob("[oc]*/*")} == {".in", ".out"}
    assert cases_of(tmp_path / "oj") == cases_of(suite)
    for (text, moves), (maze, right) in zip(cases_of(tmp_path / "contest"), cases_of(suite)):
        side, *rows = ([int(cell) for cell in line.split(" ")] for line in text.splitlines())
        assert (side, rows, moves) == ([len(rows)], json.loads(maze), right)
    done = run("gen", "--suite", suite, "--layout", "oj", "--force")
    assert "also holds 1 other file" in done.stdout


@pytest.mark.parametrize(
    "seed", [None, 0, *(long_unless(False, seed) for seed in (1, 2, 2**64 - 1))]
)
def test_any_suite_catches_each_known_mistake(suite, tmp_path, seed):
    def passes(solution, maze, moves):
        try:
            return solution().minimumMoves(json.loads(maze)) == int(moves)
        except IndexError:
            return False

    cases = cases_of(suite)
    if seed is not None:
        run("gen", "--suite", tmp_path, "--seed", seed)
        assert len(set(cases_of(tmp_path)) - set(cases)) > 20
        cases = cases_of(tmp_path)
        assert all(answer(json.loads(maze)) == int(moves) for maze, moves in cases)
    for name, mutant in KNOWN_MISTAKES.items():
        solution = mutant.load()
        assert not all(passes(solution, *case) for case in cases), name


def test_the_suite_overwrites_nothing_unasked(tmp_path):
    (tmp_path / "testcases.txt").write_text("mine")
    assert "--force" in run("gen", "--suite", tmp_path, status=2).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
    run("gen", "--suite", tmp_path, "--force")
    assert (tmp_path / "testcases.txt").read_text().startswith("input:")
