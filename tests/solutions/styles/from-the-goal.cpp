#include <map>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        using Pose = tuple<int, int, bool>;
        int n = grid.size();
        auto empty = [&](int r, int c) {
            return r >= 0 && c >= 0 && r < n && c < n && grid[r][c] == 0;
        };
        if (!empty(n - 1, n - 2) || !empty(n - 1, n - 1)) return -1;

        map<Pose, int> toGoal;
        queue<Pose> pending;
        pending.emplace(n - 1, n - 2, false);
        toGoal[pending.front()] = 0;
        while (!pending.empty()) {
            auto [r, c, upright] = pending.front();
            int d = toGoal[pending.front()];
            pending.pop();
            if (r == 0 && c == 0 && !upright) return d;

            vector<Pose> before;
            if (empty(r - 1, c) && (upright || empty(r - 1, c + 1))) before.emplace_back(r - 1, c, upright);
            if (empty(r, c - 1) && (!upright || empty(r + 1, c - 1))) before.emplace_back(r, c - 1, upright);
            if (empty(r + 1, c) && empty(r, c + 1) && empty(r + 1, c + 1)) before.emplace_back(r, c, !upright);
            for (const Pose& p : before) {
                if (toGoal.emplace(p, d + 1).second) pending.push(p);
            }
        }
        return -1;
    }
};
