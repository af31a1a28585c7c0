#include "class/workers.h"
#include "judge/runs.h"
#include "run/disk.h"
#include "run/janitor.h"
#include "support/capacity.h"
#include "support/messages.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

/* A worker needs memory for itself and for a compiler, beside what a solution may have. */
enum { MOST_WORKERS = 64, WORKER_MIB = MEMORY_LIMIT_MIB + 256 };
enum { OUTPUT, ERRORS, STREAM_COUNT };
enum { MET_FULL_DISK = EXIT_ERROR + 1 }; /* a worker's exit status */

struct worker {
    pid_t pid; /* 0 if idle */
    struct job *job;
    struct text texts[STREAM_COUNT];
};

struct crew {
    work_function *work;
    const void *context;
    struct job *jobs;
    size_t count, finished;
    struct worker workers[MOST_WORKERS];
    struct pollfd streams[MOST_WORKERS][STREAM_COUNT]; /* -1 once closed */
};

static _Noreturn void run_worker(const struct crew *crew, size_t index) {
    follow_judge();
    bool is_done = crew->work(crew->context, index) && fflush(stdout) == 0;
    /* Even after a verdict: it may have cut short the search for a repair, which earns points. */
    if (has_reported_full_disk()) _exit(MET_FULL_DISK);
    _exit(is_done ? EXIT_DONE : EXIT_ERROR);
}

static void start_worker(struct crew *crew, size_t place, size_t index) {
    int output[2] = {-1, -1}, errors[2] = {-1, -1};
    struct job *job = &crew->jobs[index];
    release_text(&job->output);
    release_text(&job->failure);
    job->is_waiting = false;
    fflush(stdout);
    pid_t pid = pipe(output) == 0 && pipe(errors) == 0 ? fork() : -1;
    if (pid < 0) add_text(&job->failure, "%s", strerror(errno));
    if (pid == 0) {
        dup2(output[1], STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
    }
    close(output[1]);
    close(errors[1]);
    if (pid <= 0) {
        close(output[0]);
        close(errors[0]);
    }
    if (pid == 0) run_worker(crew, index);
    if (pid < 0) return;
    fcntl(output[0], F_SETFD, FD_CLOEXEC);
    fcntl(errors[0], F_SETFD, FD_CLOEXEC);
    crew->workers[place] = (struct worker){pid, job};
    crew->streams[place][OUTPUT].fd = output[0];
    crew->streams[place][ERRORS].fd = errors[0];
}

const char *after_name(const char *message, const char *name) {
    bool has_it = begins(message, name) && begins(message + strlen(name), ": ");
    return has_it ? message + strlen(name) + 2 : message;
}

static void collect(struct worker *worker) {
    int status = 0;
    waitpid(worker->pid, &status, 0);
    struct job *job = worker->job;
    const char *cause = after_name(string_of(&worker->texts[ERRORS]), "snakemaze");
    if (!*cause || *cause == '\n') cause = "the process that was judging it was killed";
    if (status != 0) add_bytes(&job->failure, cause, strcspn(cause, "\n"));
    job->output = worker->texts[OUTPUT];
    job->is_waiting = WIFEXITED(status) && WEXITSTATUS(status) == MET_FULL_DISK;
    release_text(&worker->texts[ERRORS]);
    *worker = (struct worker){0};
}

/* Takes what a stream has. Returns whether it is still open. */
static bool read_some(struct pollfd *stream, struct text *text) {
    if (stream->fd < 0 || !stream->revents) return stream->fd >= 0;
    char bytes[4096];
    ssize_t count = read(stream->fd, bytes, sizeof bytes);
    if (count > 0) {
        add_bytes(text, bytes, (size_t)count);
        return true;
    }
    close(stream->fd);
    stream->fd = -1;
    return false;
}

/* Waits for the workers to write something, and collects any that have ended. */
static void attend(struct crew *crew, size_t size) {
    if (poll(crew->streams[0], (nfds_t)(size * STREAM_COUNT), -1) < 0) return;
    for (size_t place = 0; place < size; place++) {
        struct worker *worker = &crew->workers[place];
        bool is_open = false;
        for (int i = 0; i < STREAM_COUNT; i++)
            is_open |= read_some(&crew->streams[place][i], &worker->texts[i]);
        if (!worker->pid || is_open) continue;
        collect(worker);
        progress_update(++crew->finished, crew->count);
    }
}

/* Gives each job that is waiting one turn, with `size` workers. */
static void run_round(struct crew *crew, size_t size) {
    for (size_t next = 0;; attend(crew, size)) {
        bool is_busy = false;
        for (size_t place = 0; place < size; place++) {
            for (; !crew->workers[place].pid && next < crew->count; next++)
                if (crew->jobs[next].is_waiting) start_worker(crew, place, next);
            is_busy |= crew->workers[place].pid != 0;
        }
        if (!is_busy) return;
    }
}

struct job *run_jobs(size_t count, work_function *work, const void *context) {
    struct crew crew = {work, context, allocate(count, sizeof *crew.jobs), count};
    for (size_t i = 0; i < count; i++) crew.jobs[i].is_waiting = true;
    for (size_t place = 0; place < MOST_WORKERS; place++)
        for (int i = 0; i < STREAM_COUNT; i++)
            crew.streams[place][i] = (struct pollfd){.fd = -1, .events = POLLIN};
    size_t size = count_workers(WORKER_MIB);
    progress_begin("grading");
    run_round(&crew, size < MOST_WORKERS ? size : MOST_WORKERS);
    /* A classmate may have filled the disk, so those that met a full one get a turn alone. */
    if (size > 1) run_round(&crew, 1);
    progress_end();
    return crew.jobs;
}

void release_jobs(struct job *jobs, size_t count) {
    for (size_t i = 0; jobs && i < count; i++) {
        release_text(&jobs[i].output);
        release_text(&jobs[i].failure);
    }
    free(jobs);
}
