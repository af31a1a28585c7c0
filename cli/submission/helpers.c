#include "submission/helpers.h"
#include "solution/pattern.h"
#include "support/files.h"

/* Only what the solution asks for is taken, since any other file could spoil its build. */
struct gathering {
    struct program program;
    const struct code_file *files, *end;
    const struct code_file *user; /* the file whose needs are being met */
    const char *users_place;      /* its path among the helpers */
};

typedef bool file_test(const struct code_file *file, const char *name);

static bool is_part_of(const struct program *program, const struct code_file *file) {
    for (size_t i = 0; i < program->file_count; i++)
        if (program->files[i] == file) return true;
    return false;
}

static bool links_by(const struct code_file *file, enum linking linking) {
    const struct language *language = file->solution.language;
    return language && language->copy->helpers == linking;
}

/* How many folders must be left and entered to get from one file to the other. */
static int steps_between(const char *from, const char *to) {
    int steps = 0;
    while (*from && *from == *to) from++, to++;
    for (; *from; from++) steps += *from == '/';
    for (; *to; to++) steps += *to == '/';
    return steps;
}

/* Of the files that pass, the nearest, with backups last. Null if there is none. */
static const struct code_file *find_file(const struct gathering *g, file_test *test,
                                         const char *name) {
    enum { STEPS_PER_ASIDE_WORD = 100 };
    const struct code_file *best = NULL;
    int least = 0;
    for (const struct code_file *file = g->files; file < g->end; file++) {
        if (!file->solution.language || !test(file, name)) continue;
        int cost =
            STEPS_PER_ASIDE_WORD * file->aside_words + steps_between(g->user->name, file->name);
        if (!best || cost < least) best = file, least = cost;
    }
    return best;
}

/* Puts a file, which may be null, at `place` among the helpers, unless that is taken. */
static void add_helper(struct gathering *g, const struct code_file *file, const char *place,
                       const char *before) {
    struct program *program = &g->program;
    if (!file || file == program->files[0] || find_pattern(place, "(^|/)\\.\\./|[^/]{200}", NULL))
        return;
    for (size_t i = 0; i < program->helpers.count; i++)
        if (strcmp(program->helpers.at[i].path, place) == 0) return;
    struct text code = {0};
    add_text(&code, "%s", before);
    add_bare_code(&code, &file->solution);
    if (links_by(file, HELPERS_BY_INCLUDE)) replace_pattern(&code, INCLUDE_FROM_ABOVE, "\\1");
    APPEND(program->helpers.at, program->helpers.count, (struct helper){copy_of(place), code.data});
    APPEND(program->files, program->file_count, file); /* NOLINT(bugprone-sizeof-expression) */
}

static bool has_path_ending(const struct code_file *file, const char *ending) {
    const char *name = file->name;
    size_t size = strlen(name), length = strlen(ending);
    return size >= length && strcmp(name + size - length, ending) == 0 &&
           (size == length || name[size - length - 1] == '/');
}

static struct text spelling_of(const struct token *token) {
    struct text text = {0};
    add_bytes(&text, token->text, (size_t)token->size);
    return text;
}

/* ---- Python: each module goes where its import will look ---- */

/* Reads a name such as a.b, adds a/b/ to `folder`, and takes each module on the way. */
static const struct token *add_modules(struct gathering *g, struct text *folder,
                                       const struct token *token) {
    for (; token->kind == WORD && !is(token, "import"); token += 2) {
        add_bytes(folder, token->text, (size_t)token->size);
        for (int is_package = 0; is_package < 2; is_package++) {
            struct text path = {0};
            add_text(&path, "%s%s.py", folder->data, is_package ? "/__init__" : "");
            add_helper(g, find_file(g, has_path_ending, path.data), path.data, "");
            release_text(&path);
        }
        add_text(folder, "/");
        if (!is(token + 1, ".")) return token + 1;
    }
    return token;
}

static void add_imports(struct gathering *g, const struct token *token) {
    bool starts_statement = !token[-1].kind || is(token - 1, "; { } :");
    if (!starts_statement || !is(token, "from import")) return;
    struct text package = {0};
    if (is(token, "from")) {
        if (token[1].text[0] == '.') add_text(&package, "%s", g->users_place);
        for (token++; token->kind && token->text[0] == '.'; token++)
            for (int dot = 0; dot < token->size; dot++) replace_pattern(&package, "[^/]+/?$", "");
        token = add_modules(g, &package, token);
    }
    for (; token->kind && !is(token, "; }"); token++) {
        if (!is(token, "import , (")) continue;
        struct text folder = {0};
        add_text(&folder, "%s", string_of(&package));
        add_modules(g, &folder, token + 1);
        release_text(&folder);
    }
    release_text(&package);
}

/* ---- Java: a file is known by its classes, since Canvas may have renamed it ---- */

static bool declares_type(const struct code_file *file, const char *name) {
    for (const struct token *token = file->solution.tokens.first; token->kind; token++)
        if (is(token, name) && is(token - 1, "class interface enum record")) return true;
    return false;
}

static bool offers_type(const struct code_file *file, const char *name) {
    if (!links_by(file, HELPERS_BY_CLASS) || !file->is_source) return false;
    for (const struct token *token = file->solution.tokens.first; token->kind; token++)
        if (!token->within && is(token, name) && is(token - 1, "class interface enum record"))
            return true;
    return false;
}

static bool is_met(const struct program *program, file_test *test, const char *name) {
    for (size_t i = 0; i < program->file_count; i++)
        if (test(program->files[i], name)) return true;
    return false;
}

