#include "judge/runner.h"
#include "judge/prepare.h"
#include "judge/workspace.h"
#include "report.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { BUILD_SECONDS = 60, LOAD_SECONDS = 10, SHELL_CANNOT_RUN = 126, SHELL_CANNOT_FIND = 127 };

static void abandon(struct runner *runner, struct result *result) {
    runner->is_abandoned = true;
    result->verdict = ABANDONED;
}

static int exit_status(const struct process *process) {
    return WIFEXITED(process->wait_status) ? WEXITSTATUS(process->wait_status) : -1;
}

static bool launch(struct runner *runner, const char *const *arguments, enum wiring wiring,
                   struct result *result) {
    int error = start_process(&runner->process, arguments, wiring);
    if (error == ENOENT && runner->language)
        trouble("%s needs '%s', which is not on the PATH: %s", runner->language->name, arguments[0],
                runner->language->toolchain);
    else if (error)
        trouble("cannot run '%s': %s", arguments[0], strerror(error));
    if (error) abandon(runner, result);
    return !error;
}

/* A missing library is the machine's fault, so it is no verdict. */
static void check_for_missing(struct runner *runner, struct result *result) {
    const struct language *language = runner->language;
    const char *text = result->printed.text;
    int status = exit_status(&runner->process);
    if (!language && (status == SHELL_CANNOT_RUN || status == SHELL_CANNOT_FIND)) {
        trouble("the command cannot be run: %.*s", (int)strcspn(text, "\n"), text);
        abandon(runner, result);
    }
    for (size_t i = 0; language && language->missing[i].symptom && !runner->is_abandoned; i++) {
        const char *symptom = strstr(text, language->missing[i].symptom);
        if (!symptom || strstr(text, "Sanitizer:")) continue;
        trouble("%s\n  (%.*s)", language->missing[i].cure, (int)strcspn(symptom, "\n"), symptom);
        abandon(runner, result);
    }
}

/* Records how the process ended without an answer. */
static void record_failure(struct runner *runner, enum event event, double seconds,
                           struct result *result) {
    const struct process *process = &runner->process;
    char *detail = result->detail;
    size_t size = sizeof result->detail;
    result->verdict = event == OUT_OF_TIME ? TIME_LIMIT : RUNTIME_ERROR;
    result->ran_out_of_memory = event == OUT_OF_MEMORY;
    if (event == INTERRUPTED)
        abandon(runner, result);
    else if (event == OUT_OF_TIME)
        snprintf(detail, size, "was still running after %g s", seconds);
    else if (event == OUT_OF_MEMORY)
        snprintf(detail, size, "used more than %d MiB of memory", MEMORY_LIMIT_MIB);
    else if (WIFSIGNALED(process->wait_status))
        snprintf(detail, size, "crashed (%s)", strsignal(WTERMSIG(process->wait_status)));
    else
        snprintf(detail, size, "stopped with exit status %d", exit_status(process));
    if (event == EXITED) check_for_missing(runner, result);
}

static void begin_result(const struct runner *runner, struct result *result) {
    result->verdict = runner->is_abandoned ? ABANDONED : ACCEPTED;
    result->has_number = result->ran_out_of_memory = false;
    result->detail[0] = '\0';
    clear_capture(&result->printed);
}

/* Waits, and adds what was printed to the result. */
static enum event await(struct runner *runner, const char *request, double seconds,
                        struct result *result) {
    const struct capture *printed = &runner->process.printed;
    enum event event = await_process(&runner->process, request, seconds);
    add_to_capture(&result->printed, printed->text, printed->size);
    return event;
}

static bool start_driver(struct runner *runner, enum wiring wiring, struct result *result) {
    if (!launch(runner, runner->language->run, wiring, result)) return false;
    enum event event = await(runner, "", LOAD_SECONDS, result);
    if (event != REPLIED) record_failure(runner, event, LOAD_SECONDS, result);
    return event == REPLIED;
}

static void set_environment(const struct runner *runner) {
    for (const char *const(*pair)[2] = runner->language->environment; (*pair)[0]; pair++)
        setenv((*pair)[0], (*pair)[1] ? (*pair)[1] : workspace_path(), 1);
    /* So that a driver can find libraries that are installed beside the solution. */
    char path[PATH_MAX];
    if (realpath(runner->solution, path)) setenv("SNAKEMAZE_SOLUTION", path, 1);
}

