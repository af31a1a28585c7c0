import heapq

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        last = len(grid) - 1
        heap = [(0, 0, 1, True)]
        done = set()
        while heap:
            cost, hr, hc, lying = heapq.heappop(heap)
            if hr == last and hc == last:
                return cost
            if (hr, hc, lying) in done:
                continue
            done.add((hr, hc, lying))
            right = hc < last and grid[hr][hc + 1] == 0
            below = hr < last and grid[hr + 1][hc] == 0
            if lying:
                if right:
                    heapq.heappush(heap, (cost + 1, hr, hc + 1, True))
                if below and grid[hr + 1][hc - 1] == 0:
                    heapq.heappush(heap, (cost + 1, hr + 1, hc, True))
                    heapq.heappush(heap, (cost + 1, hr + 1, hc - 1, False))
            else:
                if below:
                    heapq.heappush(heap, (cost + 1, hr + 1, hc, False))
                if right and grid[hr - 1][hc + 1] == 0:
                    heapq.heappush(heap, (cost + 1, hr, hc + 1, False))
                    heapq.heappush(heap, (cost + 1, hr - 1, hc + 1, True))
        return -1
