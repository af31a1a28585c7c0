#include "run/build.h"
#include "run/access.h"
#include "run/cache.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "solution/errors.h"
#include "support/files.h"

static bool write_helper(const char *folder, const struct helper *helper) {
    struct text path = {0};
    add_text(&path, "%s/" HELPER_FOLDER "/%s", folder, helper->path);
    make_parents(path.data);
    bool is_written = write_file_in(folder, path.data + strlen(folder) + 1, helper->code);
    release_text(&path);
    return is_written;
}

static bool write_files(struct build *build, bool with_glue) {
    const struct language *language = build->copy.solution->language;
    const struct helpers *helpers = build->helpers;
    struct text copy = make_copy(&build->copy, with_glue), whole = {0};
    add_text(&whole, "%s%s", helpers ? string_of(&helpers->package) : "", copy.data);
    bool is_written = write_file_in(build->folder, language->copy_name, whole.data);
    release_text(&copy);
    release_text(&whole);
    for (size_t i = 0; helpers && i < helpers->count && is_written; i++)
        is_written = write_helper(build->folder, &helpers->at[i]);
    return is_written && write_language_files(build->folder, language);
}

static enum build_result run_compiler(struct build *build, const char *prepared) {
    struct launch launch = {recipe_of(build->copy.solution)->build, build->folder,
                            .access = build->access, .prepared = prepared};
    release_text(&build->errors);
    bool is_built = true;
    enum event event = launch.command ? run_tool(&build->errors, &launch, &is_built) : EXITED;
    build->hit_a_limit = event != EXITED;
    make_executable(build->folder, "solution"); /* which a contained linker may not do */
    return is_built ? BUILT : event == ABANDONED ? BUILD_ABANDONED : REJECTED;
}

/* An entry may be spoiled, stale, or deleted while it is in use. */
static bool may_blame_cache(const struct build *build, const char *prepared) {
    const char *signs = "PCH|[Pp]recompiled|\\.gch|AST file|internal compiler error|"
                        "snakemaze/entry-.*(No such file|not found|not recognized)|no such file";
    return prepared[0] &&
           (!is_folder(prepared) || find_pattern(string_of(&build->errors), signs, NULL));
}

static enum build_result compile(struct build *build, bool with_glue) {
    const struct solution *solution = build->copy.solution;
    if (!write_files(build, with_glue)) return BUILD_ABANDONED;
    char prepared[PATH_MAX];
    find_prepared(prepared, solution->language, recipe_of(solution));
    enum build_result result = run_compiler(build, prepared);
    if (result != REJECTED || !may_blame_cache(build, prepared)) return result;
    result = run_compiler(build, NULL);
    if (result == BUILT) discard_prepared(prepared);
    return result;
}

static bool blames_users_line(const struct build *build) {
    struct text messages = {0};
    int line = add_compiler_messages(&messages, &build->copy, string_of(&build->errors));
    release_text(&messages);
    return line != 0;
}

enum build_result build_solution(struct build *build, const struct solution *solution,
                                 const struct helpers *helpers) {
    *build = (struct build){.copy = {solution, build->folder}, .helpers = helpers};
    if (!make_folder(build->folder)) return BUILD_ABANDONED;
    if (solution->kind == NO_ENTRY) return REJECTED;
    if (is_sandbox_required() && !(build->access = access_for(solution))) return BUILD_ABANDONED;
    if (solution->kind == COMMAND) return BUILT;
    enum build_result result = compile(build, true);
    /* Without the glue, the error is at the end of the file. If not, the first messages stand. */
    if (result != REJECTED || solution->kind != FUNCTION || !has_unclosed_brace(solution))
        return result;
    result = compile(build, false);
    return result == BUILD_ABANDONED || (result == REJECTED && blames_users_line(build))
               ? result
               : compile(build, true);
}

void release_build(struct build *build) {
    release_text(&build->errors);
}

void ask_tool(struct text *answer, const struct build *build, const char *command) {
    struct text printed = {0};
    run_tool(&printed, &(struct launch){command, build->folder, .access = build->access},
             &(bool){false});
    add_bytes(answer, printed.data, strcspn(printed.data, "\r\n"));
    release_text(&printed);
}
