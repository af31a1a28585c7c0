// The judge's driver for C++. Headers that are slow to compile are added only where they are used.
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

using namespace std;

using snakemaze_grid = vector<vector<int>>;
static long long snakemaze_call(snakemaze_grid &grid);

int main() {
    static char line[100 * 100 + 2];
    FILE *mazes = fopen("mazes", "r"), *answers = fopen("answers", "w");
    if (!mazes || !answers) return EXIT_FAILURE;
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // so that a crash loses no debug print
    fputs("ready\n", answers);
    while (cout.flush(), fflush(stdout), fflush(answers), fgets(line, sizeof line, mazes)) {
        auto side = static_cast<size_t>(sqrt(strlen(line)));
        snakemaze_grid grid(side, vector<int>(side));
        for (size_t i = 0; i < side * side; i++) grid[i / side][i % side] = line[i] - '0';
        fprintf(answers, "%lld\n", snakemaze_call(grid));
    }
}

#define main snakemaze_unused_main
#include "solution.cpp" // NOLINT(bugprone-suspicious-include)

static long long snakemaze_call(snakemaze_grid &grid) {
    auto *solution = new Solution(); // on the heap, since its members may be large
    auto answer = solution->minimumMoves(grid);
    delete solution;
    return answer;
}
