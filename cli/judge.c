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
    snakemaze_maze *maze = NULL;
    snakemaze_status status = SNAKEMAZE_OK;
    while ((status = snakemaze_reader_next(source.reader, &maze)) == SNAKEMAZE_OK) {
        APPEND(mazes->at, mazes->count, maze);
        if (!is_allowed(maze, source.name)) break;
    }
    close_source(&source, status);
    return status == SNAKEMAZE_END;
}

static void add_rerun_command(struct text *text, const struct arguments *arguments) {
    static const size_t kept[] = {LANG,       TIME_LIMIT_OPTION, SANDBOX,
                                  NO_SANDBOX, COMMAND_OPTION,    FORMAT};
    add_shell_word(text, arguments->program);
    add_text(text, " judge");
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (!arguments->values[kept[i]]) continue;
        const struct command_option *option = &arguments->command->options[kept[i]];
        add_text(text, " --%s%s", option->name, option->value ? " " : "");
        if (option->value) add_shell_word(text, arguments->values[kept[i]]);
    }
    if (arguments->operand_count == 0) return;
    const char *path = arguments->operands[0];
    add_text(text, " %s", path[0] == '-' && path[1] ? "./" : "");
    add_shell_word(text, path);
}

/* `usual` is for when the option is absent. Reports a bad value. */
static bool parse_repair(const struct arguments *arguments, enum repair_mode usual,
                         enum repair_mode *mode) {
    static const char *const names[] = {
        [REPAIR_FIX] = "fix", [REPAIR_LINE] = "line", [REPAIR_OFF] = "off"};
    size_t choice = usual;
    bool is_known = choice_option(arguments, REPAIR, names, COUNT_OF(names), &choice);
    *mode = (enum repair_mode)choice;
    return is_known;
}

static int judge_one(const struct arguments *arguments, const struct solution *solution,
                     struct judge_options options) {
    struct mazes mazes = {0};
    struct session session = {0};
    int status = EXIT_ERROR;
    enum repair_mode repair = REPAIR_FIX;
    bool is_ready = parse_repair(arguments, REPAIR_FIX, &repair) &&
                    (!arguments->values[MAZE] || read_mazes(&mazes, arguments->values[MAZE]));
    options.given = mazes.at;
    options.given_count = mazes.count;
    if (is_ready && open_workspace() && run_session(&session, solution, NULL, options)) {
        struct text text = {0};
        status = session.judgement.report->verdict == ACCEPTED ? EXIT_DONE : EXIT_WRONG;
        if (arguments->values[JSON]) {
            look_for_faults(&session);
            look_for_repair(&session, repair);
            add_report_members(&text, &session.judgement);
            printf("{%s}\n", text.data);
        } else {
            add_rerun_command(&text, arguments);
            struct explanation explanation = begin_explanation(session.judgement.report, text.data);
            print_part(&explanation, verdict_blocks, &session.judgement);
            look_for_faults(&session);
            print_part(&explanation, finding_blocks, &session.judgement);
            look_for_repair(&session, repair);
            print_part(&explanation, repair_blocks, &session.judgement);
            release_text(&explanation.maze_file);
        }
        release_text(&text);
    }
    end_session(&session);
    for (size_t i = 0; i < mazes.count; i++) snakemaze_maze_free(mazes.at[i]);
    free((void *)mazes.at);
    return status;
}

static int judge_file(const struct arguments *arguments, const struct language *language,
                      struct judge_options options) {
    struct solution solution;
    struct text why = {0};
    keep_private(arguments->operands[0]);
    enum find_result found = read_solution(&solution, arguments->operands[0], language, &why);
    if (found == NOT_A_SOLUTION && needs_unpacking(solution.path))
        print_error("%s: judge does not look inside a zip, a notebook or a web page; save the code "
                    "as a file of its own, or for a class use 'snakemaze grade'",
                    solution.path);
    else if (found == NOT_A_SOLUTION && why.size > 0)
        print_error("%s: %s", solution.path, why.data);
    else if (found == NOT_A_SOLUTION)
        usage_error(arguments,
                    "%s: neither its extension nor a function minimumMoves shows a language; name "
                    "one with --lang",
                    solution.path);
    int status = found == FOUND ? judge_one(arguments, &solution, options) : EXIT_ERROR;
    release_solution(&solution);
    release_text(&why);
    return status;
}

