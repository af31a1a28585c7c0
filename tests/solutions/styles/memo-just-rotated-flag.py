import sys
from functools import lru_cache
from math import inf
from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 5000))
        n = len(grid)

        @lru_cache(maxsize=None)
        def go(r, c, horizontal, just_rotated):
            if horizontal and r == n - 1 and c == n - 2:
                return 0
            best = inf
            if horizontal:
                if c + 2 < n and grid[r][c + 2] == 0:
                    best = min(best, go(r, c + 1, True, False))
                if r + 1 < n and grid[r + 1][c] == grid[r + 1][c + 1] == 0:
                    best = min(best, go(r + 1, c, True, False))
                    if not just_rotated:
                        best = min(best, go(r, c, False, True))
            else:
                if r + 2 < n and grid[r + 2][c] == 0:
                    best = min(best, go(r + 1, c, False, False))
                if c + 1 < n and grid[r][c + 1] == grid[r + 1][c + 1] == 0:
                    best = min(best, go(r, c + 1, False, False))
                    if not just_rotated:
                        best = min(best, go(r, c, True, True))
            return best + 1

        answer = go(0, 0, True, False)
        return -1 if answer == inf else answer
