#include <array>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<vector<array<int, 2>>> dist(n, vector<array<int, 2>>(n, {INT_MAX, INT_MAX}));
        dist[0][0][0] = 0;
        auto vacant = [&](int r, int c) { return r < n && c < n && grid[r][c] == 0; };

        bool changed;
        auto relax = [&](int& slot, int value) {
            if (value < slot) {
                slot = value;
                changed = true;
            }
        };
        do {
            changed = false;
            for (int d = 0; d < 2; ++d) {
                for (int r = 0; r < n; ++r) {
                    for (int c = 0; c < n; ++c) {
                        if (dist[r][c][d] == INT_MAX) continue;
                        int next = dist[r][c][d] + 1;
                        int hr = r + d, hc = c + 1 - d;
                        bool right = vacant(r, c + 1) && vacant(hr, hc + 1);
                        bool down = vacant(r + 1, c) && vacant(hr + 1, hc);
                        if (right) relax(dist[r][c + 1][d], next);
                        if (down) relax(dist[r + 1][c][d], next);
                        if (d ? right : down) relax(dist[r][c][1 - d], next);
                    }
                }
            }
        } while (changed);

        int answer = dist[n - 1][n - 2][0];
        return answer == INT_MAX ? -1 : answer;
    }
};
