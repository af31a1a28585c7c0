typedef struct {
    int row;
    int col;
    int dir;
    int step;
} Entry;

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize;
    Entry* queue = malloc(sizeof(Entry) * (6 * n * n + 1));
    char* used = calloc(2 * n * n, 1);
    int head = 0, tail = 0, result = -1;

    queue[tail++] = (Entry){0, 0, 0, 0};
    while (head < tail) {
        Entry e = queue[head++];
        int id = (e.row * n + e.col) * 2 + e.dir;
        if (used[id]) continue;
        used[id] = 1;
        if (e.row == n - 1 && e.col == n - 2) {
            result = e.step;
            break;
        }
        if (e.dir == 0) {
            if (e.col + 2 < n && grid[e.row][e.col + 2] == 0)
                queue[tail++] = (Entry){e.row, e.col + 1, 0, e.step + 1};
            if (e.row < n && grid[e.row + 1][e.col] == 0 && grid[e.row + 1][e.col + 1] == 0) {
                queue[tail++] = (Entry){e.row + 1, e.col, 0, e.step + 1};
                queue[tail++] = (Entry){e.row, e.col, 1, e.step + 1};
            }
        } else {
            if (e.row + 2 < n && grid[e.row + 2][e.col] == 0)
                queue[tail++] = (Entry){e.row + 1, e.col, 1, e.step + 1};
            if (e.col + 1 < n && grid[e.row][e.col + 1] == 0 && grid[e.row + 1][e.col + 1] == 0) {
                queue[tail++] = (Entry){e.row, e.col + 1, 1, e.step + 1};
                queue[tail++] = (Entry){e.row, e.col, 0, e.step + 1};
            }
        }
    }
    free(queue);
    free(used);
    return result;
}
