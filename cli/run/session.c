#include "run/session.h"
#include "run/cache.h"
#include "run/experiments.h"
#include "run/runner.h"
#include "run/toolchain.h"
#include "run/workspace.h"
#include "solution/errors.h"
#include "support/interrupt.h"
#include "support/progress.h"

static bool tell_rejection(struct judge *judge, const struct build *build) {
    const char *errors = string_of(&build->errors);
    struct text output = {0};
    struct outcome outcome = {DID_NOT_COMPILE,
                              .line = add_compiler_messages(&output, &build->copy, errors)};
    outcome.output = string_of(&output);
    bool is_at_fault = is_solutions_fault(&(struct toolchain){build}, &outcome, errors);
    for (struct request request; is_at_fault && judge_next(judge, &request);)
        judge_tell(judge, &outcome);
    release_text(&output);
    return is_at_fault;
}

static bool run_cases(struct session *session, const struct build *build) {
    struct toolchain toolchain = {build};
    struct runner *runner = open_runner(build);
    struct outcome outcome;
    bool is_fair = true;
    progress_begin("judging");
    for (struct request request; is_fair && judge_next(session->judge, &request);) {
        progress_update((uint64_t)judge_progress(session->judge), 100);
        is_fair = run_request(runner, &request, &outcome) &&
                  is_solutions_fault(&toolchain, &outcome, string_of(&runner->errors));
        if (is_fair) judge_tell(session->judge, &outcome);
    }
    session->judgement.load_error = runner->load_error;
    close_runner(runner);
    return is_fair;
}

static void conclude(struct session *session, const struct build *build) {
    struct judgement *judgement = &session->judgement;
    const struct solution *solution = judgement->solution;
    judgement->report = judge_report(session->judge);
    judgement->compiler_gave_up = build->hit_a_limit;
    if (!solution->language || solution->kind == NO_ENTRY) return;
    /* An old toolchain may be the cause of a compile error in ways that nothing here can prove. */
    if (judgement->report->verdict == COMPILE_ERROR)
        ask_tool(&judgement->toolchain, build, solution->language->version);
    else
        judgement->warnings = take_warnings(&build->copy, string_of(&build->errors));
}

static bool build_and_judge(struct session *session) {
    struct build build;
    progress_begin("building");
    enum build_result result =
        build_solution(&build, session->judgement.solution, session->helpers);
    bool has_verdict = result == BUILT
                           ? run_cases(session, &build)
                           : result == REJECTED && tell_rejection(session->judge, &build);
    if (has_verdict) conclude(session, &build);
    release_build(&build);
    return has_verdict;
}

static void watch_search(struct session *session) {
    struct judgement *judgement = &session->judgement;
    progress_begin("watching its search");
    session->watch = watch_new(judgement->solution, judgement->report);
    if (run_experiment(watch_experiment(session->watch), session->helpers))
        judgement->departure = watch_conclude(session->watch, session->judge);
}

static bool open_session(void) {
    defer_interrupts();
    return open_workspace();
}

static void pause_session(void) {
    close_workspace();
    honour_interrupts();
    progress_end();
    prepare_for_next_time();
}

bool run_session(struct session *session, const struct solution *solution,
                 const struct helpers *helpers, struct judge_options options) {
    options.process_each_maze = solution->kind == PROGRAM || solution->kind == COMMAND;
    if (options.process_each_maze && options.list != THOROUGH_LIST) options.list = SHORT_LIST;
    *session = (struct session){judge_new(&options), options, helpers, .judgement = {solution}};
    if (solution->language && solution->kind != NO_ENTRY && !has_tools(solution->language))
        return false;
    bool has_verdict = open_session() && build_and_judge(session);
    if (has_verdict) watch_search(session);
    pause_session();
    return has_verdict;
}

void look_for_repair(struct session *session, enum repair_mode mode) {
    struct judgement *judgement = &session->judgement;
    if (mode == REPAIR_OFF || judgement->report->verdict == ACCEPTED) return;
    progress_begin("trying small changes");
    session->repair = repair_new(judgement->solution, judgement->report, judgement->departure,
                                 &judgement->warnings, session->options);
    if (open_session() && run_experiment(repair_experiment(session->repair), session->helpers))
        judgement->mend = repair_conclude(session->repair, session->judge);
    judgement->shows_change = mode == REPAIR_FIX;
    pause_session();
}

void end_session(struct session *session) {
    repair_free(session->repair);
    watch_free(session->watch);
    judge_free(session->judge);
    release_text(&session->judgement.toolchain);
}
