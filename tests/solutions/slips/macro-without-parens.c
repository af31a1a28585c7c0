#define LOWER(a, b) (a) < (b) ? (a) : (b)
#define BIG 1000000

int minimumMoves(int** grid, int gridSize, int* gridColSize){
    int h[102][102], v[102][102];
    int i, j, n = gridSize;
    for (i = 0; i <= n; i++)
        for (j = 0; j <= n; j++)
            h[i][j] = v[i][j] = BIG;
    for (i = n - 1; i >= 0; i--) {
        for (j = n - 1; j >= 0; j--) {
            int hok = j + 1 < n && grid[i][j] == 0 && grid[i][j+1] == 0;
            int vok = i + 1 < n && grid[i][j] == 0 && grid[i+1][j] == 0;
            if (hok) h[i][j] = LOWER(h[i+1][j], h[i][j+1]) + 1;
            if (vok) v[i][j] = LOWER(v[i+1][j], v[i][j+1]) + 1;
            if (hok && i == n - 1 && j == n - 2) h[i][j] = 0;
            if (hok && vok && grid[i+1][j+1] == 0) {
                h[i][j] = LOWER(h[i][j], v[i][j] + 1);
                v[i][j] = LOWER(v[i][j], h[i][j] + 1);
            }
        }
    }
    return h[0][0] >= BIG ? -1 : h[0][0];
}
