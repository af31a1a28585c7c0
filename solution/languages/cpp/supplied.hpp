// What LeetCode includes before a solution in C++, and the bridge from the driver in C.
#include <bits/stdc++.h>
#include <cassert>

using namespace std;

void snakemaze_serve(int (*entry)(int **, int, int *));

template <class Entry> static bool snakemaze_start(Entry entry) {
    static Entry kept = entry;
    snakemaze_serve([](int **cells, int side, int *sizes) {
        vector<vector<int>> grid;
        grid.reserve(side); // with no spare row, so that the sanitizer sees a step past the last
        for (int row = 0; row < side; row++) {
            grid.emplace_back(cells[row], cells[row] + side);
            free(cells[row]);
        }
        free(cells);
        free(sizes);
        auto answer = static_cast<int>(kept(grid));
        cout.flush();
        return answer;
    });
    return true;
}
