#include "class/choice.h"
#include "class/helpers.h"

/* Negative if `a` is likelier to be the solution. */
static int compare_signs(const struct code_file *a, const struct code_file *b) {
    if (a->is_stub != b->is_stub) return a->is_stub - b->is_stub;
    if (a->aside_words != b->aside_words) return a->aside_words - b->aside_words;
    if (a->is_source != b->is_source) return b->is_source - a->is_source;
    return !a->entry - !b->entry;
}

static bool are_same_tokens(struct tokens a, struct tokens b) {
    if (a.end - a.first != b.end - b.first) return false;
    for (; a.first < a.end; a.first++, b.first++)
        if (a.first->size != b.first->size ||
            memcmp(a.first->text, b.first->text, (size_t)a.first->size) != 0)
            return false;
    return true;
}

/* A script exported from a notebook has its experiments too, so there only the entry counts. */
static bool is_same_code(const struct code_file *a, const struct code_file *b) {
    bool is_export =
        (a->handed->item->content == NOTEBOOK) != (b->handed->item->content == NOTEBOOK);
    if (is_export && a->entry && b->entry)
        return are_same_tokens((struct tokens){a->entry, end_of_function(a->entry)},
                               (struct tokens){b->entry, end_of_function(b->entry)});
    return are_same_tokens(a->solution.tokens, b->solution.tokens);
}

/* Another file that is as likely, and is neither a copy of this one nor its helper. */
static const struct code_file *rival_of(const struct code_file *file, const struct code_file *files,
                                        size_t count) {
    struct program program = gather_program(file, files, count);
    const struct code_file *rival = NULL;
    for (const struct code_file *other = files; other < files + count && !rival; other++) {
        if (!may_be_solution(other) || is_same_code(file, other)) continue;
        bool is_as_likely = compare_signs(other, file) == 0 && !is_part_of(&program, other);
        /* Beside an untouched starter, a test or a backup may not be the student's answer. */
        if (is_as_likely || (other->is_stub && other->aside_words < file->aside_words))
            rival = other;
    }
    release_program(&program);
    return rival;
}

/* The first file that was not read, and is at least as likely as `least` to have code in it. */
static const struct code_file *find_unread(const struct code_file *files, size_t count,
                                           enum content least) {
    for (const struct code_file *file = files; file < files + count; file++)
        if (file->handed->item->content >= least ||
            (file->why_unusable.size > 0 && least <= DOCUMENT))
            return file;
    return NULL;
}

static void word_unread(struct text *text, const struct code_file *file) {
    add_text(text, "%s ", file->handed->name);
    if (file->why_unusable.size == 0)
        word_why_unread(text, file->handed->item->content);
    else
        say(text, "holds several solutions, or one in a language that the judge lacks",
            "含有多份题解，或者所用的语言不受支持");
}

static void word_absence(struct text *text, const struct code_file *files, size_t count) {
    size_t texts = 0;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes &files[0] for null */
    for (size_t i = 0; i < count; i++) texts += files[i].handed->item->copy != NULL;
    const struct code_file *unread = find_unread(files, count, DOCUMENT);
    if (!unread && texts == 0) unread = find_unread(files, count, BINARY);
    if (unread)
        word_unread(text, unread);
    else if (texts == 0)
        say(text, "the submission holds no files", "提交的内容里没有文件");
    else
        say(text, "no file defines minimumMoves or reads a maze",
            "没有文件定义 minimumMoves 或读入迷宫");
}

const struct code_file *choose_solution(const struct code_file *files, size_t count,
                                        struct text *why) {
    enum { MOST_TRIED = 8 };
    const struct code_file *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (may_be_solution(&files[i]) && (!best || compare_signs(&files[i], best) < 0))
            best = &files[i];
    if (!best || (best->is_stub && find_unread(files, count, DOCUMENT))) {
        word_absence(why, files, count);
        return NULL;
    }
    int tried = 0;
    for (const struct code_file *file = best; file < files + count && tried < MOST_TRIED; file++) {
        if (!may_be_solution(file) || compare_signs(file, best) != 0) continue;
        if (!rival_of(file, files, count)) return file;
        tried++;
    }
    SAY(why, "the solution could be either %s or %s", "题解可能是 %s，也可能是 %s",
        best->handed->name, rival_of(best, files, count)->handed->name);
    return NULL;
}

void word_doubt(struct text *text, const struct code_file *chosen, bool is_accepted,
                const struct code_file *files, size_t count) {
    const struct code_file *unread = find_unread(files, count, OTHER_ARCHIVE);
    if (unread && !is_accepted) {
        say(text, "one file was not read: ", "有一个文件未能读取：");
        word_unread(text, unread);
        return;
    }
    for (const struct code_file *file = files; file < files + count; file++) {
        if (!file->solution.language || !file->is_source ||
            file->aside_words >= chosen->aside_words)
            continue;
        SAY(text, "%s was graded, though it is named like a test, a backup or a starter",
            "评测的是 %s，但它的名字像是测试、备份或模板", chosen->handed->name);
        return;
    }
}
