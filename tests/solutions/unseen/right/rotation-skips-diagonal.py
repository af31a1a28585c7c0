from collections import deque

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        q = deque([(0, 0, 'H', 0)])
        seen = set()
        while q:
            r, c, o, d = q.popleft()
            if (r, c, o) in seen:
                continue
            seen.add((r, c, o))
            if (r, c, o) == (n - 1, n - 2, 'H'):
                return d
            if o == 'H':
                if c + 2 < n and grid[r][c + 2] == 0:
                    q.append((r, c + 1, 'H', d + 1))
                if r + 1 < n and grid[r + 1][c] == 0 and grid[r + 1][c + 1] == 0:
                    q.append((r + 1, c, 'H', d + 1))
                    q.append((r, c, 'V', d + 1))
            else:
                if r + 2 < n and grid[r + 2][c] == 0:
                    q.append((r + 1, c, 'V', d + 1))
                if c + 1 < n and grid[r][c + 1] == 0:
                    if grid[r + 1][c + 1] == 0:
                        q.append((r, c + 1, 'V', d + 1))
                        q.append((r, c, 'H', d + 1))
        return -1
