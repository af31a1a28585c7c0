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

/* A trial is one build, and its runs until the judge has asked for all that it wants. */
enum trial_end {
    NOT_ENDED,
    WITH_VERDICT,
    WITH_LESS_CODE,    /* to try next, since a part of the file failed */
    WITH_BROKEN_TOOLS, /* which is yet to be reported */
    WITH_ERROR         /* that has been printed */
};

/* Tells the judge, unless the fault lies around the solution or with the machine. */
static enum trial_end tell(struct session *session, struct toolchain *toolchain,
                           const struct request *request, const struct outcome *outcome,
                           const char *printed) {
    if (must_start_again(&session->trimming, &toolchain->build->copy, request, outcome, printed))
        return WITH_LESS_CODE;
    enum blame blame = assign_blame(toolchain, outcome, printed);
    if (blame == ON_TOOLS) return WITH_BROKEN_TOOLS;
    if (blame == ON_MACHINE) return WITH_ERROR;
    judge_tell(session->judge, outcome);
    return NOT_ENDED;
}

static enum trial_end tell_rejection(struct session *session, struct toolchain *toolchain) {
    const struct build *build = toolchain->build;
    const char *errors = string_of(&build->errors);
    SCOPED struct text output = {0};
    int line = add_compiler_messages(&output, &build->copy, errors);
    struct outcome outcome = {
        .ending = DID_NOT_COMPILE, .line = line, .output = string_of(&output)};
    for (struct request request; judge_next(session->judge, &request);) {
        enum trial_end end = tell(session, toolchain, &request, &outcome, errors);
        if (end != NOT_ENDED) return end;
    }
    return WITH_VERDICT;
}

static enum trial_end run_cases(struct session *session, struct toolchain *toolchain) {
    struct runner *runner = open_runner(toolchain->build);
    struct outcome outcome;
    enum trial_end end = NOT_ENDED;
    progress_begin("judging");
    for (struct request request; end == NOT_ENDED && judge_next(session->judge, &request);) {
        progress_update((uint64_t)judge_progress(session->judge), 100);
        if (run_request(runner, &request, &outcome))
            end = tell(session, toolchain, &request, &outcome, string_of(&runner->errors));
        else
            end = WITH_ERROR;
    }
    close_runner(runner);
    return end == NOT_ENDED ? WITH_VERDICT : end;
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
    bool is_from_download = session->setting.helpers != NULL;
    if (is_from_download && judgement->report->passed > 0)
        find_started_program(&session->started_program, build);
    if (judgement->report->verdict != COMPILE_ERROR)
        judgement->warnings = take_warnings(&build->copy, string_of(&build->errors));
}

/* For broken tools, `failure` has what they printed. */
static enum trial_end hold_trial(struct session *session, struct text *failure) {
    struct build build;
    struct toolchain toolchain = {.build = &build};
    judge_free(session->judge);
    session->judge = judge_new(&session->options);
    session->judgement.solution = code_to_judge(&session->trimming);
    progress_begin("building");
    enum build_result result =
        build_solution(&build, session->judgement.solution, &session->setting);
    enum trial_end end = WITH_ERROR;
    if (result == BUILT) end = run_cases(session, &toolchain);
    if (result == REJECTED) end = tell_rejection(session, &toolchain);
    if (end == WITH_VERDICT) conclude(session, &build);
    release_build(&build);
    release_text(failure);
    *failure = toolchain.failure;
    return end;
}

/* From the whole file, and again for as long as a failing part of it can be left out. */
static enum trial_end try_with_trimming(struct session *session, struct text *failure) {
    struct trimming *trimming = &session->trimming;
    release_solution(&trimming->trimmed);
    *trimming = (struct trimming){.whole = trimming->whole,
                                  .has_given_mazes = session->options.given_count > 0,
                                  .has_users_rights = has_users_rights(&session->setting)};
    enum trial_end end = WITH_LESS_CODE;
    while (end == WITH_LESS_CODE) end = hold_trial(session, failure);
    return end;
}

/* In the sandbox, and then outside it if the tools fail only there and that is allowed. Returns
 * whether there is a verdict. */
static bool try_each_setting(struct session *session) {
    const struct language *language = session->trimming.whole->language;
    SCOPED struct text failure = {0};
    enum trial_end end = try_with_trimming(session, &failure);
    if (end == WITH_BROKEN_TOOLS && fails_only_in_sandbox(language, &session->setting)) {
        if (chosen_containment() != CONTAINED_IF_POSSIBLE) {
            print_error("no verdict, since this machine's tools for %s do not work in the sandbox; "
                        "if you trust the code, --no-sandbox runs it with your rights%s",
                        language->name, failure.data);
            return false;
        }
        leave_sandbox(&session->setting);
        session->judgement.exposure = TOOLS_FAIL_IN_SANDBOX;
        end = try_with_trimming(session, &failure);
    }
    if (end == WITH_BROKEN_TOOLS && !has_reported_full_disk())
        print_error(
            "no verdict, since this machine cannot build and run even a %s solution that is "
            "known to be good (to set it up: %s):%s",
            language->name, language->tools->install, failure.data);
    return end == WITH_VERDICT;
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
    bool lacks_sandbox = has_users_rights(&session->setting) && chosen_containment() != UNCONTAINED;
    if (has_code && lacks_sandbox) session->judgement.exposure = SYSTEM_LACKS_SANDBOX;
    bool has_verdict = try_each_setting(session);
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