static void add_class(struct gathering *g, const struct token *token) {
    if (token->kind != WORD) return;
    struct text name = spelling_of(token), place = {0};
    const struct code_file *file = find_file(g, offers_type, name.data);
    struct match match = {.capture = name.data, .capture_size = token->size};
    if (file && !declares_type(g->user, name.data) &&
        !is_met(&g->program, offers_type, name.data)) {
        for (const struct token *at = file->solution.tokens.first; at->kind; at++) {
            if (at->within || !is(at, "public")) continue;
            while (at[1].kind && !is(at - 1, "class interface enum record")) at++;
            match = (struct match){.capture = at->text, .capture_size = at->size};
        }
        add_text(&place, "%.*s.java", match.capture_size, match.capture);
        add_helper(g, file, place.data, "");
    }
    release_text(&name);
    release_text(&place);
}

/* ---- C and C++: what it includes, and the files that define what it only declares ---- */

static bool is_unit(const struct code_file *file) {
    const char *extension = extension_of(file->name);
    return links_by(file, HELPERS_BY_INCLUDE) && language_named(extension) && !file->entry;
}

static bool is_unit_named(const struct code_file *file, const char *stem) {
    const char *name = base_name(file->name);
    return is_unit(file) && begins(name, stem) && name + strlen(stem) == extension_of(name);
}

/* The token after the parameters, if this is a function's name with a type before it. */
static const struct token *after_declarator(const struct token *name) {
    bool has_type =
        is(name - 1, "* ** & > >> ::") || (name[-1].kind == WORD && !is(name - 1, "return else"));
    if (name->kind != WORD || !has_type || !is(name + 1, "(") || !name[1].partner) return name;
    return name[1].partner + 1 + is(name[1].partner + 1, "const");
}

static bool defines_function(const struct code_file *file, const char *name) {
    for (const struct token *token = file->solution.tokens.first; token->kind; token++)
        if (is(token, name) && is(after_declarator(token), "{")) return true;
    return false;
}

static bool offers_function(const struct code_file *file, const char *name) {
    return is_unit(file) && defines_function(file, name);
}

static void add_unit(struct gathering *g, const struct code_file *file) {
    if (!file || is_part_of(&g->program, file)) return;
    struct text place = {0};
    const char *name = base_name(file->name);
    add_text(&place, "%.*s%s", (int)(extension_of(name) - name), name,
             g->program.files[0]->solution.language->id);
    /* It may have a main of its own, to test it. */
    add_helper(g, file, place.data, "#define main __attribute__((weak)) main\n#line 1\n");
    release_text(&place);
}

static void add_include(struct gathering *g, const struct token *token, bool wants_units) {
    if (!is(token - 1, "include") || token->kind != STRING) return;
    struct text path = spelling_of(token), place = {0};
    replace_pattern(&path, "^\"(\\.\\.?/)*|\"$", "");
    const struct code_file *file = find_file(g, has_path_ending, path.data);
    if (!file)
        file = find_file(g, has_path_ending, base_name(path.data)); /* Canvas has no folders */
    add_text(&place, INCLUDED_FOLDER "/%s", path.data);
    add_helper(g, file, place.data, "");
    replace_pattern(&path, "^.*/|[^./]*$", "");
    if (file && wants_units) add_unit(g, find_file(g, is_unit_named, path.data));
    release_text(&path);
    release_text(&place);
}

static void add_header(struct gathering *g, const struct token *token) {
    add_include(g, token, false);
}

static void add_definition(struct gathering *g, const struct token *token) {
    add_include(g, token, true);
    if (!is(after_declarator(token), ";") || token->kind != WORD) return;
    struct text name = spelling_of(token);
    if (!is_met(&g->program, defines_function, name.data))
        add_unit(g, find_file(g, offers_function, name.data));
    release_text(&name);
}

/* ---- Any language ---- */

/* Offers `add` each token of the program, which grows as it goes. */
static void follow(struct gathering *g, void (*add)(struct gathering *, const struct token *)) {
    enum { MOST_FILES = 100 };
    for (size_t i = 0; i < g->program.file_count && i < MOST_FILES; i++) {
        g->user = g->program.files[i];
        g->users_place = i ? g->program.helpers.at[i - 1].path : "";
        for (const struct token *token = g->user->solution.tokens.first; token->kind; token++)
            add(g, token);
    }
}

struct program gather_program(const struct code_file *solution, const struct code_file *files,
                              size_t count) {
    struct gathering g = {.files = files, .end = files + count};
    APPEND(g.program.files, g.program.file_count,
           solution); /* NOLINT(bugprone-sizeof-expression) */
    if (links_by(solution, HELPERS_BY_IMPORT)) follow(&g, add_imports);
    if (links_by(solution, HELPERS_BY_CLASS)) follow(&g, add_class);
    /* Headers come first, since a file that is included must not be linked too. */
    if (links_by(solution, HELPERS_BY_INCLUDE)) follow(&g, add_header), follow(&g, add_definition);
    struct match package;
    if (links_by(solution, HELPERS_BY_CLASS) && g.program.helpers.count > 0 &&
        find_pattern(solution->solution.uncommented.data, "^[ \t]*package +[^;\n]*;", &package))
        add_bytes(&g.program.helpers.package, package.start, (size_t)(package.end - package.start));
    return g.program;
}

void release_program(struct program *program) {
    for (size_t i = 0; i < program->helpers.count; i++) {
        free(program->helpers.at[i].path);
        free(program->helpers.at[i].code);
    }
    free(program->helpers.at);
    free((void *)program->files);
    release_text(&program->helpers.package);
}
