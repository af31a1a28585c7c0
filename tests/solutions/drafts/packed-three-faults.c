#include <string.h>

static int Q[20005], D[128 * 128 * 2];
static int qh, qt;

static void push(int x, int y, int v, int d)
{
	int k = x << 8 | y << 1 | v;
	if (D[k])
		return;
	D[k] = d;
	Q[qt++] = k;
}

int minimumMoves(int** grid, int gridSize, int* gridColSize)
{
	int n = gridSize;
	memset(D, 0, sizeof D);
	qh = qt = 0;
	push(0, 0, 0, 1);
	while (qh != qt) {
		int k = Q[qh++];
		int x = k >> 8, y = k >> 1 & 127, v = k & 1, d = D[k];
		if (x == n - 1 && y == n - 2 && !v)
			return d;
		if (!v && y + 2 < n && !grid[x][y + 2])
			push(x, y + 1, 0, d + 1);
		if (v && x + 2 < n)
			push(x + 1, y, 1, d + 1);
		if (x + 1 == n || y + 1 == n || grid[x + 1][y + 1])
			continue;
		if (!v && !grid[x + 1][y]) {
			push(x + 1, y, 0, d + 1);
			push(x, y, 1, d + 1);
		}
		if (v && !grid[x][y + 1]) {
			push(x, y + 1, 1, d + 1);
		}
	}
	return -1;
}
