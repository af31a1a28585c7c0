class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        BIG = 10 ** 9
        f = [[[BIG, BIG] for _ in range(n + 1)] for _ in range(n + 1)]
        f[0][0][0] = 0
        ok = lambda a, b: a < n and b < n and grid[a][b] == 0
        for a in range(n - 1):
            for b in range(n):
                h, v = f[a][b]
                if ok(a + 1, b) and ok(a, b + 1) and ok(a + 1, b + 1):
                    h, v = min(h, v + 1), min(v, h + 1)
                if ok(a, b + 2):
                    f[a][b + 1][0] = min(f[a][b + 1][0], h + 1)
                if ok(a + 1, b) and ok(a + 1, b + 1):
                    f[a + 1][b][0] = min(f[a + 1][b][0], h + 1)
                if ok(a + 2, b):
                    f[a + 1][b][1] = min(f[a + 1][b][1], v + 1)
                if ok(a, b + 1) and ok(a + 1, b + 1):
                    f[a][b + 1][1] = min(f[a][b + 1][1], v + 1)
        res = f[n - 1][n - 2][0]
        return -1 if res >= BIG else res
