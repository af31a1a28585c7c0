#include "class/workers.h"
#include "judge/runs.h"
#include "run/workspace.h"
#include "support/capacity.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* A worker needs memory for itself and for a compiler, beside what a solution may have. */
enum { MOST_WORKERS = 64, WORKER_MIB = MEMORY_LIMIT_MIB + 256 };

struct worker {
    pid_t pid; /* 0 if idle */
    struct job *job;
    FILE *output, *errors;
};

static FILE *open_scratch_file(void) {
    char folder[PATH_MAX], path[PATH_MAX];
    if (!make_folder(folder) || !join_path(path, folder, "file")) return NULL;
    int descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    unlink(path); /* so that no solution can reach it */
    return descriptor < 0 ? NULL : fdopen(descriptor, "w+");
}

static void release_worker(struct worker *worker) {
    if (worker->output) fclose(worker->output);
    if (worker->errors) fclose(worker->errors);
    *worker = (struct worker){0};
}

/* As with fork, it returns twice: true in the worker. */
static bool start_worker(struct worker *worker, struct job *job) {
    *worker = (struct worker){0, job, open_scratch_file(), open_scratch_file()};
    pid_t parent = getpid();
    fflush(stdout);
    worker->pid = worker->output && worker->errors ? fork() : -1;
    if (worker->pid > 0) return false;
    if (worker->pid < 0) {
        add_text(&job->failure, "%s", strerror(errno));
        release_worker(worker);
        return false;
    }
    dup2(fileno(worker->output), STDOUT_FILENO);
    dup2(fileno(worker->errors), STDERR_FILENO);
    progress_disable();
    nest_workspace();
    honour_interrupts();
    end_with_parent(parent);
    return true;
}

const char *after_name(const char *message, const char *name) {
    bool has_it = begins(message, name) && begins(message + strlen(name), ": ");
    return has_it ? message + strlen(name) + 2 : message;
}

static void collect(struct worker *worker, int wait_status) {
    struct text errors = {0};
    rewind(worker->output);
    rewind(worker->errors);
    add_rest_of_file(&worker->job->output, worker->output);
    add_rest_of_file(&errors, worker->errors);
    const char *cause = after_name(string_of(&errors), "snakemaze");
    if (!*cause || *cause == '\n') cause = "the process that was judging it was killed";
    if (wait_status != 0) add_bytes(&worker->job->failure, cause, strcspn(cause, "\n"));
    release_text(&errors);
    release_worker(worker);
}

struct job *run_jobs(size_t count, work_function *work, const void *context) {
    enum { PAUSE_MS = 5 };
    struct job *jobs = allocate(count, sizeof *jobs);
    struct worker workers[MOST_WORKERS] = {{0}};
    size_t worker_count = count_workers(WORKER_MIB), started = 0;
    if (worker_count > MOST_WORKERS) worker_count = MOST_WORKERS;
    progress_begin("grading");
    for (size_t busy = 1; busy > 0 || (started < count && !interrupted());) {
        busy = 0;
        for (struct worker *worker = workers; worker < workers + worker_count; worker++) {
            int status = 0;
            /* A signal that came to us alone must reach the workers too. */
            if (worker->pid && interrupted()) kill(worker->pid, SIGTERM);
            if (worker->pid && waitpid(worker->pid, &status, WNOHANG) != 0) collect(worker, status);
            if (!worker->pid && started < count && !interrupted()) {
                if (start_worker(worker, &jobs[started]))
                    _exit(!work(context, started) || fflush(stdout) != 0);
                started++;
            }
            busy += worker->pid != 0;
        }
        progress_update(started - busy, count);
        poll(NULL, 0, PAUSE_MS);
    }
    progress_end();
    return jobs;
}

void release_jobs(struct job *jobs, size_t count) {
    for (size_t i = 0; jobs && i < count; i++) {
        release_text(&jobs[i].output);
        release_text(&jobs[i].failure);
    }
    free(jobs);
}
