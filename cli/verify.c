/* `snakemaze verify`: checks a route, and any numbers that come with it. */
#include "command.h"
#include "draw/terminal.h"
#include "present/moves.h"
#include "present/route_text.h"
#include "source.h"
#include "support/files.h"
#include "support/messages.h"
#include "support/progress.h"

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
    if (outcome == SNAKEMAZE_HIT_WALL) scene->obstacle_count = 1;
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
static bool judge_route(struct scene *scene, int64_t best) {
    char *route = scene->route;
    size_t length = strlen(route);
    size_t legal = snakemaze_replay(scene->maze, &scene->snake, route);
    snakemaze_pose end = scene->snake;
    snakemaze_pose goal = snakemaze_goal(scene->maze);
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
        return true;
    }
    if (best < 0) puts("This maze has no route at all.");
    return false;
}

/* Says which of the stated numbers are wrong. */
static bool judge_numbers(const snakemaze_maze *maze, const struct claim *claim, int64_t best) {
    static const char *const names[STATED_COUNT] = {[STATED_MOVES] = "the answer",
                                                    [STATED_ROTATIONS] = "the number of rotations",
                                                    [STATED_ROWS] = "the number of rows",
                                                    [STATED_COLS] = "the number of columns"};
    size_t rows = snakemaze_maze_rows(maze), cols = snakemaze_maze_cols(maze);
    long long rotations = best - (int64_t)slide_count(rows, cols);
    const long long truths[STATED_COUNT] = {[STATED_MOVES] = best,
                                            [STATED_ROTATIONS] = rotations,
                                            [STATED_ROWS] = (long long)rows,
                                            [STATED_COLS] = (long long)cols};
    bool are_right = true;
    for (size_t i = 0; i < STATED_COUNT; i++) {
        const struct stated *stated = &claim->stated[i];
        if (!stated->is_given) continue;
        if (i == STATED_ROTATIONS && best < 0) {
            puts("Wrong: this maze has no route, and so no number of rotations.");
            are_right = false;
        } else if (stated->value != truths[i]) {
            printf("Wrong: %s is %lld, not %lld.\n", names[i], truths[i], stated->value);
            are_right = false;
        }
    }
    return are_right;
}

/* For a claim that the maze has no route. */
static bool judge_denial(const snakemaze_maze *maze, const struct claim *claim, int64_t best) {
    if (best >= 0) {
        printf("Wrong: this maze has a route, and the answer is %" PRId64 ".\n", best);
        return false;
    }
    if (!judge_numbers(maze, claim, best)) return false;
    puts("Right: this maze has no route.");
    return true;
}

static bool judge_claim(const snakemaze_maze *maze, const struct claim *claim, int64_t best) {
    if (claim->denies_route) return judge_denial(maze, claim, best);
    bool has_right_numbers = judge_numbers(maze, claim, best);
    bool is_bare_answer = !claim->route[0] && claim->stated[STATED_MOVES].is_given;
    if (is_bare_answer) {
        if (has_right_numbers)
            printf("No route is given, though %" PRId64 " is the right answer.\n", best);
        return false;
    }
    struct scene scene = {.maze = maze, .route = claim->route};
    if (!judge_route(&scene, best)) {
        putchar('\n');
        draw_on_terminal(&scene);
        return false;
    }
    printf("%s is legal, arrives, and is shortest at %" PRId64 " move%s.\n",
           has_right_numbers ? "Right: the route" : "The route itself", best,
           plural((uint64_t)best));
    return has_right_numbers;
}

static int verify(const snakemaze_maze *maze, const struct claim *claim) {
    int64_t best = 0;
    snakemaze_status status = snakemaze_solve(maze, &best);
    if (status != SNAKEMAZE_OK) return print_error("%s", snakemaze_status_text(status));
    progress_end();
    return judge_claim(maze, claim, best) ? EXIT_DONE : EXIT_WRONG;
}

/* `name` is what a message calls the text. */
static int verify_text(const char *maze_operand, const char *text, const char *name) {
    struct claim claim = {.route = allocate(strlen(text) + 1, 1)};
    snakemaze_maze *maze = NULL;
    if (parse_claim(text, &claim))
        maze = read_single_maze(maze_operand);
    else
        report_input_error(name, &claim.error);
    int status = maze ? verify(maze, &claim) : EXIT_ERROR;
    snakemaze_maze_free(maze);
    free(claim.route);
    return status;
}

static int run(const struct arguments *arguments) {
    if (arguments->operand_count != 2)
        return usage_error(arguments, "give a maze and a route, with quotes around each");
    const char *maze_operand = arguments->operands[0];
    const char *route_operand = arguments->operands[1];
    bool is_standard = strcmp(route_operand, "-") == 0;
    if (is_standard && strcmp(maze_operand, "-") == 0)
        return usage_error(arguments, "the maze and the route cannot both be standard input");
    bool is_file = is_standard || access(route_operand, F_OK) == 0;
    if (!is_file) return verify_text(maze_operand, route_operand, "<route>");
    char *text = read_text_file(route_operand);
    if (!text) return EXIT_ERROR;
    int status = verify_text(maze_operand, text, is_standard ? "<stdin>" : route_operand);
    free(text);
    return status;
}

const struct command verify_command = {
    .name = "verify",
    .operands = " FILE ROUTE",
    .summary = "Check that a route is legal, arrives and is shortest",
    .details = "ROUTE is letters (R, D, C, A), English or Chinese words, or what 'solve --route'\n"
               "prints. It may also be a file that holds them, or - for standard input.\n"
               "An answer that comes with the route is checked too.\n"
               "The exit status is 0 for any shortest route, and 1 for a wrong one.\n\n"
               "Examples:\n"
               "  snakemaze verify maze.json RRCRDDDDARD\n"
               "  snakemaze verify '[[0,0,0],[0,0,0],[1,0,0]]' 'right, down, down'\n",
    .run = run,
};
