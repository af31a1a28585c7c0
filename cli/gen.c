/* `snakemaze gen`: mazes from a seed, or the judge's suite as files. */
#include "command.h"
#include "suite_files.h"
#include "support/messages.h"
#include "support/number.h"
#include "support/progress.h"
#include "write.h"

#include <inttypes.h>
#include <unistd.h>

enum { SIZE, SEED, COUNT, KIND, ROTATIONS, FORMAT, SUITE, LAYOUT, FORCE };

struct gen_request {
    size_t rows, cols;
    snakemaze_kind kind;
    enum format format;
    uint64_t seed;
    uint64_t count;
    int64_t rotations;
};

static bool is_side(uint64_t cells) {
    return cells >= 2 && cells <= SNAKEMAZE_MAX_SIDE;
}

static bool parse_size(const struct arguments *arguments, struct gen_request *request) {
    uint64_t rows = 0;
    const char *text = arguments->values[SIZE];
    const char *rest = parse_number(text, &rows);
    uint64_t cols = rows;
    if (rest && (*rest == 'x' || *rest == 'X')) rest = parse_number(rest + 1, &cols);
    request->rows = (size_t)rows;
    request->cols = (size_t)cols;
    if (rest && !*rest && is_side(rows) && is_side(cols)) return true;
    usage_error(arguments, "--size must be N or RxC, with sides from 2 to %d, not '%s'",
                SNAKEMAZE_MAX_SIDE, text);
    return false;
}

static bool parse_request(const struct arguments *arguments, struct gen_request *request) {
    static const char *const kinds[] = {[SNAKEMAZE_SCATTER] = "scatter",
                                        [SNAKEMAZE_ROOMS] = "rooms",
                                        [SNAKEMAZE_CORRIDOR] = "corridor",
                                        [SNAKEMAZE_DECOY] = "decoy",
                                        [SNAKEMAZE_UNSOLVABLE] = "unsolvable"};
    static const char *const formats[] = {[FORMAT_JSON] = "json",
                                          [FORMAT_ROWS] = "rows",
                                          [FORMAT_PBM] = "pbm",
                                          [FORMAT_CONTEST] = "contest"};
    size_t kind = SNAKEMAZE_SCATTER;
    size_t format = FORMAT_JSON;
    uint64_t rotations = 0;
    bool is_valid = parse_size(arguments, request) &&
                    number_option(arguments, SEED, 0, UINT64_MAX, &request->seed) &&
                    number_option(arguments, COUNT, 1, UINT64_MAX, &request->count) &&
                    choice_option(arguments, KIND, kinds, COUNT_OF(kinds), &kind) &&
                    number_option(arguments, ROTATIONS, 0, INT64_MAX, &rotations) &&
                    choice_option(arguments, FORMAT, formats, COUNT_OF(formats), &format);
    request->kind = (snakemaze_kind)kind;
    request->format = (enum format)format;
    request->rotations =
        arguments->values[ROTATIONS] ? (int64_t)rotations : SNAKEMAZE_ANY_ROTATIONS;
    return is_valid;
}

static int refuse_rotations(const struct gen_request *request) {
    if (request->kind == SNAKEMAZE_UNSOLVABLE)
        return print_error("an unsolvable maze has no route, so it cannot have --rotations");
    if (request->rotations % 2)
        return print_error("--rotations must be even, since the snake starts and ends horizontal");
    return print_error("the best route of a %zu x %zu maze has at most %" PRId64 " rotations",
                       request->rows, request->cols,
                       snakemaze_max_rotations(request->rows, request->cols));
}

/* Plain rows have no brackets to show where a maze begins. */
static void separate_rows(const struct gen_request *request, uint64_t index) {
    if (index > 0) putchar('\n');
    /* Without a size line, a reader could not tell where one rectangle ends. */
    if (request->count > 1 && request->rows != request->cols)
        printf("%zu %zu\n", request->rows, request->cols);
}

