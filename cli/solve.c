#include "command.h"
#include "present/moves.h"
#include "source.h"
#include "support/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ROUTE, JSON, METHOD, STRICT };
enum { SWEEP, BFS };

struct solve_request {
    bool wants_route, wants_json;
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
    status = (request->method == BFS ? search_route : snakemaze_solve_route)(maze, &answer->route);
    answer->rows = snakemaze_maze_rows(maze);
    answer->cols = snakemaze_maze_cols(maze);
    answer->moves = answer->route ? (int64_t)strlen(answer->route) : -1;
    snakemaze_maze_free(maze);
    return status;
}

/* printf would take as long as solving a small maze does. */
static void print_moves(int64_t moves) {
    char digits[24], *digit = digits;
    uint64_t rest = moves < 0 ? 1 : (uint64_t)moves;
    do *digit++ = (char)('0' + rest % 10);
    while (rest /= 10);
    if (moves < 0) *digit++ = '-';
    while (digit > digits) putchar_unlocked(*--digit);
    putchar_unlocked('\n');
}

static void print_json(const struct solve_request *request, const struct answer *answer) {
    printf("{\"rows\":%zu,\"cols\":%zu,\"moves\":%" PRId64 ",\"rotations\":", answer->rows,
           answer->cols, answer->moves);
    if (answer->moves < 0) {
        fputs(request->wants_route ? "null,\"route\":null}\n" : "null}\n", stdout);
        return;
    }
    printf("%zu", (size_t)answer->moves - slide_count(answer->rows, answer->cols));
    if (request->wants_route) {
        fputs(",\"route\":[", stdout);
        for (const char *move = answer->route; *move; move++)
            printf("\"%s\"%c", move_name(*move), move[1] ? ',' : ']');
    }
    puts("}");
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
            print_json(request, &answer);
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
    struct solve_request request = {arguments->values[ROUTE], arguments->values[JSON], SWEEP,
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
