#define INF 100000
#define MIN(a, b) ((a) < (b) ? (a) : (b))
int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize;
    int across[100][100], down[100][100];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int a = (i == 0 && j == 0) ? 0 : INF, d = INF;
            int fitA = j + 1 < n && !grid[i][j] && !grid[i][j + 1];
            int fitD = i + 1 < n && !grid[i][j] && !grid[i + 1][j];
            if (fitA && i > 0) a = MIN(a, across[i - 1][j] + 1);
            if (fitA && j > 0) a = MIN(a, across[i][j - 1] + 1);
            if (fitD && i > 0 && j > 0) d = MIN(d, down[i - 1][j] + 1);
            if (fitD && j > 0) d = MIN(d, down[i][j - 1] + 1);
            if (fitA && fitD && !grid[i + 1][j + 1]) {
                a = MIN(a, d + 1);
                d = MIN(d, a + 1);
            }
            across[i][j] = a;
            down[i][j] = d;
        }
    }
    return across[n - 1][n - 2] >= INF ? -1 : across[n - 1][n - 2];
}
