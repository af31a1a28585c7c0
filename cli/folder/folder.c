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

static int is_listed(const struct dirent *file) {
    const char *name = file->d_name;
    return name[0] != '.' && !is_among(name, strlen(name), "node_modules __pycache__ __MACOSX");
}

/* A link to a folder could lead round in a circle, and a FIFO would never end. */
static bool is_worth_reading(const char *path) {
    struct stat link, target;
    if (lstat(path, &link) != 0 || stat(path, &target) != 0) return true;
    return S_ISREG(target.st_mode) || S_ISDIR(link.st_mode);
}

/* A path that cannot be listed gets a row: it is a file, or else its row will say what is wrong. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_rows(struct folder *folder, const char *path) {
    struct dirent **files = NULL;
    int count = scandir(path, &files, is_listed, alphasort);
    if (count < 0)
        APPEND(folder->rows, folder->count,
               (struct row){.path = copy_of(path), .is_waiting = true});
    for (int i = 0; i < count; i++) {
        const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
        SCOPED struct text inner = text_of("%s%s%s", path, slash, files[i]->d_name);
        if (is_worth_reading(inner.data)) add_rows(folder, inner.data);
        free(files[i]);
    }
    free((void *)files);
}

/* ---- One file, in a process of its own so that it cannot spoil another ---- */

/* Empties the text, for the next phrase. */
static void add_phrase(struct summary *summary, struct text *text) {
    if (summary->phrase_count < COUNT_OF(summary->phrases))
        snprintf(summary->phrases[summary->phrase_count++], PHRASE_SIZE, "%s", string_of(text));
    clear_text(text);
}

