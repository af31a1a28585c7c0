#include "judge/flaws.h"

#include <string.h>

struct pose {
    int row, col;
    bool vertical;
};

enum { KEY_SLOTS = 4 * MAX_CELLS + 1 };

struct search {
    const struct grid *grid;
    unsigned flaws;
    size_t slot_count, queued;
    uint64_t keys[KEY_SLOTS]; /* a hash set; no key is 0 */
    struct pose queue[2 * MAX_CELLS];
};

static uint64_t join_digits(uint64_t key, int number) {
    return key * (number < 10 ? 10 : 100) + (uint64_t)number;
}

static uint64_t key_of(unsigned flaws, struct pose pose) {
    int head_row = pose.row + pose.vertical, head_col = pose.col + !pose.vertical;
    int row = flaws & KEY_USES_HEAD ? head_row : pose.row;
    int col = flaws & KEY_USES_HEAD ? head_col : pose.col;
    uint64_t digits = join_digits(join_digits(1, row), col);
    if (flaws & KEY_JOINS_BOTH_CELLS) return join_digits(join_digits(digits, head_row), head_col);
    int place = row * (flaws & KEY_HAS_BASE_TEN ? 10 : MAX_SIDE) + col + 1;
    return 2 * (flaws & KEY_JOINS_DIGITS ? digits : (uint64_t)place) +
           (pose.vertical && !(flaws & KEY_HAS_NO_ORIENTATION));
}

static void visit(struct search *search, struct pose pose) {
    uint64_t key = key_of(search->flaws, pose);
    size_t slot = (size_t)(key * 2654435761U % search->slot_count);
    for (; search->keys[slot]; slot = (slot + 1) % search->slot_count)
        if (search->keys[slot] == key) return;
    search->keys[slot] = key;
    search->queue[search->queued++] = pose;
}

static bool is_goal(const struct search *search, struct pose pose) {
    int last = search->grid->side - 1;
    return pose.row + pose.vertical == last && pose.col + !pose.vertical == last &&
           (!pose.vertical || search->flaws & FINISHES_VERTICAL);
}

/* Even a careless solution keeps within the grid. */
static bool is_open(const struct search *search, int row, int col, unsigned unless) {
    const struct grid *grid = search->grid;
    if (search->flaws & unless) return row >= 0 && col >= 0 && row < grid->side && col < grid->side;
    return !is_wall(grid, row, col);
}

static void slide(struct search *search, struct pose pose, int down, int right) {
    unsigned skips_tail = ~0U, skips_head = 0; /* lengthwise, the tail takes the head's old cell */
    if (down + right < 0) {
        skips_tail = 0;
    } else if (pose.vertical == (right > 0)) {
        if (search->flaws & (right ? NEVER_SIDEWAYS_RIGHT : NEVER_SIDEWAYS_DOWN)) return;
        skips_tail = right ? RIGHT_SKIPS_TAIL : DOWN_SKIPS_TAIL;
        skips_head = right ? RIGHT_SKIPS_HEAD : DOWN_SKIPS_HEAD;
    }
    pose.row += down;
    pose.col += right;
    if ((search->flaws & GOAL_BEFORE_WALLS && is_goal(search, pose)) ||
        (is_open(search, pose.row, pose.col, skips_tail) &&
         is_open(search, pose.row + pose.vertical, pose.col + !pose.vertical, skips_head)))
        visit(search, pose);
}

static void rotate(struct search *search, struct pose pose) {
    bool clockwise = pose.vertical = !pose.vertical;
    if (is_open(search, pose.row + clockwise, pose.col + !clockwise,
                clockwise ? CLOCKWISE_SKIPS_HEAD : COUNTERCLOCKWISE_SKIPS_HEAD) &&
        is_open(search, pose.row + 1, pose.col + 1,
                clockwise ? CLOCKWISE_SKIPS_DIAGONAL : COUNTERCLOCKWISE_SKIPS_DIAGONAL))
        visit(search, pose);
}

static int fewest_moves(struct search *search, int move_order) {
    static const char orders[MOVE_ORDERS][4] = {"RDT", "RTD", "DRT", "DTR", "TRD", "TDR"};
    visit(search, (struct pose){0, 0, false});
    size_t next = 0;
    for (int moves = 0; next < search->queued; moves++) {
        for (size_t end = search->queued; next < end; next++) {
            struct pose pose = search->queue[next];
            if (is_goal(search, pose)) return moves;
            for (const char *move = orders[move_order]; *move; move++) {
                if (*move == 'T')
                    rotate(search, pose);
                else
                    slide(search, pose, *move == 'D', *move == 'R');
            }
            if (search->flaws & SLIDES_UP) slide(search, pose, -1, 0);
            if (search->flaws & SLIDES_LEFT) slide(search, pose, 0, -1);
        }
    }
    return -1;
}

int flawed_answer(const struct grid *grid, struct model model) {
    static struct search search; /* too large for the stack */
    search.grid = grid;
    search.flaws = model.flaws;
    search.slot_count = 4 * (size_t)grid->side * (size_t)grid->side + 1;
    search.queued = 0;
    memset(search.keys, 0, search.slot_count * sizeof *search.keys);
    int moves = fewest_moves(&search, model.move_order);
    if (moves < 0) return model.flaws & NO_ROUTE_IS_ZERO ? 0 : -1;
    if (model.flaws & ROTATIONS_ARE_FREE) return 2 * grid->side - 3;
    if (model.flaws & SIGNED_BYTE) return (moves + 128) % 256 - 128;
    if (model.flaws & UNSIGNED_BYTE) return moves % 256;
    return moves + ((model.flaws & COUNTS_ONE_MORE) != 0);
}
