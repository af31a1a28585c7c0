class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        free = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0}
        bfs = [(0, 0, 0, 1, 0)]
        met = {(0, 0, 0, 1)}

        def add(r1, c1, r2, c2, k):
            if (r1, c1) in free and (r2, c2) in free and (r1, c1, r2, c2) not in met:
                met.add((r1, c1, r2, c2))
                bfs.append((r1, c1, r2, c2, k))

        for r1, c1, r2, c2, k in bfs:
            if (r1, c1, r2, c2) == (n - 1, n - 2, n - 1, n - 1):
                return k
            add(r1, c1 + 1, r2, c2 + 1, k + 1)
            add(r1 + 1, c1, r2 + 1, c2, k + 1)
            if r1 == r2 and (r2 + 1, c2) in free:
                add(r1, c1, r1 + 1, c1, k + 1)
            if c1 == c2 and (c2 + 1, r2) in free:
                add(r1, c1, r1, c1 + 1, k + 1)
        return -1
