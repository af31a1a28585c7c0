#include "judge/mistakes.h"
#include "command.h"

#define NEEDS_BLOCK "A rotation sweeps a 2 x 2 block, and all four of its cells must be free."
#define NEEDS_BOTH "A sideways slide enters two new cells, and both must be free."

const struct mistake MISTAKES[] = {
    {"diagonal",
     "a rotation ignores the diagonal cell",
     NEEDS_BLOCK,
     {CLOCKWISE_SKIPS_DIAGONAL | COUNTERCLOCKWISE_SKIPS_DIAGONAL}},
    {"diagonal-counterclockwise",
     "a counterclockwise rotation ignores the diagonal cell",
     NEEDS_BLOCK,
     {COUNTERCLOCKWISE_SKIPS_DIAGONAL}},
    {"diagonal-clockwise",
     "a clockwise rotation ignores the diagonal cell",
     NEEDS_BLOCK,
     {CLOCKWISE_SKIPS_DIAGONAL}},
    {"rotation-head",
     "a rotation ignores the cell where the head lands",
     NEEDS_BLOCK,
     {CLOCKWISE_SKIPS_HEAD | COUNTERCLOCKWISE_SKIPS_HEAD, CLOCKWISE_SKIPS_HEAD,
      COUNTERCLOCKWISE_SKIPS_HEAD}},
    {"up-or-left",
     "the snake moves up or left",
     "It may slide only right or down.",
     {SLIDES_UP | SLIDES_LEFT, SLIDES_UP, SLIDES_LEFT}},
    {"visited-orientation",
     "the visited set ignores orientation, or rotations are never completed",
     "Horizontal and vertical at one cell are different poses, and some gaps need both.",
     {KEY_HAS_NO_ORIENTATION, KEY_HAS_NO_ORIENTATION | KEY_USES_HEAD}},
    {"vertical-finish",
     "a vertical finish is accepted",
     "The snake must end horizontal, on the last two cells of the last row.",
     {FINISHES_VERTICAL}},
    {"no-sideways",
     "the snake never slides sideways",
     "A horizontal snake can slide down, and a vertical one right.",
     {NEVER_SIDEWAYS_DOWN | NEVER_SIDEWAYS_RIGHT, NEVER_SIDEWAYS_DOWN, NEVER_SIDEWAYS_RIGHT}},
    {"goal-before-walls",
     "the goal is tested before the walls",
     "The goal's cells can be walls, and then the answer is -1.",
     {GOAL_BEFORE_WALLS}},
    {"head-only",
     "a slide checks the head's new cell but not the tail's",
     NEEDS_BOTH,
     {DOWN_SKIPS_TAIL | RIGHT_SKIPS_TAIL, DOWN_SKIPS_TAIL, RIGHT_SKIPS_TAIL,
      DOWN_SKIPS_TAIL | RIGHT_SKIPS_TAIL | CLOCKWISE_SKIPS_HEAD | COUNTERCLOCKWISE_SKIPS_HEAD,
      DOWN_SKIPS_TAIL | RIGHT_SKIPS_TAIL | CLOCKWISE_SKIPS_DIAGONAL |
          COUNTERCLOCKWISE_SKIPS_DIAGONAL}},
    {"tail-only",
     "a slide checks the tail's new cell but not the head's",
     NEEDS_BOTH,
     {DOWN_SKIPS_HEAD | RIGHT_SKIPS_HEAD, DOWN_SKIPS_HEAD, RIGHT_SKIPS_HEAD}},
    {"free-rotation",
     "rotations are not counted",
     "A rotation is a move, like a slide.",
     {ROTATIONS_ARE_FREE}},
    {"off-by-one",
     "the count is one too high",
     "The start is zero moves from itself.",
     {COUNTS_ONE_MORE}},
    {"no-route-zero",
     "a maze with no route gives 0",
     "The answer there is -1.",
     {NO_ROUTE_IS_ZERO}},
    {"key-collision",
     "two poses share one key in the visited set",
     "Once a row or column has two digits, (1, 10) and (11, 0) can collide. Use a tuple.",
     {KEY_JOINS_DIGITS, KEY_JOINS_DIGITS | KEY_USES_HEAD, KEY_JOINS_BOTH_CELLS, KEY_HAS_BASE_TEN,
      KEY_HAS_BASE_TEN | KEY_USES_HEAD}},
    {"narrow-integer",
     "the count of moves overflows a narrow integer",
     "At 100 x 100 the answer can be 263, which does not fit in a byte.",
     {SIGNED_BYTE, UNSIGNED_BYTE}},
};

const size_t MISTAKE_COUNT = COUNT_OF(MISTAKES);

const struct mistake EMPTY_QUEUE = {
    "empty-queue",
    "it fails when the queue runs empty",
    "It fails on the mazes that have no route. Stop the search there and return -1.",
    {0}};

const struct mistake FIXED_SIZE = {
    "fixed-size",
    "a fixed array or a narrow integer gives out on large mazes",
    "A 100 x 100 maze has up to 19,800 poses, and its answer can be 263.",
    {0}};

const struct mistake LEFTOVER_STATE = {"leftover-state",
                                       "state left from an earlier case",
                                       "LeetCode runs every case in one process. Reset static, "
                                       "global and class variables in each call.",
                                       {0}};

size_t list_suspects(struct suspect suspects[MAX_SUSPECTS]) {
    size_t count = 0;
    for (const struct mistake *mistake = MISTAKES; mistake < MISTAKES + MISTAKE_COUNT; mistake++)
        for (const unsigned *form = mistake->forms; *form; form++)
            for (int order = 0; order < move_orders_of(*form) && count < MAX_SUSPECTS; order++)
                suspects[count++] = (struct suspect){mistake, {*form, order}};
    return count;
}
