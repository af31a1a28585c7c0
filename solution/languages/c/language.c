#include "solution/language.h"
#include "solution/languages/c/idioms.h"
#include "solution/languages/c/native.h"

#define BUILD(flags, files) \
    WITH_HELPERS("c") "exec cc -std=gnu11" flags " -o solution " files NATIVE_HELPERS " -lm"

const struct language c_language = {
    .id = "c",
    .name = "C",
    .tags = "c",

    .has_types_first = true,
    .entry = "minimumMoves",
    .signature = "minimumMoves\\s*\\(\\s*(const\\s+)?int\\s*(const\\s*)?\\*[^,()]*,",
    .site_declaration = "int minimumMoves(int** grid, int gridSize, int* gridColSize)",
    .reads_input = "(^|\\W)(scanf|getchar)\\s*\\(|\\Wstdin\\W",

    .copy_name = "solution.c",
    .files = {"c/driver.c", "c/probe.h", "c/watch.h", "c/supplied.h"},
    .glue_for_free_function = "__attribute__((constructor)) static void snakemaze_start(void) "
                              "{ snakemaze_serve(minimumMoves); }\n",
    .rewrites = {{INCLUDE_FROM_ABOVE, "\\1"}},
    .supplies = {SPARE_MAIN},

    .tools = {"cc"},
    .install = "apt install gcc (with clang, libclang-rt-dev too), or xcode-select --install",
    .solution = {BUILD(" -O1" NATIVE_FLAGS, "-include supplied.h solution.c driver.c"), NATIVE_RUN},
    .program = {BUILD(" -O1" NATIVE_FLAGS, "solution.c"), NATIVE_RUN},
    .known_good = "int minimumMoves(int **grid, int n, int *sizes) { return 1; }",
    .stopping = TRACES_ON_ABORT,

    .outside = {NATIVE_OUTSIDE},
    .probe = {"snakemaze_", "snakemaze_variant",
              .recipe = {BUILD(PROBED_FLAGS,
                               "-include supplied.h -include watch.h solution.c driver.c"),
                         PROBED_RUN},
              .local = "int ", .needs_types = true, PICKS_BY_QUESTION_MARK},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .idioms = {C_IDIOMS}},

    .trace_start = NATIVE_TRACE_START,
    .message = NATIVE_MESSAGE,
    .noise = NATIVE_NOISE,
    .import_line = "#",
    .error_types = {NATIVE_ERROR_TYPES},
    .version = "cc --version",
    .site_version = "gnu11",
    .missing_features = {{"error.*(UT_hash_handle|uthash\\.h)",
                          "uthash is missing: apt install uthash-dev, or brew install uthash",
                          "#include <uthash.h>"}},
};
