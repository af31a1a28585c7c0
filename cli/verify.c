#include "command.h"
#include "draw/terminal.h"
#include "files.h"
#include "moves.h"
#include "progress.h"
#include "report.h"
#include "route_text.h"
#include "source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void explain_illegal(struct scene *scene, size_t index, char move) {
    snakemaze_pose pose = scene->snake;
    snakemaze_cell *cell = &scene->obstacles[0];
    snakemaze_outcome outcome = snakemaze_apply_move(scene->maze, &pose, move, cell);
    printf("Illegal: move %zu, %s, from (%zu, %zu) %s: ", index + 1, move_name(move), pose.row,
           pose.col, orientation_name(pose));
    scene->obstacle_count = outcome == SNAKEMAZE_HIT_WALL;
    if (outcome == SNAKEMAZE_HIT_WALL)
        printf("the wall at (%zu, %zu) is in the way.\n", cell->row, cell->col);
    else if (outcome == SNAKEMAZE_HIT_EDGE)
        printf("the cell (%zu, %zu) is outside the maze.\n", cell->row, cell->col);
    else if (outcome == SNAKEMAZE_WRONG_ORIENTATION)
        printf("the snake is already %s.\n", orientation_name(pose));
    else
        puts("the snake never moves up or left.");
}

/* Says what is wrong with the route, if anything, and cuts it at its first illegal move. */
static bool judge_route(struct scene *scene, char *route, int64_t best) {
    size_t length = strlen(route), legal = snakemaze_replay(scene->maze, &scene->snake, route);
    snakemaze_pose end = scene->snake, goal = snakemaze_goal(scene->maze);
    if (legal < length) {
        explain_illegal(scene, legal, route[legal]);
        route[legal] = '\0';
    } else if (!is_goal(scene->maze, end)) {
        printf("Stops short: after %zu move%s the snake is at (%zu, %zu) %s, and the goal is (%zu, "
               "%zu) horizontal.\n",
               length, plural(length), end.row, end.col, orientation_name(end), goal.row, goal.col);
    } else if ((int64_t)length > best) {
        printf("Too long by %" PRId64 ": the route arrives in %zu moves, and the shortest takes "
               "%" PRId64 ".\n",
               (int64_t)length - best, length, best);
    } else {
        printf("Right: the route is legal, arrives, and is shortest at %zu move%s.\n", length,
               plural(length));
        return true;
    }
    if (best < 0) puts("This maze has no route at all.");
    return false;
}

static int verify(const snakemaze_maze *maze, char *route, bool claims_none) {
    int64_t best = 0;
    snakemaze_status status = snakemaze_solve(maze, &best);
    if (status != SNAKEMAZE_OK) return trouble("%s", snakemaze_status_text(status));
    progress_end();
    if (claims_none) {
        if (best < 0) puts("Right: this maze has no route.");
        if (best >= 0)
            printf("Wrong: this maze has a route, and the answer is %" PRId64 ".\n", best);
        return best < 0 ? EXIT_DONE : EXIT_WRONG;
    }
    struct scene scene = {.maze = maze, .route = route};
    if (judge_route(&scene, route, best)) return EXIT_DONE;
    putchar('\n');
    return draw_on_terminal(&scene) ? EXIT_WRONG : trouble("out of memory");
}

static int run(const struct arguments *arguments) {
    if (arguments->operand_count != 2)
        return usage_error(arguments, "give a maze and a route, with quotes around each");
    const char *maze_operand = arguments->operands[0], *operand = arguments->operands[1];
    bool is_standard = strcmp(operand, "-") == 0;
    if (is_standard && strcmp(maze_operand, "-") == 0)
        return usage_error(arguments, "the maze and the route cannot both be standard input");
    bool is_file = is_standard || access(operand, F_OK) == 0;
    char *file_text = is_file ? read_text_file(operand) : NULL;
    if (is_file && !file_text) return EXIT_TROUBLE;
    const char *text = is_file ? file_text : operand;
    const char *name = is_standard ? "<stdin>" : is_file ? operand : "<route>";

    char *route = malloc(strlen(text) + 1);
    bool claims_none = false;
    snakemaze_maze *maze = NULL;
    if (!route) trouble("out of memory");
    if (route && parse_route(text, name, route, &claims_none)) maze = read_only_maze(maze_operand);
    int status = maze ? verify(maze, route, claims_none) : EXIT_TROUBLE;
    snakemaze_maze_free(maze);
    free(route);
    free(file_text);
    return status;
}

const struct command verify_command = {
    .name = "verify",
    .operands = " FILE ROUTE",
    .summary = "Check that a route is legal, arrives and is shortest",
    .details = "ROUTE is letters (R, D, C, A), English or Chinese words, or what 'solve --route'\n"
               "prints. It may also be a file that holds them, or - for standard input.\n"
               "The exit status is 0 for any shortest route, and 1 for a wrong one.\n\n"
               "Examples:\n"
               "  snakemaze verify maze.json RRCRDDDDARD\n"
               "  snakemaze verify maze.json 'right, rotate clockwise, down'\n",
    .run = run,
};
