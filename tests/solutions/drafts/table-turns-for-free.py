class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        INF = float("inf")
        dp = [[[INF, INF] for _ in range(n)] for _ in range(n)]
        dp[0][0][0] = 0
        for r in range(n):
            for c in range(n):
                flat = c + 1 < n and not grid[r][c] and not grid[r][c + 1]
                upright = r + 1 < n and not grid[r][c] and not grid[r + 1][c]
                if flat and c > 0:
                    dp[r][c][0] = min(dp[r][c][0], dp[r][c - 1][0] + 1)
                if flat and r > 0:
                    dp[r][c][0] = min(dp[r][c][0], dp[r - 1][c][0] + 1)
                if upright and c > 0:
                    dp[r][c][1] = min(dp[r][c][1], dp[r][c - 1][1] + 1)
                if upright and r > 0:
                    dp[r][c][1] = min(dp[r][c][1], dp[r - 1][c][1] + 1)
                if flat and upright and not grid[r + 1][c + 1]:
                    dp[r][c][1] = min(dp[r][c][1], dp[r][c][0])
                    dp[r][c][0] = min(dp[r][c][0], dp[r][c][1] + 1)
        best = dp[n - 1][n - 2][0]
        return best if best < INF else -1