/* Maze `index` of a run is the first of the run whose seed is that much higher. */
static snakemaze_status write_maze(const struct gen_request *request, uint64_t index) {
    static uint8_t packed[SNAKEMAZE_MAX_SIDE / 8];
    size_t rows = request->rows, cols = request->cols;
    snakemaze_generator *generator = NULL;
    snakemaze_status status = snakemaze_generator_new(
        request->kind, rows, cols, request->seed + index, request->rotations, &generator);
    if (status != SNAKEMAZE_OK) return status;
    progress_make_way();
    if (request->format == FORMAT_ROWS) separate_rows(request, index);
    for (size_t row = 0; row < rows && !ferror(stdout); row++) {
        snakemaze_generator_next(generator, packed);
        progress_update(index * rows + row, request->count * rows);
        progress_make_way();
        write_row(stdout, request->format, packed, row, rows, cols);
    }
    if (request->format == FORMAT_JSON) putchar('\n');
    snakemaze_generator_free(generator);
    return SNAKEMAZE_OK;
}

static int run_for_suite(const struct arguments *arguments) {
    static const char *const layouts[] = {
        [OJ_LAYOUT] = "oj", [CONTEST_LAYOUT] = "contest", [LEETGO_LAYOUT] = "leetgo"};
    static const size_t for_mazes[] = {SIZE, COUNT, KIND, ROTATIONS};
    for (size_t i = 0; i < COUNT_OF(for_mazes); i++)
        if (arguments->values[for_mazes[i]])
            return usage_error(arguments, "--suite chooses its own mazes, so it takes no --%s",
                               arguments->command->options[for_mazes[i]].name);
    if (arguments->values[FORMAT])
        return usage_error(arguments, "--suite has --layout, so it takes no --format");
    size_t layout = EVERY_JSON_LAYOUT;
    uint64_t seed = 0;
    if (!choice_option(arguments, LAYOUT, layouts, COUNT_OF(layouts), &layout) ||
        !number_option(arguments, SEED, 0, UINT64_MAX, &seed))
        return EXIT_ERROR;
    return write_suite(arguments->values[SUITE], (enum layout)layout,
                       arguments->values[SEED] ? &seed : NULL, arguments->values[FORCE]);
}

static int run(const struct arguments *arguments) {
    if (arguments->operand_count > 0)
        return usage_error(arguments, "unexpected argument '%s'", arguments->operands[0]);
    if (arguments->values[SUITE]) return run_for_suite(arguments);
    if (arguments->values[FORCE]) return usage_error(arguments, "--force goes with --suite");
    if (arguments->values[LAYOUT]) return usage_error(arguments, "--layout goes with --suite");
    if (!arguments->values[SIZE]) return usage_error(arguments, "give --size or --suite");
    struct gen_request request = {.seed = 1, .count = 1};
    if (!parse_request(arguments, &request)) return EXIT_ERROR;
    if (request.format == FORMAT_PBM && isatty(STDOUT_FILENO))
        return print_error("a bitmap is binary: send it to a file or a pipe");
    progress_begin("generating");
    for (uint64_t index = 0; index < request.count && !ferror(stdout); index++) {
        snakemaze_status status = write_maze(&request, index);
        if (status == SNAKEMAZE_IMPOSSIBLE) return refuse_rotations(&request);
        if (status != SNAKEMAZE_OK) return print_error("%s", snakemaze_status_text(status));
    }
    return EXIT_DONE;
}

const struct command gen_command = {
    .name = "gen",
    .operands = "",
    .summary = "Make mazes, or a test suite with its answers",
    .options = {[SIZE] = {"size", "N|RxC", "rows and columns"},
                [SEED] = {"seed", "S", "one seed gives one maze everywhere (default 1)"},
                [COUNT] = {"count", "K", "make K mazes, from seeds S, S + 1 and so on"},
                [KIND] = {"kind", "KIND", "scatter (default), rooms, corridor, decoy, unsolvable"},
                [ROTATIONS] = {"rotations", "K", "the best route has exactly K rotations"},
                [FORMAT] = {"format", "NAME", "json (default), rows, contest or pbm"},
                [SUITE] = {"suite", "DIR", "write NAME.in, NAME.out and testcases.txt in DIR"},
                [LAYOUT] = {"layout", "NAME", "a suite for just one of oj, contest and leetgo"},
                [FORCE] = {"force", NULL, "let --suite overwrite files"}},
    .details = "Examples:\n"
               "  snakemaze gen --size 12 --kind decoy --rotations 4 | snakemaze show\n"
               "  snakemaze gen --size 8000 --format pbm > large.pbm\n"
               "  snakemaze gen --suite tests --layout contest --seed 2718\n",
    .run = run,
};
