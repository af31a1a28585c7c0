from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        self.grid = grid
        self.n = len(grid)
        self.memo = {}
        moves = self.reach(self.n - 1, self.n - 2, 0)
        return moves if moves is not None else -1

    def fits(self, r, c, down):
        r2, c2 = r + down, c + 1 - down
        if min(r, c) < 0 or max(r2, c2) >= self.n:
            return False
        return self.grid[r][c] + self.grid[r2][c2] == 0

    def reach(self, r, c, down):
        """Fewest moves from the start to this pose, or None."""
        if not self.fits(r, c, down):
            return None
        if r == 0 and c == 0 and not down:
            return 0
        key = (r, c, down)
        if key in self.memo:
            return self.memo[key]
        sources = [(r - 1, c, down, 1), (r, c - 1, down, 1)]
        found = []
        if self.fits(r, c, 1 - down) and self.grid[r + 1][c + 1] == 0:
            if r == 0 and c == 0:
                found.append(1)
            sources += [(r - 1, c, 1 - down, 2), (r, c - 1, 1 - down, 2)]
        for pr, pc, pd, price in sources:
            before = self.reach(pr, pc, pd)
            if before is not None:
                found.append(before + price)
        self.memo[key] = min(found, default=None)
        return self.memo[key]
