/* `snakemaze judge`: its options, and the way of one solution. folder/ judges many. */
#include "base/json.h"
#include "command.h"
#include "folder/folder.h"
#include "present/json.h"
#include "report/explanation.h"
#include "run/access.h"
#include "run/session.h"
#include "run/solution_file.h"
#include "run/workspace.h"
#include "source.h"
#include "support/files.h"
#include "support/messages.h"

#include <stdlib.h>

enum {
    LANG,
    MAZE,
    THOROUGH,
    TIME_LIMIT_OPTION,
    REPAIR,
    SANDBOX,
    NO_SANDBOX,
    COMMAND_OPTION,
    FORMAT,
    JSON,
    CSV,
    LIST_LANGUAGES
};

struct mazes {
    snakemaze_maze **at;
    size_t count;
};

/* A driver has room for no others, and a solution owes no answer to them. */
static bool is_allowed(const snakemaze_maze *maze, const char *name) {
    size_t rows = snakemaze_maze_rows(maze), cols = snakemaze_maze_cols(maze);
    if (rows == cols && rows <= MAX_JUDGED_SIDE) return true;
    print_error("%s: this maze is %zu x %zu, and a solution is given only squares up to %d x %d",
                name, rows, cols, MAX_JUDGED_SIDE, MAX_JUDGED_SIDE);
    return false;
}

/* Reports any failure. */
static bool read_mazes(struct mazes *mazes, const char *operand) {
    struct source source;
    if (!open_source(&source, operand, 0)) return false;
    snakemaze_status status = SNAKEMAZE_OK;
    for (;;) {
        snakemaze_maze *maze = NULL;
        status = snakemaze_reader_next(source.reader, &maze);
        if (status != SNAKEMAZE_OK) break;
        APPEND(mazes->at, mazes->count, maze);
        if (!is_allowed(maze, source.name)) break;
    }
    close_source(&source, status);
    return status == SNAKEMAZE_END;
}

static void release_mazes(struct mazes *mazes) {
    for (size_t i = 0; i < mazes->count; i++) snakemaze_maze_free(mazes->at[i]);
    free((void *)mazes->at);
}

/* How to judge the same solution again, ready for a shell. */
static void add_rerun_command(struct text *text, const struct arguments *arguments) {
    static const size_t kept[] = {LANG,       TIME_LIMIT_OPTION, SANDBOX,
                                  NO_SANDBOX, COMMAND_OPTION,    FORMAT};
    add_shell_word(text, arguments->program);
    add_text(text, " judge");
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (!arguments->values[kept[i]]) continue;
        const struct command_option *option = &arguments->command->options[kept[i]];
        add_text(text, " --%s", option->name);
        if (!option->value) continue;
        add_text(text, " ");
        add_shell_word(text, arguments->values[kept[i]]);
    }
    if (arguments->operand_count == 0) return;
    const char *path = arguments->operands[0];
    bool looks_like_option = path[0] == '-' && path[1];
    add_text(text, looks_like_option ? " ./" : " ");
    add_shell_word(text, path);
}

/* Leaves *mode alone if the option is absent, and reports a bad value. */
static bool parse_repair(const struct arguments *arguments, enum repair_mode *mode) {
    static const char *const names[] = {
        [REPAIR_FIX] = "fix", [REPAIR_LINE] = "line", [REPAIR_OFF] = "off"};
    size_t choice = *mode;
    if (!choice_option(arguments, REPAIR, names, COUNT_OF(names), &choice)) return false;
    *mode = (enum repair_mode)choice;
    return true;
}

static void report_as_json(struct session *session, enum repair_mode repair) {
    look_for_faults(session);
    look_for_repair(session, repair);
    SCOPED struct text json = {0};
    open_object(&json, NULL);
    put_report_members(&json, &session->judgement);
    close_object(&json);
    puts(json.data);
}

/* Each part is printed before the slow search for the next begins. */
static void report_in_words(struct session *session, enum repair_mode repair,
                            const struct arguments *arguments) {
    const struct judgement *judgement = &session->judgement;
    SCOPED struct text command = {0};
    add_rerun_command(&command, arguments);
    struct explanation explanation = begin_explanation(judgement->report, command.data);
    print_part(&explanation, verdict_blocks, judgement);
    look_for_faults(session);
    print_part(&explanation, finding_blocks, judgement);
    look_for_repair(session, repair);
    print_part(&explanation, repair_blocks, judgement);
    end_explanation(&explanation);
}

