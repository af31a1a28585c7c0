from collections import defaultdict

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        BIG = 10 ** 9
        # moves still needed from each position, filled from the end
        left = defaultdict(lambda: BIG)
        ok = lambda r, c: r < n and c < n and grid[r][c] == 0

        for r in range(n - 1, -1, -1):
            for c in range(n - 1, -1, -1):
                h = v = BIG
                if ok(r, c) and ok(r, c + 1):
                    h = 1 + min(left[r, c + 1, 'h'], left[r + 1, c, 'h'])
                    if (r, c) == (n - 1, n - 2):
                        h = 0
                if ok(r, c) and ok(r + 1, c):
                    v = 1 + min(left[r, c + 1, 'v'], left[r + 1, c, 'v'])
                if ok(r, c) and ok(r + 1, c) and ok(r, c + 1):
                    h, v = min(h, v + 1), min(v, h + 1)
                left[r, c, 'h'] = h
                left[r, c, 'v'] = v

        if left[0, 0, 'h'] == BIG:
            return -1
        return left[0, 0, 'h']
