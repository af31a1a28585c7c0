"""Wrong solutions, each a small change to a right one in tests/solutions."""

# ruff: noqa: E501 - each sample reads best on one line
import collections
import typing

from support import ROOT


class Mutant:
    """`changes` alternate old text and new. `topics` are as in solutions/README.md."""

    def __init__(self, *changes, file="solution.py", verdict="wrong_answer", side=None, topics=""):
        self.file, self.verdict, self.side, self.topics = file, verdict, side, topics
        self.source = (ROOT / "tests/solutions" / file).read_text()
        for old, new in zip(changes[::2], changes[1::2]):
            assert old in self.source, old
            self.source = self.source.replace(old, new)

    def load(self):
        names = {"deque": collections.deque, "List": typing.List}  # noqa: UP006
        exec(self.source, names)
        return names["Solution"]


DIAGONAL = " and free(r + 1, c + 1):  # "
KEY = "return (r, c, vertical)"
GOAL = "(r, c, vertical) == (n - 1, n - 2, 0)"
LOOP = "            for pose in options:"
PUSH = "queue.append((*pose, moves + 1))"


def add_options(text):
    return LOOP, f"            options += {text}\n{LOOP}"


# By the name that the judge must give. `side` is that of the smallest maze known to show it,
# with a free goal unless the mistake is about the goal.
KNOWN_MISTAKES = {
    "diagonal": Mutant(DIAGONAL + "c", ":  # c", side=4),
    "diagonal-counterclockwise": Mutant(DIAGONAL + "counter", ":  # ", side=5),
    "diagonal-clockwise": Mutant(DIAGONAL + "clockwise", ":", side=4),
    "rotation-head": Mutant(
        "free(r + 1, c)" + DIAGONAL + "clockwise", "free(r + 1, c + 1):", side=4
    ),
    "up-or-left": Mutant(
        *add_options(
            "[(y, x, vertical) for y, x in [(r - 1, c), (r, c - 1)] "
            "if free(y, x) and free(y + vertical, x + 1 - vertical)]"
        ),
        side=4,
    ),
    "visited-orientation": Mutant(KEY, "return (r, c)", side=4),
    "vertical-finish": Mutant(GOAL, "r + vertical == c + 1 - vertical == n - 1", side=4),
    "no-sideways": Mutant(":  # sideways right", " and False:", side=6),
    "goal-before-walls": Mutant(
        *add_options(
            "[p for p in [(r + 1, c, vertical), (r, c + 1, vertical)] if p == (n - 1, n - 2, 0)]"
        ),
        side=2,
    ),
    "head-only": Mutant(
        "free(r, c + 1)" + DIAGONAL + "sideways",
        "free(r + 1, c + 1):  #",
        "free(r + 1, c)" + DIAGONAL + "sideways",
        "free(r + 1, c + 1):  #",
        side=3,
    ),
    "tail-only": Mutant(DIAGONAL + "sideways", ":  #", side=3),
    "free-rotation": Mutant("moves + 1", "moves + (pose[2] == vertical)", side=4),
    "off-by-one": Mutant("(0, 0, 0, 0)", "(0, 0, 0, 1)", side=2),
    "no-route-zero": Mutant("return -1", "return 0", side=3),
    "key-collision": Mutant(KEY, 'return f"{r}{c}{vertical}"', side=12),
    "narrow-integer": Mutant("moves + 1", "(moves + 1) & 255", side=100),
    "empty-queue": Mutant("while queue:", "while True:", verdict="runtime_error", side=2),
    "fixed-size": Mutant(
        "        seen = ",
        "        slots = [0] * 19000\n        seen = ",
        PUSH,
        PUSH + "; slots[len(seen)] = 1",
        verdict="runtime_error",
        side=99,
    ),
    "leftover-state": Mutant(
        "class Solution:",
        "class Solution:\n    seen = set()",
        "seen = {key(0, 0, 0)}",
        "seen = self.seen",
        side=2,
    ),
}


def in_c(*changes, **labels):
    return Mutant(*changes, file="solution.c", **labels)


def in_sweep(*changes, **labels):
    return Mutant(*changes, file="../../examples/leetcode/sweep.c", **labels)


