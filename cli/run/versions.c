#include "run/versions.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "solution/pattern.h"
#include "support/files.h"

#include <sys/stat.h>

/* The nearest file of that name, beside `path` or above it; or null. */
static FILE *open_nearest(const char *path, const char *name) {
    char folder[PATH_MAX];
    if (!realpath(path, folder)) return NULL;
    for (char *slash = strrchr(folder, '/'); slash; slash = strrchr(folder, '/')) {
        *slash = '\0';
        char place[PATH_MAX];
        struct stat about;
        bool is_file =
            join_path(place, folder, name) && stat(place, &about) == 0 && S_ISREG(about.st_mode);
        FILE *file = is_file ? fopen(place, "r") : NULL;
        if (file) return file;
    }
    return NULL;
}

/* It takes only digits and dots, so the version is safe in a command. */
static void read_wanted(char wanted[VERSION_SIZE], const char *path, const char *name) {
    FILE *file = open_nearest(path, name);
    if (!file) return;
    char line[64];
    struct match match;
    while (!wanted[0] && fgets(line, sizeof line, file))
        if (find_pattern(line, "^[^#0-9]*(\\d+\\.[0-9.]+)\\s*$", &match))
            snprintf(wanted, VERSION_SIZE, "%.*s", match.capture_size, match.capture);
    fclose(file);
}

static void use_wanted(struct versions *versions, const struct language *language,
                       const char *path) {
    char wanted[VERSION_SIZE] = "";
    read_wanted(wanted, path, language->tools->version_file);
    if (!wanted[0]) return;
    SCOPED struct text call = text_of("%s %s", language->tools->find_version, wanted);
    SCOPED struct text tool = {0};
    run_trusted(&tool, language, call.data);
    replace_pattern(&tool, "\n", "");
    if (begins(string_of(&tool), "/"))
        setenv("SNAKEMAZE_TOOL", tool.data, 1);
    else
        memcpy(versions->lacking, wanted, sizeof wanted);
}

static void compare_versions(struct versions *versions, const struct language *language) {
    SCOPED struct text printed = {0};
    run_trusted(&printed, language, language->tools->compare_versions);
    int count =
        sscanf(string_of(&printed), "%23[^\n]\n%23[^\n]", versions->compiler, versions->runtime);
    if (count < 2) versions->compiler[0] = '\0';
}

struct versions choose_versions(const struct language *language, const char *path) {
    struct versions versions = {0};
    unsetenv("SNAKEMAZE_TOOL");
    if (path && language->tools->version_file) use_wanted(&versions, language, path);
    if (language->tools->compare_versions) compare_versions(&versions, language);
    return versions;
}
