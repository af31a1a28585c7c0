/* A search of single cells, which is no search of poses. */
#include "diagnose/watch/reading/contest.h"

/* Whether a snake could make that step with its tail, or with its head. */
static bool suits_snake(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to,
                        int by_head) {
    for (int vertical = 0; vertical < 2; vertical++) {
        int up = by_head * vertical, left = by_head * (1 - vertical);
        if (is_legal_step(maze, pose_at(from.row - up, from.col - left, vertical),
                          pose_at(to.row - up, to.col - left, vertical)))
            return true;
    }
    return false;
}

/* Each step is to a free cell beside the last. A search of cells can be right, if it keeps the
 * orientations elsewhere; but not one that goes where no snake could. */
static bool walks_like_no_snake(const struct contest *contest, const struct spelling *spelling) {
    struct loose_pose start, from, to;
    if (!read_start(contest, spelling, &start)) return false;
    int unlike_snake = 0;
    FOR_EACH_SAMPLE(contest, step) {
        const snakemaze_maze *maze = step->log->run.maze;
        if (!read_pose(spelling, step->log, step->item->parent, &from) ||
            !read_pose(spelling, step->log, step->item, &to) ||
            abs(to.row - from.row) + abs(to.col - from.col) != 1 || is_wall(maze, to.row, to.col))
            return false;
        if (!suits_snake(maze, from, to, start.col)) unlike_snake++;
    }
    return unlike_snake >= 5;
}

/* Whether a field says only which way the last step went, of more than two. */
static bool is_heading(const struct contest *contest, const struct spelling *cells, int field) {
    int headings[3][3] = {0};
    bool is_known[3][3] = {0};
    FOR_EACH_SAMPLE(contest, step) {
        const int *now = step->item->value.fields, *before = step->item->parent->value.fields;
        int down = now[cells->at[0]] - before[cells->at[0]] + 1,
            right = now[cells->at[1]] - before[cells->at[1]] + 1;
        if (is_known[down][right] && headings[down][right] != now[field]) return false;
        is_known[down][right] = true;
        headings[down][right] = now[field];
    }
    return !has_two_values(contest, field);
}

/* Any other field may be meant as an orientation, even if it never changes. */
static bool has_only_cells(const struct contest *contest, const struct spelling *cells) {
    for (int field = contest->first_field; field < contest->width; field++) {
        bool is_used =
            field == cells->at[0] || field == cells->at[1] || contest->counts >> field & 1;
        if (!is_used && !is_heading(contest, cells, field)) return false;
    }
    return true;
}

bool find_cells(struct contest *contest) {
    struct spelling cells = {.by = BY_ONE_CELL};
    for (int choice = 0; choice < contest->width * contest->width; choice++) {
        if (!choose_fields(contest, &cells, 2, choice) || !walks_like_no_snake(contest, &cells) ||
            !has_only_cells(contest, &cells))
            continue;
        contest->best = cells;
        return true;
    }
    return false;
}
