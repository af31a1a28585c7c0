class Solution {
public:
  // bit 0: wall, bit 1: seen horizontal, bit 2: seen vertical
  int minimumMoves(vector<vector<int>>& g) {
    int n = g.size(), steps = 0;
    auto bad = [&](int r, int c) { return r >= n || c >= n || (g[r][c] & 1); };
    deque<array<int, 3>> dq{{0, 0, 0}};
    while (dq.size()) {
      for (int k = dq.size(); k--; dq.pop_front()) {
        auto [r, c, v] = dq.front();
        if (bad(r, c) || bad(r + v, c + 1 - v) || (g[r][c] & (2 << v))) continue;
        if (r == n - 1 && c == n - 2) return steps;
        g[r][c] |= 2 << v;
        dq.push_back({r, c + 1, v});
        dq.push_back({r + 1, c, v});
        if (!bad(r + 1, c + 1)) dq.push_back({r, c, 1 - v});
      }
      ++steps;
    }
    return -1;
  }
};
