/* The way of C and C++: what it includes, and the files that define what it only declares. */
#include "solution/pattern.h"
#include "submission/gathering.h"
#include "support/files.h"

/* A unit is compiled by itself, as a header is not. */
static bool is_unit(const struct code_file *file) {
    return links_by(file, HELPERS_BY_INCLUDE) && language_named(extension_of(file->name)) &&
           !file->entry;
}

/* `stem` ends with its dot. */
static bool is_unit_named(const struct code_file *file, const char *stem) {
    const char *name = base_name(file->name);
    return is_unit(file) && begins(name, stem) && name + strlen(stem) == extension_of(name);
}

/* The token after the parameters, if this is a function's name with a type before it. */
static const struct token *after_declarator(const struct token *name) {
    bool has_type =
        is(name - 1, "* ** & > >> ::") || (name[-1].kind == WORD && !is(name - 1, "return else"));
    bool has_parameters = is(name + 1, "(") && name[1].partner;
    if (name->kind != WORD || !has_type || !has_parameters) return name;
    return skip_optional(name[1].partner + 1, "const");
}

static bool defines_function(const struct code_file *file, const char *name) {
    for (const struct token *token = file->solution.tokens.first; token->kind; token++)
        if (is(token, name) && is(after_declarator(token), "{")) return true;
    return false;
}

static bool offers_function(const struct code_file *file, const char *name) {
    return is_unit(file) && defines_function(file, name);
}

static bool is_part_of(const struct program *program, const struct code_file *file) {
    for (size_t i = 0; i < program->file_count; i++)
        if (program->files[i] == file) return true;
    return false;
}

static void add_unit(struct gathering *gathering, const struct code_file *file) {
    if (!file || is_part_of(&gathering->program, file)) return;
    const char *name = base_name(file->name);
    const char *extension =
        extension_of(gathering->program.files[0]->solution.language->copy->name);
    SCOPED struct text place = text_of("%.*s%s", (int)(extension_of(name) - name), name, extension);
    /* It may have a main of its own, to test it. */
    add_helper(gathering, file, place.data, "#define main __attribute__((weak)) main\n#line 1\n");
}

static bool is_included_path(const struct token *token) {
    return token->kind == STRING && is(token - 1, "include");
}

/* "../a/b.h" is a/b.h. */
static struct text path_in(const struct token *string) {
    struct text path = spelling_of(string);
    replace_pattern(&path, "^\"(\\.\\.?/)*|\"$", "");
    return path;
}

static const struct code_file *find_header(const struct gathering *gathering, const char *path) {
    const struct code_file *file = find_file(gathering, has_path_ending, path);
    if (file) return file;
    return find_file(gathering, has_path_ending, base_name(path)); /* Canvas has no folders */
}

static void add_header(struct gathering *gathering, const struct token *token) {
    if (!is_included_path(token)) return;
    SCOPED struct text path = path_in(token);
    SCOPED struct text place = text_of(INCLUDED_FOLDER "/%s", path.data);
    add_helper(gathering, find_header(gathering, path.data), place.data, "");
}

/* queue.c, for "queue.h". */
static void add_unit_of_header(struct gathering *gathering, const struct token *token) {
    SCOPED struct text path = path_in(token);
    if (!find_header(gathering, path.data)) return;
    replace_pattern(&path, "^.*/|[^./]*$", "");
    add_unit(gathering, find_file(gathering, is_unit_named, path.data));
}

static void add_unit_of_prototype(struct gathering *gathering, const struct token *token) {
    SCOPED struct text name = spelling_of(token);
    if (!is_met(&gathering->program, defines_function, name.data))
        add_unit(gathering, find_file(gathering, offers_function, name.data));
}

static void add_definition(struct gathering *gathering, const struct token *token) {
    add_header(gathering, token); /* for a new unit's own */
    if (is_included_path(token)) add_unit_of_header(gathering, token);
    if (token->kind == WORD && is(after_declarator(token), ";"))
        add_unit_of_prototype(gathering, token);
}

void gather_by_include(struct gathering *gathering) {
    follow(gathering, add_header); /* first, since a file that is included must not be linked too */
    follow(gathering, add_definition);
}
