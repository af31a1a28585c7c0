/* A maze as a solution is given it. */
#include "present/wording.h"

void add_maze(struct text *text, const snakemaze_maze *maze) {
    int side = side_of(maze);
    for (int i = 0; i < side * side; i++)
        add_text(text, "%s%d",
                 i == 0     ? "[["
                 : i % side ? ","
                            : "],[",
                 is_wall(maze, i / side, i % side));
    add_text(text, "]]");
}

void add_contest_maze(struct text *text, const snakemaze_maze *maze) {
    int side = side_of(maze);
    add_text(text, "%d", side);
    for (int i = 0; i < side * side; i++)
        add_text(text, "%c%d", i % side ? ' ' : '\n', is_wall(maze, i / side, i % side));
}
