class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        INF = float('inf')
        hor = [[INF] * n for _ in range(n)]
        ver = hor[:]
        hor[0][0] = 0
        for i in range(n):
            for j in range(n):
                if grid[i][j] == 1:
                    continue
                fits_h = j + 1 < n and grid[i][j + 1] == 0
                fits_v = i + 1 < n and grid[i + 1][j] == 0
                if fits_h:
                    if j > 0:
                        hor[i][j] = min(hor[i][j], hor[i][j - 1] + 1)
                    if i > 0:
                        hor[i][j] = min(hor[i][j], hor[i - 1][j] + 1)
                if fits_v:
                    if j > 0:
                        ver[i][j] = min(ver[i][j], ver[i][j - 1] + 1)
                    if i > 0:
                        ver[i][j] = min(ver[i][j], ver[i - 1][j] + 1)
                if fits_h and fits_v and grid[i + 1][j + 1] == 0:
                    hor[i][j] = min(hor[i][j], ver[i][j] + 1)
                    ver[i][j] = min(ver[i][j], hor[i][j] + 1)
        result = hor[n - 1][n - 2]
        return -1 if result == INF else result
