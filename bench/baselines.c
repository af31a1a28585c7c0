#include "baselines.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* A pose is packed as row, column and orientation, so that a move is one addition. */
enum { TURN = 1, RIGHT = 2, DOWN = 1 << 16 };

static inline uint32_t *enqueue(uint32_t *end, uint8_t *seen, unsigned flag, uint32_t pose) {
    if (*seen & flag) return end;
    *seen |= (uint8_t)flag;
    *end = pose;
    return end + 1;
}

/* It checks only the cells that a move enters, and stops at the goal. */
int tuned_bfs(int **cells, int side) {
    size_t area = (size_t)side * (size_t)side;
    uint8_t *marks = calloc(area, 1);
    uint32_t *queue = malloc(2 * area * sizeof *queue);
    if (!marks || !queue) abort();
    uint32_t goal = (uint32_t)((side - 1) * DOWN + (side - 2) * RIGHT);
    uint32_t *next = queue, *end = enqueue(queue, marks, 1, 0), *level_end = end;
    int moves = 0;
    for (; next < end && *next != goal; next++) {
        uint32_t pose = *next;
        int r = (int)(pose / DOWN), c = (int)(pose % DOWN / RIGHT);
        uint8_t *seen = marks + (size_t)r * (size_t)side + c;
        if (pose & TURN) {
            if (r + 2 < side && !cells[r + 2][c]) end = enqueue(end, seen + side, 2, pose + DOWN);
            if (c + 1 < side && !(cells[r][c + 1] || cells[r + 1][c + 1]))
                end = enqueue(enqueue(end, seen + 1, 2, pose + RIGHT), seen, 1, pose - TURN);
        } else {
            if (c + 2 < side && !cells[r][c + 2]) end = enqueue(end, seen + 1, 1, pose + RIGHT);
            if (r + 1 < side && !(cells[r + 1][c] || cells[r + 1][c + 1]))
                end = enqueue(enqueue(end, seen + side, 1, pose + DOWN), seen, 2, pose + TURN);
        }
        if (next + 1 == level_end) {
            level_end = end;
            moves++;
        }
    }
    int answer = next < end ? moves : -1;
    free(queue);
    free(marks);
    return answer;
}

static inline int lesser(int a, int b) {
    return a < b ? a : b;
}

/* The recurrence of docs/algorithm.md, a cell at a time. */
int rolling_dp(int **cells, int side) {
    enum { FAR = 1 << 28 };
    int *above_h = malloc(2 * (size_t)side * sizeof *above_h), *above_v = above_h + side;
    if (!above_h) abort();
    for (int c = 0; c < side; c++) above_h[c] = above_v[c] = FAR;
    above_h[0] = 0;
    for (int r = 0; r + 1 < side; r++) {
        const int *here = cells[r], *below = cells[r + 1];
        int h = FAR, v = FAR;
        for (int c = 0; c + 1 < side; c++) {
            h = here[c] | here[c + 1] ? FAR : lesser(h, above_h[c]);
            v = here[c] | below[c] ? FAR : lesser(v, above_v[c]);
            if (!(here[c] | here[c + 1] | below[c] | below[c + 1])) {
                int turned_h = v + 1;
                v = lesser(v, h + 1);
                h = lesser(h, turned_h);
            }
            above_h[c] = h;
            above_v[c] = v;
        }
    }
    int h = FAR;
    for (int c = 0; c + 1 < side; c++)
        h = lesser(h, above_h[c]) | (cells[side - 1][c] | cells[side - 1][c + 1]) * FAR;
    free(above_h);
    return h < FAR ? 2 * side - 3 + h : -1;
}

#if defined(__x86_64__) && defined(__linux__)
__attribute__((target_clones("avx2", "default")))
#endif
int read_once(int **cells, int side) {
    int walls = 0;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) walls |= cells[r][c];
    return walls;
}
