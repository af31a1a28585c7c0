#define _DEFAULT_SOURCE /* NOLINT: for MAP_ANON */
#include "folder/folder.h"
#include "draw/screen.h"
#include "folder/scores.h"
#include "present/json.h"
#include "present/wording.h"
#include "run/access.h"
#include "run/disk.h"
#include "run/janitor.h"
#include "run/solution_file.h"
#include "run/workspace.h"
#include "support/capacity.h"
#include "support/messages.h"
#include "support/progress.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

struct folder {
    struct row *rows;
    size_t count;
    const struct language *language;
    struct judge_options options;
    enum repair_mode repair;
    bool is_chinese;
};

/* ---- The files, in an order that is the same everywhere ---- */

static int is_listed(const struct dirent *entry) {
    const char *name = entry->d_name;
    return name[0] != '.' && !is_among(name, strlen(name), "node_modules __pycache__ __MACOSX");
}

/* A link to a folder could lead round in a circle, and a FIFO would never end. */
static bool is_worth_reading(const char *path) {
    struct stat link, target;
    if (lstat(path, &link) != 0 || stat(path, &target) != 0) return true;
    return S_ISREG(target.st_mode) || S_ISDIR(link.st_mode);
}

/* What cannot be listed gets a row, which will say why. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_rows(struct folder *folder, const char *path) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_listed, alphasort);
    if (count < 0)
        APPEND(folder->rows, folder->count, (struct row){copy_of(path), .is_waiting = true});
    for (int i = 0; i < count; i++) {
        struct text inner = {0};
        add_text(&inner, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                 entries[i]->d_name);
        if (is_worth_reading(inner.data)) add_rows(folder, inner.data);
        release_text(&inner);
        free(entries[i]);
    }
    free((void *)entries);
}

/* ---- One file, in a process of its own so that it cannot spoil another ---- */

/* Releases the text. */
static void add_phrase(struct summary *summary, struct text *text) {
    if (summary->phrase_count < COUNT_OF(summary->phrases))
        snprintf(summary->phrases[summary->phrase_count++], PHRASE_SIZE, "%s", string_of(text));
    release_text(text);
}

static void summarize(struct summary *summary, const struct judgement *judgement, bool in_chinese) {
    const struct report *report = judgement->report;
    *summary = (struct summary){JUDGED, report->verdict, report->score.total,
                                failing_line(judgement), .exposure = judgement->exposure};
    if (has_repair(judgement)) summary->line = judgement->repair->lines[0];
    struct text text = {.is_chinese = in_chinese};
    if (judgement->refusal.kind) {
        word_refusal(&text, &judgement->refusal);
        say(&text, " (see --no-sandbox)", "（参见 --no-sandbox）");
        add_phrase(summary, &text);
    }
    FOR_EACH_FINDING(&judgement->findings, finding) {
        word_finding(&text, finding);
        add_phrase(summary, &text);
    }
    if (judgement->solution->kind == NO_ENTRY) {
        say(&text, "the function that LeetCode calls is missing", "缺少力扣要调用的函数");
        add_phrase(summary, &text);
    }
}

/* What it allocates goes with its process. */
static bool judge_row(const struct folder *folder, const struct row *row) {
    struct solution solution;
    struct session session = {0};
    struct text text = {.is_chinese = folder->is_chinese}, json = {0}, why = {0};
    enum find_result found = read_solution(&solution, row->path, folder->language, &why);
    if (found == NOT_A_SOLUTION) {
        *row->summary = (struct summary){PASSED_OVER};
        if (needs_unpacking(solution.path))
            say(&text, "only 'snakemaze grade' looks inside it",
                "只有 snakemaze grade 会查看其中的内容");
        else
            say(&text, "not a solution", "不是题解");
        add_phrase(row->summary, &text);
        return true;
    }
    if (found == CANNOT_USE || !run_session(&session, &solution, NULL, folder->options))
        return false;
    look_for_faults(&session);
    look_for_repair(&session, folder->repair);
    if (has_reported_full_disk()) return false;
    summarize(row->summary, &session.judgement, folder->is_chinese);
    add_score_members(&json, &session.judgement.report->score);
    add_report_members(&json, &session.judgement);
    return fputs(json.data, stdout) >= 0 && fflush(stdout) == 0;
}

struct worker {
    pid_t pid;
    struct row *row;
};

/* Returns the pipe on which it prints. */
static int start_worker(struct worker *worker, const struct folder *folder, struct row *row) {
    int ends[2];
    *worker = (struct worker){pipe(ends) == 0 ? fork() : -1, row};
    if (worker->pid < 0) exit(print_error("cannot start a process: %s", strerror(errno)));
    if (worker->pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        close(ends[1]);
        follow_judge();
        if (judge_row(folder, row)) _exit(EXIT_DONE);
        _exit(has_reported_full_disk() ? EXIT_FULL_DISK : EXIT_ERROR);
    }
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    release_text(&row->printed);
    return ends[0];
}

