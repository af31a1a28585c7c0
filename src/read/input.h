/* What every syntax works with: the stream, the row being read, and the maze that takes the rows.
 * A function that reads returns false once it has recorded an error. */
#ifndef SMZ_INPUT_H
#define SMZ_INPUT_H

#include "kernel/kernel.h"
#include "read/causes.h"
#include "read/token.h"

enum {
    ROW_BYTES = SNAKEMAZE_MAX_SIDE / 8,
    BATCH_BYTES = ROW_BYTES,
    EXCERPT_REACH = 36 /* bytes on each side */
};

struct row {
    uint8_t *packed;
    size_t count;
    struct spot spots[2]; /* of the first two cells */
    uint64_t previous;    /* the offset of the last cell */
};

/* The maze being read. Its latest rows wait in a batch, which holds the whole of a small maze. */
struct grid {
    size_t rows, cols;
    struct spot start[2]; /* of the first two cells */
    uint8_t *batch;       /* BATCH_BYTES + PACKED_SLACK bytes */
    size_t held;          /* rows in it */
    bool is_complete;
    bool is_solving; /* whether a full batch goes to `solver` or to `maze` */
    snakemaze_solver *solver;
    snakemaze_maze *maze;
};

/* Something wrong, which is an error only if the text around it turns out to be a maze. */
struct fault {
    enum cause cause;
    struct spot spot;
};

struct error {
    snakemaze_status status;
    struct spot spot;
    snakemaze_error published;
    char cause[200], excerpt[2 * EXCERPT_REACH + 16];
};

struct input {
    const struct kernel *kernel;
    struct stream stream;
    struct scanner scanner;
    struct context context;
    struct row row;
    struct grid grid;
    struct cell_pattern pattern;
    bool has_maze, is_binary;
    struct fault near_miss; /* why the first thing since the last maze was not taken for one */
    struct error error;
    snakemaze_skip_function *on_skip;
    void *skip_context;
    uint64_t noted_line; /* the last that a note covers */
};

#define NO_SPOT ((struct spot){0})

/* Keeps the first. */
static inline void note_fault(struct fault *fault, struct spot spot, enum cause cause) {
    if (!fault->cause) *fault = (struct fault){cause, spot};
}

/* error.c. The first error stands. The values are for the cause's format. */
bool smz_fail(struct input *input, snakemaze_status status, struct spot spot, int cause, ...);
snakemaze_status smz_publish_error(struct input *input);
/* Notes that the lines could have held a maze, unless they go on from those of the last note. */
void smz_note_skip(struct input *input, uint64_t first_line, uint64_t last_line);

static inline bool fail_at(struct input *input, struct spot spot, enum cause cause) {
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, (int)cause);
}

static inline bool fail_here(struct input *input, enum cause cause) {
    return fail_at(input, stream_spot(&input->stream), cause);
}

static inline bool fail_for_memory(struct input *input) {
    return smz_fail(input, SNAKEMAZE_NO_MEMORY, NO_SPOT, NO_MEMORY);
}

/* grid.c. Each `end` is the place to report if the row or the maze is too short. */
bool smz_add_cell(struct input *input, struct spot spot, bool wall);
bool smz_add_row(struct input *input, struct spot end);
bool smz_end_maze(struct input *input, struct spot end);
bool smz_take_maze(struct input *input, snakemaze_maze **maze);
bool smz_take_answer(struct input *input, int64_t *moves);
void smz_clear_grid(struct grid *grid);

/* bulk.c. These never fail. Where they take nothing, they leave the cursor where it was.
 * At the start of a cell: the cells that are spelled as the last one and its gap were, up to
 * `limit` in the row. If it took any, the cursor is after a gap. */
bool smz_repeat_cells(struct input *input, size_t limit);
/* Just after a row was added: up to `limit` more that are spelled as the text from `start` is. */
size_t smz_repeat_rows(struct input *input, struct spot start, size_t limit);
/* With the grid empty: two or more rows such as "[0,0],[1,0]" or "[0, 0], [1, 0]". */
bool smz_guess_json_rows(struct input *input);

/* signature.c, pbm.c and strict.c. The last two read the next maze, if there is one. */
bool smz_check_signature(struct input *input);
bool smz_is_pbm(struct stream *stream);
bool smz_read_pbm(struct input *input);
bool smz_read_strict(struct input *input);

#endif
