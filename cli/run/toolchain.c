#include "run/toolchain.h"
#include "judge/shapes.h"
#include "present/wording.h"
#include "run/rlimits.h"
#include "run/runner.h"
#include "run/tools.h"
#include "solution/errors.h"
#include "support/messages.h"

bool has_tools(const struct language *language) {
    for (const char *const *tool = language->tools->programs; *tool; tool++) {
        char path[PATH_MAX];
        if (find_tool(path, *tool, getenv("PATH"))) continue;
        print_error("%s needs '%s', which is not on the PATH: %s", language->name, *tool,
                    language->tools->install);
        return false;
    }
    return true;
}

/* Whether the language's known good solution works, after `probe`. If not, `errors` has what it
 * printed. */
static bool known_good_works(const struct language *language, const struct setting *like,
                             const char *probe, struct text *errors) {
    struct setting setting = {.access = like->access, .guest = like->guest};
    struct text code = {0};
    struct solution known_good = {.path = language->copy->name};
    add_text(&code, "%s\n%s\n", probe, language->tools->known_good);
    take_code(&known_good, string_of(&code), language);
    struct build build;
    bool is_built = build_solution(&build, &known_good, &setting) == BUILT;
    struct runner *runner = open_runner(&build);
    snakemaze_maze *maze = open_maze(2, true);
    struct request request = {maze, true, false, DEFAULT_MAZE_SECONDS, DEFAULT_MAZE_SECONDS};
    struct outcome outcome = {0};
    bool works = is_built && run_request(runner, &request, &outcome) &&
                 outcome.ending == ANSWERED && outcome.answer == 1;
    const char *printed = string_of(is_built ? &runner->errors : &build.errors);
    if (!works) add_text(errors, "\n%.600s", *printed ? printed : outcome.text);
    close_runner(runner);
    release_build(&build);
    snakemaze_maze_free(maze);
    release_solution(&known_good);
    release_text(&code);
    return works;
}

static bool runs_known_good(struct toolchain *toolchain) {
    const struct build *build = toolchain->build;
    if (!toolchain->runs_known_good)
        toolchain->runs_known_good = known_good_works(build->copy.solution->language,
                                                      build->setting, "", &toolchain->failure);
    return toolchain->runs_known_good;
}

bool fails_only_in_sandbox(const struct language *language, const struct setting *setting) {
    struct text errors = {0};
    bool is_so = setting->access && known_good_works(language, &(struct setting){0}, "", &errors) &&
                 !known_good_works(language, setting, "", &errors);
    release_text(&errors);
    return is_so && !has_reported_full_disk();
}

static bool has_every_feature(struct toolchain *toolchain, const char *errors) {
    const struct solution *solution = toolchain->build->copy.solution;
    const struct language *language = solution->language;
    const struct missing_feature *feature = NULL;
    for (struct match match; (feature = next_suspect(solution, errors, feature, &match));) {
        unsigned bit = 1U << (feature - language->errors->missing_features);
        if (toolchain->passed_probes & bit) continue;
        if (feature->test && !runs_known_good(toolchain)) return false;
        struct text message = {0};
        bool is_lacking = !feature->test || !known_good_works(language, toolchain->build->setting,
                                                              feature->test, &message);
        toolchain->passed_probes |= bit;
        release_text(&message);
        if (!is_lacking) continue;
        add_filled(&message, feature->advice, match.capture, match.capture_size);
        struct text version = {0};
        ask_tool(&version, toolchain->build, language->tools->version);
        add_text(&message, "\n");
        word_versions(&message, string_of(&version), language);
        release_text(&version);
        if (!has_reported_full_disk()) print_error("%s: %s", solution->path, message.data);
        release_text(&message);
        return false;
    }
    return true;
}

static bool shell_ran_command(const struct setting *setting, const struct outcome *outcome,
                              const char *errors) {
    enum { CANNOT_RUN = 126, CANNOT_FIND = 127 };
    if (outcome->exit_status != CANNOT_RUN && outcome->exit_status != CANNOT_FIND) return true;
    print_error("the command cannot be run%s: %.*s", setting->access ? " with --sandbox" : "",
                (int)strcspn(errors, "\n"), errors);
    return false;
}

/* The known good solution is small, so it can pass under a limit that stops a real solution. */
static bool has_fair_limits(const struct outcome *outcome, const char *errors) {
    const char *option = lowered_limit();
    const char *scarcity =
        "[Mm]emory|[Ss]tack.?[Oo]verflow|stack size|alloc|too large|limit exceeded";
    if (!option || (outcome->line && !find_pattern(errors, scarcity, NULL))) return true;
    print_error(
        "no verdict, since the solution failed under a low 'ulimit %s', which may be the cause; "
        "raise that limit",
        option);
    return false;
}

bool is_solutions_fault(struct toolchain *toolchain, const struct outcome *outcome,
                        const char *errors) {
    const struct solution *solution = toolchain->build->copy.solution;
    bool has_error = outcome->ending == CRASHED || outcome->ending == DID_NOT_COMPILE;
    if ((!has_error && !outcome->while_loading) || solution->kind == NO_ENTRY) return true;
    if (solution->kind == COMMAND)
        return shell_ran_command(toolchain->build->setting, outcome, errors) &&
               has_fair_limits(outcome, errors);
    /* An error at a line of the user's shows that the tools work, unless that line is an import. */
    struct text line = {0};
    struct match import;
    add_code_line(&line, solution, outcome->line);
    bool is_import =
        find_pattern(string_of(&line), solution->language->errors->import_line, &import) &&
        import.start == line.data;
    bool is_placed = outcome->line && !is_import;
    release_text(&line);
    return has_every_feature(toolchain, errors) && (is_placed || runs_known_good(toolchain)) &&
           has_fair_limits(outcome, errors);
}
