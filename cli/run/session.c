#include "run/session.h"
#include "run/backstop.h"
#include "run/cache.h"
#include "run/experiments.h"
#include "run/refusal.h"
#include "run/runner.h"
#include "run/toolchain.h"
#include "solution/errors.h"
#include "support/messages.h"
#include "support/progress.h"

static bool tell_rejection(struct judge *judge, struct toolchain *toolchain) {
    const struct build *build = toolchain->build;
    const char *errors = string_of(&build->errors);
    struct text output = {0};
    struct outcome outcome = {DID_NOT_COMPILE,
                              .line = add_compiler_messages(&output, &build->copy, errors)};
    outcome.output = string_of(&output);
    bool is_at_fault = is_solutions_fault(toolchain, &outcome, errors);
    for (struct request request; is_at_fault && judge_next(judge, &request);)
        judge_tell(judge, &outcome);
    release_text(&output);
    return is_at_fault;
}

static bool run_cases(struct session *session, struct toolchain *toolchain) {
    struct runner *runner = open_runner(toolchain->build);
    struct outcome outcome;
    bool is_fair = true;
    progress_begin("judging");
    for (struct request request; is_fair && judge_next(session->judge, &request);) {
        progress_update((uint64_t)judge_progress(session->judge), 100);
        is_fair = run_request(runner, &request, &outcome) &&
                  is_solutions_fault(toolchain, &outcome, string_of(&runner->errors));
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
    if (session->setting.access && judgement->report->failure)
        judgement->refusal = find_refusal(build, judgement->report->failure);
    if (session->setting.helpers && judgement->report->passed > 0)
        find_started_program(&session->started_program, build);
    /* An old toolchain may be the cause of a compile error in ways that nothing here can prove. */
    if (judgement->report->verdict == COMPILE_ERROR)
        ask_tool(&judgement->toolchain, build, solution->language->version);
    else
        judgement->warnings = take_warnings(&build->copy, string_of(&build->errors));
}

/* If the toolchain is broken, `failure` has what it printed. */
static bool build_and_judge(struct session *session, struct text *failure) {
    struct build build;
    struct toolchain toolchain = {&build};
    judge_free(session->judge);
    session->judge = judge_new(&session->options);
    progress_begin("building");
    enum build_result result =
        build_solution(&build, session->judgement.solution, &session->setting);
    bool has_verdict = result == BUILT
                           ? run_cases(session, &toolchain)
                           : result == REJECTED && tell_rejection(session->judge, &toolchain);
    if (has_verdict) conclude(session, &build);
    release_build(&build);
    release_text(failure);
    *failure = toolchain.failure;
    return has_verdict;
}

static bool reach_verdict(struct session *session) {
    const struct language *language = session->judgement.solution->language;
    struct text failure = {0};
    bool has_verdict = build_and_judge(session, &failure);
    bool blames_sandbox = failure.size > 0 && fails_only_in_sandbox(language, &session->setting);
    if (blames_sandbox && chosen_containment() == CONTAINED_IF_POSSIBLE) {
        leave_sandbox(&session->setting);
        session->judgement.exposure = TOOLS_FAIL_IN_SANDBOX;
        has_verdict = build_and_judge(session, &failure);
    } else if (blames_sandbox) {
        print_error("no verdict, since this machine's tools for %s do not work in the sandbox; if "
                    "you trust the code, --no-sandbox runs it with your rights%s",
                    language->name, failure.data);
        release_text(&failure);
    }
    if (failure.size > 0 && !has_reported_full_disk())
        print_error(
            "no verdict, since this machine cannot build and run even a %s solution that is "
            "known to be good (to set it up: %s):%s",
            language->name, language->install, failure.data);
    release_text(&failure);
    return has_verdict;
}

static void pause_session(void) {
    progress_end();
    prepare_for_next_time();
}

/* No file can know its own hash, and the same file always meets the same mazes. */
static uint64_t seed_from(const struct solution *solution, const struct helpers *helpers) {
    uint64_t hash = add_to_hash(FIRST_HASH, solution->code);
    for (size_t i = 0; helpers && i < helpers->count; i++)
        hash = add_to_hash(hash, helpers->at[i].code);
    return hash;
}

bool run_session(struct session *session, const struct solution *solution,
                 const struct helpers *helpers, struct judge_options options) {
    options.process_each_maze = solution->kind == PROGRAM || solution->kind == COMMAND;
    if (options.process_each_maze && options.list != THOROUGH_LIST) options.list = SHORT_LIST;
    if (options.wants_score) options.unseen_seed = seed_from(solution, helpers);
    *session = (struct session){.options = options, .judgement = {solution}};
    limit_own_work(SECONDS_TO_JUDGE);
    bool has_code = solution->language && solution->kind != NO_ENTRY;
    if (has_code && !has_tools(solution->language)) return false;
    if (!make_setting(&session->setting, solution, helpers)) return false;
    if (has_code && has_users_rights(&session->setting) && chosen_containment() != UNCONTAINED)
        session->judgement.exposure = SYSTEM_LACKS_SANDBOX;
    bool has_verdict = reach_verdict(session);
    progress_end();
    return has_verdict;
}

void look_for_faults(struct session *session) {
    struct judgement *judgement = &session->judgement;
    progress_begin("watching it work");
    session->watch = watch_new(judgement->solution, judgement->report);
    if (run_experiment(watch_experiment(session->watch), &session->setting))
        judgement->watched = watch_conclude(session->watch);
    judgement->findings = choose_findings(judgement->report, judgement->watched);
    pause_session();
}

void look_for_repair(struct session *session, enum repair_mode mode) {
    struct judgement *judgement = &session->judgement;
    const struct setting *setting = &session->setting;
    if (mode == REPAIR_OFF ||
        !is_repairable(judgement->solution, judgement->report, &judgement->findings))
        return;
    /* It never got as far as its search, so a change could only dodge the sandbox. */
    const struct report *report = judgement->report;
    if (judgement->refusal.kind && report->verdict == RUNTIME_ERROR && report->passed == 0) return;
    /* A change can switch on code that its author had switched off. */
    judgement->is_unsafe_to_alter =
        has_users_rights(setting) && may_reach_outside(judgement->solution, setting->helpers);
    if (judgement->is_unsafe_to_alter) return;
    progress_begin("trying small changes");
    struct evidence evidence = {report, judgement->watched, &judgement->findings,
                                &judgement->warnings};
    session->repair = repair_new(judgement->solution, evidence, session->options);
    if (run_experiment(repair_experiment(session->repair), setting))
        judgement->repair = repair_conclude(session->repair);
    judgement->shows_change = mode == REPAIR_FIX;
    pause_session();
}

void end_session(struct session *session) {
    repair_free(session->repair);
    watch_free(session->watch);
    judge_free(session->judge);
    release_setting(&session->setting);
    release_text(&session->judgement.toolchain);
    release_text(&session->started_program);
}
