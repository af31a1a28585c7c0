#define FAR 99999
static int f[100][100][2];

static void lower(int *p, int v)
{
    if (v < *p)
        *p = v;
}

int minimumMoves(int **grid, int gridSize, int *gridColSize)
{
    int i, j, n = gridSize;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            f[i][j][0] = f[i][j][1] = FAR;
    f[0][0][0] = 0;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            if (i + 1 < n && j + 1 < n && !grid[i][j+1] && !grid[i+1][j] && !grid[i+1][j+1]) {
                lower(&f[i][j][0], f[i][j][1] + 1);
                lower(&f[i][j][1], f[i][j][0] + 1);
                lower(&f[i+1][j][0], f[i][j][0] + 1);
                lower(&f[i][j+1][1], f[i][j][1] + 1);
            }
            if (j + 2 < n && !grid[i][j+2])
                lower(&f[i][j+1][0], f[i][j][0] + 1);
            if (i + 2 < n && !grid[i+2][j])
                lower(&f[i+1][j][1], f[i][j][1] + 1);
        }
    }
    return f[n-1][n-2][0] < FAR ? f[n-1][n-2][0] : -1;
}
