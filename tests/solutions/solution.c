int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize, head = 0, tail = 0;
    int (*queue)[4] = malloc(sizeof(int[4]) * 2 * n * n); /* never freed */
    bool seen[100][100][2] = {{{true}}};
    memset(queue[tail++], 0, sizeof *queue);
    while (head < tail) {
        int r = queue[head][0], c = queue[head][1], v = queue[head][2], moves = queue[head][3];
        head++;
        if (r == n - 1 && c == n - 2 && !v) return moves;
        for (int k = 0; k < 3; k++) {
            int nr = r + (k == 0), nc = c + (k == 1), nv = v ^ (k == 2);
            if (nr + nv >= n || nc + !nv >= n) continue;
            if (grid[nr][nc] || grid[nr + nv][nc + !nv]) continue;
            if (k == 2 && grid[r + 1][c + 1]) continue;
            if (seen[nr][nc][nv]) continue;
            seen[nr][nc][nv] = true;
            memcpy(queue[tail++], (int[4]){nr, nc, nv, moves + 1}, sizeof *queue);
        }
    }
    return -1;
}

int main() {
    printf("my own test\n");
}
