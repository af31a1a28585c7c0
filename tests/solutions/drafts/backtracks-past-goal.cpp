class Solution {
public:
    int n;
    int ans = INT_MAX;
    bool onPath[100][100][2] = {};

    void dfs(vector<vector<int>>& g, int x, int y, int s, int cnt) {
        if (onPath[x][y][s] || cnt >= ans) return;
        if (x == n - 1 && y == n - 1 && s == 0) {
            ans = cnt;
            return;
        }
        onPath[x][y][s] = true;
        if (s == 0) {
            if (y + 2 < n && g[x][y + 2] == 0) dfs(g, x, y + 1, 0, cnt + 1);
            if (x + 1 < n && g[x + 1][y] == 0 && g[x + 1][y + 1] == 0) {
                dfs(g, x + 1, y, 0, cnt + 1);
                dfs(g, x, y, 1, cnt + 1);
            }
        } else {
            if (x + 2 < n && g[x + 2][y] == 0) dfs(g, x + 1, y, 1, cnt + 1);
            if (y + 1 < n && g[x][y + 1] == 0 && g[x + 1][y + 1] == 0) {
                dfs(g, x, y + 1, 1, cnt + 1);
                dfs(g, x, y, 0, cnt + 1);
            }
        }
        onPath[x][y][s] = false;
    }

    int minimumMoves(vector<vector<int>>& grid) {
        n = grid.size();
        dfs(grid, 0, 0, 0, 0);
        return ans == INT_MAX ? -1 : ans;
    }
};
