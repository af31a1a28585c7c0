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

/* Runs one of the language's embedded scripts, with the user's own PATH. */
static void run_script(struct text *printed, const char *script, const char *argument) {
    struct text command = {0};
    add_text(&command, "set -- %s\n%s", argument, embedded_text(script));
    run_trusted(printed, command.data);
    release_text(&command);
}

static void use_wanted(struct versions *versions, const struct choice_of_tools *choice,
                       const char *path) {
    char wanted[VERSION_SIZE] = "";
    read_wanted(wanted, path, choice->version_file);
    if (!wanted[0]) return;
    struct text tool = {0};
    run_script(&tool, choice->find_version, wanted);
    replace_pattern(&tool, "\n", "");
    if (begins(string_of(&tool), "/"))
        setenv("SNAKEMAZE_TOOL", tool.data, 1);
    else
        memcpy(versions->lacking, wanted, sizeof wanted);
    release_text(&tool);
}

static void compare_tools(struct versions *versions, const char *script) {
    struct text printed = {0};
    run_script(&printed, script, "");
    if (sscanf(string_of(&printed), "%23[^\n]\n%23[^\n]", versions->compiler, versions->runtime) <
        2)
        versions->compiler[0] = '\0';
    release_text(&printed);
}

struct versions choose_versions(const struct language *language, const char *path) {
    const struct choice_of_tools *choice = &language->choice_of_tools;
    struct versions versions = {0};
    unsetenv("SNAKEMAZE_TOOL");
    if (path && choice->version_file) use_wanted(&versions, choice, path);
    if (choice->compare) compare_tools(&versions, choice->compare);
    return versions;
}
