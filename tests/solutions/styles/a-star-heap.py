import heapq
from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def clear(r, c):
            return r < n and c < n and grid[r][c] == 0

        def estimate(r, c, vertical):
            return (n - 1 - r) + abs(n - 2 - c) + vertical

        cost = {(0, 0, 0): 0}
        heap = [(estimate(0, 0, 0), 0, 0, 0, 0)]
        while heap:
            f, neg_g, r, c, vertical = heapq.heappop(heap)
            g = -neg_g  # ties go to the pose that is further along
            if g > cost[r, c, vertical]:
                continue
            if f == g:
                return g
            steps = []
            if clear(r + 1, c + 1):
                if vertical and clear(r, c + 1):
                    steps += [(r, c + 1, 1), (r, c, 0)]
                if not vertical and clear(r + 1, c):
                    steps += [(r + 1, c, 0), (r, c, 1)]
            if vertical and clear(r + 2, c):
                steps.append((r + 1, c, 1))
            if not vertical and clear(r, c + 2):
                steps.append((r, c + 1, 0))
            for pose in steps:
                if g + 1 < cost.get(pose, float("inf")):
                    cost[pose] = g + 1
                    heapq.heappush(heap, (g + 1 + estimate(*pose), -g - 1, *pose))
        return -1
