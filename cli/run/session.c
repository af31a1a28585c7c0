#include "run/session.h"
#include "present/wording.h"
#include "run/backstop.h"
#include "run/cache.h"
#include "run/experiments.h"
#include "run/refusal.h"
#include "run/runner.h"
#include "run/toolchain.h"
#include "run/versions.h"
#include "solution/errors.h"
#include "support/messages.h"
#include "support/progress.h"

#include <stdio.h>

enum trial_end { WITH_VERDICT, WITHOUT_VERDICT, TO_START_AGAIN };

/* Tells the judge, unless the fault lies around the solution or with the machine. */
static enum trial_end tell(struct session *session, struct toolchain *toolchain,
                           const struct request *request, const struct outcome *outcome,
                           const char *printed) {
    if (must_start_again(&session->trimming, &toolchain->build->copy, request, outcome, printed))
        return TO_START_AGAIN;
    if (!is_solutions_fault(toolchain, outcome, printed)) return WITHOUT_VERDICT;
    judge_tell(session->judge, outcome);
    return WITH_VERDICT;
}

static enum trial_end tell_rejection(struct session *session, struct toolchain *toolchain) {
    const struct build *build = toolchain->build;
    const char *errors = string_of(&build->errors);
    SCOPED struct text output = {0};
    int line = add_compiler_messages(&output, &build->copy, errors);
    struct outcome outcome = {
        .ending = DID_NOT_COMPILE, .line = line, .output = string_of(&output)};
    enum trial_end end = WITH_VERDICT;
    for (struct request request; end == WITH_VERDICT && judge_next(session->judge, &request);)
        end = tell(session, toolchain, &request, &outcome, errors);
    return end;
}

static enum trial_end run_cases(struct session *session, struct toolchain *toolchain) {
    struct runner *runner = open_runner(toolchain->build);
    struct outcome outcome;
    enum trial_end end = WITH_VERDICT;
    progress_begin("judging");
    for (struct request request; end == WITH_VERDICT && judge_next(session->judge, &request);) {
        progress_update((uint64_t)judge_progress(session->judge), 100);
        if (run_request(runner, &request, &outcome))
            end = tell(session, toolchain, &request, &outcome, string_of(&runner->errors));
        else
            end = WITHOUT_VERDICT;
    }
    close_runner(runner);
    return end;
}

static void conclude(struct session *session, const struct build *build) {
    struct judgement *judgement = &session->judgement;
    const struct solution *solution = judgement->solution;
    judgement->report = judge_report(session->judge);
    judgement->compiler_gave_up = build->hit_a_limit;
    if (!solution->language || solution->kind == NO_ENTRY) return;
    if (solution->kind == PROGRAM && judgement->report->failure)
        name_leftover(&judgement->written_file, build); /* before any other run clears it away */
    if (session->setting.access && judgement->report->failure)
        judgement->refusal = find_refusal(build, judgement->report->failure);
    if (session->setting.helpers && judgement->report->passed > 0)
        find_started_program(&session->started_program, build);
    if (judgement->report->verdict != COMPILE_ERROR)
        judgement->warnings = take_warnings(&build->copy, string_of(&build->errors));
}

static enum trial_end hold_trial(struct session *session, struct text *failure) {
    struct build build;
    struct toolchain toolchain = {.build = &build};
    judge_free(session->judge);
    session->judge = judge_new(&session->options);
    session->judgement.solution = code_to_judge(&session->trimming);
    progress_begin("building");
    enum build_result result =
        build_solution(&build, session->judgement.solution, &session->setting);
    enum trial_end end = WITHOUT_VERDICT;
    if (result == BUILT) end = run_cases(session, &toolchain);
    if (result == REJECTED) end = tell_rejection(session, &toolchain);
    if (end == WITH_VERDICT) conclude(session, &build);
    release_build(&build);
    release_text(failure);
    *failure = toolchain.failure;
    return end;
}

/* If the toolchain is broken, `failure` has what it printed. */
static bool build_and_judge(struct session *session, struct text *failure) {
    struct trimming *trimming = &session->trimming;
    release_solution(&trimming->trimmed);
    *trimming = (struct trimming){.whole = trimming->whole,
                                  .has_given_mazes = session->options.given_count > 0,
                                  .has_users_rights = has_users_rights(&session->setting)};
    enum trial_end end = TO_START_AGAIN;
    while (end == TO_START_AGAIN) end = hold_trial(session, failure);
    return end == WITH_VERDICT;
}

