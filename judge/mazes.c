#include "judge/mazes.h"

snakemaze_maze *filled_maze(int side, bool wall) {
    snakemaze_maze *maze = NULL;
    if (snakemaze_maze_new((size_t)side, (size_t)side, &maze) != SNAKEMAZE_OK) return NULL;
    for (int i = 0; wall && i < side * side; i++) set_wall(maze, i / side, i % side, true);
    return maze;
}

snakemaze_maze *spelled_maze(const char *rows) {
    int side = (int)strcspn(rows, "/");
    snakemaze_maze *maze = filled_maze(side, false);
    for (int i = 0; maze && i < side * side; i++)
        set_wall(maze, i / side, i % side, rows[i + i / side] == '1');
    return maze;
}

snakemaze_maze *cut_maze(const snakemaze_maze *maze, int row, int col, int count) {
    int side = side_of(maze) - count;
    snakemaze_maze *cut = filled_maze(side, false);
    for (int r = 0; cut && r < side; r++)
        for (int c = 0; c < side; c++)
            set_wall(cut, r, c, is_wall(maze, r < row ? r : r + count, c < col ? c : c + count));
    return cut;
}

snakemaze_maze *copy_maze(const snakemaze_maze *maze) {
    return cut_maze(maze, 0, 0, 0);
}

char *write_digits(char *to, const snakemaze_maze *maze) {
    int side = side_of(maze);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) *to++ = is_wall(maze, row, col) ? '1' : '0';
    return to;
}

int wall_count(const snakemaze_maze *maze) {
    int side = side_of(maze), count = 0;
    for (int i = 0; i < side * side; i++) count += is_wall(maze, i / side, i % side);
    return count;
}

bool goal_is_free(const snakemaze_maze *maze) {
    int last = side_of(maze) - 1;
    return !is_wall(maze, last, last - 1) && !is_wall(maze, last, last);
}

bool find_answer(const snakemaze_maze *maze, int *answer) {
    int64_t moves = 0;
    bool is_solved = snakemaze_solve(maze, &moves) == SNAKEMAZE_OK;
    *answer = (int)moves;
    return is_solved;
}
