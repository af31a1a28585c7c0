from collections import deque

class Solution:
    def fits(self, grid, r, c, d):
        r2, c2 = (r + 1, c) if d else (r, c + 1)
        return max(r2, c2) < len(grid) and grid[r][c] == grid[r2][c2] == 0

    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        queue = deque([(0, 0, 0)])
        visited = {(0, 0, 0)}
        steps = 0
        while queue:
            for _ in range(len(queue)):
                r, c, d = queue.popleft()
                if r == n - 1 and c == n - 2:
                    return steps
                for state in [(r, c + 1, d), (r + 1, c, d), (r, c, 1 - d)]:
                    if state in visited or not self.fits(grid, *state):
                        continue
                    if state[2] != d and grid[r + 1][c + 1]:
                        continue
                    visited.add(state)
                    queue.append(state)
                steps += 1
        return -1