static bool reach_verdict(struct session *session) {
    const struct language *language = session->trimming.whole->language;
    SCOPED struct text failure = {0};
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
        return has_verdict;
    }
    if (failure.size > 0 && !has_reported_full_disk())
        print_error(
            "no verdict, since this machine cannot build and run even a %s solution that is "
            "known to be good (to set it up: %s):%s",
            language->name, language->tools->install, failure.data);
    return has_verdict;
}

/* It may be why there is no verdict. */
static void print_choice_of_tools(const struct versions *versions,
                                  const struct language *language) {
    SCOPED struct text text = {0};
    word_choice_of_tools(&text, versions, language);
    fputs(string_of(&text), stderr);
}

static void end_stage(void) {
    progress_end();
    prepare_for_next_time();
}

/* For the mazes that check a score. The same code always meets the same ones, but it cannot have
 * their answers written into it, since that would change its hash. */
static uint64_t seed_from(const struct solution *solution, const struct helpers *helpers) {
    uint64_t hash = add_to_hash(FIRST_HASH, solution->code);
    for (size_t i = 0; helpers && i < helpers->count; i++)
        hash = add_to_hash(hash, helpers->at[i].code);
    return hash;
}

static struct judge_options suit_options(struct judge_options options,
                                         const struct solution *solution,
                                         const struct helpers *helpers) {
    options.process_each_maze = solution->kind == PROGRAM || solution->kind == COMMAND;
    if (options.process_each_maze && options.list != THOROUGH_LIST) options.list = SHORT_LIST;
    options.wants_growth = true;
    if (options.wants_score) options.unseen_seed = seed_from(solution, helpers);
    return options;
}

bool run_session(struct session *session, const struct solution *solution,
                 const struct helpers *helpers, struct judge_options options) {
    *session = (struct session){.options = suit_options(options, solution, helpers),
                                .trimming.whole = solution};
    session->judgement.trimming = &session->trimming;
    limit_own_work(SECONDS_TO_JUDGE);
    bool has_code = solution->language && solution->kind != NO_ENTRY;
    if (has_code && !has_tools(solution->language)) return false;
    if (has_code)
        session->judgement.versions =
            choose_versions(solution->language, helpers ? NULL : solution->path);
    if (!make_setting(&session->setting, solution, helpers)) return false;
    if (has_code && has_users_rights(&session->setting) && chosen_containment() != UNCONTAINED)
        session->judgement.exposure = SYSTEM_LACKS_SANDBOX;
    bool has_verdict = reach_verdict(session);
    progress_end();
    if (!has_verdict) print_choice_of_tools(&session->judgement.versions, solution->language);
    return has_verdict;
}

void look_for_faults(struct session *session) {
    struct judgement *judgement = &session->judgement;
    progress_begin("watching it work");
    session->watch = watch_new(judgement->solution, judgement->report);
    if (run_experiment(watch_experiment(session->watch), &session->setting))
        judgement->watched = watch_conclude(session->watch);
    judgement->findings = choose_findings(judgement->report, judgement->watched);
    end_stage();
}

void look_for_repair(struct session *session, enum repair_mode mode) {
    struct judgement *judgement = &session->judgement;
    const struct setting *setting = &session->setting;
    const struct report *report = judgement->report;
    if (mode == REPAIR_OFF || !is_repairable(judgement->solution, report, &judgement->findings))
        return;
    /* If the sandbox stopped it before its search, a change could only dodge the sandbox. */
    bool never_searched = report->verdict == RUNTIME_ERROR && report->passed == 0;
    if (judgement->refusal.kind && never_searched) return;
    /* A change can switch on code that its author had switched off. */
    judgement->is_unsafe_to_alter =
        has_users_rights(setting) && may_reach_outside(judgement->solution, setting->helpers);
    if (judgement->is_unsafe_to_alter) return;
    progress_begin("trying small changes");
    struct evidence evidence = {.report = report,
                                .watched = judgement->watched,
                                .findings = &judgement->findings,
                                .warnings = &judgement->warnings};
    session->repair = repair_new(judgement->solution, evidence, session->options);
    if (run_experiment(repair_experiment(session->repair), setting))
        judgement->repair = repair_conclude(session->repair);
    judgement->shows_change = mode == REPAIR_FIX;
    end_stage();
}

void end_session(struct session *session) {
    repair_free(session->repair);
    watch_free(session->watch);
    judge_free(session->judge);
    release_setting(&session->setting);
    release_solution(&session->trimming.trimmed);
    release_text(&session->judgement.written_file);
    release_text(&session->started_program);
}
