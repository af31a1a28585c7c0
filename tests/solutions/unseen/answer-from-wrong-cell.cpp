class Solution {
    int dist[101][101][2];
    deque<tuple<int,int,int>> dq;
    void relax(int x, int y, int t, int d) {
        if (dist[x][y][t] >= 0) return;
        dist[x][y][t] = d;
        dq.emplace_back(x, y, t);
    }
public:
    int minimumMoves(vector<vector<int>>& mp) {
        int n = mp.size();
        memset(dist, -1, sizeof dist);
        relax(0, 0, 0, 0);
        while (!dq.empty()) {
            auto [x, y, t] = dq.front();
            dq.pop_front();
            int d = dist[x][y][t] + 1;
            bool square = x + 1 < n && y + 1 < n && mp[x+1][y] + mp[x][y+1] + mp[x+1][y+1] == 0;
            if (square) relax(x, y, !t, d);
            if (t) {
                if (square) relax(x, y + 1, 1, d);
                if (x + 2 < n && mp[x+2][y] == 0) relax(x + 1, y, 1, d);
            } else {
                if (square) relax(x + 1, y, 0, d);
                if (y + 2 < n && mp[x][y+2] == 0) relax(x, y + 1, 0, d);
            }
        }
        return dist[n-1][n-1][0];
    }
};
