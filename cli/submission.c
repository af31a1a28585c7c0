/* All that grade/ learns about a student's code, as JSON. It is no command for users.
 *
 * Each line of standard input has the name of a text in FOLDER, a space, and the name that the
 * student gave it. No solution may read the PRIVATE paths. */
#include "base/json.h"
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

#include <inttypes.h>

enum { DECODE, GATHER, JUDGE, CHINESE, NO_SANDBOX };

struct submission {
    struct code_file *files;
    size_t count;
};

static bool read_submission(struct submission *submission, const char *folder) {
    char *list = read_text_file("-");
    if (!list) return false;
    bool is_read = true;
    char *rest = NULL;
    for (char *line = strtok_r(list, "\n", &rest); line && is_read;
         line = strtok_r(NULL, "\n", &rest)) {
        char *name = line + strcspn(line, " ");
        if (*name) *name++ = '\0';
        char path[PATH_MAX];
        struct code_file file = {0};
        is_read = join_path(path, folder, line) && read_code_file(&file, path, name);
        APPEND(submission->files, submission->count, file);
    }
    free(list);
    return is_read && submission->count > 0;
}

/* The same for two texts that differ only in their spaces and comments. */
static void put_fingerprint(struct text *json, const char *key, struct tokens tokens) {
    SCOPED struct text spelling = {0};
    for (const struct token *token = tokens.first; token < tokens.end; token++)
        add_text(&spelling, "%.*s ", token->size, token->text);
    SCOPED struct text hash = text_of("%" PRIx64, add_to_hash(FIRST_HASH, string_of(&spelling)));
    put_string(json, key, hash.data);
}

static void describe(struct text *json, const struct code_file *file) {
    const struct language *language = file->solution.language;
    const char *tags = language ? language->tags : "";
    SCOPED struct text extension = text_of("%.*s", (int)strcspn(tags, " "), tags);
    open_object(json, NULL);
    put_string(json, "extension", extension.data);
    put_integer(json, "aside_words", file->aside_words);
    put_bool(json, "may_be_solution", may_be_solution(file));
    put_bool(json, "is_stub", file->is_stub);
    put_bool(json, "is_source", file->is_source);
    put_bool(json, "is_unusable", file->why_unusable.size > 0);
    put_bool(json, "can_have_helpers", language && language->copy->helpers != NO_HELPERS);
    put_fingerprint(json, "tokens", file->solution.tokens);
    if (file->entry)
        put_fingerprint(json, "entry", (struct tokens){file->entry, end_of_function(file->entry)});
    close_object(json);
    add_text(json, "\n");
}

static void add_judgement(struct text *json, struct session *session, bool in_chinese) {
    look_for_faults(session);
    look_for_repair(session, REPAIR_LINE);
    open_object(json, NULL);
    open_object(json, "report");
    put_score_members(json, &session->judgement.report->score);
    put_report_members(json, &session->judgement);
    close_object(json);
    put_view(json, session, in_chinese);
    close_object(json);
    add_text(json, "\n");
}

static bool judge(struct text *json, const struct program *program, const char *const *values) {
    if (!choose_containment(values[NO_SANDBOX] ? UNCONTAINED : CONTAINED)) return false;
    if (!open_workspace()) return false;
    struct session session;
    struct judge_options options = {
        .list = STANDARD_LIST, .maze_seconds = DEFAULT_MAZE_SECONDS, .wants_score = true};
    bool is_judged =
        run_session(&session, &program->files[0]->solution, &program->helpers, options);
    if (is_judged) add_judgement(json, &session, values[CHINESE] != NULL);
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
        is_done = judge(json, &program, values);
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
    SCOPED struct text bytes = {0};
    bool is_read = read_file(&bytes, "-");
    enum content content = decode_content(&bytes, name);
    printf("%s\n%s", names[content], content == PLAIN_TEXT ? string_of(&bytes) : "");
    return is_read ? EXIT_DONE : EXIT_ERROR;
}

static int run(const struct arguments *arguments) {
    if (arguments->values[DECODE]) return decode(arguments->values[DECODE]);
    if (arguments->operand_count == 0) return usage_error(arguments, "give a folder");
    for (size_t i = 1; i < arguments->operand_count; i++) keep_private(arguments->operands[i]);
    struct submission submission = {0};
    SCOPED struct text json = {0};
    limit_own_work(SECONDS_TO_READ);
    bool is_done = read_submission(&submission, arguments->operands[0]) &&
                   answer(&json, &submission, arguments->values);
    if (is_done) fputs(json.data, stdout);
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
