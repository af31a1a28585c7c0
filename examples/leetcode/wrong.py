"""A solution with a common mistake, to try the judge on."""

from collections import deque


class Solution:
    def minimumMoves(self, grid: list[list[int]]) -> int:
        n = len(grid)
        queue, seen = deque([(0, 0, 0, 0)]), set()
        while queue:
            r, c, vertical, moves = queue.popleft()
            head_r, head_c = r + vertical, c + 1 - vertical
            if max(head_r, head_c) >= n or grid[r][c] or grid[head_r][head_c]:
                continue
            if (r, c) == (n - 1, n - 2):
                return moves
            if (r, c, vertical) not in seen:
                seen.add((r, c, vertical))
                for pose in (r, c + 1, vertical), (r + 1, c, vertical), (r, c, 1 - vertical):
                    queue.append((*pose, moves + 1))
        return -1
