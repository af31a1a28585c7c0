#include "run/process.h"
#include "judge/runs.h"
#include "run/child.h"
#include "run/descendants.h"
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
    *theirs = ends[our_end == READ_END ? WRITE_END : READ_END];
    return ends[our_end];
}

/* Every language can open a FIFO by name. We hold both ends, so that nobody waits to open it. */
static int open_fifo(const char *folder, const char *name) {
    char path[PATH_MAX];
    if (!join_path(path, folder, name)) return -1;
    remove_tree(path);
    if (mkfifo(path, 0600) != 0) return -1;
    int fifo = open(path, O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (fifo >= 0) fchmod(fifo, 0666); /* for a guest; the folder keeps out anyone else */
    return fifo;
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
    bool can_talk = process->requests >= 0 && process->replies >= 0;
    return process->log >= 0 && (can_talk || process->wiring == WIRE_TOOL);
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
    struct remains remains = {.wait_status = SIGKILL};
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
    if (*descriptor < 0) return;
    ssize_t count = read(*descriptor, bytes, sizeof bytes);
    if (count > 0) add_to_capture(capture, bytes, (size_t)count);
    if (count == 0) close_channel(descriptor);
}

/* Returns what is left to send. */
static const char *send_some(struct process *process, const char *request) {
    ssize_t count = *request ? write(process->requests, request, strlen(request)) : 0;
    if (count < 0) return errno == EAGAIN ? request : ""; /* a command need not read it */
    if (!request[count] && talks_through_stdio(process->wiring)) close_channel(&process->requests);
    return request + count;
}

static bool has_exited(const struct process *process) {
    return poll(&(struct pollfd){.fd = process->keeper.link, .events = POLLIN}, 1, 0) > 0;
}

/* Moves data both ways, waiting up to `seconds` for some. */
static const char *exchange(struct process *process, const char *request, double seconds) {
    request = send_some(process, request);
    struct pollfd channels[] = {{.fd = *request ? process->requests : -1, .events = POLLOUT},
                                {.fd = process->replies, .events = POLLIN},
                                {.fd = process->log, .events = POLLIN},
                                {.fd = process->keeper.link, .events = POLLIN}};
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
    if (is_full(room)) process->met_full_disk = true;
    bool is_same = room.bytes == process->room.bytes && room.files == process->room.files;
    if (is_same && room.bytes != UINT64_MAX) return;
    process->room = room;
    process->folder_bytes = bytes_in(process->folder, MOST_BYTES);
}

/* The clock only paces the samples. Each one that finds the process asleep adds one period of
 * waiting, however late it comes, so time in which the judge was suspended never counts. */
static struct usage sample_if_due(struct process *process) {
    if (seconds_now() < process->next_sample) return (struct usage){0};
    struct usage usage = usage_below(&process->keeper);
    sample_disk(process);
    process->next_sample = seconds_now() + PERIOD;
    process->descendant_seconds = usage.descendant_seconds;
    if (!usage.is_runnable) process->waiting_seconds += PERIOD;
    return usage;
}

static void count_cpu(struct process *process, double total, double before_request) {
    process->cpu_seconds = total > before_request ? total - before_request : 0;
}

static bool has_replied(const struct process *process) {
    bool is_driver = process->wiring == WIRE_DRIVER || process->wiring == WIRE_QUIET_DRIVER;
    return is_driver && strchr(process->reply.text, '\n');
}

static bool wrote_too_much(const struct process *process, uint64_t unnamed_bytes) {
    return process->folder && process->folder_bytes + unnamed_bytes > MOST_BYTES;
}

/* For a process that has not yet been collected. A reply that took too much is no reply. */
static enum event classify(const struct process *process, const struct usage *usage,
                           struct limits limits) {
    /* A tool runs none of the user's code, and may start as many as it likes. */
    bool has_too_many = usage->processes > MOST_PROCESSES || usage->threads > MOST_THREADS;
    if (has_too_many && process->wiring != WIRE_TOOL) return PAST_PROCESS_LIMIT;
    if (wrote_too_much(process, usage->unnamed_bytes)) return PAST_DISK_LIMIT;
    if (usage->memory >> 20 > limits.memory_mib) return PAST_MEMORY_LIMIT;
    if (process->cpu_seconds > limits.cpu_seconds) return PAST_CPU_LIMIT;
    if (has_replied(process)) return REPLIED;
    if (process->waiting_seconds > limits.waiting_seconds) return PAST_WAITING_LIMIT;
    return STILL_RUNNING;
}

/* For one that has exited with no reply. */
static enum event collect(struct process *process, double cpu_before) {
    double total = finish(process);
    count_cpu(process, total, cpu_before);
    if (total < 0) {
        print_error("the process that was judging it was killed");
        return ABANDONED;
    }
    sample_disk(process);
    return wrote_too_much(process, 0) ? PAST_DISK_LIMIT : EXITED;
}

static void forget_last_request(struct process *process) {
    clear_capture(&process->reply);
    clear_capture(&process->printed);
    process->waiting_seconds = 0;
    process->met_full_disk = false;
}

enum event await_process(struct process *process, const char *request, struct limits limits) {
    double cpu_before = cpu_so_far(process);
    forget_last_request(process);
    /* Its exit is seen before the exchange, so that its last words are always taken. */
    for (bool has_ended = false;; has_ended = has_exited(process)) {
        request = exchange(process, request, has_ended ? 0 : process->next_sample - seconds_now());
        if (has_ended && !has_replied(process)) return collect(process, cpu_before);

        struct usage usage = {0};
        if (has_ended)
            sample_disk(process);
        else if (!has_replied(process))
            usage = sample_if_due(process);
        count_cpu(process, cpu_so_far(process), cpu_before);
        enum event event = classify(process, &usage, limits);
        if (event != STILL_RUNNING) return event;
    }
}
