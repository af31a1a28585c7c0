#define BIG 99999
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize;
    int lie[100][100], stand[100][100];

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            lie[i][j] = stand[i][j] = BIG;

    // first row
    lie[0][0] = 0;
    for (int j = 1; j + 1 < n; j++) {
        if (grid[0][j + 1] == 1) continue;
        lie[0][j] = j;
    }

    for (int i = 0; i < n; i++) {
        for (int j = 1; j < n; j++) {
            if (grid[i][j] == 1) continue;
            if (i > 0 && j + 1 < n && grid[i][j + 1] == 0) {
                lie[i][j] = lie[i - 1][j] + 1;
                if (j > 0) lie[i][j] = MIN(lie[i][j], lie[i][j - 1] + 1);
            }
            if (i + 1 < n && grid[i + 1][j] == 0) {
                if (i > 0) stand[i][j] = stand[i - 1][j] + 1;
                if (j > 0) stand[i][j] = MIN(stand[i][j], stand[i][j - 1] + 1);
            }
            if (i + 1 < n && j + 1 < n && !grid[i + 1][j] && !grid[i][j + 1] && !grid[i + 1][j + 1]) {
                stand[i][j] = MIN(stand[i][j], lie[i][j] + 1);
                lie[i][j] = MIN(lie[i][j], stand[i][j] + 1);
            }
        }
    }

    if (lie[n - 1][n - 2] >= BIG) return -1;
    return lie[n - 1][n - 2];
}
