class Solution:
    def minimumMoves(self, grid):
        n = len(grid)
        seen_h, seen_v = {(0, 0)}, set()
        cur = [(0, 0, True)]
        moves = 0
        while cur:
            nxt = []
            for i, j, flat in cur:
                if flat:
                    if i == n - 1 and j == n - 2:
                        return moves
                    if j + 2 < n and grid[i][j + 2] == 0 and (i, j + 1) not in seen_h:
                        seen_h.add((i, j + 1))
                        nxt.append((i, j + 1, True))
                    if i + 1 < n and grid[i + 1][j] == grid[i + 1][j + 1] == 0:
                        if (i + 1, j) not in seen_h:
                            seen_h.add((i + 1, j))
                            nxt.append((i + 1, j, True))
                        if (i, j) not in seen_v:
                            seen_v.add((i, j))
                            nxt.append((i, j, False))
                else:
                    if i + 2 < n and grid[i + 2][j] == 0 and (i + 1, j) not in seen_v:
                        seen_v.add((i + 1, j))
                        nxt.append((i + 1, j, False))
                    if j + 1 < n and grid[i][j + 1] == grid[i + 1][j + 1] == 0:
                        if (i, j + 1) not in seen_h:
                            seen_v.add((i, j + 1))
                            nxt.append((i, j + 1, False))
                        if (i, j) not in seen_h:
                            seen_h.add((i, j))
                            nxt.append((i, j, True))
            cur = nxt
            moves += 1
        return -1
