from itertools import product
from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        best = {(0, 0, "H"): 0}

        def is_open(r, c):
            return r < n and c < n and grid[r][c] != 1

        def offer(key, moves):
            best[key] = min(best.get(key, moves), moves)

        for r, c in product(range(n), repeat=2):
            h, v = (r, c, "H"), (r, c, "V")
            if all(is_open(r + a, c + b) for a in (0, 1) for b in (0, 1)):
                if h in best:
                    offer(v, best[h] + 1)
                if v in best:
                    offer(h, best[v] + 1)
                    offer((r + 1, c, "H"), best[h] + 1)
                    offer((r, c + 1, "V"), best[v] + 1)
            if h in best and is_open(r, c + 2):
                offer((r, c + 1, "H"), best[h] + 1)
            if v in best and is_open(r + 2, c):
                offer((r + 1, c, "V"), best[v] + 1)
        return best.get((n - 1, n - 2, "H"), -1)
