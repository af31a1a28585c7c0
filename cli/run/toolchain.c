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

/* Whether the language's known good solution works, after the code `test`. If not, `errors` has
 * what it printed. */
static bool known_good_works(const struct language *language, const struct setting *like,
                             const char *test, struct text *errors) {
    struct setting setting = {.access = like->access, .guest = like->guest};
    SCOPED struct text code = text_of("%s\n%s\n", test, language->tools->known_good);
    struct solution known_good = {.path = language->copy->name};
    take_code(&known_good, string_of(&code), language);
    struct build build;
    bool is_built = build_solution(&build, &known_good, &setting) == BUILT;
    struct runner *runner = open_runner(&build);
    snakemaze_maze *maze = open_maze(2, true);
    struct request request = {.maze = maze,
                              .needs_new_process = true,
                              .cpu_seconds = DEFAULT_MAZE_SECONDS,
                              .waiting_seconds = DEFAULT_MAZE_SECONDS};
    struct outcome outcome = {0};
    bool works = is_built && run_request(runner, &request, &outcome) &&
                 outcome.ending == ANSWERED && outcome.answer == 1;
    const char *printed = string_of(is_built ? &runner->errors : &build.errors);
    if (!works) add_text(errors, "\n%.600s", *printed ? printed : outcome.text);
    close_runner(runner);
    release_build(&build);
    snakemaze_maze_free(maze);
    release_solution(&known_good);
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
    SCOPED struct text errors = {0};
    const struct setting uncontained = {0};
    if (!setting->access || !known_good_works(language, &uncontained, "", &errors)) return false;
    return !known_good_works(language, setting, "", &errors) && !has_reported_full_disk();
}

static bool lacks(const struct build *build, const struct missing_feature *feature) {
    if (!feature->test) return true;
    SCOPED struct text errors = {0};
    return !known_good_works(build->copy.solution->language, build->setting, feature->test,
                             &errors);
}

static void print_advice(const struct build *build, const char *advice, struct match match) {
    const struct solution *solution = build->copy.solution;
    SCOPED struct text version = {0};
    ask_tool(&version, build, solution->language->tools->version);
    SCOPED struct text message = {0};
    add_filled(&message, advice, match.capture, match.capture_size);
    add_text(&message, "\n");
    word_versions(&message, string_of(&version), solution->language);
    if (!has_reported_full_disk()) print_error("%s: %s", solution->path, message.data);
}

static enum blame check_features(struct toolchain *toolchain, const char *errors) {
    const struct solution *solution = toolchain->build->copy.solution;
    const struct missing_feature *feature = NULL;
    for (struct match match; (feature = next_suspect(solution, errors, feature, &match));) {
        unsigned bit = 1U << (feature - solution->language->errors->missing_features);
        if (toolchain->tested_features & bit) continue;
        if (feature->test && !runs_known_good(toolchain)) return ON_TOOLS;
        toolchain->tested_features |= bit;
        if (!lacks(toolchain->build, feature)) continue;
        print_advice(toolchain->build, feature->advice, match);
        return ON_MACHINE;
    }
    return ON_SOLUTION;
}

static enum blame check_command(const struct setting *setting, const struct outcome *outcome,
                                const char *errors) {
    enum { CANNOT_RUN = 126, CANNOT_FIND = 127 };
    if (outcome->exit_status != CANNOT_RUN && outcome->exit_status != CANNOT_FIND)
        return ON_SOLUTION;
    print_error("the command cannot be run%s: %.*s", setting->access ? " with --sandbox" : "",
                (int)strcspn(errors, "\n"), errors);
    return ON_MACHINE;
}

/* The known good solution is small, so it can pass under a limit that stops a real solution. */
static enum blame check_limits(const struct outcome *outcome, const char *errors) {
    const char *option = lowered_limit();
    const char *scarcity =
        "[Mm]emory|[Ss]tack.?[Oo]verflow|stack size|alloc|too large|limit exceeded";
    bool has_other_cause = outcome->line && !find_pattern(errors, scarcity, NULL);
    if (!option || has_other_cause) return ON_SOLUTION;
    print_error(
        "no verdict, since the solution failed under a low 'ulimit %s', which may be the cause; "
        "raise that limit",
        option);
    return ON_MACHINE;
}

/* An error at a line of the user's shows that the tools work, unless that line is an import. */
static bool shows_tools_work(const struct solution *solution, const struct outcome *outcome) {
    SCOPED struct text line = {0};
    add_code_line(&line, solution, outcome->line);
    const char *import = solution->language->errors->import_line;
    return outcome->line && !begins_with_pattern(string_of(&line), import, NULL);
}

static enum blame check_tools(struct toolchain *toolchain, const struct outcome *outcome,
                              const char *errors) {
    enum blame blame = check_features(toolchain, errors);
    if (blame != ON_SOLUTION || shows_tools_work(toolchain->build->copy.solution, outcome))
        return blame;
    return runs_known_good(toolchain) ? ON_SOLUTION : ON_TOOLS;
}

enum blame assign_blame(struct toolchain *toolchain, const struct outcome *outcome,
                        const char *errors) {
    enum solution_kind kind = toolchain->build->copy.solution->kind;
    bool has_error = outcome->ending == CRASHED || outcome->ending == DID_NOT_COMPILE;
    if (!has_error && !outcome->while_loading) return ON_SOLUTION;
    if (kind == NO_ENTRY) return ON_SOLUTION;
    enum blame blame = kind == COMMAND ? check_command(toolchain->build->setting, outcome, errors)
                                       : check_tools(toolchain, outcome, errors);
    return blame == ON_SOLUTION ? check_limits(outcome, errors) : blame;
}
