from collections import deque

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        free = {(i, j) for i in range(n) for j in range(n) if not grid[i][j]}
        start = ((0, 1), (0, 0))  # (head, tail)
        dist = {start: 0}
        dq = deque([start])
        while dq:
            head, tail = cur = dq.popleft()
            (a, b), (c, d) = head, tail
            options = [((a, b+1), (c, d+1)), ((a+1, b), (c+1, d))]
            if (c+1, d+1) in free:
                options.append(((c+1, d) if a == c else (c, d+1), tail))
            for nxt in options:
                if nxt[0] in free and nxt[1] in free and nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    dq.append(nxt)
        return dist.get(((n-1, n-1), (n-1, n-2)), -1)
