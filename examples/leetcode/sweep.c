/* LeetCode 1210 in one pass. Every route has 2n - 3 slides, so only rotations need counting.
 * h[c] and v[c] are the fewest to lie horizontal or vertical with the tail in column c. */
#include <stdbool.h>

enum { MAX_SIDE = 100, FAR = 1000000 };

static int least(int a, int b) {
    return a < b ? a : b;
}

int minimumMoves(int **grid, int gridSize, int *gridColSize) {
    (void)gridColSize; /* the grid is square */
    int n = gridSize, h[MAX_SIDE] = {0}, v[MAX_SIDE] = {FAR};
    for (int c = 1; c < n; c++) h[c] = v[c] = FAR;

    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            bool fits_h = c + 1 < n && !grid[r][c] && !grid[r][c + 1];
            bool fits_v = r + 1 < n && !grid[r][c] && !grid[r + 1][c];
            /* Slide in from above or from the left. */
            h[c] = fits_h ? least(h[c], c > 0 ? h[c - 1] : FAR) : FAR;
            v[c] = fits_v ? least(v[c], c > 0 ? v[c - 1] : FAR) : FAR;
            /* Rotate where the whole 2x2 block is free. */
            if (fits_h && fits_v && !grid[r + 1][c + 1]) {
                h[c] = least(h[c], v[c] + 1);
                v[c] = least(v[c], h[c] + 1);
            }
        }
    }
    return h[n - 2] < FAR ? 2 * n - 3 + h[n - 2] : -1;
}
