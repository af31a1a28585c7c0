#include "diagnose/watch/poses.h"

struct loose_pose after_move(struct loose_pose pose, enum move move) {
    if (move == ROTATION) return pose_at(pose.row, pose.col, !pose.vertical);
    int step = move == LENGTHWISE || move == SIDEWAYS ? 1 : -1;
    bool is_lengthwise = move == LENGTHWISE || move == BACK_LENGTHWISE;
    if (is_lengthwise == pose.vertical) return pose_at(pose.row + step, pose.col, pose.vertical);
    return pose_at(pose.row, pose.col + step, pose.vertical);
}

enum move move_between(struct loose_pose from, struct loose_pose to) {
    for (enum move move = LENGTHWISE; move < MOVE_COUNT; move++)
        if (is_same_pose(after_move(from, move), to)) return move;
    return MOVE_COUNT;
}

unsigned blocked_roles(const snakemaze_maze *maze, struct loose_pose from, enum move move) {
    unsigned roles = 0;
    for (enum role role = TAIL; role <= DIAGONAL; role++) {
        struct offset at;
        if (enters_cell(move, from.vertical, role, &at) &&
            is_wall(maze, from.row + at.down, from.col + at.right))
            roles |= 1U << role;
    }
    return roles;
}

/* For one of the true moves, from a pose that lies free. */
static bool can_move(const snakemaze_maze *maze, struct loose_pose from, enum move move) {
    snakemaze_pose pose = as_library_pose(from);
    char letter = letter_of(move, from.vertical);
    return snakemaze_apply_move(maze, &pose, letter, NULL) == SNAKEMAZE_MOVED;
}

bool is_legal_step(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to) {
    enum move move = move_between(from, to);
    return move <= ROTATION && lies_free(maze, from) && can_move(maze, from, move);
}

int moves_between(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to,
                  move_test *is_barred, const void *context) {
    if (!lies_free(maze, from)) return -1;
    struct loose_pose queue[2 * MAX_WATCHED_SIDE * MAX_WATCHED_SIDE] = {from};
    size_t queued = 1;
    /* The moves to each pose plus one, so that 0 is for one that has not been reached. */
    int levels[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2] = {0};
    AT_POSE(levels, from) = 1;
    for (size_t i = 0; i < queued; i++) {
        struct loose_pose pose = queue[i];
        if (is_same_pose(pose, to)) return AT_POSE(levels, pose) - 1;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            struct loose_pose next = after_move(pose, move);
            if (!can_move(maze, pose, move) || AT_POSE(levels, next) > 0) continue;
            if (is_barred && is_barred(context, pose, move)) continue;
            AT_POSE(levels, next) = AT_POSE(levels, pose) + 1;
            queue[queued++] = next;
        }
    }
    return -1;
}
