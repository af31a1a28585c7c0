class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        typedef array<int, 4> S;
        int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
        auto clear = [&](int x, int y) { return x >= 0 && y >= 0 && x < n && y < n && !grid[x][y]; };
        S start = {0, 0, 0, 1}, goal = {n - 1, n - 2, n - 1, n - 1};
        set<S> seen = {start};
        vector<S> cur = {start};
        for (int steps = 0; !cur.empty(); steps++) {
            vector<S> next;
            auto add = [&](S s) { if (seen.insert(s).second) next.push_back(s); };
            for (S s : cur) {
                if (s == goal) return steps;
                int a = s[0], b = s[1], c = s[2], d = s[3];
                for (int k = 0; k < 4; k++)
                    if (clear(a + dx[k], b + dy[k]) && clear(c + dx[k], d + dy[k]))
                        add({a + dx[k], b + dy[k], c + dx[k], d + dy[k]});
                if (a == c && clear(a + 1, b) && clear(c + 1, d)) add({a, b, a + 1, b});
                if (b == d && clear(a, b + 1) && clear(c, d + 1)) add({a, b, a, b + 1});
            }
            cur = next;
        }
        return -1;
    }
};
