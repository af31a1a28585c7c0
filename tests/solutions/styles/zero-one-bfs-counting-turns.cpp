#include <deque>
#include <vector>
using namespace std;

class Solution {
    struct State {
        int row, col, dir, turns;
    };

public:
    // Every route has exactly 2n - 3 slides, so only the rotations need minimising.
    int minimumMoves(vector<vector<int>>& grid) {
        const int n = grid.size();
        auto fits = [&](int r, int c, int d) {
            return r + d < n && c + 1 - d < n && !grid[r][c] && !grid[r + d][c + 1 - d];
        };
        vector<vector<bool>> settled(2, vector<bool>(n * n));
        deque<State> dq{{0, 0, 0, 0}};
        while (!dq.empty()) {
            State s = dq.front();
            dq.pop_front();
            if (settled[s.dir][s.row * n + s.col]) continue;
            settled[s.dir][s.row * n + s.col] = true;
            if (s.row == n - 1 && s.col == n - 2) return 2 * n - 3 + s.turns;

            if (fits(s.row, s.col + 1, s.dir)) dq.push_front({s.row, s.col + 1, s.dir, s.turns});
            if (fits(s.row + 1, s.col, s.dir)) dq.push_front({s.row + 1, s.col, s.dir, s.turns});
            if (fits(s.row, s.col, !s.dir) && !grid[s.row + 1][s.col + 1]) {
                dq.push_back({s.row, s.col, 1 - s.dir, s.turns + 1});
            }
        }
        return -1;
    }
};
