#include "run/runner.h"
#include "present/wording.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "solution/errors.h"
#include "support/capacity.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

enum { PROBED_MEMORY_MIB = 400 };

struct runner *open_runner(const struct build *build) {
    struct runner *runner = allocate(1, sizeof *runner);
    runner->build = build;
    return runner;
}

void close_runner(struct runner *runner) {
    stop_process(&runner->process);
    release_text(&runner->output);
    release_text(&runner->errors);
    free(runner);
}

static enum wiring wiring_for(const struct solution *solution, const struct request *request) {
    if (solution->kind == COMMAND) return WIRE_COMMAND;
    if (solution->kind == PROGRAM) return WIRE_PROGRAM;
    return request->wants_output ? WIRE_DRIVER : WIRE_QUIET_DRIVER;
}

static struct text command_for(const struct solution *solution) {
    if (solution->kind == COMMAND) return text_of("%s", solution->path);
    return tool_command(solution->language, recipe_of(solution)->run);
}

static bool start(struct runner *runner, const struct request *request) {
    const struct solution *solution = runner->build->copy.solution;
    SCOPED struct text command = command_for(solution);
    struct launch launch = {.command = command.data,
                            .folder = runner->build->folder,
                            .wiring = wiring_for(solution, request),
                            .setting = runner->build->setting,
                            .may_be_asked_for_trace = request->wants_output,
                            .tracer = runner->tracer};
    stop_process(&runner->process);
    remove_leftovers(runner->build);
    return start_process(&runner->process, &launch);
}

/* Waits, and adds the time and what was printed to the outcome. */
static enum event await(struct runner *runner, const char *request, struct limits limits,
                        struct outcome *outcome) {
    enum event event = await_process(&runner->process, request, limits);
    add_bytes(&runner->output, runner->process.printed.text, runner->process.printed.size);
    outcome->cpu_seconds = runner->process.cpu_seconds;
    outcome->seconds += runner->process.cpu_seconds + runner->process.waiting_seconds;
    return event;
}

/* Asks a solution that is being stopped to say where it is. */
static void ask_for_trace(struct runner *runner) {
    const struct language *language = runner->build->copy.solution->language;
    if (language->tools->stopping == GIVES_NO_TRACE) return;
    if (language->tools->stopping == TRACES_ON_ABORT)
        signal_child(&runner->process.keeper, SIGABRT);
    else
        create_file_in(runner->build->folder, STOP_FILE);
    /* It may be past its own limit of memory already. */
    struct limits limits = {.cpu_seconds = 2,
                            .waiting_seconds = 1,
                            .memory_mib = fit_to_memory(2 * MEMORY_LIMIT_MIB) * 5 / 4};
    await(runner, "", limits, &(struct outcome){0});
}

static enum ending ending_after(enum event event) {
    if (event == PAST_CPU_LIMIT || event == PAST_WAITING_LIMIT) return OUT_OF_TIME;
    return event == PAST_MEMORY_LIMIT ? OUT_OF_MEMORY : CRASHED;
}

/* Turns what the process printed into an error with the user's lines. */
static void read_errors(struct runner *runner, enum event event, struct outcome *outcome) {
    const struct copy *copy = &runner->build->copy;
    bool is_loading = outcome->while_loading || copy->solution->kind == PROGRAM;
    if (event == EXITED && is_loading && outcome->exit_status == DRIVER_CANNOT_LOAD) {
        clear_text(&runner->output);
        outcome->ending = DID_NOT_COMPILE;
        outcome->line = add_compiler_messages(&runner->output, copy, runner->errors.data);
    } else if (runner->output.size > 0) {
        take_trace(copy, runner->output.data, outcome);
        runner->output.size = strlen(runner->output.data);
    }
}

