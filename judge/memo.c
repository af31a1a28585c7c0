#include "judge/memo.h"
#include "judge/evidence.h"
#include "judge/rules.h"

/* Found by a random walk among mazes that need rotations. Between them they catch each form below,
 * with each order of the moves for each orientation. */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
static const char *const DECOYS[MEMO_DECOY_COUNT] = {
    "000000100/000010000/001000000/000001000/000010010/000000000/000101001/000001100/000100000",
    "000000000/001000000/101111100/000101100/000001000/101001100/110001101/110100000/100000100",
    "001100000/000110010/101000001/000000000/000110000/000000100/001000100/000010000/000100000",
    "000001010/100010010/001000000/001001000/000010010/000100000/000000001/000000001/000000000",
    "000000001/001101000/000110000/001000001/100000001/000100100/001001101/000000000/010000000",
    "000110100/100001000/001000000/100010101/100000000/000001001/000010010/000000000/100100000",
    "000000100/010001111/100100100/100100001/100001000/000010101/000001001/010000000/001010100",
    "0000000101/1001001101/0100100000/0001000100/0000010000/"
    "1000001101/0000100000/0000000100/1000110000/1000000000",
    "0000000100/0010000001/0010100110/0100100110/0101000000/"
    "0000000000/0010001000/0010010011/0111000001/0000001000",
    "00011001010/00010000100/01000000011/10001000000/00100101100/"
    "00000001000/00000010100/10000000100/00100100100/00100110000/11000010000",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

snakemaze_maze *memo_decoy(int index) {
    return spelled_maze(DECOYS[index]);
}

enum { UNKNOWN = -1, NO_WAY = 9999 };

/* A rotation can be undone, so the recursion needs a guard against going round for ever. Either it
 * stores NO_WAY for a pose until that is finished, or it passes down a flag that forbids a second
 * rotation, and leaves that flag out of its key. Both guards spoil what it remembers. */
struct recursion {
    int orders[2]; /* of the moves, for each orientation */
    bool has_turn_flag;
    bool goes_backwards; /* from the goal to the start */
    const snakemaze_maze *maze;
    int16_t known[MAX_JUDGED_SIDE][MAX_JUDGED_SIDE][2];
};

static const struct loose_pose START = {0};

static struct loose_pose goal_of(const snakemaze_maze *maze) {
    int last = side_of(maze) - 1;
    return (struct loose_pose){.row = (int8_t)last, .col = (int8_t)(last - 1)};
}

static bool fits(const snakemaze_maze *maze, struct loose_pose pose) {
    if (is_wall(maze, pose.row, pose.col)) return false;
    if (pose.vertical) return !is_wall(maze, pose.row + 1, pose.col);
    return !is_wall(maze, pose.row, pose.col + 1);
}

static bool is_at_end(const struct recursion *recursion, struct loose_pose pose) {
    struct loose_pose end = recursion->goes_backwards ? START : goal_of(recursion->maze);
    return pose.row == end.row && pose.col == end.col && !pose.vertical;
}

static struct loose_pose after_move(const struct recursion *recursion, struct loose_pose pose,
                                    enum move move) {
    int step = recursion->goes_backwards ? -1 : 1;
    switch (letter_of(move, pose.vertical)) {
    case 'D': pose.row = (int8_t)(pose.row + step); break;
    case 'R': pose.col = (int8_t)(pose.col + step); break;
    default: pose.vertical = !pose.vertical; break;
    }
    return pose;
}

static bool may_rotate(const struct recursion *recursion, struct loose_pose pose, bool has_turned) {
    if (recursion->has_turn_flag && has_turned) return false;
    return !is_wall(recursion->maze, pose.row + 1, pose.col + 1);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int moves_from(struct recursion *recursion, struct loose_pose pose, bool has_turned) {
    if (!fits(recursion->maze, pose)) return NO_WAY;
    if (is_at_end(recursion, pose)) return 0;
    int16_t *known = &recursion->known[pose.row][pose.col][pose.vertical];
    if (*known != UNKNOWN) return *known;
    if (!recursion->has_turn_flag) *known = NO_WAY;

    int best = NO_WAY;
    for (size_t i = 0; i <= ROTATION; i++) {
        enum move move = (enum move)MOVE_ORDERS[recursion->orders[pose.vertical]][i];
        bool turns = move == ROTATION;
        if (turns && !may_rotate(recursion, pose, has_turned)) continue;
        int moves = 1 + moves_from(recursion, after_move(recursion, pose, move), turns);
        if (moves < best) best = moves;
    }
    *known = (int16_t)best;
    return best;
}

static bool predicts(struct recursion *recursion, const struct run *run) {
    if (run->outcome.ending != ANSWERED) return false;
    recursion->maze = run->maze;
    memset(recursion->known, UNKNOWN, (size_t)side_of(run->maze) * sizeof *recursion->known);
    struct loose_pose first = recursion->goes_backwards ? goal_of(run->maze) : START;
    int moves = moves_from(recursion, first, false);
    return run->outcome.answer == (moves < NO_WAY ? moves : -1);
}

/* The failures go first: they are few, and rule out the most. */
static bool predicts_all(struct recursion *recursion, const struct run *runs) {
    FOR_EACH_EVIDENCE(runs, run) {
        if (!has_passed(run) && !predicts(recursion, run)) return false;
    }
    FOR_EACH_EVIDENCE(runs, run) {
        if (has_passed(run) && !predicts(recursion, run)) return false;
    }
    return true;
}

bool answers_like_unfinished_memo(const struct run *runs) {
    enum { TURN_FLAG_BIT = 1, BACKWARDS_BIT = 2, FORM_COUNT = 4 };
    struct recursion *recursion = allocate(1, sizeof *recursion);
    bool is_found = false;
    for (int i = 0; i < FORM_COUNT * ORDER_COUNT * ORDER_COUNT && !is_found; i++) {
        int form = i % FORM_COUNT;
        int orders = i / FORM_COUNT;
        recursion->has_turn_flag = form & TURN_FLAG_BIT;
        recursion->goes_backwards = form & BACKWARDS_BIT;
        recursion->orders[0] = orders % ORDER_COUNT;
        recursion->orders[1] = orders / ORDER_COUNT;
        is_found = predicts_all(recursion, runs);
    }
    free(recursion);
    return is_found;
}