static void summarize(struct summary *summary, const struct judgement *judgement, bool in_chinese) {
    const struct report *report = judgement->report;
    *summary = (struct summary){.status = JUDGED,
                                .verdict = report->verdict,
                                .score = report->score.total,
                                .line = failing_line(judgement),
                                .exposure = judgement->exposure};
    if (has_repair(judgement)) summary->line = judgement->repair->lines[0];
    SCOPED struct text text = {.is_chinese = in_chinese};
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

static void pass_over(struct summary *summary, const char *path, bool in_chinese) {
    *summary = (struct summary){.status = PASSED_OVER};
    SCOPED struct text text = {.is_chinese = in_chinese};
    if (needs_unpacking(path))
        say(&text, "only 'snakemaze grade' looks inside it",
            "只有 snakemaze grade 会查看其中的内容");
    else
        say(&text, "not a solution", "不是题解");
    add_phrase(summary, &text);
}

/* On the worker's last line, after any messages. There are no braces, since print_json_lines puts
 * them in an object that begins with the file. */
static bool print_members(const struct judgement *judgement) {
    SCOPED struct text json = {0};
    put_score_members(&json, &judgement->report->score);
    put_report_members(&json, judgement);
    return fputs(json.data, stdout) >= 0 && fflush(stdout) == 0;
}

/* The solution and the session are not released, since the process is about to end. */
static bool judge_row(const struct folder *folder, const struct row *row) {
    struct solution solution;
    SCOPED struct text why = {0};
    enum find_result found = read_solution(&solution, row->path, folder->language, &why);
    if (found == CANNOT_USE) return false;
    if (found == NOT_A_SOLUTION) {
        pass_over(row->summary, solution.path, folder->is_chinese);
        return true;
    }
    struct session session = {0};
    if (!run_session(&session, &solution, NULL, folder->options)) return false;
    look_for_faults(&session);
    look_for_repair(&session, folder->repair);
    if (has_reported_full_disk()) return false;
    summarize(row->summary, &session.judgement, folder->is_chinese);
    return print_members(&session.judgement);
}

struct worker {
    pid_t pid;
    struct row *row;
};

static _Noreturn void become_worker(const struct folder *folder, const struct row *row,
                                    const int ends[2]) {
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    close(ends[0]);
    close(ends[1]);
    follow_judge();
    if (judge_row(folder, row)) _exit(EXIT_DONE);
    _exit(has_reported_full_disk() ? EXIT_FULL_DISK : EXIT_ERROR);
}

/* Returns the pipe on which it prints. */
static int start_worker(struct worker *worker, const struct folder *folder, struct row *row) {
    int ends[2];
    pid_t pid = -1;
    if (pipe(ends) == 0) pid = fork();
    if (pid < 0) exit(print_error("cannot start a process: %s", strerror(errno)));
    if (pid == 0) become_worker(folder, row, ends);
    *worker = (struct worker){.pid = pid, .row = row};
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    clear_text(&row->printed);
    return ends[0];
}

/* The rest of a message "NAME: rest", or else all of it. */
static const char *after_name(const char *message, const char *name) {
    bool has_it = begins(message, name) && begins(message + strlen(name), ": ");
    return has_it ? message + strlen(name) + 2 : message;
}

/* An experiment may have failed after the verdict. Its message is for the user, and not for JSON.
 */
static void pass_on_messages(struct row *row) {
    const char *last_ending = strrchr(string_of(&row->printed), '\n');
    if (!last_ending) return;
    SCOPED struct text printed = row->printed;
    row->printed = text_of("%s", last_ending + 1);
    const char *message = after_name(printed.data, "snakemaze");
    print_error("%s: %.*s", row->path, (int)strcspn(message, "\n"), message);
}

static void end_worker(struct worker *worker) {
    struct row *row = worker->row;
    int status = 0;
    waitpid(worker->pid, &status, 0);
    row->is_waiting = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_FULL_DISK;
    if (status == 0) {
        pass_on_messages(row);
        return;
    }
    const char *cause = after_name(after_name(string_of(&row->printed), "snakemaze"), row->path);
    if (!*cause) cause = "the process that was judging it was killed";
    *row->summary = (struct summary){.status = NOT_JUDGED, .phrase_count = 1};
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

/* The workers that are busy, each with its pipe at the same index. */
struct crew {
    struct worker *workers;
    struct pollfd *pipes;
    size_t count;
};

static void add_worker(struct crew *crew, const struct folder *folder, struct row *row) {
    int pipe_end = start_worker(&crew->workers[crew->count], folder, row);
    crew->pipes[crew->count++] = (struct pollfd){.fd = pipe_end, .events = POLLIN};
}

/* Takes what the workers print, until one of them ends. */
static void wait_for_one(struct crew *crew) {
    for (;;) {
        if (poll(crew->pipes, (nfds_t)crew->count, -1) <= 0) continue;
        size_t i = 0;
        while (i + 1 < crew->count && !crew->pipes[i].revents) i++;
        bool is_busy = hear_worker(&crew->workers[i], crew->pipes[i].fd);
        if (is_busy) continue;
        crew->count--;
        crew->workers[i] = crew->workers[crew->count];
        crew->pipes[i] = crew->pipes[crew->count];
        return;
    }
}

/* Gives each row that is waiting one turn, with up to `most_workers` at a time. */
static void judge_rows(const struct folder *folder, size_t most_workers) {
    struct crew crew = {.workers = allocate(most_workers, sizeof *crew.workers),
                        .pipes = allocate(most_workers, sizeof *crew.pipes)};
    size_t next = 0;
    while (next < folder->count || crew.count > 0) {
        bool can_start = next < folder->count && crew.count < most_workers;
        if (can_start) {
            struct row *row = &folder->rows[next++];
            if (row->is_waiting) add_worker(&crew, folder, row);
        } else {
            wait_for_one(&crew);
            progress_update(next - crew.count, folder->count);
        }
    }
    free(crew.workers);
    free(crew.pipes);
}

static int status_of(const struct folder *folder) {
    int status = EXIT_DONE;
    bool has_solution = false;
    for (size_t i = 0; i < folder->count; i++) {
        const struct summary *summary = folder->rows[i].summary;
        if (summary->status == NOT_JUDGED) return EXIT_ERROR;
        if (summary->status != JUDGED) continue;
        has_solution = true;
        if (summary->verdict != ACCEPTED) status = EXIT_WRONG;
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
