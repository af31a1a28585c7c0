struct Move { int from, dr, dc, to, r1, c1, r2, c2; };

const Move MOVES[] = {
    {0, 0, 1, 0,   0, 1, 0, 2},
    {0, 1, 0, 0,   1, 0, 1, 1},
    {0, 0, 0, 1,   1, 0, 1, 1},
    {1, 1, 0, 1,   1, 0, 2, 0},
    {1, 0, 1, 1,   1, 0, 1, 1},
    {1, 0, 0, 0,   0, 1, 1, 1},
};

class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        const int n = static_cast<int>(grid.size());
        auto wall = [&](int r, int c) { return r >= n || c >= n || grid[r][c] != 0; };
        vector<int> depth(n * n * 2, -1), order{0};
        depth[0] = 0;
        for (size_t k = 0; k < order.size(); ++k) {
            const int id = order[k], r = id / 2 / n, c = id / 2 % n;
            for (const Move& m : MOVES) {
                if (m.from != id % 2) continue;
                if (wall(r + m.r1, c + m.c1) || wall(r + m.r2, c + m.c2)) continue;
                const int next = ((r + m.dr) * n + c + m.dc) * 2 + m.to;
                if (depth[next] >= 0) continue;
                depth[next] = depth[id] + 1;
                order.push_back(next);
            }
        }
        return depth[(n * n - 2) * 2];
    }
};
