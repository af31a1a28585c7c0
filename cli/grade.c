#include "grade.h"
#include "command.h"
#include "draw/screen.h"
#include "report/grades.h"
#include "report/json.h"
#include "run/descendants.h"
#include "run/workspace.h"
#include "submissions.h"
#include "support/interrupt.h"
#include "support/messages.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORKERS = 64 };

struct class {
    struct graded_file *rows;
    size_t count;
    const struct language *language;
    struct judge_options options;
    bool is_chinese;
};

struct worker {
    pid_t pid; /* 0 if idle */
    struct graded_file *row;
    FILE *result, *errors; /* its grade and then its JSON; and its standard error */
};

static void summarize(struct grade *grade, const struct session *session, bool in_chinese) {
    const struct report *report = session->report;
    *grade =
        (struct grade){JUDGED, report->verdict, report->score,
                       report->failure ? report->failure->outcome.line : 0, report->finding_count};
    struct text text = {.is_chinese = in_chinese};
    for (size_t i = 0; i < report->finding_count; i++) {
        word_finding(&text, &report->findings[i], report);
        snprintf(grade->phrases[i], PHRASE_SIZE, "%s", string_of(&text));
        release_text(&text);
    }
    if (session->solution->kind == NO_ENTRY)
        snprintf(
            grade->phrases[grade->phrase_count++], PHRASE_SIZE, "%s",
            pick(&text, "the function that LeetCode calls is missing", "缺少力扣要调用的函数"));
}

static _Noreturn void work(const struct class *class, const struct worker *worker) {
    dup2(fileno(worker->errors), STDERR_FILENO);
    progress_disable();
    nest_workspace();
    honour_interrupts();
    struct solution solution;
    struct session session = {0};
    enum find_result found = find_solution(&solution, worker->row->path, class->language);
    struct grade grade = {.status = found == NOT_A_SOLUTION ? PASSED_OVER : NOT_JUDGED};
    if (found == FOUND && run_session(&session, &solution, class->options))
        summarize(&grade, &session, class->is_chinese);
    fwrite(&grade, sizeof grade, 1, worker->result);
    if (grade.status == JUDGED) write_report_members(worker->result, &session);
    _exit(fflush(worker->result) != 0);
}

static FILE *open_scratch_file(void) {
    char folder[PATH_MAX], path[PATH_MAX];
    if (!make_folder(folder) || !join_path(path, folder, "file")) return NULL;
    int descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    unlink(path); /* so that no solution can reach it */
    return descriptor < 0 ? NULL : fdopen(descriptor, "w+");
}

static void release_worker(struct worker *worker) {
    if (worker->result) fclose(worker->result);
    if (worker->errors) fclose(worker->errors);
    *worker = (struct worker){0};
}

static void give_up_on(struct graded_file *row, const char *cause) {
    row->grade = (struct grade){.status = NOT_JUDGED, .phrase_count = 1};
    snprintf(row->grade.phrases[0], PHRASE_SIZE, "%.*s", (int)strcspn(cause, "\n"), cause);
}

static void start_worker(const struct class *class, struct worker *worker,
                         struct graded_file *row) {
    *worker = (struct worker){0, row, open_scratch_file(), open_scratch_file()};
    worker->pid = worker->result && worker->errors ? fork() : -1;
    if (worker->pid == 0) work(class, worker);
    if (worker->pid > 0) return;
    give_up_on(row, strerror(errno));
    release_worker(worker);
}

/* The rest of a file, to be freed. */
static char *read_rest(FILE *file) {
    struct text text = {0};
    char bytes[4096];
    add_text(&text, "%s", ""); /* so that an empty file gives "", and not null */
    for (size_t count = 0; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        add_bytes(&text, bytes, count);
    require_memory(!text.has_failed);
    return text.data;
}

static const char *after_prefix(const char *text, const char *name) {
    size_t length = strlen(name);
    bool has_it = strncmp(text, name, length) == 0 && strncmp(text + length, ": ", 2) == 0;
    return has_it ? text + length + 2 : text;
}

static void collect(struct worker *worker, int wait_status) {
    struct graded_file *row = worker->row;
    rewind(worker->result);
    rewind(worker->errors);
    bool is_whole =
        wait_status == 0 && fread(&row->grade, sizeof row->grade, 1, worker->result) == 1;
    if (is_whole && row->grade.status == JUDGED) row->json_members = read_rest(worker->result);
    if (!is_whole || row->grade.status == NOT_JUDGED) {
        char *errors = read_rest(worker->errors);
        give_up_on(row, *errors ? after_prefix(after_prefix(errors, "snakemaze"), row->path)
                                : "the process that was judging it was killed");
        free(errors);
    }
    release_worker(worker);
}

static size_t count_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MOST_WORKERS ? MOST_WORKERS : (size_t)cores;
}

static void run_workers(const struct class *class) {
    enum { PAUSE_MS = 5 };
    struct worker workers[MOST_WORKERS] = {{0}};
    size_t cores = count_cores(), started = 0;
    for (size_t busy = 1; busy > 0 || (started < class->count && !interrupted());) {
        busy = 0;
        for (struct worker *worker = workers; worker < workers + cores; worker++) {
            int status = 0;
            /* A signal that came to us alone must reach the workers too. */
            if (worker->pid && interrupted()) kill(worker->pid, SIGTERM);
            if (worker->pid && waitpid(worker->pid, &status, WNOHANG) != 0) collect(worker, status);
            if (!worker->pid && started < class->count && !interrupted())
                start_worker(class, worker, &class->rows[started++]);
            busy += worker->pid != 0;
        }
        progress_update(started - busy, class->count);
        poll(NULL, 0, PAUSE_MS);
    }
}

static int status_of(const struct class *class) {
    int status = EXIT_DONE;
    bool has_solution = false;
    for (const struct graded_file *row = class->rows; row < class->rows + class->count; row++) {
        if (row->grade.status == NOT_JUDGED) return EXIT_ERROR;
        if (row->grade.status == JUDGED && row->grade.verdict != ACCEPTED) status = EXIT_WRONG;
        has_solution |= row->grade.status == JUDGED;
    }
    return has_solution ? status : print_error("none of these files holds a solution");
}

int grade_class(char *const *paths, size_t count, const struct language *language,
                struct judge_options options, enum listing listing) {
    struct submissions files = list_submissions(paths, count);
    if (files.count == 0) return print_error("there are no files to judge");
    options.wants_score = true;
    struct class class = {calloc(files.count, sizeof *class.rows), files.count, language, options,
                          listing != AS_JSON && inspect_screen().wants_chinese};
    require_memory(class.rows);
    for (size_t i = 0; i < files.count; i++) class.rows[i].path = files.paths[i];
    defer_interrupts();
    adopt_orphans();
    progress_begin("grading");
    bool has_run = open_workspace();
    if (has_run) run_workers(&class);
    kill_children(); /* those of a worker that a solution killed */
    close_workspace();
    honour_interrupts();
    progress_end();
    if (has_run)
        (listing == AS_TABLE ? print_table
         : listing == AS_CSV ? print_csv
                             : print_json_lines)(class.rows, class.count);
    int status = has_run ? status_of(&class) : EXIT_ERROR;
    for (size_t i = 0; i < class.count; i++) free(class.rows[i].json_members);
    free(class.rows);
    release_submissions(&files);
    return status;
}
