#include <string.h>

static int queue[20005][5];
static char visited[100][100][2];
static int rear;

static void enqueue(int r1, int c1, int r2, int c2, int steps) {
    if (visited[r1][c1][r2 - r1]) return;
    visited[r1][c1][r2 - r1] = 1;
    queue[rear][0] = r1;
    queue[rear][1] = c1;
    queue[rear][2] = r2;
    queue[rear][3] = c2;
    queue[rear][4] = steps;
    rear++;
}

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    if (grid == NULL || gridSize < 2) return -1;
    int rows = gridSize, cols = gridColSize[0];
    memset(visited, 0, sizeof(visited));
    rear = 0;
    enqueue(0, 0, 0, 1, 0);
    for (int front = 0; front < rear; front++) {
        int* cur = queue[front];
        int r1 = cur[0], c1 = cur[1], r2 = cur[2], c2 = cur[3], steps = cur[4];
        if (r1 == rows - 1 && c1 == cols - 2 && r2 == rows - 1 && c2 == cols - 1) return steps;
        if (c2 + 1 < cols && !grid[r1][c1 + 1] && !grid[r2][c2 + 1]) {
            enqueue(r1, c1 + 1, r2, c2 + 1, steps + 1);
            if (c1 == c2) enqueue(r1, c1, r1, c1 + 1, steps + 1);
        }
        if (r2 + 1 < rows && !grid[r1 + 1][c1] && !grid[r2 + 1][c2]) {
            enqueue(r1 + 1, c1, r2 + 1, c2, steps + 1);
            if (r1 == r2) enqueue(r1, c1, r1 + 1, c1, steps + 1);
        }
    }
    return -1;
}
