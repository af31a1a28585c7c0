#include "run/packages.h"
#include "run/workspace.h"
#include "solution/pattern.h"
#include "support/files.h"

#include <unistd.h>

/* ---- Node looks in node_modules, in a folder and in each above it ---- */

static void add_node_modules(struct packages *packages, const char *start) {
    char *folder = copy_of(start), path[PATH_MAX], real[PATH_MAX];
    for (char *end = folder + strlen(folder); end; end = strrchr(folder, '/')) {
        *end = '\0';
        if (!join_path(path, folder, "node_modules") || !realpath(path, real)) continue;
        bool leads_elsewhere = strcmp(base_name(real), "node_modules") != 0;
        APPEND(packages->at, packages->count, (struct package){copy_of(real), !leads_elsewhere});
    }
    free(folder);
}

/* ---- Python's modules lie among other files, so it gets those that it imports ---- */

struct search {
    const struct language *language;
    struct text imports; /* every line so far that may be one */
    bool is_package;     /* of the module that is being read */
};

static void add_imports(struct text *imports, const char *code) {
    for (const char *at = code; (at = strstr(at, "import"));) {
        while (at > code && at[-1] != '\n') at--;
        size_t size = strcspn(at, "\n");
        add_text(imports, " %.*s\n", (int)size, at);
        at += size;
    }
}

static bool is_imported(const struct search *search, const char *path) {
    const char *name = base_name(path), *lines = search->imports.data;
    size_t size = strcspn(name, ".");
    for (const char *at = lines; (at = strchr(at, *name)); at++)
        if (at > lines && strncmp(at, name, size) == 0 && strchr(" \t,'\"", at[-1]) &&
            strchr(" \t,'\".;\r\n", at[size]))
            return true;
    return false;
}

/* Adds a file's imports. Returns false if it is a solution itself. */
static bool read_module(const char *path, const struct stat *about, void *context) {
    struct search *search = context;
    bool is_source = S_ISREG(about->st_mode) && strcmp(extension_of(path), "py") == 0;
    FILE *file = is_source ? fopen(path, "rb") : NULL;
    if (!file) return true;
    struct text text = {0};
    add_rest_of_file(&text, file);
    fclose(file);
    const char *code = string_of(&text);
    bool is_program =
        !search->is_package && find_pattern(code, search->language->reads_input, NULL);
    bool is_solution = is_program || find_pattern(code, "def\\s+" ANY_ENTRY, NULL);
    if (!is_solution) add_imports(&search->imports, code);
    release_text(&text);
    return !is_solution;
}

/* A link could lead anywhere, and a folder with no __init__.py could be any of the user's. */
static bool may_read(struct search *search, const char *path) {
    char init[PATH_MAX];
    struct stat about;
    const char *extension = extension_of(path);
    if (lstat(path, &about) != 0) return false;
    bool is_module = S_ISREG(about.st_mode) && is_among(extension, strlen(extension), "py so");
    bool has_init = join_path(init, path, "__init__.py") && access(init, F_OK) == 0;
    bool holds_libraries = strcmp(extension, "libs") == 0; /* as pip puts them beside numpy */
    search->is_package = S_ISDIR(about.st_mode) && (has_init || holds_libraries);
    return (is_module || search->is_package) && walk_tree(path, read_module, search);
}

static void add_python_modules(struct packages *packages, const struct solution *solution,
                               const char *folder) {
    struct search search = {solution->language};
    add_text(&search.imports, " sortedcontainers\n"); /* which the site imports */
    add_imports(&search.imports, string_of(&solution->uncommented));
    glob_t found = find_paths(folder, "/*");
    bool *is_taken = allocate(found.gl_pathc, sizeof *is_taken);
    for (size_t known = SIZE_MAX; known != packages->count;) {
        known = packages->count;
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *path = found.gl_pathv[i];
            if (is_taken[i] || !is_imported(&search, path)) continue;
            is_taken[i] = true;
            struct package package = {copy_of(path), may_read(&search, path)};
            APPEND(packages->at, packages->count, package);
        }
    }
    free(is_taken);
    globfree(&found);
    release_text(&search.imports);
}

struct packages find_packages(const struct solution *solution, const char *file) {
    struct packages packages = {0};
    char *folder = copy_of(file ? file : "/"), current[PATH_MAX];
    *strrchr(folder, '/') = '\0';
    if (solution->language->packages == PYTHON_MODULES && file)
        add_python_modules(&packages, solution, folder);
    if (solution->language->packages == NODE_MODULES) {
        add_node_modules(&packages, folder);
        if (getcwd(current, sizeof current)) add_node_modules(&packages, current);
    }
    free(folder);
    return packages;
}

void release_packages(struct packages *packages) {
    for (size_t i = 0; i < packages->count; i++) free(packages->at[i].path);
    free(packages->at);
    *packages = (struct packages){0};
}

void link_packages(const struct packages *packages, const char *build_folder) {
    char folder[PATH_MAX], link[PATH_MAX];
    if (!join_path(folder, build_folder, PACKAGE_FOLDER) || mkdir(folder, 0700) != 0) return;
    for (size_t i = 0; i < packages->count; i++) {
        const char *path = packages->at[i].path;
        if (join_path(link, folder, base_name(path))) (void)!symlink(path, link);
    }
}
