#include "run/session.h"
#include "run/descendants.h"
#include "run/toolchain.h"
#include "run/workspace.h"
#include "support/interrupt.h"
#include "support/messages.h"
#include "support/progress.h"

#include <stdlib.h>
#include <unistd.h>

/* So that a driver can find packages that are installed beside the solution, or where we are. */
static void export_places(const struct solution *solution) {
    char path[PATH_MAX];
    if (solution->language && realpath(solution->path, path)) setenv("SNAKEMAZE_SOLUTION", path, 1);
    if (getcwd(path, sizeof path)) setenv("SNAKEMAZE_FOLDER", path, 1);
}

static bool tell(struct judge *judge, struct toolchain_checks *checks, struct runner *runner,
                 struct outcome *outcome) {
    if (!is_solutions_fault(checks, runner, outcome)) return false;
    /* An old toolchain may be the cause in ways that nothing here can prove. */
    if (outcome->ending == DID_NOT_COMPILE && runner->copy.solution->kind != NO_ENTRY) {
        add_versions(&runner->output, runner);
        add_text(&runner->output, "\n");
        outcome->output = string_of(&runner->output);
    }
    judge_tell(judge, outcome);
    return true;
}

static bool run_cases(struct judge *judge, struct runner *runner) {
    struct toolchain_checks checks = {0};
    struct outcome outcome;
    struct request request;
    progress_begin("building");
    if (!build_solution(runner, &outcome)) return false;
    bool is_built = outcome.ending == ANSWERED;
    progress_begin("judging");
    while (judge_next(judge, &request)) {
        progress_update((uint64_t)judge_progress(judge), 100);
        if (is_built && !run_request(runner, &request, &outcome)) return false;
        if (!tell(judge, &checks, runner, &outcome)) return false;
    }
    return true;
}

static void make_remarks(struct session *session, struct runner *runner) {
    session->load_error = runner->load_error;
    runner->load_error = (struct text){0};
    session->remarks = remarks_on(session->solution, session->report, &session->load_error,
                                  runner->load_error_line);
}

bool run_session(struct session *session, const struct solution *solution,
                 struct judge_options options) {
    options.process_each_maze = solution->kind == PROGRAM || solution->kind == COMMAND;
    if (options.process_each_maze)
        options.list = options.list == THOROUGH_LIST ? THOROUGH_LIST : SHORT_LIST;
    *session = (struct session){.solution = solution, .judge = judge_new(&options)};
    require_memory(session->judge);
    if (solution->language && solution->kind != NO_ENTRY && !has_tools(solution->language))
        return false;
    export_places(solution);
    defer_interrupts();
    adopt_orphans();
    struct runner *runner = open_workspace() ? open_runner(solution) : NULL;
    if (runner && run_cases(session->judge, runner)) {
        session->report = judge_report(session->judge);
        if (session->report) make_remarks(session, runner);
        if (!session->report) print_error("out of memory");
    }
    close_runner(runner);
    close_workspace();
    honour_interrupts();
    progress_end();
    return session->report != NULL;
}

void end_session(struct session *session) {
    judge_free(session->judge);
    release_text(&session->load_error);
}
