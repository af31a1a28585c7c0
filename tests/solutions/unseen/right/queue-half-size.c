typedef struct { int r, c, o, d; } State;

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize, head = 0, tail = 0, ans = -1;
    State *q = malloc(sizeof(State) * n * n * 2);
    char *vis = calloc(n * n * 2, 1);
    int dr[3] = {0, 1, 0}, dc[3] = {1, 0, 0};
    q[tail++] = (State){0, 0, 0, 0};
    vis[0] = 1;
    while (head < tail) {
        State s = q[head++];
        if (s.r == n - 1 && s.c == n - 2) { ans = s.d; break; }
        for (int k = 0; k < 3; k++) {
            int r = s.r + dr[k], c = s.c + dc[k], o = k == 2 ? !s.o : s.o;
            if (r + o >= n || c + !o >= n) continue;
            if (grid[r][c] || grid[r + o][c + !o]) continue;
            if (k == 2 && grid[r + 1][c + 1]) continue;
            if (vis[(r * n + c) * 2 + o]) continue;
            vis[(r * n + c) * 2 + o] = 1;
            q[tail++] = (State){r, c, o, s.d + 1};
        }
    }
    free(q);
    free(vis);
    return ans;
}
