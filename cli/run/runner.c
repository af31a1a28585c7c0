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

static bool start(struct runner *runner, const struct request *request) {
    const struct solution *solution = runner->build->copy.solution;
    struct launch launch = {solution->path,
                            runner->build->folder,
                            WIRE_COMMAND,
                            runner->build->setting,
                            .may_be_asked_for_trace = request->wants_output,
                            .tracer = runner->tracer};
    SCOPED struct text command = {0};
    if (solution->kind != COMMAND) {
        command = tool_command(solution->language, recipe_of(solution)->run);
        launch.command = command.data;
        launch.wiring = solution->kind == PROGRAM ? WIRE_PROGRAM
                        : request->wants_output   ? WIRE_DRIVER
                                                  : WIRE_QUIET_DRIVER;
    }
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
        create_file_in(runner->build->folder, "stop");
    /* It may be past its own limit of memory already. */
    struct limits limits = {.cpu_seconds = 2,
                            .waiting_seconds = 1,
                            .memory_mib = fit_to_memory(2 * MEMORY_LIMIT_MIB) * 5 / 4};
    await(runner, "", limits, &(struct outcome){0});
}

/* Records how the process ended without an answer. */
static void record_failure(struct runner *runner, enum event event, bool wants_trace,
                           struct outcome *outcome) {
    const struct process *process = &runner->process;
    const struct language *language = runner->build->copy.solution->language;
    bool has_crashed = event == EXITED || event == PAST_PROCESS_LIMIT || event == PAST_DISK_LIMIT;
    if (!has_crashed && language && wants_trace) ask_for_trace(runner);
    stop_process(&runner->process);
    outcome->ending = has_crashed                  ? CRASHED
                      : event == PAST_MEMORY_LIMIT ? OUT_OF_MEMORY
                                                   : OUT_OF_TIME;
    outcome->was_waiting = event == PAST_WAITING_LIMIT;
    outcome->exit_status = exit_status_of(process);
    if (event == EXITED && WIFSIGNALED(process->wait_status))
        snprintf(outcome->text, sizeof outcome->text, "%s",
                 strsignal(WTERMSIG(process->wait_status)));
    outcome->started_too_many = event == PAST_PROCESS_LIMIT;
    outcome->wrote_too_much = event == PAST_DISK_LIMIT;
    release_text(&runner->errors);
    add_text(&runner->errors, "%s", string_of(&runner->output));
    if (!language) return;
    bool is_loading = outcome->while_loading || runner->build->copy.solution->kind == PROGRAM;
    if (event == EXITED && is_loading && outcome->exit_status == DRIVER_CANNOT_LOAD) {
        release_text(&runner->output);
        outcome->ending = DID_NOT_COMPILE;
        outcome->line =
            add_compiler_messages(&runner->output, &runner->build->copy, runner->errors.data);
    } else if (runner->output.data) {
        take_trace(&runner->build->copy, runner->output.data, outcome);
        runner->output.size = strlen(runner->output.data);
    }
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
    struct text line = {0};
    add_request_line(&line, request);
    add_text(&line, "\n");
    enum event event = await(runner, line.data, limits, outcome);
    release_text(&line);
    return event;
}

static enum event ask_program(struct runner *runner, const struct request *request,
                              struct limits limits, struct outcome *outcome) {
    const struct solution *solution = runner->build->copy.solution;
    if (!start(runner, request)) return ABANDONED;
    struct text input = {0};
    (solution->reads_contest_format ? add_contest_maze : add_maze)(&input, request->maze);
    add_text(&input, "\n");
    enum event event = await(runner, string_of(&input), limits, outcome);
    release_text(&input);
    return event == EXITED && exit_status_of(&runner->process) == 0 ? REPLIED : event;
}

static bool failed_on_full_disk(const struct runner *runner, enum event event) {
    const char *code = runner->build->copy.solution->code;
    return event == EXITED && (runner->process.met_full_disk ||
                               blames_disk(string_of(&runner->output), code ? code : ""));
}

bool run_request(struct runner *runner, const struct request *request, struct outcome *outcome) {
    struct limits limits = {request->cpu_seconds, request->waiting_seconds,
                            fit_to_memory(request->fuel ? PROBED_MEMORY_MIB : MEMORY_LIMIT_MIB)};
    bool has_driver = runner->build->copy.solution->kind == FUNCTION;
    release_text(&runner->output);
    *outcome = (struct outcome){ANSWERED, .memory_limit_mib = limits.memory_mib};
    enum event event = (has_driver ? ask_driver : ask_program)(runner, request, limits, outcome);
    if (event == ABANDONED) return false;
    if (failed_on_full_disk(runner, event)) {
        report_full_disk();
        return false;
    }
    if (event == REPLIED && request->fuel) {
        take_probed_answer(runner->process.reply.text, outcome);
        return true;
    }
    struct text standard_output = {0}; /* a program's, which is lost when it is asked for a trace */
    if (!has_driver) add_text(&standard_output, "%s", runner->process.reply.text);
    if (event == REPLIED)
        (has_driver ? take_answer : take_printed_answer)(runner->process.reply.text, outcome);
    else
        record_failure(runner, event, request->wants_output || outcome->while_loading, outcome);
    add_text(&runner->output, "%s", string_of(&standard_output));
    release_text(&standard_output);
    bool is_shown =
        request->wants_output || outcome->while_loading || outcome->ending == DID_NOT_COMPILE;
    outcome->output = is_shown ? string_of(&runner->output) : NULL;
    return true;
}
