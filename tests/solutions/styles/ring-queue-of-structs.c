#include <stdbool.h>

#define CAPACITY 32768

typedef struct {
    short row, col;
    bool vertical;
    int moves;
} Snake;

static Snake ring[CAPACITY];

static bool empty(int** grid, int n, int r, int c) {
    return r < n && c < n && grid[r][c] == 0;
}

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize, front = 0, count = 1;
    bool seen[100][100][2] = {{{true}}};
    ring[0] = (Snake){0, 0, false, 0};
    while (count > 0) {
        Snake s = ring[front];
        front = (front + 1) % CAPACITY;
        count--;
        if (!s.vertical && s.row == n - 1 && s.col == n - 2) return s.moves;

        for (int move = 0; move < 3; move++) {
            Snake t = s;
            t.moves++;
            switch (move) {
                case 0: t.row++; break;
                case 1: t.col++; break;
                default: t.vertical = !t.vertical;
            }
            if (!empty(grid, n, t.row, t.col)) continue;
            if (!empty(grid, n, t.row + t.vertical, t.col + !t.vertical)) continue;
            if (move == 2 && !empty(grid, n, t.row + 1, t.col + 1)) continue;
            if (seen[t.row][t.col][t.vertical]) continue;
            seen[t.row][t.col][t.vertical] = true;
            ring[(front + count++) % CAPACITY] = t;
        }
    }
    return -1;
}