def rotation(*changes):
    return Mutant(*changes, topics="rotation")


def only_large(*changes):
    return Mutant(*changes, topics="size")


# Rarer mistakes, which must get a true topic.
STRANGERS = {
    "never slides into the last column": Mutant("(r, c + 2):", "(r, c + 2) and c + 3 < n:", topics="slide"),
    "never slides into the last row": Mutant("(r + 2, c):", "(r + 2, c) and r + 3 < n:", topics="slide|rotation"),
    "takes or for and": Mutant("free(r, c + 1) and free(r + 1, c + 1):  # s", "free(r, c + 1) or free(r + 1, c + 1):  #", topics="slide"),
    "never rotates back in the last block": rotation(":  # counter", " and (r, c) != (n - 2, n - 2):  #"),
    "never rotates at the start": rotation(":  # clockwise", " and moves > 0:"),
    "never rotates in the first row": rotation(":  # clockwise", " and r > 0:"),
    "never rotates in the first column": rotation(":  # counter", " and c > 0:  #"),
    "rotates only when it cannot slide right": rotation(":  # clockwise", " and not free(r, c + 2):"),
    "rotates only when it cannot slide down": rotation(":  # counter", " and not free(r + 2, c):  #"),
    "checks the wrong diagonal": rotation(DIAGONAL + "clockwise", " and free(r + 1, c - 1):"),
    "rotates about the head": rotation("options.append((r, c, 1))", "options.append((r, c + 1, 1))"),
    "transposes the grid": Mutant("grid[r][c]", "grid[c][r]", topics="walls"),
    "compares cells with a string": Mutant("== 0", "!= '1'", topics="walls"),
    "has a goal that is never met": Mutant("n - 2, 0)", "n - 1, 0)", topics="goal"),
    "searches depth first": Mutant("popleft", "pop", topics="search|count"),
    "counts poses": Mutant("return moves", "return len(seen) - len(queue) - 1", topics="count"),
    "may start vertical": Mutant("[(0, 0, 0, 0)]", "[(0, 0, 0, 0)] + [(0, 0, 1, 0)] * free(1, 0)", topics="search"),
    "charges twice for a rotation": Mutant("moves + 1", "moves + 1 + (pose[2] > vertical)", topics="count"),
    "gives up after 2n + 8 moves": only_large("while queue:", "while queue and queue[0][3] < 2 * n + 8:"),
    "gives up after 262 moves": only_large("while queue:", "while queue and queue[0][3] < 263:"),
    "packs a column into 6 bits": only_large(KEY, "return (r << 6 | c, vertical)"),
    "keys by a product": Mutant(KEY, "return (r * c, r + c, vertical)", topics="slide|search"),
    "has a bounded queue": only_large("0, 0)])", "0, 0)], maxlen=150)"),
    "is wrong at one size": only_large("return moves", "return moves + (n == 64)"),
    "prunes far from the diagonal": only_large("if key(*pose) not", "if abs(r - c) < 90 and key(*pose) not"),
    "sees no walls far down": only_large("grid[r][c] == 0", "(grid[r][c] == 0 or r > 96)"),
    "returns nothing": Mutant("return -1", "pass", topics="no-route"),
    "has no visited set": Mutant("key(*pose) not in seen", "pose", verdict="time_limit", topics="endless|search"),
    "marks too late": Mutant("add(key(*pose))", "add(key(r, c, vertical))", verdict="time_limit", topics="slow|search"),
    "reads past a row": in_c("nc + !nv >= n", "nc + !nv > n", verdict="runtime_error", topics="crash"),
    "has half a queue": in_c("* 2 * n * n", "* n * n", verdict="runtime_error", topics="crash"),
    "transposes the diagonal": in_c("grid[r + 1][c + 1]", "grid[c + 1][r + 1]", topics="rotation"),
    "takes 60 rotations for infinity": in_sweep("FAR = 1000000", "FAR = 60", topics="size"),
    "sweeps no vertical snake right": in_sweep("c > 0 ? v[c - 1]", "c > 1 ? v[c - 1]", topics="slide|rotation"),
    "rotates only clockwise in one row": in_sweep("v[c] + 1);", "r == 40 ? FAR : v[c] + 1);", topics="size"),
}  # fmt: skip
