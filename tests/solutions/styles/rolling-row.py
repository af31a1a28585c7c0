from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        big = 10 ** 9
        hor = [big] * n
        ver = [big] * n
        hor[0] = -1  # one slide down from above the board lands on the start
        for i, row in enumerate(grid):
            below = grid[i + 1] if i + 1 < n else [1] * n
            left_h = left_v = big
            for j in range(n):
                lies = j + 1 < n and not row[j] and not row[j + 1]
                stands = not row[j] and not below[j]
                h = min(hor[j], left_h) + 1 if lies else big
                v = min(ver[j], left_v) + 1 if stands else big
                if lies and stands and not below[j + 1]:
                    h, v = min(h, v + 1), min(v, h + 1)
                hor[j] = left_h = h
                ver[j] = left_v = v
        return hor[-2] if hor[-2] < big else -1
