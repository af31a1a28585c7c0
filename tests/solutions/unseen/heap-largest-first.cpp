class Solution {
    using T = tuple<int, int, int, int>;
public:
    int minimumMoves(vector<vector<int>>& grid)
    {
        int n = grid.size();
        auto ok = [&](int x, int y) { return x < n && y < n && grid[x][y] == 0; };
        vector<bool> closed(2 * n * n);
        priority_queue<T> pq;
        pq.emplace(0, 0, 0, 0);
        while (pq.size())
        {
            int w, x, y, s;
            tie(w, x, y, s) = pq.top();
            pq.pop();
            if (!ok(x, y) || !ok(x + s, y + !s)) continue;
            int id = (x * n + y) * 2 + s;
            if (closed[id]) continue;
            closed[id] = true;
            if (x == n - 1 && y == n - 2) return w;
            pq.emplace(w + 1, x + 1, y, s);
            pq.emplace(w + 1, x, y + 1, s);
            if (ok(x + 1, y + 1)) pq.emplace(w + 1, x, y, 1 - s);
        }
        return -1;
    }
};