static int judge_command_line(const struct arguments *arguments, struct judge_options options) {
    enum { AS_JSON_LINE, AS_CONTEST };
    static const char *const formats[] = {[AS_JSON_LINE] = "json", [AS_CONTEST] = "contest"};
    size_t format = AS_JSON_LINE;
    if (arguments->values[LANG] || arguments->values[CSV])
        return usage_error(arguments, "--%s is for files, not for --command",
                           arguments->values[CSV] ? "csv" : "lang");
    if (!choice_option(arguments, FORMAT, formats, COUNT_OF(formats), &format)) return EXIT_ERROR;
    struct solution solution = {arguments->values[COMMAND_OPTION], COMMAND,
                                .reads_contest_format = format == AS_CONTEST};
    return judge_one(arguments, &solution, options);
}

static bool parse_language(const struct arguments *arguments, const struct language **language) {
    const char *ids[32], *name = arguments->values[LANG];
    size_t count = 0;
    for (; LANGUAGES[count] && count < COUNT_OF(ids); count++) ids[count] = LANGUAGES[count]->id;
    *language = name ? language_named(name) : NULL;
    return *language || choice_option(arguments, LANG, ids, count, &count);
}

static int list_languages(void) {
    for (const struct language *const *language = LANGUAGES; *language; language++)
        puts((*language)->id);
    return EXIT_DONE;
}

static enum containment containment_of(const struct arguments *arguments) {
    if (arguments->values[SANDBOX]) return CONTAINED;
    if (arguments->values[NO_SANDBOX] || arguments->values[COMMAND_OPTION]) return UNCONTAINED;
    /* One file is most likely the user's own, and several are other people's. */
    bool is_one_file = arguments->operand_count == 1 && !is_folder(arguments->operands[0]);
    return is_one_file ? CONTAINED_IF_POSSIBLE : CONTAINED;
}

static int run(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    if (values[LIST_LANGUAGES]) return list_languages();
    struct judge_options options = {.list = values[THOROUGH] ? THOROUGH_LIST : STANDARD_LIST,
                                    .maze_seconds = DEFAULT_MAZE_SECONDS};
    const struct language *language = NULL;
    if (!parse_language(arguments, &language) ||
        !decimal_option(arguments, TIME_LIMIT_OPTION, 0.01, 600, &options.maze_seconds))
        return EXIT_ERROR;
    if ((arguments->operand_count == 0) != (values[COMMAND_OPTION] != NULL))
        return usage_error(arguments,
                           "give solution files or a folder, or --command with quotes around it");
    if (values[MAZE] && values[THOROUGH])
        return usage_error(arguments, "--maze runs no other mazes, so it takes no --thorough");
    if (values[SANDBOX] && values[NO_SANDBOX])
        return usage_error(arguments, "give --sandbox or --no-sandbox, not both");
    if (!choose_containment(containment_of(arguments))) return EXIT_ERROR;
    if (values[COMMAND_OPTION]) return judge_command_line(arguments, options);
    if (values[FORMAT]) return usage_error(arguments, "--format goes with --command");
    const char *first = arguments->operands[0];
    if (values[MAZE] && strcmp(values[MAZE], "-") == 0 && strcmp(first, "-") == 0)
        return usage_error(arguments, "the solution and the maze cannot both be standard input");
    if (arguments->operand_count == 1 && !values[CSV] && !is_folder(first))
        return judge_file(arguments, language, options);
    if (values[MAZE]) return usage_error(arguments, "--maze is for one solution at a time");
    if (values[CSV] && values[JSON])
        return usage_error(arguments, "give --csv or --json, not both");
    enum repair_mode repair = REPAIR_OFF;
    if (!parse_repair(arguments, REPAIR_OFF, &repair)) return EXIT_ERROR;
    return judge_files(arguments->operands, arguments->operand_count, language, options, repair,
                       values[CSV]    ? AS_CSV
                       : values[JSON] ? AS_JSON
                                      : AS_TABLE);
}

const struct command judge_command = {
    .name = "judge",
    .operands = " SOLUTION...",
    .summary = "Test a LeetCode solution and explain its failure",
    .options = {[LANG] = {"lang", "NAME", "the language, where the file does not show it"},
                [MAZE] = {"maze", "MAZE", "run only this maze or file, and show all prints"},
                [THOROUGH] = {"thorough", NULL, "add every 4 x 4 maze to the cases"},
                [TIME_LIMIT_OPTION] = {"time-limit", "S",
                                       "seconds of CPU time for one maze (default 3)"},
                [REPAIR] = {"repair", "HOW", "show a proved repair: fix (default), line or off"},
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
