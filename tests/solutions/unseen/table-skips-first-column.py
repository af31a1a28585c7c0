import math

class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        dp = [[[math.inf, math.inf] for _ in range(n + 1)] for _ in range(n + 1)]
        dp[n - 1][n - 2][0] = 0
        for r in range(n - 1, -1, -1):
            for c in range(n - 1, 0, -1):
                if grid[r][c]:
                    dp[r][c] = [math.inf, math.inf]
                    continue
                can_h = c < n - 1 and grid[r][c + 1] == 0
                can_v = r < n - 1 and grid[r + 1][c] == 0
                h = min(dp[r][c][0], dp[r][c + 1][0] + 1, dp[r + 1][c][0] + 1) if can_h else math.inf
                v = min(dp[r][c + 1][1], dp[r + 1][c][1]) + 1 if can_v else math.inf
                if can_h and can_v and grid[r + 1][c + 1] == 0:
                    h, v = min(h, v + 1), min(v, h + 1)
                dp[r][c] = [h, v]
        return -1 if dp[0][0][0] == math.inf else dp[0][0][0]