/* Records how the process ended without an answer. */
static void record_failure(struct runner *runner, enum event event, bool wants_trace,
                           struct outcome *outcome) {
    const struct process *process = &runner->process;
    const struct language *language = runner->build->copy.solution->language;
    outcome->ending = ending_after(event);
    if (outcome->ending != CRASHED && language && wants_trace) ask_for_trace(runner);
    stop_process(&runner->process);
    outcome->was_waiting = event == PAST_WAITING_LIMIT;
    outcome->started_too_many = event == PAST_PROCESS_LIMIT;
    outcome->wrote_too_much = event == PAST_DISK_LIMIT;
    outcome->exit_status = exit_status_of(process);
    if (event == EXITED && WIFSIGNALED(process->wait_status))
        snprintf(outcome->text, sizeof outcome->text, "%s",
                 strsignal(WTERMSIG(process->wait_status)));
    clear_text(&runner->errors);
    add_text(&runner->errors, "%s", string_of(&runner->output));
    if (language) read_errors(runner, event, outcome);
}

static enum event ask_driver(struct runner *runner, const struct request *request,
                             struct limits limits, struct outcome *outcome) {
    if (request->needs_new_process) {
        if (!start(runner, request)) return ABANDONED;
        struct limits to_load = {.cpu_seconds = 10,
                                 .waiting_seconds = 10,
                                 .memory_mib = fit_to_memory(MEMORY_LIMIT_MIB)};
        enum event event = await(runner, "", to_load, outcome);
        outcome->while_loading = event != REPLIED;
        if (event != REPLIED) return event;
    }
    SCOPED struct text line = {0};
    add_request_line(&line, request);
    add_text(&line, "\n");
    return await(runner, line.data, limits, outcome);
}

static enum event ask_program(struct runner *runner, const struct request *request,
                              struct limits limits, struct outcome *outcome) {
    const struct solution *solution = runner->build->copy.solution;
    if (!start(runner, request)) return ABANDONED;
    SCOPED struct text input = {0};
    if (solution->reads_contest_format)
        add_contest_maze(&input, request->maze);
    else
        add_maze(&input, request->maze);
    add_text(&input, "\n");
    enum event event = await(runner, string_of(&input), limits, outcome);
    return event == EXITED && exit_status_of(&runner->process) == 0 ? REPLIED : event;
}

static bool failed_on_full_disk(const struct runner *runner, enum event event) {
    const char *code = runner->build->copy.solution->code;
    return event == EXITED && (runner->process.met_full_disk ||
                               blames_disk(string_of(&runner->output), code ? code : ""));
}

static void record_outcome(struct runner *runner, const struct request *request, enum event event,
                           struct outcome *outcome) {
    bool has_driver = runner->build->copy.solution->kind == FUNCTION;
    const char *reply = runner->process.reply.text;
    /* A program's reply is all that it printed, which is lost when it is asked for a trace. */
    SCOPED struct text printed = text_of("%s", has_driver ? "" : reply);
    bool wants_output = request->wants_output || outcome->while_loading;
    if (event != REPLIED)
        record_failure(runner, event, wants_output, outcome);
    else if (has_driver)
        take_answer(reply, outcome);
    else
        take_printed_answer(reply, outcome);
    add_text(&runner->output, "%s", printed.data);
    if (wants_output || outcome->ending == DID_NOT_COMPILE) outcome->output = runner->output.data;
}

bool run_request(struct runner *runner, const struct request *request, struct outcome *outcome) {
    struct limits limits = {
        .cpu_seconds = request->cpu_seconds,
        .waiting_seconds = request->waiting_seconds,
        .memory_mib = fit_to_memory(request->fuel ? PROBED_MEMORY_MIB : MEMORY_LIMIT_MIB)};
    clear_text(&runner->output);
    *outcome = (struct outcome){.ending = ANSWERED, .memory_limit_mib = limits.memory_mib};
    enum event event = runner->build->copy.solution->kind == FUNCTION
                           ? ask_driver(runner, request, limits, outcome)
                           : ask_program(runner, request, limits, outcome);
    if (event == ABANDONED) return false;
    if (failed_on_full_disk(runner, event)) {
        report_full_disk();
        return false;
    }
    if (event == REPLIED && request->fuel)
        take_probed_answer(runner->process.reply.text, outcome);
    else
        record_outcome(runner, request, event, outcome);
    return true;
}
