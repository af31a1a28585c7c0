#include "run/process.h"
#include "judge/runs.h"
#include "run/descendants.h"
#include "run/environment.h"
#include "run/rlimits.h"
#include "run/workspace.h"
#include "support/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

static const double PERIOD = 0.04; /* between samples of what is in use */
static const uint64_t MOST_BYTES = (uint64_t)DISK_LIMIT_MIB << 20;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool talks_through_stdio(enum wiring wiring) {
    return wiring == WIRE_PROGRAM || wiring == WIRE_COMMAND;
}

static void close_channel(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

/* Returns our end, which never blocks, or -1. */
static int open_pipe(int our_end, int *theirs) {
    int ends[2];
    if (pipe(ends) != 0) return -1;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[our_end], F_SETFL, O_NONBLOCK);
    *theirs = ends[!our_end];
    return ends[our_end];
}

/* Every language can open a FIFO by name. We hold both ends, so that nobody waits to open it. */
static int open_fifo(const char *folder, const char *name) {
    char path[PATH_MAX];
    if (!join_path(path, folder, name)) return -1;
    remove_tree(path);
    int fifo =
        mkfifo(path, 0600) == 0 ? open(path, O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC) : -1;
    if (fifo >= 0) fchmod(fifo, 0666); /* for a guest; the folder keeps out anyone else */
    return fifo;
}

/* The variables that solution/driver.h promises a driver. */
static void set_variables(const struct launch *launch, const struct setting *setting) {
    char path[PATH_MAX];
    bool is_stranger = !has_users_rights(setting);
    clean_environment(is_stranger);
    if (is_stranger) setenv("HOME", launch->folder, 1);
    setenv("TMPDIR", launch->folder, 1);
    setenv("SNAKEMAZE_CACHE", launch->prepared ? launch->prepared : "", 1);
    setenv("SNAKEMAZE_TRACE", launch->may_be_asked_for_trace ? "1" : "", 1);
    if (setting->file) setenv("SNAKEMAZE_SOLUTION", setting->file, 1);
    if (getcwd(path, sizeof path)) setenv("SNAKEMAZE_FOLDER", path, 1);
    for (size_t i = 0; setting->access && i < setting->access->variable_count; i++)
        putenv(setting->access->variables[i]);
}

static bool give_up_rights(const struct launch *launch, const struct setting *setting) {
    const char *prepared = launch->prepared ? launch->prepared : "";
    if (setting->access) return enter_sandbox(setting->access, launch->folder, prepared);
    return setpgid(0, 0) == 0 && (!setting->guest || become_guest(setting->guest));
}

static _Noreturn void exec_child(const struct launch *launch, const int streams[3]) {
    enum { CANNOT_RUN = 126 }; /* as the shell has it */
    const struct setting *setting = launch->setting ? launch->setting : &(struct setting){0};
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_rlimits();
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int i = 0; i < 3; i++) dup2(streams[i] >= 0 ? streams[i] : nothing, i);
    set_variables(launch, setting);
    if (launch->tracer) go_on_traced(launch->tracer);
    if ((launch->wiring == WIRE_COMMAND || chdir(launch->folder) == 0) &&
        give_up_rights(launch, setting))
        execl("/bin/sh", "sh", "-c", launch->command, (char *)NULL);
    dprintf(STDERR_FILENO, "cannot start the shell: %s\n", strerror(errno));
    _exit(CANNOT_RUN);
}

/* Opens our ends, and the child's standard streams. */
static bool wire(struct process *process, const char *folder, int streams[3]) {
    process->log = open_pipe(READ_END, &streams[STDERR_FILENO]);
    if (talks_through_stdio(process->wiring)) {
        process->requests = open_pipe(WRITE_END, &streams[STDIN_FILENO]);
        process->replies = open_pipe(READ_END, &streams[STDOUT_FILENO]);
    } else if (process->wiring != WIRE_TOOL) {
        process->requests = open_fifo(folder, "mazes");
        process->replies = open_fifo(folder, "answers");
    }
    if (process->wiring == WIRE_TOOL || process->wiring == WIRE_DRIVER)
        streams[STDOUT_FILENO] = fcntl(streams[STDERR_FILENO], F_DUPFD_CLOEXEC, 0);
    return process->log >= 0 &&
           (process->wiring == WIRE_TOOL || (process->requests >= 0 && process->replies >= 0));
}

static void close_channels(struct process *process) {
    close_channel(&process->requests);
    close_channel(&process->replies);
    close_channel(&process->log);
}

bool start_process(struct process *process, const struct launch *launch) {
    process->wiring = launch->wiring;
    process->requests = process->replies = process->log = -1;
    process->descendant_seconds = 0;
    process->folder = launch->setting ? launch->folder : NULL;
    process->next_sample = seconds_now() + PERIOD;
    process->room = (struct room){0};
    process->folder_bytes = 0;
    int streams[3] = {-1, -1, -1};
    pid_t pid = wire(process, launch->folder, streams) ? fork_with_keeper(&process->keeper) : -1;
    if (pid == 0) exec_child(launch, streams);
    int error = errno;
    for (int i = 0; i < 3; i++) close_channel(&streams[i]);
    process->is_running = pid > 0;
    if (process->is_running) return true;
    close_channels(process);
    if (error == ENOSPC || error == EDQUOT)
        report_full_disk();
    else
        print_error("cannot start a process: %s", strerror(error));
    return false;
}

