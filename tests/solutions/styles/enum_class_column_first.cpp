class Solution {
    enum class Lie { Flat, Tall };
    using State = std::tuple<int, int, Lie>;  // column, row, lie

    static std::vector<State> neighbours(const std::vector<std::vector<int>>& board, const State& s) {
        const int side = board.size();
        const auto [x, y, lie] = s;
        auto vacant = [&](int cx, int cy) { return cx < side && cy < side && board[cy][cx] == 0; };
        const bool square = vacant(x + 1, y) && vacant(x, y + 1) && vacant(x + 1, y + 1);
        std::vector<State> result;
        if (lie == Lie::Flat ? vacant(x + 2, y) : square) result.emplace_back(x + 1, y, lie);
        if (lie == Lie::Tall ? vacant(x, y + 2) : square) result.emplace_back(x, y + 1, lie);
        if (square) result.emplace_back(x, y, lie == Lie::Flat ? Lie::Tall : Lie::Flat);
        return result;
    }

public:
    int minimumMoves(vector<vector<int>>& grid) {
        const int side = grid.size();
        const State finish{side - 2, side - 1, Lie::Flat};
        std::vector<State> layer{State{0, 0, Lie::Flat}}, following;
        std::set<State> met(layer.begin(), layer.end());
        for (int moves = 1; !layer.empty(); ++moves, layer.swap(following), following.clear())
            for (const State& s : layer)
                for (const State& t : neighbours(grid, s)) {
                    if (t == finish) return moves;
                    if (met.insert(t).second) following.push_back(t);
                }
        return -1;
    }
};
