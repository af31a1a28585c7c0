#include "judge/mazes.h"

snakemaze_maze *filled_maze(int side, bool wall) {
    snakemaze_maze *maze = NULL;
    require_memory(snakemaze_maze_new((size_t)side, (size_t)side, &maze) == SNAKEMAZE_OK);
    if (!wall) return maze;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) set_wall(maze, row, col, true);
    return maze;
}

snakemaze_maze *spelled_maze(const char *rows) {
    int side = (int)strcspn(rows, "/");
    snakemaze_maze *maze = filled_maze(side, false);
    int stride = side + 1; /* for the '/' */
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            set_wall(maze, row, col, rows[row * stride + col] == '1');
    return maze;
}

snakemaze_maze *cut_maze(const snakemaze_maze *maze, int row, int col, int count) {
    int side = side_of(maze) - count;
    snakemaze_maze *cut = filled_maze(side, false);
    for (int r = 0; r < side; r++) {
        int old_row = r < row ? r : r + count;
        for (int c = 0; c < side; c++) {
            int old_col = c < col ? c : c + count;
            set_wall(cut, r, c, is_wall(maze, old_row, old_col));
        }
    }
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
    int side = side_of(maze);
    int count = 0;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            if (is_wall(maze, row, col)) count++;
    return count;
}

bool goal_is_free(const snakemaze_maze *maze) {
    int last = side_of(maze) - 1;
    return !is_wall(maze, last, last - 1) && !is_wall(maze, last, last);
}

int right_answer(const snakemaze_maze *maze) {
    int64_t moves = 0;
    require_memory(snakemaze_solve(maze, &moves) == SNAKEMAZE_OK);
    return (int)moves;
}

bool is_same_maze(const snakemaze_maze *a, const snakemaze_maze *b) {
    int side = side_of(a);
    if (side != side_of(b)) return false;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            if (is_wall(a, row, col) != is_wall(b, row, col)) return false;
    return true;
}
