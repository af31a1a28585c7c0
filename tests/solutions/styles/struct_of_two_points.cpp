struct Pt { int r, c; };
struct Body { Pt head, tail; int len; };

class Solution {
public:
    int minimumMoves(vector<vector<int>>& maze) {
        const int N = maze.size();
        unordered_set<int> used{1};
        queue<Body> bfs;
        bfs.push(Body{{0, 1}, {0, 0}, 0});
        auto tryAdd = [&](Pt h, Pt t, int len) -> bool {
            if (h.r >= N or h.c >= N or maze[h.r][h.c] or maze[t.r][t.c]) return false;
            if (used.insert((t.r * N + t.c) * N * N + h.r * N + h.c).second) bfs.push(Body{h, t, len});
            return true;
        };
        for (; not bfs.empty(); bfs.pop()) {
            Body b = bfs.front();
            Pt h = b.head, t = b.tail;
            if (t.r == N - 1 and h.c == N - 1) return b.len;
            bool wentRight = tryAdd({h.r, h.c + 1}, {t.r, t.c + 1}, b.len + 1);
            bool wentDown = tryAdd({h.r + 1, h.c}, {t.r + 1, t.c}, b.len + 1);
            // a turn sweeps the same cells as the sideways slide
            if (h.r == t.r and wentDown) tryAdd({t.r + 1, t.c}, t, b.len + 1);
            if (h.c == t.c and wentRight) tryAdd({t.r, t.c + 1}, t, b.len + 1);
        }
        return -1;
    }
};
