class Solution {
public:
    int n;
    int solve(vector<vector<int>>& g, vector<int> memo, int r, int c, int dir, int spun) {
        int r2 = r + dir, c2 = c + 1 - dir;
        if (r2 >= n || c2 >= n || g[r][c] || g[r2][c2]) return 1e6;
        if (r == n - 1 && c == n - 2) return 0;
        int key = ((r * n + c) * 2 + dir) * 2 + spun;
        if (memo[key] != -1) return memo[key];
        int right = 1 + solve(g, memo, r, c + 1, dir, 0);
        int down = 1 + solve(g, memo, r + 1, c, dir, 0);
        int spin = 1e6;
        if (!spun && r + 1 < n && c + 1 < n && g[r + 1][c + 1] == 0)
            spin = 1 + solve(g, memo, r, c, dir ^ 1, 1);
        return memo[key] = min({right, down, spin});
    }
    int minimumMoves(vector<vector<int>>& grid) {
        n = grid.size();
        vector<int> memo(n * n * 4, -1);
        int res = solve(grid, memo, 0, 0, 0, 0);
        return res >= 1e6 ? -1 : res;
    }
};
