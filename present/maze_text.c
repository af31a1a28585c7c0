/* A maze as a solution is given it. */
#include "base/json.h"
#include "present/wording.h"

static int digit_at(const snakemaze_maze *maze, int row, int col) {
    return is_wall(maze, row, col) ? 1 : 0;
}

void put_maze(struct text *json, const char *key, const snakemaze_maze *maze) {
    int side = side_of(maze);
    open_array(json, key);
    for (int row = 0; row < side; row++) {
        open_array(json, NULL);
        for (int col = 0; col < side; col++) put_integer(json, NULL, digit_at(maze, row, col));
        close_array(json);
    }
    close_array(json);
}

void add_maze(struct text *text, const snakemaze_maze *maze) {
    SCOPED struct text json = {0};
    put_maze(&json, NULL, maze);
    add_bytes(text, json.data, json.size);
}

void add_contest_maze(struct text *text, const snakemaze_maze *maze) {
    int side = side_of(maze);
    add_text(text, "%d", side);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            add_text(text, "%c%d", col == 0 ? '\n' : ' ', digit_at(maze, row, col));
}
