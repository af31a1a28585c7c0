#include <algorithm>
#include <cstring>
#include <vector>
using namespace std;

class Solution {
    int dp[101][101][2];

public:
    int minimumMoves(vector<vector<int>>& grid) {
        const int INF = 0x3f3f3f3f;
        int n = grid.size();
        memset(dp, 0x3f, sizeof dp);
        dp[0][1][0] = 0;
        for (int i = 0; i < n; i++) {
            // Slides that put the head of a flat snake in row i.
            for (int j = 1; j < n; j++) {
                if (grid[i][j] || grid[i][j - 1]) continue;
                int& flat = dp[i][j][0];
                flat = min(flat, dp[i][j - 1][0] + 1);
                if (i > 0) flat = min(flat, dp[i - 1][j][0] + 1);
            }
            if (i + 1 == n) break;
            // Everything else with the tail in row i.
            for (int j = 0; j < n; j++) {
                if (grid[i][j]) continue;
                bool lies = j + 1 < n && !grid[i][j + 1];
                if (lies) dp[i][j + 1][0] = min(dp[i][j + 1][0], dp[i][j][0] + 1);
                if (grid[i + 1][j]) continue;
                int& upright = dp[i + 1][j][1];
                upright = min(upright, dp[i][j][1] + 1);
                if (j > 0) upright = min(upright, dp[i + 1][j - 1][1] + 1);
                if (lies && !grid[i + 1][j + 1]) {
                    upright = min(upright, dp[i][j + 1][0] + 1);
                    dp[i][j + 1][0] = min(dp[i][j + 1][0], upright + 1);
                }
            }
        }
        return dp[n - 1][n - 1][0] < INF ? dp[n - 1][n - 1][0] : -1;
    }
};
