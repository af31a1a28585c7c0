import heapq

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        size = len(grid)

        def free(r, c):
            return r < size and c < size and grid[r][c] == 0

        def neighbours(r, c, flat):
            if flat:
                if free(r, c + 2):
                    yield r, c + 1, True
                if free(r + 1, c) and free(r + 1, c + 1):
                    yield r + 1, c, True
                    yield r, c, False
            else:
                if free(r + 2, c):
                    yield r + 1, c, False
                if free(r, c + 1) and free(r + 1, c + 1):
                    yield r, c, True

        best = {(0, 0, True): 0}
        heap = [(0, (0, 0, True))]
        while heap:
            cost, state = heapq.heappop(heap)
            if state == (size - 1, size - 2, True):
                return cost
            for other in neighbours(*state):
                if cost + 1 < best.get(other, float("inf")):
                    best[other] = cost + 1
                    heapq.heappush(heap, (cost + 1, other))
        return -1
