#include "judge/grid.h"
#include "command.h"
#include "report.h"
#include "write.h"

#include <stdlib.h>
#include <string.h>

void require_memory(bool granted) {
    if (!granted) exit(trouble("out of memory"));
}

void set_wall(struct grid *grid, int row, int col, bool wall) {
    if (row >= 0 && col >= 0 && row < grid->side && col < grid->side && (row > 0 || col > 1))
        grid->walls[row * grid->side + col] = wall;
}

void fill_grid(struct grid *grid, int side, bool wall) {
    grid->side = side;
    for (int i = 0; i < side * side; i++) grid->walls[i] = wall && i > 1;
}

void spell_grid(struct grid *grid, const char *rows) {
    grid->side = (int)strcspn(rows, "/");
    for (bool *wall = grid->walls; *rows; rows++)
        if (*rows != '/') *wall++ = *rows == '1';
}

void generate_grid(struct grid *grid, snakemaze_kind kind, int side, uint64_t seed,
                   int64_t rotations) {
    snakemaze_maze *maze = NULL;
    require_memory(snakemaze_generate(kind, (size_t)side, (size_t)side, seed, rotations, &maze) ==
                   SNAKEMAZE_OK);
    grid->side = side;
    for (int i = 0; i < side * side; i++)
        grid->walls[i] = snakemaze_maze_is_wall(maze, (size_t)(i / side), (size_t)(i % side));
    snakemaze_maze_free(maze);
}

snakemaze_maze *maze_of(const struct grid *grid) {
    size_t side = (size_t)grid->side;
    snakemaze_maze *maze = NULL;
    require_memory(snakemaze_maze_new(side, side, &maze) == SNAKEMAZE_OK);
    for (size_t i = 0; i < side * side; i++)
        snakemaze_maze_set_wall(maze, i / side, i % side, grid->walls[i]);
    return maze;
}

int right_answer(const struct grid *grid) {
    snakemaze_maze *maze = maze_of(grid);
    int64_t moves = 0;
    require_memory(snakemaze_solve(maze, &moves) == SNAKEMAZE_OK);
    snakemaze_maze_free(maze);
    return (int)moves;
}

void write_grid(FILE *out, const struct grid *grid) {
    size_t side = (size_t)grid->side;
    for (size_t row = 0; row < side; row++) {
        uint8_t packed[(MAX_SIDE + 7) / 8] = {0};
        for (size_t col = 0; col < side; col++)
            packed[col / 8] |= (uint8_t)(grid->walls[row * side + col] << col % 8);
        write_row(out, FORMAT_JSON, packed, row, side, side);
    }
}
