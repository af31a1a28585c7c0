from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        width = n + 1  # a spare column stops shifts from wrapping
        free = 0
        for r, row in enumerate(grid):
            for c, wall in enumerate(row):
                if not wall:
                    free |= 1 << (r * width + c)

        fits_h = free & (free >> 1)
        fits_v = free & (free >> width)
        turns = fits_h & (fits_h >> width)
        goal = 1 << ((n - 1) * width + n - 2)

        h, v, moves = 1, 0, 0
        while not h & goal:
            next_h = h | (h << 1 | h << width) & fits_h | v & turns
            next_v = v | (v << 1 | v << width) & fits_v | h & turns
            if next_h == h and next_v == v:
                return -1
            h, v = next_h, next_v
            moves += 1
        return moves
