class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        INF = float('inf')
        flat = [[INF] * n for _ in range(n)]
        tall = [[INF] * n for _ in range(n)]
        flat[0][0] = 0
        for i in range(n):
            for j in range(n):
                okf = j + 1 < n and not grid[i][j] and not grid[i][j+1]
                okt = i + 1 < n and not grid[i][j] and not grid[i+1][j]
                for ok, t in ((okf, flat), (okt, tall)):
                    if ok and i:
                        t[i][j] = min(t[i][j], t[i-1][j] + 1)
                    if ok and j:
                        t[i][j] = min(t[i][j], t[i][j-1] + 1)
                if okf and okt and not grid[i+1][j+1]:
                    flat[i][j] = min(flat[i][j], tall[i][j] + 1)
                    tall[i][j] = min(tall[i][j], flat[i][j] + 1)
        return flat[-1][-2] if flat[-1][-2] < INF else -1