int exit_status_of(const struct process *process) {
    return WIFEXITED(process->wait_status) ? WEXITSTATUS(process->wait_status) : -1;
}

/* Returns the CPU time of all that ran, or -1 if the keeper was killed. */
static double finish(struct process *process) {
    struct remains remains = {SIGKILL};
    bool is_known = dismiss_keeper(&process->keeper, &remains);
    process->wait_status = remains.wait_status;
    process->is_running = false;
    close_channels(process);
    return is_known ? remains.cpu_seconds : -1;
}

void stop_process(struct process *process) {
    if (process->is_running) finish(process);
}

/* Takes what is there, up to a pipe's worth, so that a flood cannot keep us from the limits. */
static void drain(int *descriptor, struct capture *capture) {
    char bytes[1 << 16];
    ssize_t count = *descriptor >= 0 ? read(*descriptor, bytes, sizeof bytes) : -1;
    if (count > 0) add_to_capture(capture, bytes, (size_t)count);
    if (count == 0) close_channel(descriptor);
}

static const char *send_some(struct process *process, const char *request) {
    ssize_t count = *request ? write(process->requests, request, strlen(request)) : 0;
    if (count < 0) return errno == EAGAIN ? request : ""; /* a command need not read it */
    if (!request[count] && talks_through_stdio(process->wiring)) close_channel(&process->requests);
    return request + count;
}

static bool has_exited(const struct process *process) {
    return poll(&(struct pollfd){process->keeper.link, POLLIN, 0}, 1, 0) > 0;
}

/* Moves data both ways, waiting up to `seconds` for some. */
static const char *exchange(struct process *process, const char *request, double seconds) {
    request = send_some(process, request);
    struct pollfd channels[] = {{*request ? process->requests : -1, POLLOUT, 0},
                                {process->replies, POLLIN, 0},
                                {process->log, POLLIN, 0},
                                {process->keeper.link, POLLIN, 0}};
    poll(channels, COUNT_OF(channels), seconds <= 0 ? 0 : (int)(seconds * 1e3) + 1);
    drain(&process->replies, &process->reply);
    drain(&process->log, &process->printed);
    return request;
}

static double cpu_so_far(const struct process *process) {
    return cpu_seconds_of(process->keeper.child) + process->descendant_seconds;
}

/* Going through the folder is dear, so that waits until something on its disk has changed. */
static void sample_disk(struct process *process) {
    if (!process->folder) return;
    struct room room = room_at(process->folder);
    process->met_full_disk |= is_full(room);
    bool is_same = room.bytes == process->room.bytes && room.files == process->room.files;
    if (is_same && room.bytes != UINT64_MAX) return;
    process->room = room;
    process->folder_bytes = bytes_in(process->folder, MOST_BYTES);
}

static bool wrote_too_much(const struct process *process, const struct usage *usage) {
    return process->folder && process->folder_bytes + usage->unnamed_bytes > MOST_BYTES;
}

/* The clock only paces the samples. Each one that finds the process asleep adds one period of
 * waiting, however late it comes, so time in which the judge was suspended never counts. */
enum event await_process(struct process *process, const char *request, struct limits limits) {
    bool is_driver = process->wiring == WIRE_DRIVER || process->wiring == WIRE_QUIET_DRIVER;
    double cpu_before = cpu_so_far(process), waited = 0;
    process->met_full_disk = false;
    clear_capture(&process->reply);
    clear_capture(&process->printed);
    for (bool exited = false;; exited = has_exited(process)) {
        request = exchange(process, request, exited ? 0 : process->next_sample - seconds_now());
        bool has_replied = is_driver && strchr(process->reply.text, '\n');
        struct usage usage = {0};
        if (!exited && !has_replied && seconds_now() >= process->next_sample) {
            usage = usage_below(&process->keeper);
            sample_disk(process);
            process->next_sample = seconds_now() + PERIOD;
            process->descendant_seconds = usage.descendant_seconds;
            waited += usage.is_runnable ? 0 : PERIOD;
        }
        double total = exited && !has_replied ? finish(process) : cpu_so_far(process);
        double cpu = total - cpu_before;
        process->cpu_seconds = cpu > 0 ? cpu : 0;
        process->waiting_seconds = waited;
        if (exited) sample_disk(process);
        if (total < 0) {
            print_error("the process that was judging it was killed");
            return ABANDONED;
        }
        /* A tool runs none of the user's code, and may start as many as it likes. */
        if (process->wiring != WIRE_TOOL &&
            (usage.processes > MOST_PROCESSES || usage.threads > MOST_THREADS))
            return PAST_PROCESS_LIMIT;
        if (wrote_too_much(process, &usage)) return PAST_DISK_LIMIT;
        if (usage.memory >> 20 > limits.memory_mib) return PAST_MEMORY_LIMIT;
        if (exited && !has_replied) return EXITED;
        if (cpu > limits.cpu_seconds) return PAST_CPU_LIMIT;
        if (has_replied) return REPLIED;
        if (waited > limits.waiting_seconds) return PAST_WAITING_LIMIT;
    }
}
