#include "judge/process.h"
#include "interrupt.h"
#include "judge/offspring.h"
#include "judge/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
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
static int open_fifo(const char *name) {
    unlinkat(workspace_descriptor(), name, 0);
    if (mkfifoat(workspace_descriptor(), name, 0600) != 0) return -1;
    return openat(workspace_descriptor(), name, O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* Runs in the child, and returns only if it fails. */
static void become(const char *const *arguments, enum wiring wiring, const int streams[3]) {
    enum { CPU_SECONDS = 120 }; /* in case the judge itself is killed */
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_CPU, CPU_SECONDS);
    set_limit(RLIMIT_STACK, (rlim_t)64 << 20);
    set_limit(RLIMIT_FSIZE, (rlim_t)256 << 20);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int i = 0; i < 3; i++) dup2(streams[i] >= 0 ? streams[i] : nothing, i);
    setenv("TMPDIR", workspace_path(), 1);
    if (wiring == WIRE_COMMAND || fchdir(workspace_descriptor()) == 0)
        execvp(arguments[0], (char *const *)arguments);
}

/* Opens our ends, and the child's standard streams. */
static bool wire(struct process *process, int streams[3]) {
    process->log = open_pipe(READ_END, &streams[STDERR_FILENO]);
    if (process->wiring == WIRE_COMMAND) {
        process->requests = open_pipe(WRITE_END, &streams[STDIN_FILENO]);
        process->replies = open_pipe(READ_END, &streams[STDOUT_FILENO]);
    } else if (process->wiring != WIRE_TOOL) {
        process->requests = open_fifo("mazes");
        process->replies = open_fifo("answers");
    }
    if (process->wiring == WIRE_TOOL || process->wiring == WIRE_DRIVER)
        streams[STDOUT_FILENO] = fcntl(streams[STDERR_FILENO], F_DUPFD_CLOEXEC, 0);
    return process->log >= 0 &&
           (process->wiring == WIRE_TOOL || (process->requests >= 0 && process->replies >= 0));
}

int start_process(struct process *process, const char *const *arguments, enum wiring wiring) {
    process->wiring = wiring;
    process->requests = process->replies = process->log = -1;
    process->memory_checked_at = seconds_now();
    int streams[3] = {-1, -1, -1}, error = 0, error_out = -1;
    int error_in = open_pipe(READ_END, &error_out); /* a successful exec closes it */
    pid_t pid = error_in >= 0 && wire(process, streams) ? fork() : -1;
    if (pid == 0) {
        become(arguments, wiring, streams);
        error = errno;
        _exit(write(error_out, &error, sizeof error) < 0);
    }
    if (pid < 0) error = errno;
    for (int i = 0; i < 3; i++) close_channel(&streams[i]);
    close_channel(&error_out);
    if (pid > 0 && fcntl(error_in, F_SETFL, 0) == 0 && read(error_in, &error, sizeof error) < 0)
        error = errno;
    close_channel(&error_in);
    process->pid = pid;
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

/* Takes what is there, up to a pipe's worth, so that a flood cannot keep us from the clock. */
static void drain(int *descriptor, struct capture *capture) {
    char bytes[1 << 16];
    ssize_t count = *descriptor >= 0 ? read(*descriptor, bytes, sizeof bytes) : -1;
    if (count > 0) add_to_capture(capture, bytes, (size_t)count);
    if (count == 0) close_channel(descriptor);
}

static const char *send_some(struct process *process, const char *request) {
    ssize_t count = *request ? write(process->requests, request, strlen(request)) : 0;
    if (count < 0) return errno == EAGAIN ? request : ""; /* a command need not read it */
    if (!request[count] && process->wiring == WIRE_COMMAND) close_channel(&process->requests);
    return request + count;
}

/* Leaves it to be reaped, so that its process group cannot pass to a stranger. */
static bool has_exited(const struct process *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid;
}

static enum event watch(struct process *process, const char *request, double deadline) {
    enum { TICK_MS = 20 };
    bool is_driver = process->wiring == WIRE_DRIVER || process->wiring == WIRE_QUIET_DRIVER;
    for (bool exited = false;; exited = has_exited(process)) {
        request = send_some(process, request);
        struct pollfd channels[] = {{*request ? process->requests : -1, POLLOUT, 0},
                                    {process->replies, POLLIN, 0},
                                    {process->log, POLLIN, 0}};
        poll(channels, 3, exited ? 0 : process->log < 0 ? 1 : TICK_MS);
        drain(&process->replies, &process->reply);
        drain(&process->log, &process->printed);
        double now = seconds_now();
        if (interrupted()) return INTERRUPTED;
        if (now > process->memory_checked_at + TICK_MS / 1e3) {
            process->memory_checked_at = now;
            if (group_memory(process->pid) >> 20 > MEMORY_LIMIT_MIB) return OUT_OF_MEMORY;
        }
        if (is_driver && strchr(process->reply.text, '\n')) return REPLIED;
        if (exited) return EXITED;
        if (now > deadline) return OUT_OF_TIME;
    }
}

enum event await_process(struct process *process, const char *request, double seconds) {
    clear_capture(&process->reply);
    clear_capture(&process->printed);
    enum event event = watch(process, request, seconds_now() + seconds);
    if (event != REPLIED) stop_process(process);
    return event;
}
