class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        start, end = (0, 0, False), (n - 1, n - 2, False)

        def wall(i, j):
            return i >= n or j >= n or grid[i][j] == 1

        frontier, old, turn = {start}, set(), 0
        while frontier:
            if end in frontier:
                return turn
            old |= frontier
            new = set()
            for i, j, vert in frontier:
                if not (wall(i, j + 1) or wall(i + 1, j) or wall(i + 1, j + 1)):
                    new.add((i, j, not vert))
                    new.add((i, j + 1, vert) if vert else (i + 1, j, vert))
                if vert and not wall(i + 2, j):
                    new.add((i + 1, j, vert))
                if not vert and not wall(i, j + 2):
                    new.add((i, j + 1, vert))
            new.difference(old)
            frontier = new
            turn += 1
        return -1
