/* The bracket pairs that are open, and what each turns out to be when it closes.
 *
 * Any pair might be a row, a maze or mere prose, so faults are only noted until a maze is certain:
 * at a first row that opens as in "[[", or at a second row. From then on they are errors. */
#ifndef SMZ_PAIRS_H
#define SMZ_PAIRS_H

#include "read/input.h"
#include "read/markup.h"

enum { MAX_DEPTH = 256 };

struct pair {
    int closer;                          /* 0 for a comment, which keeps its rows to itself */
    const struct comment_style *comment; /* null once the comment is over */
    struct spot spot;

    /* How it opened. */
    bool is_doubled;  /* first in a pair of the same shape, square or curly */
    bool is_attached; /* to a name, as in grid[0] */
    bool is_keyed;    /* after ':' or '=' */
    bool is_in_prose; /* round, after a word that is not its own name */

    /* As a row. */
    size_t cells, numbers, words; /* cells; what only resembles one; all else */
    int gap, row_gap;             /* the separator since the last cell, and between the others */
    bool has_mixed_gaps;
    struct fault not_a_row;

    /* As a maze. Commas split it into items, each of which must hold a row. */
    bool has_pairs, has_commas, holds_maze;
    bool item_has_row;
    struct fault item_without_row;
    size_t row_likes; /* rows, whole or broken */
    int row_closer;
    struct fault not_a_maze;
    struct fault odd_pair; /* one that is no row, and is a fault if the rows share its shape */
    int odd_closer;
};

/* All zeros at the start. */
struct pairs {
    size_t depth;
    size_t maze_depth; /* of the pair whose rows are in the grid, or 0 */
    bool is_certain;
    size_t loose_row; /* the width of a row just closed outside any maze, or 0 */
    struct pair open[MAX_DEPTH];
};

static inline struct pair *top_pair(struct pairs *pairs) {
    return pairs->depth ? &pairs->open[pairs->depth - 1] : NULL;
}

static inline bool holds_only_cells(const struct pair *pair) {
    return pair && pair->closer && !pair->not_a_row.cause;
}

/* Notes why the top pair is no maze. If it is certain to be one, that is an error. */
bool smz_fault_as_maze(struct input *input, struct pairs *pairs, struct fault fault);

/* Forgets the pairs above `depth`. */
void smz_drop_pairs(struct input *input, struct pairs *pairs, size_t depth);

/* Closes the top pair, whose closer at `end` has been stepped over. */
bool smz_close_pair(struct input *input, struct pairs *pairs, struct spot end);

/* Fails if the input ended within what was becoming a maze. */
bool smz_check_cut_off(struct input *input, const struct pairs *pairs);

#endif
