from typing import List
from queue import Queue


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        steps = [[[-1, -1] for _ in range(n)] for _ in range(n)]
        q = Queue()

        def visit(row, col, d, value):
            if steps[row][col][d] == -1:
                steps[row][col][d] = value
                q.put([row, col, d])

        visit(0, 0, 0, 0)
        while not q.empty():
            row, col, d = q.get()
            value = steps[row][col][d] + 1
            if d == 0:
                if col + 2 <= n:
                    if grid[row][col + 2] != 1:
                        visit(row, col + 1, 0, value)
                if row + 1 < n:
                    if grid[row + 1][col:col + 2] == [0, 0]:
                        visit(row + 1, col, 0, value)
                        visit(row, col, 1, value)
            if d == 1:
                if row + 2 < n:
                    if grid[row + 2][col] != 1:
                        visit(row + 1, col, 1, value)
                if col + 1 < n:
                    if grid[row][col + 1] != 1 and grid[row + 1][col + 1] != 1:
                        visit(row, col + 1, 1, value)
                        visit(row, col, 0, value)
        return steps[n - 1][n - 2][0]
