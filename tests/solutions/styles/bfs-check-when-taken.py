from collections import deque
from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        todo = deque([(0, 0, False, False, 0)])
        done = set()
        while todo:
            r, c, vertical, turned, steps = todo.popleft()
            hr, hc = (r + 1, c) if vertical else (r, c + 1)
            if hr >= n or hc >= n:
                continue
            if grid[r][c] or grid[hr][hc]:
                continue
            if turned and grid[r + 1][c + 1]:
                continue
            if (r, c, vertical) in done:
                continue
            done.add((r, c, vertical))
            if (r, c) == (n - 1, n - 2):
                return steps
            todo.append((r, c + 1, vertical, False, steps + 1))
            todo.append((r + 1, c, vertical, False, steps + 1))
            todo.append((r, c, not vertical, True, steps + 1))
        return -1
