import heapq
from collections import namedtuple

Snake = namedtuple("Snake", "row col upright")

class Solution:
    def successors(self, s):
        empty = lambda dr, dc: max(s.row + dr, s.col + dc) < self.n and self.grid[s.row + dr][s.col + dc] == 0
        if empty(0, 1) and empty(1, 0) and empty(1, 1):
            yield s._replace(upright=not s.upright)
        if (empty(0, 1) and empty(1, 1)) if s.upright else empty(0, 2):
            yield s._replace(col=s.col + 1)
        if empty(2, 0) if s.upright else (empty(1, 0) and empty(1, 1)):
            yield s._replace(row=s.row + 1)

    def minimumMoves(self, grid: List[List[int]]) -> int:
        self.grid, self.n = grid, len(grid)
        goal = Snake(self.n - 1, self.n - 2, False)
        best = {Snake(0, 0, False): 0}
        heap = [(0, 0, Snake(0, 0, False))]
        while heap:
            _, cost, snake = heapq.heappop(heap)
            if snake == goal:
                return cost
            for other in self.successors(snake):
                if cost + 1 < best.get(other, 10 ** 9):
                    best[other] = cost + 1
                    h = abs(goal.row - other.row) + abs(goal.col - other.col)
                    heapq.heappush(heap, (cost + 1 + h, cost + 1, other))
        return -1
