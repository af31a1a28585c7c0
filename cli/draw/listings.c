/* The numbers behind a picture: its steps, and its distances. */
#include "draw/terminal.h"
#include "present/moves.h"

#include <inttypes.h>
#include <stdio.h>

void list_steps(const struct scene *scene) {
    snakemaze_pose pose = {0};
    printf("\nStep  %-16s  %-10s  Tail, then head\n", "Move", "Lies");
    for (size_t step = 0; !ferror(stdout); step++) {
        snakemaze_cell head = head_of(pose);
        printf("%4zu  %-16s  %-10s  (%zu, %zu) (%zu, %zu)\n", step,
               step ? move_name(scene->route[step - 1]) : "start", orientation_name(pose), pose.row,
               pose.col, head.row, head.col);
        snakemaze_outcome outcome =
            snakemaze_apply_move(scene->maze, &pose, scene->route[step], NULL);
        if (outcome != SNAKEMAZE_MOVED) break; /* as at the end of the route */
    }
}

static void print_distance(const struct scene *scene, snakemaze_pose pose, int width) {
    int64_t distance = snakemaze_distances_at(scene->distances, pose);
    if (distance >= 0)
        printf(" %*" PRId64, width, distance);
    else
        printf(" %*s", width, snakemaze_maze_is_wall(scene->maze, pose.row, pose.col) ? "#" : ".");
}

static void print_table(const struct scene *scene, bool vertical, size_t rows, size_t cols,
                        int width) {
    snakemaze_pose pose = {.vertical = vertical};
    printf("\nFewest moves to lie %s, by the tail's cell:\n%*s |", orientation_name(pose), width,
           "");
    for (size_t col = 0; col < cols; col++) printf(" %*zu", width, col);
    printf("\n%.*s-+", width, "--------");
    for (size_t col = 0; col < cols; col++) printf("-%.*s", width, "--------");
    for (; pose.row < rows; pose.row++) {
        printf("\n%*zu |", width, pose.row);
        for (pose.col = 0; pose.col < cols; pose.col++) print_distance(scene, pose, width);
    }
    putchar('\n');
}

void list_distances(const struct scene *scene) {
    enum { MOST_ROWS = 128 };
    size_t all_rows = snakemaze_maze_rows(scene->maze);
    size_t all_cols = snakemaze_maze_cols(scene->maze);
    size_t rows = all_rows < MOST_ROWS ? all_rows : MOST_ROWS;
    size_t screen_width = inspect_screen().width;
    size_t cols = all_cols < screen_width / 2 ? all_cols : screen_width / 2;
    /* A third of the slides is the most that rotations can add. */
    int width = digit_count((rows + cols) * 4 / 3);
    size_t room = (screen_width - 1) / (size_t)(width + 1) - 1;
    if (cols > room) cols = room;
    print_table(scene, false, rows, cols, width);
    print_table(scene, true, rows, cols, width);
    puts("\n# wall   . not reachable");
    if (rows < all_rows || cols < all_cols)
        printf("Too large to list whole: this is the top left %zu x %zu.\n", rows, cols);
}
