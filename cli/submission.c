/* All that grade/ learns about a student's code, as JSON. It is no command for users.
 *
 * Each line of standard input has the name of a text in FOLDER, a space, and the name that the
 * student gave it. No solution may read the PRIVATE paths. */
#include "command.h"
#include "present/json.h"
#include "run/access.h"
#include "run/backstop.h"
#include "run/disk.h"
#include "run/workspace.h"
#include "submission/helpers.h"
#include "submission/view.h"
#include "support/content.h"
#include "support/files.h"

enum { DECODE, GATHER, JUDGE, CHINESE, NO_SANDBOX };

struct submission {
    struct code_file *files;
    size_t count;
};

static bool read_submission(struct submission *submission, const char *folder) {
    char *list = read_text_file("-"), *rest = NULL, path[PATH_MAX];
    bool is_read = list != NULL;
    for (char *line = list; is_read && (line = strtok_r(line, "\n", &rest)); line = NULL) {
        char *name = line + strcspn(line, " ");
        if (*name) *name++ = '\0';
        struct code_file file = {0};
        is_read = join_path(path, folder, line) && read_code_file(&file, path, name);
        APPEND(submission->files, submission->count, file);
    }
    free(list);
    return is_read && submission->count > 0;
}

/* The same for two texts that differ only in their spaces and comments. */
static void add_fingerprint(struct text *json, const char *key, struct tokens tokens) {
    struct text spelling = {0};
    for (const struct token *token = tokens.first; token < tokens.end; token++)
        add_text(&spelling, "%.*s ", token->size, token->text);
    add_text(json, ",\"%s\":\"%llx\"", key,
             (unsigned long long)add_to_hash(FIRST_HASH, string_of(&spelling)));
    release_text(&spelling);
}

static void add_truth(struct text *json, const char *key, bool is_true) {
    add_text(json, ",\"%s\":%s", key, is_true ? "true" : "false");
}

static void describe(struct text *json, const struct code_file *file) {
    const struct language *language = file->solution.language;
    const char *tags = language ? language->tags : "";
    add_text(json, "{\"extension\":\"%.*s\"", (int)strcspn(tags, " "), tags);
    add_text(json, ",\"aside_words\":%d", file->aside_words);
    add_truth(json, "may_be_solution", may_be_solution(file));
    add_truth(json, "is_stub", file->is_stub);
    add_truth(json, "is_source", file->is_source);
    add_truth(json, "is_unusable", file->why_unusable.size > 0);
    add_truth(json, "can_have_helpers", language && language->copy->helpers != NO_HELPERS);
    add_fingerprint(json, "tokens", file->solution.tokens);
    if (file->entry)
        add_fingerprint(json, "entry", (struct tokens){file->entry, end_of_function(file->entry)});
    add_text(json, "}\n");
}

static bool judge(struct text *json, const struct program *program, bool in_chinese) {
    struct session session = {0};
    struct judge_options options = {
        .list = STANDARD_LIST, .maze_seconds = DEFAULT_MAZE_SECONDS, .wants_score = true};
    bool is_judged = open_workspace() && run_session(&session, &program->files[0]->solution,
                                                     &program->helpers, options);
    if (is_judged) {
        look_for_faults(&session);
        look_for_repair(&session, REPAIR_LINE);
        add_text(json, "{\"report\":{");
        add_score_members(json, &session.judgement.report->score);
        add_report_members(json, &session.judgement);
        add_text(json, "},\"view\":");
        is_judged = add_view(json, &session, in_chinese);
        add_text(json, "}\n");
    }
    end_session(&session);
    return is_judged;
}

static bool answer(struct text *json, const struct submission *submission,
                   const char *const *values) {
    const struct code_file *files = submission->files;
    if (!values[GATHER] && !values[JUDGE]) {
        for (size_t i = 0; i < submission->count; i++) describe(json, &files[i]);
        return true;
    }
    struct program program = gather_program(&files[0], files, submission->count);
    bool is_done = true;
    if (values[JUDGE])
        is_done = choose_containment(values[NO_SANDBOX] ? UNCONTAINED : CONTAINED) &&
                  judge(json, &program, values[CHINESE] != NULL);
    else
        for (size_t i = 0; i < program.file_count; i++)
            add_text(json, "%td\n", program.files[i] - files);
    release_program(&program);
    return is_done;
}

/* Prints a line with what standard input holds, and then any text. */
static int decode(const char *name) {
    static const char *const names[] = {[PLAIN_TEXT] = "TEXT",
                                        [DOCUMENT] = "DOCUMENT",
                                        [ARCHIVE] = "ARCHIVE",
                                        [BINARY_DATA] = "BINARY"};
    struct text bytes = {0};
    bool is_read = read_file(&bytes, "-");
    enum content content = decode_content(&bytes, name);
    printf("%s\n%s", names[content], content == PLAIN_TEXT ? string_of(&bytes) : "");
    release_text(&bytes);
    return is_read ? EXIT_DONE : EXIT_ERROR;
}

static int run(const struct arguments *arguments) {
    if (arguments->values[DECODE]) return decode(arguments->values[DECODE]);
    if (arguments->operand_count == 0) return usage_error(arguments, "give a folder");
    for (size_t i = 1; i < arguments->operand_count; i++) keep_private(arguments->operands[i]);
    struct submission submission = {0};
    struct text json = {0};
    limit_own_work(SECONDS_TO_READ);
    bool is_done = read_submission(&submission, arguments->operands[0]) &&
                   answer(&json, &submission, arguments->values);
    if (is_done) fputs(json.data, stdout);
    release_text(&json);
    for (size_t i = 0; i < submission.count; i++) release_code_file(&submission.files[i]);
    free(submission.files);
    if (has_reported_full_disk()) return EXIT_FULL_DISK;
    return is_done ? EXIT_DONE : EXIT_ERROR;
}

const struct command submission_command = {
    .name = "submission",
    .operands = " FOLDER [PRIVATE...]",
    .summary = "Describe each of a student's files, for grade",
    .is_private = true,
    .options = {[DECODE] = {"decode", "NAME", "say what standard input holds, for a file so named"},
                [GATHER] = {"gather", NULL, "number the files that the first one needs"},
                [JUDGE] = {"judge", NULL, "judge the first, with those that it needs"},
                [CHINESE] = {"chinese", NULL, "word the view in Chinese"},
                [NO_SANDBOX] = {"no-sandbox", NULL, "run the code with your rights"}},
    .details = "Its input and output may change in any release.\n",
    .run = run,
};
