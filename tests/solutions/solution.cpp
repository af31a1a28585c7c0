#include "LC_IO.h"

// @lc code=begin
class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        auto open = [&](int r, int c) { return r < n && c < n && !grid[r][c]; };
        map<tuple<int, int, int>, int> moves{{{0, 0, 0}, 0}};
        queue<tuple<int, int, int>> todo;
        todo.emplace(0, 0, 0);
        for (; !todo.empty(); todo.pop()) {
            auto [r, c, v] = todo.front();
            int count = moves[todo.front()];
            if (r == n - 1 && c == n - 2 && !v) return count;
            for (auto [y, x, w] : {tuple{r + 1, c, v}, tuple{r, c + 1, v}, tuple{r, c, v ^ 1}})
                if (open(y, x) && open(y + w, x + !w) && (w == v || open(y + 1, x + 1)))
                    if (moves.try_emplace({y, x, w}, count + 1).second) todo.emplace(y, x, w);
        }
        return -1;
    }
};
// @lc code=end

int main() {
    LeetCodeIO::scan(cin);
}
