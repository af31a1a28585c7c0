import sys
from functools import lru_cache
sys.setrecursionlimit(10000)

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        BIG = 10 ** 9

        def open_(i, j):
            return i < n and j < n and grid[i][j] == 0

        @lru_cache(None)
        def go(i, j, upright, turned):
            if not open_(i, j) or not open_(i + upright, j + 1 - upright):
                return BIG
            if i == n - 1 and j == n - 2 and not upright:
                return 0
            best = 1 + min(go(i + 1, j, upright, False), go(i, j + 1, upright, False))
            if not turned and open_(i + 1, j + 1):
                best = min(best, go(i, j, 1 - upright, True))
            return best

        ans = go(0, 0, 0, False)
        return ans if ans < BIG else -1
