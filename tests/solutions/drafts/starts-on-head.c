int minimumMoves(int** grid, int gridSize, int* gridColSize){
    int qr[20010], qc[20010], qd[20010];
    int seen[100][100][2] = {0};
    /* [direction][move] = row change, column change, new direction */
    int mv[2][3][3] = {
        { {0, 1, 0}, {1, 0, 0}, {0, 0, 1} },
        { {0, 1, 1}, {1, 0, 1}, {0, 0, 0} }
    };
    int f = 0, b = 1, moves = 0;
    int i, m;
    qr[0] = 0; qc[0] = 1; qd[0] = 0;
    seen[qr[0]][qc[0]][0] = 1;

    while (f < b) {
        int end = b;
        for (i = f; i < end; i++) {
            for (m = 0; m < 3; m++) {
                int r = qr[i] + mv[qd[i]][m][0];
                int c = qc[i] + mv[qd[i]][m][1];
                int d = mv[qd[i]][m][2];
                int r2 = d ? r + 1 : r;
                int c2 = d ? c : c + 1;
                if (r2 >= gridSize || c2 >= gridColSize[0]) continue;
                if (grid[r][c] == 1 || grid[r2][c2] == 1) continue;
                if (m == 2 && (r + 1 >= gridSize || c + 1 >= gridSize || grid[r + 1][c + 1] == 1)) continue;
                if (seen[r][c][d]) continue;
                if (r == gridSize - 1 && c == gridSize - 2) return moves;
                seen[r][c][d] = 1;
                qr[b] = r; qc[b] = c; qd[b] = d;
                b++;
            }
        }
        f = end;
        moves++;
    }
    return -1;
}
