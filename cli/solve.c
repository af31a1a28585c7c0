/* `snakemaze solve`: the answer to each maze, and perhaps its route. */
#include "base/json.h"
#include "command.h"
#include "present/moves.h"
#include "source.h"
#include "support/progress.h"

#include <stdio.h>
#include <string.h>

enum { ROUTE, JSON, METHOD, STRICT };
enum { SWEEP, BFS };

struct solve_request {
    bool wants_route;
    bool wants_json;
    size_t method;
    unsigned reader_flags;
};

struct answer {
    size_t rows, cols;
    int64_t moves;
    char *route;
};

static snakemaze_status search_route(const snakemaze_maze *maze, char **route) {
    snakemaze_distances *distances = NULL;
    snakemaze_status status = snakemaze_distances_new(maze, &distances);
    if (status == SNAKEMAZE_OK)
        status = snakemaze_distances_route(distances, maze, snakemaze_goal(maze), route);
    snakemaze_distances_free(distances);
    return status;
}

static snakemaze_status solve_next(const struct solve_request *request, struct source *source,
                                   struct answer *answer) {
    if (request->method == SWEEP && !request->wants_route)
        return snakemaze_reader_solve(source->reader, &answer->rows, &answer->cols, &answer->moves);
    snakemaze_maze *maze = NULL;
    snakemaze_status status = snakemaze_reader_next(source->reader, &maze);
    if (status != SNAKEMAZE_OK) return status;
    show_solving(source);
    if (request->method == BFS)
        status = search_route(maze, &answer->route);
    else
        status = snakemaze_solve_route(maze, &answer->route);
    answer->rows = snakemaze_maze_rows(maze);
    answer->cols = snakemaze_maze_cols(maze);
    answer->moves = answer->route ? (int64_t)strlen(answer->route) : -1;
    snakemaze_maze_free(maze);
    return status;
}

/* printf would take as long as solving a small maze does. */
static void print_moves(int64_t moves) {
    if (moves < 0) {
        putchar_unlocked('-');
        moves = -moves;
    }
    char digits[24]; /* last first */
    size_t count = 0;
    do {
        digits[count++] = (char)('0' + moves % 10);
        moves /= 10;
    } while (moves > 0);
    while (count > 0) putchar_unlocked(digits[--count]);
    putchar_unlocked('\n');
}

static void put_route(struct text *json, const char *route) {
    if (!route) {
        put_string(json, "route", NULL);
        return;
    }
    open_array(json, "route");
    for (const char *move = route; *move; move++) put_string(json, NULL, move_name(*move));
    close_array(json);
}

static void print_json(const struct answer *answer, bool with_route) {
    SCOPED struct text json = {0};
    open_object(&json, NULL);
    put_integer(&json, "rows", (long long)answer->rows);
    put_integer(&json, "cols", (long long)answer->cols);
    put_integer(&json, "moves", answer->moves);
    long long slides = (long long)slide_count(answer->rows, answer->cols);
    if (answer->moves < 0)
        put_string(&json, "rotations", NULL);
    else
        put_integer(&json, "rotations", answer->moves - slides);
    if (with_route) put_route(&json, answer->route);
    close_object(&json);
    puts(json.data);
}

static int solve_operand(const struct solve_request *request, const char *operand) {
    struct source source;
    if (!open_source(&source, operand, request->reader_flags)) return EXIT_ERROR;
    snakemaze_status status = SNAKEMAZE_OK;
    while (!ferror(stdout)) {
        struct answer answer = {0};
        status = solve_next(request, &source, &answer);
        if (status != SNAKEMAZE_OK) break;
        progress_make_way();
        if (request->wants_json) {
            print_json(&answer, request->wants_route);
        } else {
            print_moves(answer.moves);
            if (request->wants_route && answer.route) puts(answer.route);
        }
        snakemaze_route_free(answer.route);
    }
    return close_source(&source, status);
}

static int run(const struct arguments *arguments) {
    static const char *const methods[] = {[SWEEP] = "sweep", [BFS] = "bfs"};
    struct solve_request request = {.wants_route = arguments->values[ROUTE] != NULL,
                                    .wants_json = arguments->values[JSON] != NULL,
                                    .method = SWEEP,
                                    .reader_flags =
                                        arguments->values[STRICT] ? SNAKEMAZE_STRICT : 0};
    if (!choice_option(arguments, METHOD, methods, COUNT_OF(methods), &request.method))
        return EXIT_ERROR;
    if (arguments->operand_count == 0) return solve_operand(&request, "-");
    /* The first error ends the run, so that no later answer is taken for that of the bad maze. */
    int status = EXIT_DONE;
    for (size_t i = 0; i < arguments->operand_count && status == EXIT_DONE; i++)
        status = solve_operand(&request, arguments->operands[i]);
    return status;
}

const struct command solve_command = {
    .name = "solve",
    .operands = " [FILE...]",
    .summary = "Print the fewest moves for each maze, or -1",
    .options = {[ROUTE] = {"route", NULL, "also print a shortest route"},
                [JSON] = {"json", NULL, "print a JSON object for each maze"},
                [METHOD] = {"method", "NAME", "sweep (the default) or bfs"},
                [STRICT] = {"strict", NULL, "accept only square JSON grids up to 100 x 100"}},
    .details = "FILE may hold many mazes, in brackets, plain rows, CSV or PBM. No FILE, or -,\n"
               "means standard input, and an argument such as [[0,0],[0,0]] is the maze itself.\n"
               "In a route, R is right, D down, C clockwise and A counterclockwise.\n\n"
               "Examples:\n"
               "  snakemaze solve '[[0,0,0],[0,0,0],[1,0,0]]'\n"
               "  snakemaze solve --route --json mazes.txt\n",
    .run = run,
};