void build_solution(struct runner *runner, struct result *result) {
    const struct language *language = runner->language;
    begin_result(runner, result);
    if (!language) return;
    set_environment(runner);
    if (!prepare_files(language, runner->solution)) {
        abandon(runner, result);
    } else if (language->build[0] && launch(runner, language->build, WIRE_TOOL, result)) {
        enum event event = await(runner, "", BUILD_SECONDS, result);
        if (event != EXITED || exit_status(&runner->process) != 0)
            record_failure(runner, event, BUILD_SECONDS, result);
        if (result->verdict != ACCEPTED && !runner->is_abandoned) result->verdict = COMPILE_ERROR;
    }
    if (result->verdict != ACCEPTED) return;
    clear_capture(&result->printed);
    if (!start_driver(runner, WIRE_QUIET_DRIVER, result) && !runner->is_abandoned &&
        exit_status(&runner->process) == DRIVER_CANNOT_LOAD)
        result->verdict = COMPILE_ERROR;
}

/* The answer is the last line that is not blank. */
static void record_answer(const struct capture *reply, struct result *result) {
    const char *end = reply->text + reply->size;
    while (end > reply->text && isspace((unsigned char)end[-1])) end--;
    const char *line = end;
    while (line > reply->text && line[-1] != '\n') line--;
    char *number_end = NULL;
    errno = 0;
    result->got = strtoll(line, &number_end, 10);
    result->has_number = line < end && number_end == end && errno == 0;
    result->verdict =
        result->has_number && result->got == result->expected ? ACCEPTED : WRONG_ANSWER;
    if (line == end)
        snprintf(result->detail, sizeof result->detail, "gave no answer");
    else
        snprintf(result->detail, sizeof result->detail, "gave %.*s%s",
                 (int)(end - line < 60 ? end - line : 60), line,
                 result->has_number ? "" : ", which is not an integer");
}

static void ask_driver(struct runner *runner, const struct grid *grid, struct result *result) {
    char request[MAX_CELLS + 2], *end = request;
    for (int i = 0; i < grid->side * grid->side; i++) *end++ = grid->walls[i] ? '1' : '0';
    memcpy(end, "\n", 2);
    enum event event = await(runner, request, runner->seconds, result);
    if (event == REPLIED)
        record_answer(&runner->process.reply, result);
    else
        record_failure(runner, event, runner->seconds, result);
}

static void ask_command(struct runner *runner, const struct grid *grid, struct result *result) {
    char request[3 * MAX_CELLS];
    FILE *out = fmemopen(request, sizeof request, "w");
    require_memory(out);
    write_grid(out, grid);
    fputc('\n', out);
    fclose(out);
    const char *const arguments[] = {"/bin/sh", "-c", runner->solution, NULL};
    if (!launch(runner, arguments, WIRE_COMMAND, result)) return;
    enum event event = await(runner, request, runner->seconds, result);
    const struct capture *reply = &runner->process.reply;
    if (event == EXITED && exit_status(&runner->process) == 0)
        record_answer(reply, result);
    else
        record_failure(runner, event, runner->seconds, result);
    add_to_capture(&result->printed, reply->text, reply->size);
}

static void run(struct runner *runner, const struct grid *grid, enum wiring wiring,
                struct result *result) {
    begin_result(runner, result);
    result->expected = right_answer(grid);
    if (runner->is_abandoned) return;
    if (!runner->language)
        ask_command(runner, grid, result);
    else if (runner->process.pid || start_driver(runner, wiring, result))
        ask_driver(runner, grid, result);
}

void run_next(struct runner *runner, const struct grid *grid, struct result *result) {
    run(runner, grid, WIRE_QUIET_DRIVER, result);
}

void run_alone(struct runner *runner, const struct grid *grid, struct result *result) {
    restart(runner);
    run(runner, grid, WIRE_DRIVER, result);
    restart(runner);
}

void restart(struct runner *runner) {
    stop_process(&runner->process);
}