static const char *after_name(const char *message, const char *name) {
    bool has_it = begins(message, name) && begins(message + strlen(name), ": ");
    return has_it ? message + strlen(name) + 2 : message;
}

static void end_worker(struct worker *worker) {
    struct row *row = worker->row;
    int status = 0;
    waitpid(worker->pid, &status, 0);
    row->is_waiting = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_FULL_DISK;
    if (status == 0) return;
    const char *cause = after_name(after_name(string_of(&row->printed), "snakemaze"), row->path);
    if (!*cause) cause = "the process that was judging it was killed";
    *row->summary = (struct summary){NOT_JUDGED, .phrase_count = 1};
    snprintf(row->summary->phrases[0], PHRASE_SIZE, "%.*s", (int)strcspn(cause, "\n"), cause);
}

/* Takes what a worker has printed. Returns false once it has ended. */
static bool hear_worker(struct worker *worker, int pipe_end) {
    char bytes[4096];
    ssize_t count = read(pipe_end, bytes, sizeof bytes);
    if (count > 0) {
        add_bytes(&worker->row->printed, bytes, (size_t)count);
        return true;
    }
    close(pipe_end);
    end_worker(worker);
    return false;
}

/* ---- The loop ---- */

/* Gives each row that is waiting one turn, `width` at a time. */
static void judge_rows(const struct folder *folder, size_t width) {
    struct worker *workers = allocate(width, sizeof *workers);
    struct pollfd *pipes = allocate(width, sizeof *pipes);
    for (size_t next = 0, busy = 0; next < folder->count || busy > 0;) {
        if (busy == 0 || (busy < width && next < folder->count)) {
            struct row *row = &folder->rows[next++];
            if (!row->is_waiting) continue;
            pipes[busy] = (struct pollfd){start_worker(&workers[busy], folder, row), POLLIN, 0};
            busy++;
        } else if (poll(pipes, (nfds_t)busy, -1) > 0) {
            size_t i = 0;
            while (i + 1 < busy && !pipes[i].revents) i++;
            if (hear_worker(&workers[i], pipes[i].fd)) continue;
            workers[i] = workers[--busy];
            pipes[i] = pipes[busy];
            progress_update(next - busy, folder->count);
        }
    }
    free(workers);
    free(pipes);
}

static int status_of(const struct folder *folder) {
    int status = EXIT_DONE;
    bool has_solution = false;
    for (size_t i = 0; i < folder->count; i++) {
        const struct summary *summary = folder->rows[i].summary;
        if (summary->status == NOT_JUDGED) return EXIT_ERROR;
        if (summary->status == JUDGED && summary->verdict != ACCEPTED) status = EXIT_WRONG;
        has_solution |= summary->status == JUDGED;
    }
    return has_solution ? status : print_error("none of these files holds a solution");
}

static int judge_folder(const struct folder *folder, enum listing listing) {
    size_t size = folder->count * sizeof(struct summary);
    struct summary *summaries =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    require_memory(summaries != MAP_FAILED);
    for (size_t i = 0; i < folder->count; i++) {
        folder->rows[i].summary = &summaries[i];
        keep_private(folder->rows[i].path);
    }
    progress_begin("grading");
    judge_rows(folder, count_workers());
    judge_rows(folder, 1); /* those that met a full disk */
    progress_end();
    if (listing == AS_TABLE) print_table(folder->rows, folder->count);
    if (listing == AS_CSV) print_csv(folder->rows, folder->count);
    if (listing == AS_JSON) print_json_lines(folder->rows, folder->count);
    int status = status_of(folder);
    munmap(summaries, size);
    return status;
}

int judge_files(char *const *paths, size_t count, const struct language *language,
                struct judge_options options, enum repair_mode repair, enum listing listing) {
    options.wants_score = true;
    struct folder folder = {.language = language,
                            .options = options,
                            .repair = repair,
                            .is_chinese = listing != AS_JSON && inspect_screen().wants_chinese};
    for (size_t i = 0; i < count; i++) add_rows(&folder, paths[i]);
    if (folder.count == 0) return print_error("there are no files to judge");
    int status = open_workspace() ? judge_folder(&folder, listing) : EXIT_ERROR;
    for (size_t i = 0; i < folder.count; i++) {
        free(folder.rows[i].path);
        release_text(&folder.rows[i].printed);
    }
    free(folder.rows);
    return status;
}
