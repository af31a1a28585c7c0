#include "run/packages.h"
#include "run/workspace.h"
#include "solution/pattern.h"
#include "support/files.h"

#include <unistd.h>

struct search {
    struct access *access;
    const struct language *language;
    bool follows_links;
    struct text imports; /* every line of Python so far that may be one */
    bool is_package;     /* of the module that is being read */
    char **untried;      /* paths that it may yet import; null once it does */
    size_t untried_count;
};

static bool holds(const char *folder, const char *name) {
    char path[PATH_MAX];
    return join_path(path, folder, name) && access(path, F_OK) == 0;
}

/* ---- Node looks in node_modules, in a folder and in each above it ---- */

/* As `npm link` and workspaces make them. */
static void allow_linked(struct search *search, const char *modules, const char *pattern) {
    glob_t found = find_paths(modules, pattern);
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (holds(found.gl_pathv[i], "package.json"))
            make_readable(search->access, found.gl_pathv[i]);
    globfree(&found);
}

static void allow_node_modules(struct search *search, const char *start) {
    char *folder = copy_of(start);
    char path[PATH_MAX], real[PATH_MAX];
    for (char *end = folder + strlen(folder); end; end = strrchr(folder, '/')) {
        *end = '\0';
        if (!join_path(path, folder, "node_modules") || !realpath(path, real)) continue;
        if (strcmp(base_name(real), "node_modules") == 0) make_readable(search->access, real);
        if (!search->follows_links) continue;
        allow_linked(search, real, "/*");
        allow_linked(search, real, "/@*/*");
    }
    free(folder);
}

/* ---- Python's modules lie among other files, so it gets those that it imports ---- */

static void add_imports(struct text *imports, const char *code) {
    for (const char *at = strstr(code, "import"); at; at = strstr(at, "import")) {
        while (at > code && at[-1] != '\n') at--;
        size_t size = strcspn(at, "\n");
        add_text(imports, " %.*s\n", (int)size, at);
        at += size;
    }
}

/* Whether the file's name, less its extension, is a word in one of those lines. */
static bool is_imported(const struct search *search, const char *path) {
    const char *name = base_name(path);
    size_t size = strcspn(name, ".");
    const char *lines = search->imports.data;
    for (const char *at = strchr(lines, *name); at; at = strchr(at + 1, *name)) {
        if (at == lines || strncmp(at, name, size) != 0) continue;
        bool starts_word = strchr(" \t,'\".", at[-1]);
        bool ends_word = strchr(" \t,'\".;\r\n", at[size]);
        if (starts_word && ends_word) return true;
    }
    return false;
}

/* Adds a file's imports. Returns false if it is a solution itself. */
static bool read_module(const char *path, const struct stat *about, void *context) {
    struct search *search = context;
    bool is_source = S_ISREG(about->st_mode) && strcmp(extension_of(path), "py") == 0;
    FILE *file = is_source ? fopen(path, "rb") : NULL;
    if (!file) return true;
    SCOPED struct text text = {0};
    add_rest_of_file(&text, file);
    fclose(file);
    const char *code = string_of(&text);
    bool is_program =
        !search->is_package && find_pattern(code, search->language->entry->reads_input, NULL);
    bool is_solution = is_program || find_pattern(code, "def\\s+" ANY_ENTRY, NULL);
    if (!is_solution) add_imports(&search->imports, code);
    return !is_solution;
}

static void add_untried(struct search *search, const char *folder) {
    glob_t found = find_paths(folder, "/*");
    for (size_t i = 0; i < found.gl_pathc; i++)
        APPEND(search->untried, search->untried_count, copy_of(found.gl_pathv[i]));
    globfree(&found);
}

static void allow_module(struct search *search, const char *path) {
    char real[PATH_MAX];
    if (!realpath(path, real)) return;
    bool is_link = strcmp(real, path) != 0;
    if (is_link && !search->follows_links) return;
    const char *extension = extension_of(real);
    bool holds_libraries = strcmp(extension, "libs") == 0; /* as pip puts them beside numpy */
    search->is_package = is_folder(real);
    if (search->is_package && !holds(real, "__init__.py") && !holds_libraries) {
        /* It could be any folder of the user's, so its files are taken one by one. */
        if (!is_link) add_untried(search, real);
    } else if (search->is_package || is_among(extension, strlen(extension), "py so")) {
        if (walk_tree(real, read_module, search)) make_readable(search->access, real);
    }
}

static void allow_python_modules(struct search *search, const char *code, const char *folder) {
    add_text(&search->imports, " sortedcontainers\n"); /* which the site imports */
    add_imports(&search->imports, code);
    add_untried(search, folder);
    /* Each module may import more, so this goes on until no import is new. */
    for (size_t known = 0; known != search->imports.size;) {
        known = search->imports.size;
        for (size_t i = 0; i < search->untried_count; i++) {
            char *path = search->untried[i];
            if (!path || !is_imported(search, path)) continue;
            search->untried[i] = NULL;
            allow_module(search, path);
            free(path);
        }
    }
    for (size_t i = 0; i < search->untried_count; i++) free(search->untried[i]);
    free((void *)search->untried);
    release_text(&search->imports);
}

void allow_packages(struct access *access, const struct solution *solution, const char *file,
                    bool follows_links) {
    struct search search = {
        .access = access, .language = solution->language, .follows_links = follows_links};
    char *folder = copy_of(file ? file : "/");
    *strrchr(folder, '/') = '\0';
    if (solution->language->tools->packages == PYTHON_MODULES && file)
        allow_python_modules(&search, string_of(&solution->uncommented), folder);
    if (solution->language->tools->packages == NODE_MODULES) {
        allow_node_modules(&search, folder);
        char current[PATH_MAX];
        if (getcwd(current, sizeof current)) allow_node_modules(&search, current);
    }
    free(folder);
}
