/* Java's way. A file is known by its classes, since Canvas may have renamed it. */
#include "solution/pattern.h"
#include "submission/gathering.h"

static bool names_new_type(const struct token *token) {
    return is(token - 1, "class interface enum record");
}

static bool declares_type(const struct code_file *file, const char *name) {
    for (const struct token *token = file->solution.tokens.first; token->kind; token++)
        if (is(token, name) && names_new_type(token)) return true;
    return false;
}

/* To other files, which a nested class is not. */
static bool offers_type(const struct code_file *file, const char *name) {
    if (!links_by(file, HELPERS_BY_CLASS) || !file->is_source) return false;
    for (const struct token *token = file->solution.tokens.first; token->kind; token++)
        if (!token->within && is(token, name) && names_new_type(token)) return true;
    return false;
}

/* The one that the compiler wants the file to be named for, or null. */
static const struct token *public_type_of(const struct code_file *file) {
    const struct token *name = NULL;
    for (const struct token *token = file->solution.tokens.first; token->kind; token++) {
        if (token->within || !is(token, "public")) continue;
        while (token[1].kind && !names_new_type(token)) token++;
        name = token;
    }
    return name;
}

static void add_class(struct gathering *gathering, const struct token *token) {
    if (token->kind != WORD) return;
    SCOPED struct text name = spelling_of(token);
    const struct code_file *file = find_file(gathering, offers_type, name.data);
    if (!file || declares_type(gathering->asker, name.data)) return;
    if (is_met(&gathering->program, offers_type, name.data)) return;
    const struct token *stem = public_type_of(file);
    if (!stem) stem = token;
    SCOPED struct text place = text_of("%.*s.java", stem->size, stem->text);
    add_helper(gathering, file, place.data, "");
}

void gather_by_class(struct gathering *gathering) {
    follow(gathering, add_class);
    /* The copy has lost its package line, but must be in the same package as its helpers. */
    struct helpers *helpers = &gathering->program.helpers;
    const char *code = string_of(&gathering->program.files[0]->solution.uncommented);
    struct match line;
    if (helpers->count > 0 && find_pattern(code, "^[ \t]*package +[^;\n]*;", &line))
        add_bytes(&helpers->package, line.start, (size_t)(line.end - line.start));
}
