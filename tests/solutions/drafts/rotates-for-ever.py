from functools import lru_cache
import math

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)

        @lru_cache(None)
        def go(r, c, horizontal):
            if r == n - 1 and c == n - 2 and horizontal:
                return 0
            best = math.inf
            if horizontal:
                if c + 2 < n and grid[r][c + 2] == 0:
                    best = min(best, go(r, c + 1, True))
                if r + 1 < n and grid[r + 1][c] == 0 and grid[r + 1][c + 1] == 0:
                    best = min(best, go(r + 1, c, True))
                    best = min(best, go(r, c, False))
            else:
                if r + 2 < n and grid[r + 2][c] == 0:
                    best = min(best, go(r + 1, c, False))
                if c + 1 < n and grid[r][c + 1] == 0 and grid[r + 1][c + 1] == 0:
                    best = min(best, go(r, c + 1, False))
                    best = min(best, go(r, c, True))
            return best + 1

        answer = go(0, 0, True)
        return answer if answer != math.inf else -1
