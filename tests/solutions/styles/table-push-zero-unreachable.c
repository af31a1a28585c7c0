#include <string.h>

static void lower(int* slot, int value) {
    if (*slot == 0 || value < *slot) *slot = value;
}

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize;
    int f[2][n][n]; /* poses on the best route so far; 0 if there is none */
    memset(f, 0, sizeof f);
    f[0][0][0] = 1;

    for (int c = 0; c < n - 1; c++) {
        for (int r = 0; r < n; r++) {
            int* h = &f[0][r][c];
            int* v = &f[1][r][c];
            if (!*h && !*v) continue;
            if (r + 1 < n && !grid[r][c + 1] && !grid[r + 1][c] && !grid[r + 1][c + 1]) {
                if (*h) lower(v, *h + 1);
                lower(h, *v + 1);
                lower(&f[0][r + 1][c], *h + 1);
                lower(&f[1][r][c + 1], *v + 1);
            }
            if (*h && c + 2 < n && !grid[r][c + 2]) lower(&f[0][r][c + 1], *h + 1);
            if (*v && r + 2 < n && !grid[r + 2][c]) lower(&f[1][r + 1][c], *v + 1);
        }
    }
    if (f[0][n - 1][n - 2] == 0) return -1;
    return f[0][n - 1][n - 2] - 1;
}
