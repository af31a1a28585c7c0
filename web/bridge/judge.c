/* The judge's engine, hosted by the page. A solution is found and prepared, and its errors are
 * read, by the same code as in the command. */
#include "judge/judge.h"
#include "export.h"
#include "page_report.h"
#include "solution/errors.h"
#include "solution/reply.h"

/* Each submission has a new instance of this module. */
static struct solution solution = {.path = "solution"};
static struct copy copy = {&solution, ""};
static struct trimming trimming = {&solution};
static struct judgement judgement = {&solution, .shows_change = true, .trimming = &trimming};
static bool must_build; /* since the code to judge has changed */
static struct judge_options options;
static struct judge *judge;
static struct watch *watch;
static struct repair_search *repair;
static struct experiment *experiment; /* null while the solution itself is judged */
static struct task task;

_Static_assert(ANSWERED == 0 && CRASHED == 2 && OUT_OF_MEMORY == 3 && OUT_OF_TIME == 4 &&
                   DID_NOT_COMPILE == 5,
               "protocol.ts and driver.py have these numbers");
_Static_assert(PROGRAM == 1 && NO_ENTRY == 2, "engine.ts has these numbers");

/* Returns the language's id, or null if there is not just one solution. `fallback` is the language
 * to assume where the code shows none. */
const char *EXPORT(open_solution)(const char *text, const char *extension, const char *fallback) {
    struct text why = {0};
    enum find_result found = find_solution(&solution, text, extension, NULL, &why);
    if (found != FOUND && !solution.code && language_named(fallback))
        found = find_solution(&solution, text, extension, language_named(fallback), &why);
    return found == FOUND ? solution.language->id : NULL;
}

const char *EXPORT(language_name)(void) {
    return solution.language->name;
}

const char *EXPORT(copy_name)(void) {
    return solution.language->copy->name;
}

enum solution_kind EXPORT(solution_kind)(void) {
    return solution.kind;
}

const char *EXPORT(prepared_code)(void) {
    static struct text code;
    release_text(&code);
    code = make_copy(&copy, true);
    return string_of(&code);
}

/* With `on_current_maze`, that is the only one that is run. */
void EXPORT(start_judge)(double maze_seconds, bool on_current_maze) {
    static snakemaze_maze *given;
    given = current_maze();
    options = (struct judge_options){
        .given = &given, .given_count = on_current_maze, .maze_seconds = maze_seconds};
    trimming.has_given_mazes = on_current_maze;
    judge = judge_new(&options);
}

void EXPORT(start_watch)(void) {
    judgement.report = judge_report(judge);
    watch = watch_new(judgement.solution, judgement.report);
    experiment = watch_experiment(watch);
}

void EXPORT(end_watch)(void) {
    judgement.watched = watch_conclude(watch);
    judgement.findings = choose_findings(judgement.report, judgement.watched);
}

void EXPORT(start_repair)(void) {
    struct evidence evidence = {judgement.report, judgement.watched, &judgement.findings,
                                &judgement.warnings};
    repair = repair_new(judgement.solution, evidence, options);
    experiment = repair_experiment(repair);
}

void EXPORT(end_repair)(void) {
    judgement.repair = repair_conclude(repair);
}

/* "B", to build the prepared code. Or a letter for the process (New or Same), one for the output
 * (Wanted or Quiet), and the driver's line. Null when there is no more to do. */
const char *EXPORT(next_task)(void) {
    static struct text line;
    const struct request *request = &task.request;
    if (must_build) return "B";
    if (experiment ? !experiment->next(experiment, &task) : !judge_next(judge, &task.request))
        return NULL;
    if (task.to_build) {
        copy.solution = task.to_build;
        return "B";
    }
    release_text(&line);
    add_text(&line, "%c%c", request->needs_new_process ? 'N' : 'S',
             request->wants_output ? 'W' : 'Q');
    add_request_line(&line, request);
    return string_of(&line);
}

/* Fuel ends nearly every hang, so the clock, which costs a new worker, can be generous. */
double EXPORT(request_seconds)(void) {
    return task.request.cpu_seconds * (task.request.fuel ? 4 : 1);
}

int EXPORT(progress)(void) {
    return experiment ? task.percent : judge_progress(judge);
}

/* `errors` is empty if the build succeeded. */
void EXPORT(tell_built)(const char *errors) {
    must_build = false;
    if (experiment) experiment->tell(experiment, &(struct result){*errors ? errors : NULL, &copy});
}

/* What the code needs and the page lacks, or null. */
static const char *find_lack(const char *printed) {
    static struct text lack;
    struct match match;
    for (const struct missing_feature *feature = NULL;
         (feature = next_suspect(judgement.solution, printed, feature, &match));) {
        /* One with a probe is missing only from old toolchains, so here the code is at fault. */
        if (feature->test) continue;
        add_bytes(&lack, match.start, (size_t)(match.end - match.start));
        return string_of(&lack);
    }
    return NULL;
}

static void start_again(void) {
    judgement.solution = copy.solution = code_to_judge(&trimming);
    judge_free(judge);
    judge = judge_new(&options);
    must_build = true;
}

/* `printed` ends with the trace, if there is one. Returns what the code needs and the page lacks,
 * which leaves no verdict; or else null. */
const char *EXPORT(tell)(enum ending ending, char *answer, char *printed, double seconds,
                         bool while_loading) {
    static struct text messages, with_trace;
    struct outcome outcome = {ending,
                              .exit_status = 1,
                              .while_loading = while_loading,
                              .filled_a_list = ending == OUT_OF_MEMORY,
                              .seconds = seconds,
                              .cpu_seconds = seconds,
                              .output = printed};
    release_text(&with_trace);
    add_text(&with_trace, "%s", printed);
    if (ending == ANSWERED && task.request.fuel) take_probed_answer(answer, &outcome);
    if (ending == ANSWERED && !task.request.fuel) take_answer(answer, &outcome);
    if (ending == CRASHED || ending == OUT_OF_MEMORY) take_trace(&copy, printed, &outcome);
    if (ending == DID_NOT_COMPILE) {
        release_text(&messages);
        outcome.line = add_compiler_messages(&messages, &copy, printed);
        /* The page has no file to name, and its report gives the line in words. */
        replace_pattern(&messages, "^solution(:\\d+)?: (error: )?|^ *File \"solution\".*\n", "");
        outcome.output = string_of(&messages);
    }
    if (experiment) {
        experiment->tell(experiment, &(struct result){.copy = &copy, .outcome = outcome});
        return NULL;
    }
    if (must_start_again(&trimming, &copy, &task.request, &outcome, with_trace.data)) {
        start_again();
        return NULL;
    }
    const char *lack = ending == ANSWERED ? NULL : find_lack(with_trace.data);
    if (lack) return lack;
    /* A browser's stack is far smaller than the site's, so only a tiny maze proves anything. */
    if (outcome.error_kind == DEEP_RECURSION && side_of(task.request.maze) > MAX_SMALL_SIDE &&
        judge_is_passing(judge))
        return "stack";
    judge_tell(judge, &outcome);
    return NULL;
}

const char *EXPORT(report)(void) {
    return report_for_page(&judgement, watch);
}
