#include "diagnose/watch/reading/merit.h"

enum { MOST_KINDS_OF_STEP = 12, FARTHEST = 3, FEWEST_FLAWLESS_SLIDES = 10 };

struct steps_seen {
    /* By the two orientations, and the change of row and of column. */
    bool has_kind[2][2][2 * FARTHEST + 1][2 * FARTHEST + 1];
    int kind_count; /* in which each step that goes farther is a kind of its own */
    int slides[2][2], legal_slides[2][2]; /* by orientation and move */
};

static void count_kind(struct steps_seen *seen, struct loose_pose from, struct loose_pose to) {
    int down = to.row - from.row;
    int right = to.col - from.col;
    if (abs(down) <= FARTHEST && abs(right) <= FARTHEST) {
        bool *is_known =
            &seen->has_kind[from.vertical][to.vertical][down + FARTHEST][right + FARTHEST];
        if (*is_known) return;
        *is_known = true;
    }
    seen->kind_count++;
}

static void count_step(struct merit *merit, struct steps_seen *seen, const snakemaze_maze *maze,
                       struct loose_pose from, struct loose_pose to) {
    enum move move = move_between(from, to);
    bool is_legal = is_legal_step(maze, from, to);
    if (is_legal)
        merit->legal++;
    else
        merit->illegal++;
    if (move > ROTATION) merit->unlike_moves++;
    if (is_same_pose(from, to)) merit->in_place++;
    if (from.vertical != to.vertical) merit->rotations++;
    if (move < ROTATION) seen->slides[from.vertical][move]++;
    if (move < ROTATION && is_legal) seen->legal_slides[from.vertical][move]++;
    count_kind(seen, from, to);
}

static bool has_flawless_slide(const struct steps_seen *seen) {
    for (int vertical = 0; vertical < 2; vertical++) {
        for (enum move move = LENGTHWISE; move < ROTATION; move++) {
            int count = seen->slides[vertical][move];
            if (count >= FEWEST_FLAWLESS_SLIDES && count == seen->legal_slides[vertical][move])
                return true;
        }
    }
    return false;
}

static bool lies_inside(const snakemaze_maze *maze, struct loose_pose pose) {
    if (!is_inside(maze, pose.row, pose.col)) return false;
    return pose.vertical ? is_inside(maze, pose.row + 1, pose.col)
                         : is_inside(maze, pose.row, pose.col + 1);
}

/* Where walls stop nothing, only the edges tell a row from a column. The last items of a search are
 * the ones at the edges, and it need not go on from them. */
static int count_outside(const struct recording *recording, const struct spelling *spelling) {
    enum { LAST_ITEMS = 6 };
    int count = 0;
    FOR_EACH_LOG(recording, log) {
        int first = log->item_count > LAST_ITEMS ? log->item_count - LAST_ITEMS : 0;
        for (int i = first; i < log->item_count; i++) {
            struct loose_pose pose;
            if (!read_pose(spelling, log, &log->items[i], &pose)) continue;
            if (!lies_inside(log->run.maze, pose)) count++;
        }
    }
    return count;
}

static uint32_t add_pose_to_hash(uint32_t hash, struct loose_pose pose) {
    int cell = pose.row * 256 + pose.col;
    return hash * 31 + (uint32_t)(2 * cell + (pose.vertical ? 1 : 0));
}

struct merit merit_of(const struct sample *sample, const struct spelling *spelling) {
    struct merit merit = {0};
    struct steps_seen seen = {0};
    FOR_EACH_STEP(sample, step) {
        const snakemaze_maze *maze = step->log->run.maze;
        struct loose_pose from = {0}, to = {0};
        bool is_pose = read_pose(spelling, step->log, step->item, &to);
        if (is_pose && lies_free(maze, to)) merit.lying_free++;
        merit.hash = add_pose_to_hash(merit.hash, to);
        /* No step counts once the snake is in a wall, since one slip then leads to many. */
        if (!read_pose(spelling, step->log, step->item->parent, &from)) continue;
        if (!lies_free(maze, from)) continue;
        /* All steps to something that is no pose count as one kind of illegal step. */
        if (!is_pose) to = pose_at(from.row - FARTHEST, from.col - FARTHEST, false);
        count_step(&merit, &seen, maze, from, to);
        if (seen.kind_count > MOST_KINDS_OF_STEP) return (struct merit){0};
    }
    merit.outside = count_outside(sample->recording, spelling);
    merit.has_flawless_slide = has_flawless_slide(&seen);
    return merit;
}
