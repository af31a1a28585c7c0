#include "run/process.h"
#include "run/descendants.h"
#include "run/rlimits.h"
#include "run/workspace.h"
#include "support/interrupt.h"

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
    unlink(path);
    return mkfifo(path, 0600) == 0 ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
}

static _Noreturn void exec_child(const char *command, const char *folder, enum wiring wiring,
                                 const int streams[3]) {
    enum { CANNOT_RUN = 126 }; /* as the shell has it */
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_rlimits();
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int i = 0; i < 3; i++) dup2(streams[i] >= 0 ? streams[i] : nothing, i);
    setenv("TMPDIR", folder, 1);
    if (wiring == WIRE_COMMAND || chdir(folder) == 0)
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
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

int start_process(struct process *process, const char *command, const char *folder,
                  enum wiring wiring) {
    process->wiring = wiring;
    process->requests = process->replies = process->log = -1;
    process->descendant_seconds = 0;
    int streams[3] = {-1, -1, -1};
    process->pid = wire(process, folder, streams) ? fork() : -1;
    if (process->pid == 0) exec_child(command, folder, wiring, streams);
    int error = process->pid < 0 ? errno : 0;
    for (int i = 0; i < 3; i++) close_channel(&streams[i]);
    if (error) stop_process(process);
    return error;
}

void stop_process(struct process *process) {
    if (process->pid == 0) return;
    if (process->pid > 0) {
        kill(-process->pid, SIGKILL);
        kill(process->pid, SIGKILL);
        waitpid(process->pid, &process->wait_status, 0);
        kill_children();
    }
    process->pid = 0;
    close_channel(&process->requests);
    close_channel(&process->replies);
    close_channel(&process->log);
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

/* Leaves it to be reaped, so that its process group cannot pass to a stranger. */
static bool has_exited(const struct process *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Moves data both ways, waiting up to `seconds` for some. */
static const char *exchange(struct process *process, const char *request, double seconds) {
    request = send_some(process, request);
    struct pollfd channels[] = {{*request ? process->requests : -1, POLLOUT, 0},
                                {process->replies, POLLIN, 0},
                                {process->log, POLLIN, 0}};
    /* Its pipes close as it exits. Once they have, nothing would wake us. */
    poll(channels, 3, seconds <= 0 ? 0 : process->log < 0 ? 1 : (int)(seconds * 1e3) + 1);
    drain(&process->replies, &process->reply);
    drain(&process->log, &process->printed);
    return request;
}

/* The clock only paces the samples. Each one that finds the process asleep adds one period of
 * waiting, however late it comes, so time in which the judge was suspended never counts. */
enum event await_process(struct process *process, const char *request, struct limits limits) {
    const double period = 0.04;
    bool is_driver = process->wiring == WIRE_DRIVER || process->wiring == WIRE_QUIET_DRIVER;
    double cpu_before = cpu_seconds_of(process->pid) + process->descendant_seconds, waited = 0;
    clear_capture(&process->reply);
    clear_capture(&process->printed);
    for (bool exited = false;; exited = has_exited(process)) {
        request = exchange(process, request, exited ? 0 : process->next_sample - seconds_now());
        bool has_replied = is_driver && strchr(process->reply.text, '\n');
        bool is_sampled = exited || (!has_replied && seconds_now() >= process->next_sample);
        struct usage usage = {0};
        if (is_sampled) {
            usage = group_usage(process->pid);
            process->next_sample = seconds_now() + period;
            process->descendant_seconds = usage.descendant_seconds;
            waited += usage.is_runnable || exited ? 0 : period;
        }
        double cpu = cpu_seconds_of(process->pid) + process->descendant_seconds - cpu_before;
        process->seconds = (cpu > 0 ? cpu : 0) + waited;
        if (interrupted()) return ABANDONED;
        if (usage.memory >> 20 > limits.memory_mib) return PAST_MEMORY_LIMIT;
        if (exited && !has_replied) return EXITED;
        if (cpu > limits.cpu_seconds) return PAST_CPU_LIMIT;
        if (has_replied) return REPLIED;
        if (waited > limits.waiting_seconds) return PAST_WAITING_LIMIT;
    }
}
