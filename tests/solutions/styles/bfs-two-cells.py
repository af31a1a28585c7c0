from collections import deque
from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        if not grid or not grid[0]:
            return -1
        n = len(grid)
        if n == 1:
            return 0

        def empty(*cells):
            return all(r < n and c < n and grid[r][c] == 0 for r, c in cells)

        def neighbours(tail, head):
            (r1, c1), (r2, c2) = tail, head
            right = ((r1, c1 + 1), (r2, c2 + 1))
            down = ((r1 + 1, c1), (r2 + 1, c2))
            if empty(*right):
                yield right
                if c1 == c2:
                    yield tail, (r1, c1 + 1)
            if empty(*down):
                yield down
                if r1 == r2:
                    yield tail, (r1 + 1, c1)

        start = ((0, 0), (0, 1))
        target = ((n - 1, n - 2), (n - 1, n - 1))
        queue = deque([(start, 0)])
        seen = {start}
        while queue:
            snake, moves = queue.popleft()
            if snake == target:
                return moves
            for nxt in neighbours(*snake):
                if nxt not in seen:
                    seen.add(nxt)
                    queue.append((nxt, moves + 1))
        return -1
