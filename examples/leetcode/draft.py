"""A first draft with two faults, to try the judge on."""

from collections import deque


class Solution:
    def minimumMoves(self, grid: list[list[int]]) -> int:
        n = len(grid)
        queue, seen = deque([(0, 0, 0, 0)]), set()

        def free(r: int, c: int) -> bool:
            return r < n and c < n and grid[r][c] == 0

        while queue:
            r, c, vertical, moves = queue.popleft()
            if (r, c, vertical) == (n - 1, n - 2, 0):
                return moves
            if (r, c, vertical) in seen:
                continue
            seen.add((r, c, vertical))
            if free(r, c + 1) and free(r + vertical, c + 2 - vertical):
                queue.append((r, c + 1, vertical, moves + 1))
            if free(r + 1, c) and free(r + 1 + vertical, c + 1 - vertical):
                queue.append((r + 1, c, vertical, moves + 1))
            if not vertical and free(r + 1, c):
                queue.append((r, c, 1, moves + 1))
            if vertical and free(r, c + 1) and free(r + 1, c + 1):
                queue.append((r, c, 0, moves + 1))
        return 0