static int judge_and_report(const struct arguments *arguments, const struct solution *solution,
                            struct judge_options options, enum repair_mode repair) {
    if (!open_workspace()) return EXIT_ERROR;
    struct session session = {0};
    int status = EXIT_ERROR;
    if (run_session(&session, solution, NULL, options)) {
        status = session.judgement.report->verdict == ACCEPTED ? EXIT_DONE : EXIT_WRONG;
        if (arguments->values[JSON])
            report_as_json(&session, repair);
        else
            report_in_words(&session, repair, arguments);
    }
    end_session(&session);
    return status;
}

static int judge_one(const struct arguments *arguments, const struct solution *solution,
                     struct judge_options options) {
    enum repair_mode repair = REPAIR_FIX;
    if (!parse_repair(arguments, &repair)) return EXIT_ERROR;
    if (!arguments->values[MAZE]) return judge_and_report(arguments, solution, options, repair);
    struct mazes mazes = {0};
    int status = EXIT_ERROR;
    if (read_mazes(&mazes, arguments->values[MAZE])) {
        options.given = mazes.at;
        options.given_count = mazes.count;
        status = judge_and_report(arguments, solution, options, repair);
    }
    release_mazes(&mazes);
    return status;
}

/* `why` may be empty. */
static void refuse_file(const struct arguments *arguments, const char *path, const char *why) {
    if (needs_unpacking(path))
        print_error("%s: judge does not look inside a zip, a notebook or a web page; save the code "
                    "as a file of its own, or for a class use 'snakemaze grade'",
                    path);
    else if (*why)
        print_error("%s: %s", path, why);
    else
        usage_error(arguments,
                    "%s: neither its extension nor a function minimumMoves shows a language; name "
                    "one with --lang",
                    path);
}

static int judge_file(const struct arguments *arguments, const struct language *language,
                      struct judge_options options) {
    struct solution solution;
    SCOPED struct text why = {0};
    keep_private(arguments->operands[0]);
    enum find_result found = read_solution(&solution, arguments->operands[0], language, &why);
    if (found == NOT_A_SOLUTION) refuse_file(arguments, solution.path, string_of(&why));
    int status = found == FOUND ? judge_one(arguments, &solution, options) : EXIT_ERROR;
    release_solution(&solution);
    return status;
}

static int judge_command_line(const struct arguments *arguments, struct judge_options options) {
    enum { AS_JSON_LINE, AS_CONTEST };
    static const char *const formats[] = {[AS_JSON_LINE] = "json", [AS_CONTEST] = "contest"};
    const char *const *values = arguments->values;
    if (values[CSV]) return usage_error(arguments, "--csv is for files, not for --command");
    if (values[LANG]) return usage_error(arguments, "--lang is for files, not for --command");
    size_t format = AS_JSON_LINE;
    if (!choice_option(arguments, FORMAT, formats, COUNT_OF(formats), &format)) return EXIT_ERROR;
    struct solution solution = {.path = values[COMMAND_OPTION],
                                .kind = COMMAND,
                                .reads_contest_format = format == AS_CONTEST};
    return judge_one(arguments, &solution, options);
}

static int judge_many(const struct arguments *arguments, const struct language *language,
                      struct judge_options options) {
    const char *const *values = arguments->values;
    if (values[MAZE]) return usage_error(arguments, "--maze is for one solution at a time");
    if (values[CSV] && values[JSON])
        return usage_error(arguments, "give --csv or --json, not both");
    enum repair_mode repair = REPAIR_OFF;
    if (!parse_repair(arguments, &repair)) return EXIT_ERROR;
    enum listing listing = AS_TABLE;
    if (values[CSV]) listing = AS_CSV;
    if (values[JSON]) listing = AS_JSON;
    return judge_files(arguments->operands, arguments->operand_count, language, options, repair,
                       listing);
}

/* Leaves *language alone if the option is absent, and reports a bad value. */
static bool parse_language(const struct arguments *arguments, const struct language **language) {
    enum { MOST_LANGUAGES = 32 };
    if (!arguments->values[LANG]) return true;
    *language = language_named(arguments->values[LANG]);
    if (*language) return true;
    const char *ids[MOST_LANGUAGES];
    size_t count = 0;
    for (; LANGUAGES[count] && count < MOST_LANGUAGES; count++) ids[count] = LANGUAGES[count]->id;
    refuse_choice(arguments, LANG, ids, count);
    return false;
}

static int list_languages(void) {
    for (const struct language *const *language = LANGUAGES; *language; language++)
        puts((*language)->id);
    return EXIT_DONE;
}

