#include "solution/language.h"
#include "solution/languages/c/idioms.h"
#include "solution/languages/c/native.h"

static const struct traits TRAITS = {
    .has_types_first = true,
    .assignment_copies = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = "minimumMoves\\s*\\(\\s*(const\\s+)?int\\s*(const\\s*)?\\*[^,()]*,",
    .site_declaration = "int minimumMoves(int** grid, int gridSize, int* gridColSize)",
    .reads_input = "(^|\\W)(scanf|getchar)\\s*\\(|(^|\\W)stdin(\\W|$)",
};

static const struct copying COPY = {
    .name = "solution.c",
    .files = {"c/driver.c", "c/probe.h", "c/watch.h", "c/supplied.h"},
    .glue_for_free_function = "__attribute__((constructor)) static void snakemaze_start(void) "
                              "{ snakemaze_serve(minimumMoves); }\n",
    .rewrites = {{INCLUDE_FROM_ABOVE, "\\1"}},
    .helpers = HELPERS_BY_INCLUDE,
};

static const struct tools TOOLS = {
    .programs = {"cc"},
    .install = "apt install gcc (with clang, libclang-rt-dev too), or xcode-select --install",
    .scripts = {"c/native.sh", "c/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build_program", .run = "run"},
    .probed = {.build = "build_probed", .run = "run_probed"},
    .known_good = "int minimumMoves(int **grid, int n, int *sizes) { return 1; }",
    .stopping = TRACES_ON_ABORT,
    .version = "version",
    .site_version = "gnu11",
};

static const struct error_patterns ERRORS = {
    .trace_start = NATIVE_TRACE_START,
    .message = NATIVE_MESSAGE,
    .noise = NATIVE_NOISE,
    .import_line = "#",
    .types = {NATIVE_ERROR_TYPES},
    .missing_features = {{.symptom = "error.*(UT_hash_handle|uthash\\.h)",
                          .advice =
                              "uthash is missing: apt install uthash-dev, or brew install uthash",
                          .test = "#include <uthash.h>"}},
};

static const struct probe PROBE = {
    .prefix = "snakemaze_",
    .outside = {.names = NATIVE_OUTSIDE},
    .variant = "snakemaze_variant",
    .picking = PICKS_BY_QUESTION_MARK,
    .local = "int ",
    .needs_types = true,
    .containers = NATIVE_CONTAINERS,
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,
    .before_condition = "if (",
    .after_condition = ") $0",
    .idioms = {C_IDIOMS},
};

const struct language c_language = {
    .id = "c",
    .name = "C",
    .tags = "c",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
