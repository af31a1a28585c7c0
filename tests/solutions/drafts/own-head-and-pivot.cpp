class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        set<tuple<int,int,int>> st;
        queue<tuple<int,int,int,int>> q;
        q.push({0, 0, 0, 0});
        while (!q.empty()) {
            auto [i, j, o, w] = q.front();
            q.pop();
            if (i == n-1 && j == n-2 && o == 0) return w;
            if (!st.insert({i, j, o}).second) continue;
            if (o == 0) {
                if (j+2 < n && !grid[i][j+1]) q.push({i, j+1, 0, w+1});
                if (i+1 < n && !grid[i+1][j] && !grid[i+1][j+1]) {
                    q.push({i+1, j, 0, w+1});
                    q.push({i, j, 1, w+1});
                }
            } else {
                if (i+2 < n && !grid[i+2][j]) q.push({i+1, j, 1, w+1});
                if (j+1 < n && !grid[i][j+1] && !grid[i+1][j+1]) {
                    q.push({i, j+1, 1, w+1});
                    q.push({i+1, j, 0, w+1});
                }
            }
        }
        return -1;
    }
};
