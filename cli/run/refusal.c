#include "run/refusal.h"
#include "judge/shapes.h"
#include "run/environment.h"
#include "run/runner.h"
#include "run/tracer.h"
#include "solution/pattern.h"

#include <stdio.h>

static struct refusal trace_failure(const struct build *build, const struct run *failure) {
    SCOPED struct text evidence =
        text_of("%s\n%s", string_of(&build->copy.solution->uncommented), failure->outcome.text);
    struct runner *runner = open_runner(build);
    runner->tracer = new_tracer(evidence.data);
    struct request request = {
        .maze = failure->maze, .needs_new_process = true, .cpu_seconds = 1, .waiting_seconds = 1};
    run_request(runner, &request, &(struct outcome){0});
    stop_process(&runner->process);
    struct refusal refusal = runner->tracer->first;
    free_tracer(runner->tracer);
    close_runner(runner);
    return refusal;
}

/* A variable of the user's that is named in the error, or on its line. "~" stands for HOME. */
static struct refusal find_hidden_variable(const struct solution *solution,
                                           const struct outcome *error) {
    struct refusal refusal = {.kind = USING_VARIABLE};
    struct match match;
    if (find_pattern(error->text, "'([A-Z]\\w+)'$", &match)) {
        snprintf(refusal.name, sizeof refusal.name, "%.*s", match.capture_size, match.capture);
        if (is_hidden_by_sandbox(refusal.name)) return refusal;
    }
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        if (token->kind != STRING || token->line != error->line) continue;
        snprintf(refusal.name, sizeof refusal.name, "%.*s", token->size - 2, token->text + 1);
        if (begins(refusal.name, "~/") || strcmp(refusal.name, "~") == 0)
            snprintf(refusal.name, sizeof refusal.name, "HOME");
        if (is_hidden_by_sandbox(refusal.name)) return refusal;
    }
    return (struct refusal){.kind = NOTHING_REFUSED};
}

static bool lacked_permission(const struct outcome *outcome) {
    const char *signs = "[Pp]ermission ?[Dd]enied|[Oo]peration not permitted|EACCES|EPERM";
    bool has_messages = outcome->ending == DID_NOT_COMPILE && outcome->output;
    return find_pattern(has_messages ? outcome->output : outcome->text, signs, NULL);
}

struct refusal find_refusal(const struct build *build, const struct run *failure) {
    const struct outcome *outcome = &failure->outcome;
    struct refusal refusal = {.kind = NOTHING_REFUSED};
    if (outcome->ending != DID_NOT_COMPILE &&
        may_reach_outside(build->copy.solution, build->setting->helpers)) {
        refusal = trace_failure(build, failure);
        if (!refusal.kind && outcome->ending == CRASHED)
            refusal = find_hidden_variable(build->copy.solution, outcome);
    }
    if (!refusal.kind && lacked_permission(outcome)) refusal.kind = SOME_PERMISSION;
    return refusal;
}

void find_started_program(struct text *name, const struct build *build) {
    static const int sides[] = {6, MAX_JUDGED_SIDE};
    const struct solution *solution = build->copy.solution;
    if (!may_reach_outside(solution, build->setting->helpers)) return;
    struct runner *runner = open_runner(build);
    runner->tracer = new_tracer(string_of(&solution->uncommented));
    for (size_t i = 0; i < COUNT_OF(sides) && name->size == 0; i++) {
        snakemaze_maze *maze = varied_maze(sides[i], 1);
        struct request request = {.maze = maze,
                                  .needs_new_process = true,
                                  .cpu_seconds = DEFAULT_MAZE_SECONDS,
                                  .waiting_seconds = DEFAULT_MAZE_SECONDS};
        struct outcome outcome;
        /* After a crash, the runtime may itself start a program, to name the lines. */
        bool has_answer = run_request(runner, &request, &outcome) && outcome.ending == ANSWERED;
        stop_process(&runner->process);
        if (has_answer) add_text(name, "%s", runner->tracer->started);
        snakemaze_maze_free(maze);
    }
    free_tracer(runner->tracer);
    close_runner(runner);
}
