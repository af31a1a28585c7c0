#include <stdlib.h>

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    static const int dr[3] = {1, 0, 0}, dc[3] = {0, 1, 0};
    int n = gridSize, total = 2 * n * n;
    if (grid[n - 1][n - 1] || grid[n - 1][n - 2]) return -1;

    int* rows = malloc(total * sizeof(int));
    int* cols = malloc(total * sizeof(int));
    int* flat = malloc(total * sizeof(int));
    int* level = calloc(total, sizeof(int)); /* moves + 1; 0 until visited */
    int head = 0, tail = 1, goal = 2 * (n * n - 2) + 1;
    rows[0] = cols[0] = 0;
    flat[0] = 1;
    level[1] = 1;

    while (head < tail && !level[goal]) {
        int here = level[2 * (rows[head] * n + cols[head]) + flat[head]];
        for (int k = 0; k < 3; k++) {
            int r = rows[head] + dr[k], c = cols[head] + dc[k];
            int f = k == 2 ? !flat[head] : flat[head];
            if (r + !f >= n || c + f >= n) continue;
            if (grid[r][c] || grid[r + !f][c + f] || (k == 2 && grid[r + 1][c + 1])) continue;
            int id = 2 * (r * n + c) + f;
            if (level[id]) continue;
            level[id] = here + 1;
            rows[tail] = r;
            cols[tail] = c;
            flat[tail++] = f;
        }
        head++;
    }

    int result = level[goal] - 1;
    free(rows);
    free(cols);
    free(flat);
    free(level);
    return result;
}
