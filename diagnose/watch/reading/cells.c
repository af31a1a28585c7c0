/* A search of single cells, which is no search of poses. */
#include "diagnose/watch/reading/sample.h"

/* Whether a snake in either orientation could make that step with its tail, or with its head. */
static bool suits_snake(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to,
                        int start_col) {
    /* The code's cell is as far along the snake as its start is along the first row. */
    struct loose_pose flat_from = pose_at(from.row, from.col - start_col, false);
    struct loose_pose flat_to = pose_at(to.row, to.col - start_col, false);
    struct loose_pose upright_from = pose_at(from.row - start_col, from.col, true);
    struct loose_pose upright_to = pose_at(to.row - start_col, to.col, true);
    return is_legal_step(maze, flat_from, flat_to) || is_legal_step(maze, upright_from, upright_to);
}

/* Each step is to a free cell beside the last. A search of cells can be right, if it keeps the
 * orientations elsewhere; but not one that goes where no snake could. */
static bool walks_like_no_snake(const struct sample *sample, const struct spelling *cells) {
    enum { FEWEST_STEPS_UNLIKE_SNAKE = 5 };
    struct loose_pose start, from, to;
    if (!read_start(sample, cells, &start)) return false;
    int unlike_snake = 0;
    FOR_EACH_STEP(sample, step) {
        const snakemaze_maze *maze = step->log->run.maze;
        if (!read_pose(cells, step->log, step->item->parent, &from)) return false;
        if (!read_pose(cells, step->log, step->item, &to)) return false;
        bool is_beside = abs(to.row - from.row) + abs(to.col - from.col) == 1;
        if (!is_beside || is_wall(maze, to.row, to.col)) return false;
        if (!suits_snake(maze, from, to, start.col)) unlike_snake++;
    }
    return unlike_snake >= FEWEST_STEPS_UNLIKE_SNAKE;
}

/* -1, 0 or 1, for a walk of cells. */
static int change_in(const struct item *item, int field) {
    return item->value.fields[field] - item->parent->value.fields[field];
}

/* Whether a field says only which way the last step went, of more than two. */
static bool is_heading(const struct sample *sample, const struct spelling *cells, int field) {
    const int *headings[3][3] = {0}; /* by the step's change of row and column */
    FOR_EACH_STEP(sample, step) {
        int down = change_in(step->item, cells->at[ROW]);
        int right = change_in(step->item, cells->at[COL]);
        const int **heading = &headings[down + 1][right + 1];
        if (*heading && **heading != step->item->value.fields[field]) return false;
        *heading = &step->item->value.fields[field];
    }
    return !has_two_values(sample, field);
}

/* Any other field may be meant as an orientation, even if it never changes. */
static bool has_only_cells(const struct sample *sample, const struct spelling *cells) {
    for (int field = sample->first_field; field < sample->width; field++) {
        bool is_cell = field == cells->at[ROW] || field == cells->at[COL];
        if (is_cell || includes_bit(sample->counts, field)) continue;
        if (!is_heading(sample, cells, field)) return false;
    }
    return true;
}

bool find_cells(const struct sample *sample, struct spelling *cells) {
    *cells = (struct spelling){.by = BY_ONE_CELL};
    for (int choice = 0; choice < sample->width * sample->width; choice++) {
        if (!choose_fields(sample, cells, 2, choice)) continue;
        if (walks_like_no_snake(sample, cells) && has_only_cells(sample, cells)) return true;
    }
    return false;
}