static bool names_one_file(const struct arguments *arguments) {
    return arguments->operand_count == 1 && !is_folder(arguments->operands[0]);
}

static enum containment containment_of(const struct arguments *arguments) {
    if (arguments->values[SANDBOX]) return CONTAINED;
    if (arguments->values[NO_SANDBOX] || arguments->values[COMMAND_OPTION]) return UNCONTAINED;
    /* One file is most likely the user's own, and several are other people's. */
    return names_one_file(arguments) ? CONTAINED_IF_POSSIBLE : CONTAINED;
}

/* What is wrong with the options taken together, or null. */
static const char *find_conflict(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    bool has_files = arguments->operand_count > 0;
    bool has_command = values[COMMAND_OPTION] != NULL;
    if (has_files == has_command)
        return "give solution files or a folder, or --command with quotes around it";
    if (values[MAZE] && values[THOROUGH])
        return "--maze runs no other mazes, so it takes no --thorough";
    if (values[SANDBOX] && values[NO_SANDBOX]) return "give --sandbox or --no-sandbox, not both";
    return NULL;
}

static bool is_standard_input(const char *operand) {
    return operand && strcmp(operand, "-") == 0;
}

static int run(const struct arguments *arguments) {
    const double shortest_limit = 0.01, longest_limit = 600; /* in seconds */
    const char *const *values = arguments->values;
    if (values[LIST_LANGUAGES]) return list_languages();
    const struct language *language = NULL;
    if (!parse_language(arguments, &language)) return EXIT_ERROR;
    struct judge_options options = {.list = values[THOROUGH] ? THOROUGH_LIST : STANDARD_LIST,
                                    .maze_seconds = DEFAULT_MAZE_SECONDS};
    if (!decimal_option(arguments, TIME_LIMIT_OPTION, shortest_limit, longest_limit,
                        &options.maze_seconds))
        return EXIT_ERROR;
    const char *conflict = find_conflict(arguments);
    if (conflict) return usage_error(arguments, "%s", conflict);
    if (!choose_containment(containment_of(arguments))) return EXIT_ERROR;

    if (values[COMMAND_OPTION]) return judge_command_line(arguments, options);
    if (values[FORMAT]) return usage_error(arguments, "--format goes with --command");
    if (is_standard_input(values[MAZE]) && is_standard_input(arguments->operands[0]))
        return usage_error(arguments, "the solution and the maze cannot both be standard input");
    if (names_one_file(arguments) && !values[CSV]) return judge_file(arguments, language, options);
    return judge_many(arguments, language, options);
}

const struct command judge_command = {
    .name = "judge",
    .operands = " SOLUTION...",
    .summary = "Test a LeetCode solution and explain its failure",
    .options = {[LANG] = {"lang", "NAME", "the language, where the file does not show it"},
                [MAZE] = {"maze", "MAZE", "run only this maze or maze file, and show prints"},
                [THOROUGH] = {"thorough", NULL, "add every 4 x 4 maze to the cases"},
                [TIME_LIMIT_OPTION] = {"time-limit", "S",
                                       "seconds of CPU time for one maze (default 3)"},
                [REPAIR] = {"repair", "HOW", "a tested repair: fix (default for one), line or off"},
                [SANDBOX] = {"sandbox", NULL, "stop if the code cannot be contained"},
                [NO_SANDBOX] = {"no-sandbox", NULL, "run the code with your rights"},
                [COMMAND_OPTION] = {"command", "CMD", "judge a program that reads a maze instead"},
                [FORMAT] = {"format", "NAME", "what the command reads: json (default) or contest"},
                [JSON] = {"json", NULL, "print a JSON object for each solution"},
                [CSV] = {"csv", NULL, "print the scores for a spreadsheet"},
                [LIST_LANGUAGES] = {"languages", NULL, "list the names that --lang takes"}},
    .details = "SOLUTION is a file as you submit it, Markdown, a contest program, or - for\n"
               "standard input. Several files, or a folder, get a table of scores.\n"
               "A sandbox keeps the code from your files and the network. Where there is none,\n"
               "one file runs with your rights, and several need --no-sandbox. A --command has\n"
               "your rights unless you add --sandbox.\n"
               "The exit status is 0 if it is accepted, 1 if not, and 2 if there is no verdict.\n\n"
               "Examples:\n"
               "  snakemaze judge solution.py\n"
               "  snakemaze judge solution.py --maze '[[0,0],[1,0]]'\n"
               "  snakemaze judge --csv submissions > grades.csv\n"
               "  snakemaze judge --command 'ruby snake.rb' --format contest\n",
    .run = run,
};
