#include "class/folder.h"
#include "class/scores.h"
#include "class/submissions.h"
#include "class/workers.h"
#include "draw/screen.h"
#include "present/json.h"
#include "present/wording.h"
#include "run/access.h"
#include "run/solution_file.h"
#include "run/workspace.h"
#include "support/messages.h"

struct folder {
    struct submissions files;
    const struct language *language;
    struct judge_options options;
    enum repair_mode repair;
    bool is_chinese;
};

/* Releases the text. */
static void add_phrase(struct summary *summary, struct text *text) {
    if (summary->phrase_count < COUNT_OF(summary->phrases))
        snprintf(summary->phrases[summary->phrase_count++], PHRASE_SIZE, "%s", string_of(text));
    release_text(text);
}

static void summarize(struct summary *summary, const struct judgement *judgement, bool in_chinese) {
    const struct report *report = judgement->report;
    *summary = (struct summary){JUDGED, report->verdict, report->score,
                                report->failure ? report->failure->outcome.line : 0,
                                .exposure = judgement->exposure};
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

/* Writes its summary, and then its JSON. */
static bool work(const void *context, size_t index) {
    const struct folder *folder = context;
    struct solution solution;
    struct session session = {0};
    struct summary summary = {.status = PASSED_OVER};
    struct text json = {0};
    enum find_result found = read_solution(&solution, folder->files.paths[index], folder->language);
    if (found == CANNOT_USE) return false;
    if (found == FOUND) {
        if (!run_session(&session, &solution, NULL, folder->options)) return false;
        look_for_faults(&session);
        look_for_repair(&session, folder->repair);
        summarize(&summary, &session.judgement, folder->is_chinese);
        add_report_members(&json, &session.judgement);
    } else {
        struct text text = {.is_chinese = folder->is_chinese};
        if (needs_unpacking(solution.path))
            say(&text, "only 'snakemaze grade' looks inside it",
                "只有 snakemaze grade 会查看其中的内容");
        else
            say(&text, "not a solution", "不是题解");
        add_phrase(&summary, &text);
    }
    fwrite(&summary, sizeof summary, 1, stdout);
    fputs(string_of(&json), stdout);
    return true;
}

static struct judged_file row_of(const char *path, const struct job *job) {
    struct judged_file row = {path, {.status = NOT_JUDGED, .phrase_count = 1}};
    if (job->failure.size > 0) {
        snprintf(row.summary.phrases[0], PHRASE_SIZE, "%s", after_name(job->failure.data, path));
    } else {
        memcpy(&row.summary, job->output.data, sizeof row.summary);
        row.json_members = job->output.data + sizeof row.summary;
    }
    return row;
}

static int status_of(const struct judged_file *rows, size_t count) {
    int status = EXIT_DONE;
    bool has_solution = false;
    for (const struct judged_file *row = rows; row < rows + count; row++) {
        if (row->summary.status == NOT_JUDGED) return EXIT_ERROR;
        if (row->summary.status == JUDGED && row->summary.verdict != ACCEPTED) status = EXIT_WRONG;
        has_solution |= row->summary.status == JUDGED;
    }
    return has_solution ? status : print_error("none of these files holds a solution");
}

static int report(const struct submissions *files, const struct job *jobs, enum listing listing) {
    struct judged_file *rows = allocate(files->count, sizeof *rows);
    for (size_t i = 0; i < files->count; i++) rows[i] = row_of(files->paths[i], &jobs[i]);
    (listing == AS_TABLE ? print_table
     : listing == AS_CSV ? print_csv
                         : print_json_lines)(rows, files->count);
    int status = status_of(rows, files->count);
    free(rows);
    return status;
}

int judge_files(char *const *paths, size_t count, const struct language *language,
                struct judge_options options, enum repair_mode repair, enum listing listing) {
    struct submissions files = list_submissions(paths, count);
    if (files.count == 0) return print_error("there are no files to judge");
    options.wants_score = true;
    struct folder folder = {files, language, options, repair,
                            listing != AS_JSON && inspect_screen().wants_chinese};
    for (size_t i = 0; i < files.count; i++) keep_private(files.paths[i]);
    struct job *jobs = open_workspace() ? run_jobs(files.count, work, &folder) : NULL;
    int status = jobs ? report(&files, jobs, listing) : EXIT_ERROR;
    release_jobs(jobs, files.count);
    release_submissions(&files);
    return status;
}
