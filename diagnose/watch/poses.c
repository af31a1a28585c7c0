#include "diagnose/watch/poses.h"

struct loose_pose after_move(struct loose_pose pose, enum move move) {
    if (move == ROTATION) return pose_at(pose.row, pose.col, !pose.vertical);
    int step = move < ROTATION ? 1 : -1;
    bool is_lengthwise = move == LENGTHWISE || move == BACK_LENGTHWISE;
    if (is_lengthwise == pose.vertical) return pose_at(pose.row + step, pose.col, pose.vertical);
    return pose_at(pose.row, pose.col + step, pose.vertical);
}

enum move move_between(struct loose_pose from, struct loose_pose to) {
    enum move move = LENGTHWISE;
    while (move < MOVE_COUNT && !is_same_pose(after_move(from, move), to)) move++;
    return move;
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

bool is_legal_step(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to) {
    enum move move = move_between(from, to);
    return move <= ROTATION && lies_free(maze, from) && !blocked_roles(maze, from, move);
}

int moves_between(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to,
                  move_test *is_barred, const void *context) {
    if (!lies_free(maze, from)) return -1;
    struct loose_pose queue[2 * MAX_WATCHED_SIDE * MAX_WATCHED_SIDE] = {from};
    int visits[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2] = {0}; /* the moves, plus one */
    AT_POSE(visits, from) = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        struct loose_pose pose = queue[head];
        if (is_same_pose(pose, to)) return AT_POSE(visits, pose) - 1;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            struct loose_pose next = after_move(pose, move);
            if (blocked_roles(maze, pose, move) || AT_POSE(visits, next)) continue;
            if (is_barred && is_barred(context, pose, move)) continue;
            AT_POSE(visits, next) = AT_POSE(visits, pose) + 1;
            queue[tail++] = next;
        }
    }
    return -1;
}
