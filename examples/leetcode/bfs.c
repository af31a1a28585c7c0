/* LeetCode 1210 by breadth-first search. A pose is the tail's cell and an orientation. */
#include <stdbool.h>
#include <stdlib.h>

struct pose {
    int row, col, vertical, moves;
};

static bool is_free(int **grid, int n, int row, int col) {
    return row < n && col < n && grid[row][col] == 0;
}

int minimumMoves(int **grid, int gridSize, int *gridColSize) {
    (void)gridColSize; /* the grid is square */
    int n = gridSize, answer = -1;
    size_t pose_count = 2 * (size_t)n * (size_t)n, queued = 0;
    struct pose *queue = malloc(pose_count * sizeof *queue);
    bool *seen = calloc(pose_count, sizeof *seen);
    queue[queued++] = (struct pose){0, 0, 0, 0};
    seen[0] = true;

    for (size_t next = 0; next < queued && answer < 0; next++) {
        struct pose at = queue[next];
        if (at.row == n - 1 && at.col == n - 2 && !at.vertical) answer = at.moves;
        struct pose options[] = {{at.row, at.col + 1, at.vertical, at.moves + 1},
                                 {at.row + 1, at.col, at.vertical, at.moves + 1},
                                 {at.row, at.col, !at.vertical, at.moves + 1}};
        for (int i = 0; i < 3; i++) {
            struct pose to = options[i];
            if (!is_free(grid, n, to.row, to.col) ||
                !is_free(grid, n, to.row + to.vertical, to.col + !to.vertical))
                continue;
            /* The head sweeps the diagonal cell as it rotates. */
            if (to.vertical != at.vertical && !is_free(grid, n, to.row + 1, to.col + 1)) continue;
            int index = (to.row * n + to.col) * 2 + to.vertical;
            if (!seen[index]) queue[queued++] = to;
            seen[index] = true;
        }
    }
    free(queue);
    free(seen);
    return answer;
}
