#include "judge/memo.h"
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

struct recursion {
    int orders[2];       /* of the moves, for each orientation */
    bool has_turn_flag;  /* left out of its key; otherwise it stores NO_WAY until it has finished */
    bool goes_backwards; /* from the goal to the start */
    const snakemaze_maze *maze;
    int16_t known[MAX_JUDGED_SIDE][MAX_JUDGED_SIDE][2];
};

/* NOLINTNEXTLINE(misc-no-recursion) */
static int moves_from(struct recursion *r, int row, int col, bool vertical, bool has_turned) {
    int last = side_of(r->maze) - 1, step = r->goes_backwards ? -1 : 1, best = NO_WAY;
    if (is_wall(r->maze, row, col) || is_wall(r->maze, row + vertical, col + !vertical))
        return best;
    if (!vertical && (r->goes_backwards ? row + col == 0 : row == last && col == last - 1))
        return 0;
    int16_t *known = &r->known[row][col][vertical];
    if (*known != UNKNOWN) return *known;
    if (!r->has_turn_flag) *known = NO_WAY;
    for (size_t i = 0; i <= ROTATION; i++) {
        char letter = letter_of(MOVE_ORDERS[r->orders[vertical]][i], vertical);
        bool down = letter == 'D', right = letter == 'R', turns = !down && !right;
        if (turns && (is_wall(r->maze, row + 1, col + 1) || (r->has_turn_flag && has_turned)))
            continue;
        int moves =
            1 + moves_from(r, row + step * down, col + step * right, vertical != turns, turns);
        if (moves < best) best = moves;
    }
    return *known = (int16_t)best;
}

static bool predicts(struct recursion *r, const struct run *run) {
    int side = side_of(run->maze);
    r->maze = run->maze;
    memset(r->known, UNKNOWN, (size_t)side * sizeof *r->known);
    int moves = r->goes_backwards ? moves_from(r, side - 1, side - 2, false, false)
                                  : moves_from(r, 0, 0, false, false);
    return run->outcome.ending == ANSWERED && run->outcome.answer == (moves < NO_WAY ? moves : -1);
}

static bool predicts_all(struct recursion *r, const struct run *runs, bool that_passed) {
    for (const struct run *run = runs; run; run = run->later)
        if (run->is_evidence && has_passed(run) == that_passed && !predicts(r, run)) return false;
    return true;
}

bool answers_like_unfinished_memo(const struct run *runs) {
    struct recursion *r = allocate(1, sizeof *r);
    bool is_found = false;
    for (int i = 0; i < 4 * ORDER_COUNT * ORDER_COUNT && !is_found; i++) {
        r->has_turn_flag = i & 1;
        r->goes_backwards = i & 2;
        r->orders[0] = i / 4 % ORDER_COUNT;
        r->orders[1] = i / 4 / ORDER_COUNT;
        is_found = predicts_all(r, runs, false) && predicts_all(r, runs, true); /* few fail */
    }
    free(r);
    return is_found;
}
