#include "run/runner.h"
#include "present/wording.h"
#include "run/pattern.h"
#include "run/prepare.h"
#include "run/reply.h"
#include "run/workspace.h"
#include "support/messages.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct limits BUILD_LIMITS = {120, 60, 4 * MEMORY_LIMIT_MIB};
static const struct limits LOAD_LIMITS = {10, 10, MEMORY_LIMIT_MIB};
static const struct limits TRACE_LIMITS = {2, 1, 2 * MEMORY_LIMIT_MIB};

struct runner *open_runner(const struct solution *solution) {
    struct runner *runner = calloc(1, sizeof *runner);
    require_memory(runner);
    runner->copy = (struct prepared_source){solution, runner->folder, 0};
    if (make_folder(runner->folder)) return runner;
    free(runner);
    return NULL;
}

void close_runner(struct runner *runner) {
    if (!runner) return;
    stop_process(&runner->process);
    release_text(&runner->output);
    release_text(&runner->errors);
    release_text(&runner->load_error);
    free(runner);
}

static const struct recipe *recipe_of(const struct solution *solution) {
    return solution->kind == PROGRAM ? &solution->language->program : &solution->language->solution;
}

static bool start(struct runner *runner, const char *command, enum wiring wiring) {
    char stop[PATH_MAX];
    stop_process(&runner->process);
    if (join_path(stop, runner->folder, "stop")) unlink(stop);
    int error = start_process(&runner->process, command, runner->folder, wiring);
    if (error) print_error("cannot start a process: %s", strerror(error));
    return !error;
}

static int exit_status(const struct process *process) {
    return WIFEXITED(process->wait_status) ? WEXITSTATUS(process->wait_status) : -1;
}

/* Waits, and adds the time and what was printed to the outcome. */
static enum event await(struct runner *runner, const char *request, struct limits limits,
                        struct outcome *outcome) {
    enum event event = await_process(&runner->process, request, limits);
    add_bytes(&runner->output, runner->process.printed.text, runner->process.printed.size);
    require_memory(!runner->output.has_failed);
    outcome->seconds += runner->process.seconds;
    return event;
}

const char *ask_tool(struct runner *runner, const char *command) {
    if (!start(runner, command, WIRE_TOOL)) return "";
    await_process(&runner->process, "", BUILD_LIMITS);
    stop_process(&runner->process);
    char *printed = runner->process.printed.text;
    printed[strcspn(printed, "\r\n")] = '\0';
    return printed;
}

static void keep_errors(struct runner *runner) {
    release_text(&runner->errors);
    add_text(&runner->errors, "%s", string_of(&runner->output));
}

/* ---- Building ---- */

/* Replaces the output by what a person should see of it. */
static void record_compile_error(struct runner *runner, struct outcome *outcome) {
    keep_errors(runner);
    release_text(&runner->output);
    outcome->ending = DID_NOT_COMPILE;
    outcome->line =
        add_compiler_messages(&runner->output, &runner->copy, string_of(&runner->errors));
}

static bool write_embedded(const char *folder, const char *path) {
    const struct embedded_file *file = EMBEDDED_FILES;
    while (file->path && strcmp(file->path, path) != 0) file++;
    if (!file->path) exit(print_error("this build lacks the file %s", path));
    return write_file_in(folder, strchr(path, '/') + 1, (const char *)file->text);
}

static bool write_files(struct runner *runner, bool with_glue) {
    const struct language *language = runner->copy.solution->language;
    struct text copy = {0};
    runner->copy.lines_before = add_copy(&copy, runner->copy.solution, with_glue);
    bool ok = write_file_in(runner->folder, language->copy_name, string_of(&copy));
    release_text(&copy);
    for (const char *const *path = language->files; ok && IS_WITHIN(path, language->files) && *path;
         path++)
        ok = write_embedded(runner->folder, *path);
    return ok;
}

static bool compile(struct runner *runner, bool with_glue, struct outcome *outcome) {
    const struct solution *solution = runner->copy.solution;
    const char *command = recipe_of(solution)->build;
    release_text(&runner->output);
    *outcome = (struct outcome){ANSWERED};
    if (!write_files(runner, with_glue)) return false;
    if (!command) return true;
    if (!start(runner, command, WIRE_TOOL)) return false;
    enum event event = await(runner, "", BUILD_LIMITS, &(struct outcome){0});
    stop_process(&runner->process);
    if (event != EXITED) add_text(&runner->output, "The compiler ran out of time or memory.\n");
    if (event != EXITED || exit_status(&runner->process) != 0)
        record_compile_error(runner, outcome);
    return event != ABANDONED;
}

static bool has_unclosed_brace(const char *uncommented) {
    long depth = 0;
    for (; *uncommented; uncommented++) depth += (*uncommented == '{') - (*uncommented == '}');
    return depth > 0;
}

