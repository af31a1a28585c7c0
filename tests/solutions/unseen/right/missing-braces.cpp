class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        set<array<int, 3>> seen;
        queue<array<int, 4>> q;
        q.push({0, 0, 0, 0});
        while (!q.empty()) {
            auto [r, c, v, d] = q.front();
            q.pop();
            if (r == n - 1 && c == n - 2 && v == 0) return d;
            if (!seen.insert({r, c, v}).second) continue;
            if (v == 0) {
                if (c + 2 < n && !grid[r][c + 2])
                    q.push({r, c + 1, 0, d + 1});
                if (r + 1 < n) {
                    if (!grid[r + 1][c] && !grid[r + 1][c + 1]) {
                        q.push({r + 1, c, 0, d + 1});
                        q.push({r, c, 1, d + 1});
                    }
                }
            } else {
                if (r + 2 < n && !grid[r + 2][c])
                    q.push({r + 1, c, 1, d + 1});
                if (c + 1 < n && !grid[r][c + 1] && !grid[r + 1][c + 1]) {
                    q.push({r, c + 1, 1, d + 1});
                    q.push({r, c, 0, d + 1});
                }
            }
        }
        return -1;
    }
};
