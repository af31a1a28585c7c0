class Solution {
public:
    using Cell = pair<int,int>;
    using Snake = pair<Cell,Cell>;
    int dr[2] = {0, 1};
    int dc[2] = {1, 1};

    bool valid(vector<vector<int>>& grid, Cell p) {
        int n = grid.size();
        if (p.first >= n || p.second >= n) return false;
        return grid[p.first][p.second] == 0;
    }

    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        Snake start = {{0, 0}, {0, 1}};
        Snake goal = {{n - 1, n - 2}, {n - 1, n - 1}};
        map<Snake,int> level;
        deque<Snake> dq;
        level[start] = 0;
        dq.push_back(start);

        while (!dq.empty()) {
            Snake s = dq.front();
            dq.pop_front();
            if (s == goal) return level[s];
            Cell tail = s.first, head = s.second;
            bool horizontal = tail.first == head.first;

            for (int k = 0; k < 2; k++) {
                Cell a = {tail.first + dr[k], tail.second + dc[k]};
                Cell b = {head.first + dr[k], head.second + dc[k]};
                if (!valid(grid, a) || !valid(grid, b)) continue;
                vector<Snake> options;
                options.push_back(Snake(a, b));
                // room to move sideways means room to rotate
                if (horizontal == (k == 1)) options.push_back(Snake(tail, a));
                for (auto& t : options) {
                    if (level.count(t)) continue;
                    level[t] = level[s] + 1;
                    dq.push_back(t);
                }
            }
        }
        return -1;
    }
};
