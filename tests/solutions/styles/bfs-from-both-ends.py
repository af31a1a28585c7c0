from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[-1][-1] or grid[-1][-2]:
            return -1

        def fits(r, c, d):
            if r < 0 or c < 0 or r + d >= n or c + 1 - d >= n:
                return False
            return not grid[r][c] and not grid[r + d][c + 1 - d]

        start, goal = (0, 0, 0), (n - 1, n - 2, 0)
        front, back = [start], [goal]
        mine, theirs = {start: 0}, {goal: 0}
        sign = 1
        while front and back:
            layer = []
            for r, c, d in front:
                options = [(r + sign, c, d), (r, c + sign, d)]
                if fits(r, c, 1 - d) and not grid[r + 1][c + 1]:
                    options.append((r, c, 1 - d))
                for pose in options:
                    if pose in mine or not fits(*pose):
                        continue
                    mine[pose] = mine[r, c, d] + 1
                    if pose in theirs:
                        return mine[pose] + theirs[pose]
                    layer.append(pose)
            front, back = back, layer
            mine, theirs = theirs, mine
            sign = -sign
        return -1
