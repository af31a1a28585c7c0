#include "run/versions.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "solution/pattern.h"
#include "support/files.h"

#include <sys/stat.h>

/* From the nearest file of that name, beside `path` or above it. It has only digits and dots. */
static void read_wanted(char wanted[VERSION_SIZE], const char *path, const char *name) {
    char folder[PATH_MAX], place[PATH_MAX], line[64];
    FILE *file = NULL;
    if (!realpath(path, folder)) return;
    for (char *slash = NULL; !file && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        struct stat about;
        if (join_path(place, folder, name) && stat(place, &about) == 0 && S_ISREG(about.st_mode))
            file = fopen(place, "r");
    }
    for (struct match match; file && !*wanted && fgets(line, sizeof line, file);)
        if (find_pattern(line, "^[^#0-9]*(\\d+\\.[0-9.]+)\\s*$", &match))
            snprintf(wanted, VERSION_SIZE, "%.*s", match.capture_size, match.capture);
    if (file) fclose(file);
}

/* With the user's own PATH. */
static void run_call(struct text *printed, const struct language *language, const char *call) {
    SCOPED struct text command = tool_command(language, call);
    run_trusted(printed, command.data);
}

static void use_wanted(struct versions *versions, const struct language *language,
                       const char *path) {
    char wanted[VERSION_SIZE] = "";
    read_wanted(wanted, path, language->tools->version_file);
    if (!wanted[0]) return;
    SCOPED struct text call = text_of("%s %s", language->tools->find_version, wanted);
    SCOPED struct text tool = {0};
    run_call(&tool, language, call.data);
    replace_pattern(&tool, "\n", "");
    if (begins(string_of(&tool), "/"))
        setenv("SNAKEMAZE_TOOL", tool.data, 1);
    else
        memcpy(versions->lacking, wanted, sizeof wanted);
}

static void compare_versions(struct versions *versions, const struct language *language) {
    SCOPED struct text printed = {0};
    run_call(&printed, language, language->tools->compare_versions);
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
