from collections import deque

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        start = ((0, 0), (0, 1))
        target = ((n-1, n-2), (n-1, n-1))
        q = deque([(start, 0)])
        seen = {start}
        while q:
            pos, moves = q.popleft()
            if pos == target:
                return moves
            (r1, c1), (r2, c2) = pos
            options = []
            if c2 + 1 < n and grid[r1][c1+1] == 0 and grid[r2][c2+1] == 0:
                options.append(((r1, c1+1), (r2, c2+1)))
            if r2 + 1 < n and grid[r1+1][c1] == 0 and grid[r2+1][c2] == 0:
                options.append(((r1+1, c1), (r2+1, c2)))
            if r1 == r2 and r1 + 1 < n and grid[r1+1][c1] == 0:
                options.append(((r1, c1), (r1+1, c1)))
            if c1 == c2 and c1 + 1 < n and grid[r1][c1+1] == 0 and grid[r2][c2+1] == 0:
                options.append(((r1, c1), (r1, c1+1)))
            for p in options:
                if p not in seen:
                    seen.add(p)
                    q.append((p, moves + 1))
        return -1
