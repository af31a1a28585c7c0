#include "run/toolchain.h"
#include "judge/shapes.h"
#include "run/pattern.h"
#include "run/rlimits.h"
#include "run/workspace.h"
#include "support/interrupt.h"
#include "support/messages.h"

#include <stdlib.h>
#include <unistd.h>

static bool is_on_path(const char *tool) {
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/usr/bin:/bin";; folders++) {
        char path[PATH_MAX];
        int length = (int)strcspn(folders, ":");
        snprintf(path, sizeof path, "%.*s/%s", length, folders, tool);
        if (access(path, X_OK) == 0) return true;
        folders += length;
        if (!*folders) return false;
    }
}

bool has_tools(const struct language *language) {
    for (const char *const *tool = language->tools; IS_WITHIN(tool, language->tools) && *tool;
         tool++) {
        if (is_on_path(*tool)) continue;
        print_error("%s needs '%s', which is not on the PATH: %s", language->name, *tool,
                    language->install);
        return false;
    }
    return true;
}

void add_versions(struct text *text, struct runner *runner) {
    const struct language *language = runner->copy.solution->language;
    add_text(text, "This machine has %s", ask_tool(runner, language->version));
    if (language->site_version) add_text(text, ", and LeetCode has %s", language->site_version);
    add_text(text, ".");
}

/* Whether the language's known good solution works, after `probe`. If not, `errors` has what it
 * printed. */
static bool known_good_works(const struct language *language, const char *probe,
                             struct text *errors) {
    struct text code = {0};
    struct solution known_good = {.path = language->copy_name};
    add_text(&code, "%s\n%s\n", probe, language->known_good);
    take_code(&known_good, string_of(&code), language);
    struct runner *runner = open_runner(&known_good);
    snakemaze_maze *maze = open_maze(2, true);
    require_memory(maze);
    struct request request = {maze, true, false, DEFAULT_MAZE_SECONDS, DEFAULT_MAZE_SECONDS};
    struct outcome outcome = {CRASHED};
    bool works = runner && build_solution(runner, &outcome) && outcome.ending == ANSWERED &&
                 run_request(runner, &request, &outcome) && outcome.ending == ANSWERED &&
                 outcome.answer == 1;
    const char *printed = runner ? string_of(&runner->errors) : "";
    if (!works) add_text(errors, "%.600s", *printed ? printed : outcome.text);
    close_runner(runner);
    snakemaze_maze_free(maze);
    release_solution(&known_good);
    release_text(&code);
    return works;
}

static bool runs_known_good(struct toolchain_checks *checks, const struct language *language) {
    struct text errors = {0};
    checks->runs_known_good = checks->runs_known_good || known_good_works(language, "", &errors);
    if (!checks->runs_known_good && !interrupted())
        print_error(
            "no verdict, since this machine cannot build and run even a %s solution that is "
            "known to be good (to set it up: %s):\n%s",
            language->name, language->install, string_of(&errors));
    release_text(&errors);
    return checks->runs_known_good;
}

static bool has_every_feature(struct toolchain_checks *checks, struct runner *runner) {
    const struct language *language = runner->copy.solution->language;
    for (const struct missing_feature *feature = language->missing_features;
         IS_WITHIN(feature, language->missing_features) && feature->symptom; feature++) {
        unsigned bit = 1U << (feature - language->missing_features);
        struct match match;
        if (checks->passed_probes & bit ||
            !find_pattern(string_of(&runner->errors), feature->symptom, &match))
            continue;
        if (feature->probe && !runs_known_good(checks, language)) return false;
        struct text message = {0};
        bool is_lacking = !feature->probe || !known_good_works(language, feature->probe, &message);
        checks->passed_probes |= bit;
        release_text(&message);
        if (!is_lacking) continue;
        add_filled(&message, feature->advice, match.capture, match.capture_size);
        add_text(&message, "\n");
        add_versions(&message, runner);
        if (!interrupted()) print_error("%s: %s", runner->copy.solution->path, string_of(&message));
        release_text(&message);
        return false;
    }
    return true;
}

static bool shell_ran_command(const struct runner *runner, const struct outcome *outcome) {
    enum { CANNOT_RUN = 126, CANNOT_FIND = 127 };
    if (outcome->exit_status != CANNOT_RUN && outcome->exit_status != CANNOT_FIND) return true;
    const char *errors = string_of(&runner->errors);
    print_error("the command cannot be run: %.*s", (int)strcspn(errors, "\n"), errors);
    return false;
}

/* The known good solution is small, so it can pass under a limit that stops a real solution. */
static bool has_fair_limits(const struct runner *runner, const struct outcome *outcome) {
    const char *option = lowered_limit();
    const char *scarcity =
        "[Mm]emory|[Ss]tack.?[Oo]verflow|stack size|alloc|too large|limit exceeded";
    if (!option || (outcome->line && !find_pattern(string_of(&runner->errors), scarcity, NULL)))
        return true;
    print_error(
        "no verdict, since the solution failed under a low 'ulimit %s', which may be the cause; "
        "raise that limit",
        option);
    return false;
}

bool is_solutions_fault(struct toolchain_checks *checks, struct runner *runner,
                        const struct outcome *outcome) {
    const struct solution *solution = runner->copy.solution;
    bool has_error = outcome->ending == CRASHED || outcome->ending == DID_NOT_COMPILE;
    if ((!has_error && !outcome->while_loading) || solution->kind == NO_ENTRY) return true;
    if (solution->kind == COMMAND)
        return shell_ran_command(runner, outcome) && has_fair_limits(runner, outcome);
    /* An error at a line of the user's shows that the tools work, unless that line is an import. */
    int length = 0;
    const char *line = code_line(solution, outcome->line, &length);
    struct match import;
    bool is_import =
        find_pattern(line, solution->language->import_line, &import) && import.start == line;
    bool is_placed = outcome->line && !is_import;
    return has_every_feature(checks, runner) &&
           (is_placed || runs_known_good(checks, solution->language)) &&
           has_fair_limits(runner, outcome);
}
