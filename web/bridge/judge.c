/* The judge's engine, hosted by the page. A solution is found and prepared, and its errors are
 * read, by the same code as in the command. */
#include "export.h"
#include "page_report.h"
#include "run/diagnostics.h"
#include "run/pattern.h"
#include "run/prepare.h"
#include "run/reply.h"
#include "support/messages.h"
#include "support/progress.h"

#include <stdlib.h>

/* Each submission has a new instance of this module. */
static struct solution solution = {.path = "solution"};
static struct prepared_source copy = {&solution, "", 0};
static struct session session = {.solution = &solution};
static struct request request;
static int load_error_line;

_Static_assert(ANSWERED == 0 && CRASHED == 2 && OUT_OF_TIME == 4 && DID_NOT_COMPILE == 5,
               "protocol.ts and driver.py have these numbers");
_Static_assert(PROGRAM == 1 && NO_ENTRY == 2, "engine.worker.ts has these numbers");

/* Messages call this, and the page has no line of progress to remove. */
void progress_end(void) {
}

/* Returns the language's id, or null if there is not just one solution. `fallback` is the language
 * to assume where the code shows none. */
const char *EXPORT(open_solution)(const char *text, const char *extension, const char *fallback) {
    enum find_result found = find_in_text(&solution, text, extension, NULL);
    if (found != FOUND && !solution.text && language_named(fallback))
        found = find_in_text(&solution, text, extension, language_named(fallback));
    return found == FOUND ? solution.language->id : NULL;
}

const char *EXPORT(language_name)(void) {
    return solution.language->name;
}

const char *EXPORT(copy_name)(void) {
    return solution.language->copy_name;
}

enum solution_kind EXPORT(solution_kind)(void) {
    return solution.kind;
}

const char *EXPORT(prepared_code)(void) {
    struct text code = {0};
    copy.lines_before = add_copy(&code, &solution, true);
    return code.data;
}

/* With `on_current_maze`, that is the only one that is run. */
bool EXPORT(start_judge)(double maze_seconds, bool on_current_maze) {
    static snakemaze_maze *given;
    given = current_maze();
    session.judge = judge_new(&(struct judge_options){
        .given = &given, .given_count = on_current_maze, .maze_seconds = maze_seconds});
    return session.judge != NULL;
}

/* A letter for the process (New or Same), one for the output (Wanted or Quiet), and the maze's
 * digits. Null when the judge has finished. */
const char *EXPORT(next_request)(void) {
    static char line[2 + MAX_JUDGED_SIDE * MAX_JUDGED_SIDE + 1];
    if (!judge_next(session.judge, &request)) return NULL;
    line[0] = request.needs_new_process ? 'N' : 'S';
    line[1] = request.wants_output ? 'W' : 'Q';
    *write_digits(line + 2, request.maze) = '\0';
    return line;
}

double EXPORT(request_seconds)(void) {
    return request.cpu_seconds;
}

int EXPORT(progress)(void) {
    return judge_progress(session.judge);
}

/* What a driver would have written once the solution was loaded. */
void EXPORT(tell_ready)(const char *line) {
    load_error_line = take_ready_line(line, &session.load_error);
}

/* `printed` ends with the trace, if there is one. Returns what the code needs and the page lacks,
 * which leaves no verdict; or else null. */
const char *EXPORT(tell)(enum ending ending, const char *answer, char *printed, double seconds,
                         bool while_loading) {
    static struct text output;
    struct outcome outcome = {ending, .exit_status = 1, .while_loading = while_loading,
                              .seconds = seconds};
    struct match match;
    release_text(&output);
    const struct language *language = solution.language;
    for (const struct missing_feature *feature = language->missing_features;
         ending != ANSWERED && IS_WITHIN(feature, language->missing_features) && feature->symptom;
         feature++) {
        /* One with a probe is missing only from old toolchains, so here the code is at fault. */
        if (feature->probe || !find_pattern(printed, feature->symptom, &match)) continue;
        add_bytes(&output, match.start, (size_t)(match.end - match.start));
        return string_of(&output);
    }
    if (ending == ANSWERED) take_answer(answer, &outcome);
    if (ending == CRASHED) take_trace(&copy, printed, &outcome);
    if (ending == DID_NOT_COMPILE) outcome.line = add_compiler_messages(&output, &copy, printed);
    /* A browser's stack is far smaller than the site's, so only a tiny maze proves anything. */
    if (outcome.error_kind == DEEP_RECURSION && side_of(request.maze) > MAX_SMALL_SIDE &&
        judge_is_passing(session.judge))
        return "stack";
    outcome.output = ending == DID_NOT_COMPILE ? string_of(&output) : printed;
    judge_tell(session.judge, &outcome);
    return NULL;
}

/* As JSON, or null if memory ran out. */
const char *EXPORT(report)(void) {
    session.report = judge_report(session.judge);
    if (!session.report) return NULL;
    session.remarks = remarks_on(&solution, session.report, &session.load_error, load_error_line);
    return report_for_page(&session);
}
