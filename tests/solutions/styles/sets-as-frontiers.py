from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        free = {(r, c) for r in range(n) for c in range(n) if not grid[r][c]}
        flat_left = {(r, c) for r, c in free if (r, c + 1) in free}
        upright_left = {(r, c) for r, c in free if (r + 1, c) in free}
        squares = {(r, c) for r, c in flat_left if (r + 1, c) in flat_left}

        def slide(tails):
            return {(r + 1, c) for r, c in tails} | {(r, c + 1) for r, c in tails}

        flat, upright = {(0, 0)}, set()
        moves = 0
        while flat or upright:
            if (n - 1, n - 2) in flat:
                return moves
            flat_left -= flat
            upright_left -= upright
            flat, upright = (
                (slide(flat) | (upright & squares)) & flat_left,
                (slide(upright) | (flat & squares)) & upright_left,
            )
            moves += 1
        return -1
