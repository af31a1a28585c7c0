#include <bitset>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        const int n = grid.size();
        const int ROW = 1 << 8, COL = 1 << 1, STEP = 1 << 15;
        const int goal = (n - 1) * ROW + (n - 2) * COL;
        bitset<1 << 15> seen;
        queue<int> q;
        auto clear = [&](int r, int c) { return r < n && c < n && !grid[r][c]; };
        auto add = [&](int code) {
            if (seen[code % STEP]) return;
            seen.set(code % STEP);
            q.push(code);
        };
        add(0);
        for (; !q.empty(); q.pop()) {
            int code = q.front();
            if (code % STEP == goal) return code >> 15;
            int r = code >> 8 & 127, c = code >> 1 & 127, v = code & 1;
            code += STEP;
            if (clear(r + 2 * v, c + 2 * !v)) add(code + (v ? ROW : COL));
            if (clear(r + !v, c + v) && clear(r + 1, c + 1)) {
                add(code + (v ? COL : ROW));
                add(code ^ 1);
            }
        }
        return -1;
    }
};
