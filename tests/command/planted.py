"""Writes solutions in C with mistakes planted at random. It shares no code with the judge."""

import random
from dataclasses import dataclass, field

# By orientation and move: the cells entered, and the step of the tail.
MOVES = {
    (0, "lengthwise"): ([(0, 2)], (0, 1)),
    (0, "sideways"): ([(1, 0), (1, 1)], (1, 0)),
    (0, "rotation"): ([(1, 0), (1, 1)], (0, 0)),
    (1, "lengthwise"): ([(2, 0)], (1, 0)),
    (1, "sideways"): ([(0, 1), (1, 1)], (0, 1)),
    (1, "rotation"): ([(0, 1), (1, 1)], (0, 0)),
}
SUBJECTS = {
    "lengthwise": [
        "a horizontal snake's slide right",
        "a vertical snake's slide down",
        "a slide head first",
    ],
    "sideways": [
        "a horizontal snake's slide down",
        "a vertical snake's slide right",
        "a sideways slide",
    ],
    "rotation": ["a clockwise rotation", "a counterclockwise rotation", "a rotation"],
}


@dataclass
class Plan:
    tests_pose: bool  # both cells of the new pose, or only those that the move enters
    changes: dict = field(default_factory=dict)  # by orientation and move
    parts: dict = field(default_factory=dict)
    phrases: list = field(default_factory=list)  # what a true report may say
    topics: set = field(default_factory=set)


MOVE_MISTAKES = [
    ("sideways", "skip first", " checks the head's new cell but not the tail's"),
    ("sideways", "skip second", " checks the tail's new cell but not the head's"),
    ("sideways", "or", " goes ahead if just one of its two cells is free"),
    ("sideways", "far cell", " tests the wrong cell"),
    ("lengthwise", "skip first", " ignores walls"),
    ("lengthwise", "early edge", " is refused at an edge of the grid"),
    ("rotation", "skip first", " ignores the cell where the head lands"),
    ("rotation", "skip second", " ignores the diagonal cell"),
    ("rotation", "or", " goes ahead if just one of its two cells is free"),
    ("rotation", "far cell", " tests the wrong cell"),
    ("rotation", "never", " is never made"),
    ("rotation", "free", " is not counted"),
]
OTHER_MISTAKES = [
    ("goal", "goal", "r + v == n - 1 && c + 1 - v == n - 1", "a vertical finish is accepted"),
    ("count", "count", "moves + 1", "the count is one too high"),
    ("count", "count", "moves - 1", "the count is one too low"),
    ("no-route", "none", "0", "a maze with no route gives 0"),
    ("no-route", "none", "INT_MAX", "a maze with no route gives a huge number"),
    ("walls", "cell", "grid[c][r]", "the grid is read with rows and columns swapped"),
    ("search", "take", "--tail", "poses are not taken nearest first"),
]


def plant(seed):
    dice = random.Random(seed)
    plan = Plan(tests_pose=seed % 2 == 1)
    while len(plan.phrases) < 1 + seed // 2 % 3:
        if dice.random() < 0.6:
            move, change, words = dice.choice(MOVE_MISTAKES)
            way = dice.randrange(3)
            if any(move == other for _, other in plan.changes):
                continue
            plan.changes.update({(v, move): change for v in [[0], [1], [0, 1]][way]})
            plan.phrases.append(SUBJECTS[move][way] + words)
            plan.topics.add(
                "count" if change == "free" else "rotation" if move == "rotation" else "slide"
            )
        else:
            topic, part, code, words = dice.choice(OTHER_MISTAKES)
            if part not in plan.parts:
                plan.parts[part] = code
                plan.phrases.append(words)
                plan.topics.add(topic)
    return plan


def branch(plan, vertical, move):
    cells, (down, right) = MOVES[vertical, move]
    change = plan.changes.get((vertical, move))
    tests = [f"is_free(r + {y}, c + {x})" for y, x in cells]
    inside = [f"is_inside(r + {y}, c + {x})" for y, x in cells]
    if change in ("skip first", "skip second"):
        tests[change == "skip second"] = "1"
    elif change == "or":
        tests = [f"({tests[0]} || {tests[1]})"]
    elif change == "far cell":
        tests[1] = f"is_free(r + {1 + vertical}, c + {2 - vertical})"
    elif change == "early edge":
        tests.append(f"is_inside(r + {3 * vertical}, c + {3 - 3 * vertical})")
    elif change == "never":
        tests = ["0"]
    if plan.tests_pose and move != "sideways":
        tests.append(f"is_free(r + {down}, c + {right})")
    turned = vertical ^ (move == "rotation")
    return (
        f"if (v == {vertical} && {' && '.join(inside + tests)}) "
        f"push(r + {down}, c + {right}, {turned}, moves + {int(change != 'free')});"
    )


def source(plan):
    parts = {
        "goal": "r == n - 1 && c == n - 2 && !v",
        "count": "moves",
        "none": "-1",
        "cell": "grid[r][c]",
        "take": "head++",
        **plan.parts,
    }
    branches = "\n        ".join(branch(plan, *key) for key in MOVES)
    return f"""static int n, **grid, queue[20000][4], head, tail;
static bool seen[100][100][2];
static bool is_inside(int r, int c) {{ return r < n && c < n; }}
static bool is_free(int r, int c) {{ return is_inside(r, c) && !{parts["cell"]}; }}
static void push(int r, int c, int v, int moves) {{
    if (!seen[r][c][v]) memcpy(queue[tail++], (int[]){{r, c, v, moves}}, sizeof *queue);
    seen[r][c][v] = true;
}}
int minimumMoves(int **cells, int side, int *sizes) {{
    n = side, grid = cells, head = tail = 0;
    memset(seen, 0, n * sizeof *seen);
    for (push(0, 0, 0, 0); head < tail;) {{
        int *pose = queue[{parts["take"]}], r = pose[0], c = pose[1], v = pose[2], moves = pose[3];
        if ({parts["goal"]}) return {parts["count"]};
        {branches}
    }}
    return {parts["none"]};
}}
"""
