#include <stdlib.h>

struct node {
    int x, y, dir, depth;
    struct node* next;
};

static struct node* append(struct node* last, unsigned char* seen, int n, int x, int y, int dir, int depth) {
    if (seen[x * n + y] & (1 << dir)) return last;
    seen[x * n + y] |= 1 << dir;
    struct node* fresh = malloc(sizeof *fresh);
    fresh->x = x;
    fresh->y = y;
    fresh->dir = dir;
    fresh->depth = depth;
    fresh->next = NULL;
    if (last) last->next = fresh;
    return fresh;
}

int minimumMoves(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize, answer = -1;
    unsigned char* seen = calloc(n * n, 1);
    struct node* first = append(NULL, seen, n, 0, 0, 0, 0);
    struct node* last = first;
    while (first) {
        int x = first->x, y = first->y, dir = first->dir, d = first->depth + 1;
        if (x == n - 1 && y == n - 2) answer = first->depth;
        if (answer < 0) {
            if (x + 1 < n && y + 1 < n && !(grid[x + 1][y] | grid[x][y + 1] | grid[x + 1][y + 1])) {
                last = append(last, seen, n, x, y, !dir, d);
                last = append(last, seen, n, x + !dir, y + dir, dir, d);
            }
            if (dir == 0 && y + 2 < n && !grid[x][y + 2]) last = append(last, seen, n, x, y + 1, 0, d);
            if (dir == 1 && x + 2 < n && !grid[x + 2][y]) last = append(last, seen, n, x + 1, y, 1, d);
        }
        struct node* used = first;
        first = first->next;
        free(used);
    }
    free(seen);
    return answer;
}
