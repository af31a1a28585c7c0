/* Python's way: each module goes where its import will look for it. */
#include "solution/pattern.h"
#include "submission/gathering.h"

static void add_module(struct gathering *gathering, const char *stem, const char *ending) {
    SCOPED struct text path = text_of("%s%s", stem, ending);
    add_helper(gathering, find_file(gathering, has_path_ending, path.data), path.data, "");
}

/* Reads a name such as a.b, adds a/b/ to `folder`, and takes each module on the way. Returns the
 * token after the name. */
static const struct token *add_modules(struct gathering *gathering, struct text *folder,
                                       const struct token *token) {
    for (; token->kind == WORD && !is(token, "import"); token += 2) {
        add_bytes(folder, token->text, (size_t)token->size);
        add_module(gathering, folder->data, ".py");
        add_module(gathering, folder->data, "/__init__.py");
        add_text(folder, "/");
        if (!is(token + 1, ".")) return token + 1;
    }
    return token;
}

static bool is_dots(const struct token *token) {
    return token->text[0] == '.';
}

/* Reads the "..a.b" of "from ..a.b import c", and makes `package` its folder. */
static const struct token *add_package(struct gathering *gathering, struct text *package,
                                       const struct token *token) {
    if (is_dots(token)) add_text(package, "%s", gathering->askers_place);
    for (; is_dots(token); token++)
        for (int dot = 0; dot < token->size; dot++) replace_pattern(package, "[^/]+/?$", "");
    return add_modules(gathering, package, token);
}

static void add_imports(struct gathering *gathering, const struct token *token) {
    bool starts_statement = !token[-1].kind || is(token - 1, "; { } :");
    if (!starts_statement || !is(token, "from import")) return;
    SCOPED struct text package = {0};
    if (is(token, "from")) token = add_package(gathering, &package, token + 1);
    for (; token->kind && !is(token, "; }"); token++) {
        if (!is(token, "import , (")) continue;
        SCOPED struct text folder = text_of("%s", string_of(&package));
        add_modules(gathering, &folder, token + 1);
    }
}

void gather_by_import(struct gathering *gathering) {
    follow(gathering, add_imports);
}
