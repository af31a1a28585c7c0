#include "run/build.h"
#include "run/cache.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "solution/braces.h"
#include "solution/errors.h"
#include "support/files.h"

#include <dirent.h>

static bool write_helper(const char *folder, const struct helper *helper) {
    SCOPED struct text name = text_of(HELPER_FOLDER "/%s", helper->path);
    SCOPED struct text path = text_of("%s/%s", folder, name.data);
    make_parents(path.data);
    return write_file_in(folder, name.data, helper->code);
}

static bool write_files(struct build *build, bool with_glue) {
    const struct language *language = build->copy.solution->language;
    const struct helpers *helpers = build->setting->helpers;
    SCOPED struct text copy = make_copy(&build->copy, with_glue);
    SCOPED struct text whole =
        text_of("%s%s", helpers ? string_of(&helpers->package) : "", copy.data);
    if (!write_file_in(build->folder, language->copy->name, whole.data)) return false;
    for (size_t i = 0; helpers && i < helpers->count; i++)
        if (!write_helper(build->folder, &helpers->at[i])) return false;
    return write_language_files(build->folder, language);
}

static enum build_result run_compiler(struct build *build, const char *prepared) {
    const struct solution *solution = build->copy.solution;
    const char *call = recipe_of(solution)->build;
    clear_text(&build->errors);
    bool is_built = true;
    enum event event = EXITED;
    if (call) {
        SCOPED struct text command = tool_command(solution->language, call);
        struct launch launch = {.command = command.data,
                                .folder = build->folder,
                                .setting = build->setting,
                                .prepared = prepared};
        event = run_tool(&build->errors, &launch, &is_built);
    }
    build->hit_a_limit = event != EXITED;
    make_executable(build->folder, "solution"); /* which a contained linker may not do */
    if (is_built) return BUILT;
    if (!blames_disk(string_of(&build->errors), solution->code))
        return event == ABANDONED ? BUILD_ABANDONED : REJECTED;
    report_full_disk();
    return BUILD_ABANDONED;
}

static enum build_result compile(struct build *build, bool with_glue, const char *prepared) {
    return write_files(build, with_glue) ? run_compiler(build, prepared) : BUILD_ABANDONED;
}

static bool blames_users_line(const struct build *build) {
    SCOPED struct text messages = {0};
    return add_compiler_messages(&messages, &build->copy, string_of(&build->errors)) != 0;
}

/* What was prepared may be stale, or deleted while it is in use. And a tool that meets a full disk
 * for a moment need not say so. */
static bool may_be_mishap(const struct build *build, const char *prepared) {
    const char *signs = "PCH|[Pp]recompiled|\\.gch|AST file|internal compiler error";
    if (build->hit_a_limit) return false;
    if (!blames_users_line(build)) return true;
    return prepared[0] &&
           (!is_folder(prepared) || find_pattern(string_of(&build->errors), signs, NULL));
}

/* A rejection stands only if the messages are about the user's code. Otherwise it is tried again
 * with nothing from the cache. */
static enum build_result compile_fairly(struct build *build) {
    const struct solution *solution = build->copy.solution;
    char prepared[PATH_MAX];
    find_prepared(prepared, solution->language, recipe_of(solution), build->setting);
    enum build_result result = compile(build, true, prepared);
    if (result != REJECTED) return result;
    if (solution->kind == FUNCTION && has_unclosed_brace(solution)) {
        /* The glue is then within a block of the user's, where its errors make no sense. */
        result = compile(build, false, prepared);
        if (result == BUILD_ABANDONED) return result;
        if (result == REJECTED && blames_users_line(build)) return result;
    } else if (!may_be_mishap(build, prepared)) {
        return REJECTED;
    }
    result = compile(build, true, NULL);
    if (result == BUILT && prepared[0]) discard_prepared(prepared);
    return result;
}

static void list_names(struct build *build) {
    DIR *folder = opendir(build->folder);
    for (const struct dirent *file = NULL; folder && (file = readdir(folder));)
        add_text(&build->names, "/%s/", file->d_name);
    if (folder) closedir(folder);
}

enum build_result build_solution(struct build *build, const struct solution *solution,
                                 const struct setting *setting) {
    *build =
        (struct build){.copy = {.solution = solution, .folder = build->folder}, .setting = setting};
    if (!make_folder(build->folder)) return BUILD_ABANDONED;
    if (setting->guest && !hand_over(build->folder, setting->guest)) return BUILD_ABANDONED;
    if (solution->kind == NO_ENTRY) return REJECTED;
    if (solution->kind == COMMAND) return BUILT;
    enum build_result result = compile_fairly(build);
    list_names(build);
    return result;
}

/* The name of the next thing in the folder that was not there once it was built, or null. */
static const char *next_leftover(const struct build *build, DIR *folder) {
    for (const struct dirent *file = NULL; folder && (file = readdir(folder));) {
        char name[sizeof file->d_name + 2];
        snprintf(name, sizeof name, "/%s/", file->d_name);
        if (!strstr(build->names.data, name)) return file->d_name;
    }
    return NULL;
}

void remove_leftovers(const struct build *build) {
    DIR *folder = build->names.size > 0 ? opendir(build->folder) : NULL;
    for (const char *name = NULL; (name = next_leftover(build, folder));)
        remove_in(build->folder, name);
    if (folder) closedir(folder);
}

void name_leftover(struct text *name, const struct build *build) {
    DIR *folder = build->names.size > 0 ? opendir(build->folder) : NULL;
    const char *found = next_leftover(build, folder);
    while (found && strcmp(found, STOP_FILE) == 0) found = next_leftover(build, folder);
    if (found) add_text(name, "%s", found);
    if (folder) closedir(folder);
}

void release_build(struct build *build) {
    if (build->folder[0]) remove_tree(build->folder);
    release_text(&build->errors);
    release_text(&build->names);
}

void ask_tool(struct text *answer, const struct build *build, const char *call) {
    SCOPED struct text command = tool_command(build->copy.solution->language, call);
    struct launch launch = {
        .command = command.data, .folder = build->folder, .setting = build->setting};
    SCOPED struct text printed = {0};
    run_tool(&printed, &launch, &(bool){false});
    add_bytes(answer, printed.data, strcspn(printed.data, "\r\n"));
}