bool build_solution(struct runner *runner, struct outcome *outcome) {
    const struct solution *solution = runner->copy.solution;
    *outcome = (struct outcome){ANSWERED};
    if (solution->kind == COMMAND) return true;
    if (solution->kind == NO_ENTRY) {
        outcome->ending = DID_NOT_COMPILE;
        add_text(&runner->output, "%s: there is no function %s.\n", solution->path,
                 solution->language->entry);
    } else if (!compile(runner, true, outcome)) {
        return false;
    }
    /* An open block swallows the glue, and errors in that would make no sense to the user. */
    bool has_failed = outcome->ending == DID_NOT_COMPILE;
    if (has_failed && solution->kind == FUNCTION && has_unclosed_brace(solution->uncommented)) {
        if (!compile(runner, false, outcome)) return false;
        if (!outcome->line && !compile(runner, true, outcome)) return false;
    }
    if (has_failed && !outcome->line && solution->kind != PROGRAM)
        add_text(&runner->output, "LeetCode calls: %s\n", solution->language->site_declaration);
    outcome->output = string_of(&runner->output);
    return true;
}

/* ---- Running ---- */

/* Asks a solution that is being stopped to say where it is. */
static void ask_for_trace(struct runner *runner) {
    const struct language *language = runner->copy.solution->language;
    if (language->stop_signal)
        kill(runner->process.pid, language->stop_signal);
    else
        write_file_in(runner->folder, "stop", "");
    await(runner, "", TRACE_LIMITS, &(struct outcome){0});
}

/* Records how the process ended without an answer. */
static void record_failure(struct runner *runner, enum event event, bool wants_trace,
                           struct outcome *outcome) {
    const struct process *process = &runner->process;
    const struct language *language = runner->copy.solution->language;
    if (event != EXITED && event != ABANDONED && language && wants_trace) ask_for_trace(runner);
    stop_process(&runner->process);
    outcome->ending = event == EXITED              ? CRASHED
                      : event == PAST_MEMORY_LIMIT ? OUT_OF_MEMORY
                                                   : OUT_OF_TIME;
    outcome->was_waiting = event == PAST_WAITING_LIMIT;
    outcome->exit_status = exit_status(process);
    if (event == EXITED && WIFSIGNALED(process->wait_status))
        snprintf(outcome->text, sizeof outcome->text, "%s",
                 strsignal(WTERMSIG(process->wait_status)));
    keep_errors(runner);
    if (!language) return;
    bool is_loading = outcome->while_loading || runner->copy.solution->kind == PROGRAM;
    if (event == EXITED && is_loading && outcome->exit_status == DRIVER_CANNOT_LOAD) {
        record_compile_error(runner, outcome);
    } else if (runner->output.data) {
        take_trace(&runner->copy, runner->output.data, outcome);
        runner->output.size = strlen(runner->output.data);
    }
}

static enum event ask_driver(struct runner *runner, const struct request *request,
                             struct limits limits, struct outcome *outcome) {
    if (request->needs_new_process) {
        const char *command = recipe_of(runner->copy.solution)->run;
        if (!start(runner, command, request->wants_output ? WIRE_DRIVER : WIRE_QUIET_DRIVER))
            return ABANDONED;
        enum event event = await(runner, "", LOAD_LIMITS, outcome);
        outcome->while_loading = event != REPLIED;
        if (event != REPLIED) return event;
        runner->load_error_line = take_ready_line(runner->process.reply.text, &runner->load_error);
    }
    char digits[MAX_JUDGED_SIDE * MAX_JUDGED_SIDE + 2];
    memcpy(write_digits(digits, request->maze), "\n", 2);
    return await(runner, digits, limits, outcome);
}

static enum event ask_program(struct runner *runner, const struct request *request,
                              struct limits limits, struct outcome *outcome) {
    const struct solution *solution = runner->copy.solution;
    bool is_command = solution->kind == COMMAND;
    if (!start(runner, is_command ? solution->path : recipe_of(solution)->run,
               is_command ? WIRE_COMMAND : WIRE_PROGRAM))
        return ABANDONED;
    struct text input = {0};
    (solution->reads_contest_format ? add_contest_maze : add_maze)(&input, request->maze);
    add_text(&input, "\n");
    require_memory(!input.has_failed);
    enum event event = await(runner, string_of(&input), limits, outcome);
    release_text(&input);
    if (event == EXITED) stop_process(&runner->process);
    return event == EXITED && exit_status(&runner->process) == 0 ? REPLIED : event;
}

bool run_request(struct runner *runner, const struct request *request, struct outcome *outcome) {
    struct limits limits = {request->cpu_seconds, request->waiting_seconds, MEMORY_LIMIT_MIB};
    bool has_driver = runner->copy.solution->kind == FUNCTION;
    release_text(&runner->output);
    *outcome = (struct outcome){ANSWERED};
    if (request->needs_new_process) setenv("SNAKEMAZE_TRACE", request->wants_output ? "1" : "", 1);
    enum event event = (has_driver ? ask_driver : ask_program)(runner, request, limits, outcome);
    if (event == ABANDONED) return false;
    struct text standard_output = {0}; /* a program's, which is lost when it is asked for a trace */
    if (!has_driver) add_text(&standard_output, "%s", runner->process.reply.text);
    if (event == REPLIED)
        take_answer(runner->process.reply.text, outcome);
    else
        record_failure(runner, event, request->wants_output, outcome);
    add_text(&runner->output, "%s", string_of(&standard_output));
    release_text(&standard_output);
    bool is_shown =
        request->wants_output || outcome->while_loading || outcome->ending == DID_NOT_COMPILE;
    outcome->output = is_shown ? string_of(&runner->output) : NULL;
    return true;
}
