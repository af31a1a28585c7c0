#include "generate/corridor.h"
#include "maze/maze.h"

#include <stdlib.h>

/* A step moves the tail right or down, and then frees the tail's cell and those that it names. */
enum {
    STEP_DOWN = 1,
    FREES_RIGHT = 2,
    FREES_BELOW = 4,
    FREES_BLOCK = FREES_RIGHT | FREES_BELOW,
    NECK_STEPS = 3
};

/* Between two forced rotations lies a neck of three slides, two or three of them along the snake.
 * docs/algorithm.md derives the three limits. */
int64_t snakemaze_max_rotations(size_t rows, size_t cols) {
    if (!side_is_valid(rows) || !side_is_valid(cols)) return -1;
    return 2 * (int64_t)min_size(min_size((rows - 2) / 2, cols / 2), (rows + cols - 1) / 6);
}

static void add_step(struct corridor *corridor, bool down, uint8_t frees) {
    corridor->steps[corridor->count++] = (uint8_t)(frees | (down ? STEP_DOWN : 0));
}

/* A neck from one block to another. A bent one takes its first step sideways. */
static void add_neck(struct corridor *corridor, bool vertical, bool bent, size_t length) {
    for (size_t step = 0; step + 1 < length; step++)
        add_step(corridor, vertical != (bent && step == 0), vertical ? FREES_BELOW : FREES_RIGHT);
    add_step(corridor, vertical, FREES_BLOCK);
}

/* Spends `downs` and `rights` on steps that a snake in this orientation takes with no rotation. */
static void add_slack(struct corridor *corridor, struct random *random, bool vertical, size_t downs,
                      size_t rights) {
    size_t longest = random_between(random, 1, 4 + (downs + rights) / 4);
    while (downs + rights > 0) {
        bool down = random_chance(random, downs, downs + rights);
        size_t *left = down ? &downs : &rights;
        size_t length = random_between(random, 1, min_size(*left, longest));
        *left -= length;
        if (down == vertical && length >= NECK_STEPS && random_chance(random, 2, 3))
            add_neck(corridor, vertical, false, length);
        else
            while (length-- > 0) add_step(corridor, down, FREES_BLOCK);
    }
}

/* Takes about one part in `parts` of *left, and all of it for the last. */
static size_t take_share(struct random *random, size_t *left, size_t parts) {
    size_t share = *left;
    if (parts > 1)
        share = min_size(share, random_between(random, 0, 2 * share + parts - 1) / parts);
    *left -= share;
    return share;
}

bool smz_plan_corridor(struct corridor *corridor, struct random *random, size_t rows, size_t cols,
                       size_t rotations) {
    *corridor = (struct corridor){.steps = malloc(rows + cols)};
    if (!corridor->steps) return false;
    size_t downs = rows - 2, rights = cols - 2;
    size_t necks[2] = {0, rotations / 2}, bent[2] = {0, 0}; /* horizontal, vertical */
    if (rotations > 0) {
        /* A horizontal neck takes 3 steps right, or if bent 1 down and 2 right, and a vertical one
         * is its mirror. Start from the mix with the most steps down. Changing one neck then trades
         * a step down for one right, and the maze's size bounds the number of trades. */
        necks[0] = necks[1] - 1;
        size_t all = necks[0] + necks[1];
        size_t most_downs = NECK_STEPS * necks[1] + necks[0], fewest_rights = 2 * necks[0];
        size_t trades = random_between(random, most_downs - min_size(most_downs, downs),
                                       min_size(all, rights - fewest_rights));
        bent[1] =
            random_between(random, trades - min_size(trades, necks[0]), min_size(trades, necks[1]));
        bent[0] = necks[0] - (trades - bent[1]);
        downs -= most_downs - trades;
        rights -= fewest_rights + trades;
    }
    corridor->col = SIZE_MAX; /* so that the first step lands on the start */
    add_step(corridor, false, FREES_BLOCK);
    for (size_t turn = 0; turn <= rotations; turn++) {
        bool vertical = turn % 2;
        if (turn > 0 && turn < rotations) {
            bool is_bent = random_chance(random, bent[vertical], necks[vertical]--);
            bent[vertical] -= is_bent;
            add_neck(corridor, vertical, is_bent, NECK_STEPS);
        }
        size_t down_share = take_share(random, &downs, rotations + 1 - turn);
        size_t right_share = take_share(random, &rights, rotations + 1 - turn);
        add_slack(corridor, random, vertical, down_share, right_share);
    }
    return true;
}

void smz_paint_corridor(struct corridor *corridor, size_t row, uint8_t *cells, uint8_t *next_cells,
                        uint8_t mark) {
    for (; corridor->painted < corridor->count; corridor->painted++) {
        uint8_t step = corridor->steps[corridor->painted];
        if (step & STEP_DOWN && corridor->row == row) return;
        if (step & STEP_DOWN)
            corridor->row++;
        else
            corridor->col++;
        for (size_t across = 0; across <= ((step & FREES_RIGHT) != 0); across++) {
            cells[corridor->col + across] |= mark;
            if (step & FREES_BELOW) next_cells[corridor->col + across] |= mark;
        }
    }
}
