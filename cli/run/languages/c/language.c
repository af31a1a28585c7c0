#include "run/language.h"
#include "run/languages/c/native.h"

#define BUILD "exec cc -std=gnu11 -O1" NATIVE_FLAGS

const struct language c_language = {
    .id = "c",
    .name = "C",
    .tags = {"c"},

    .entry = "minimumMoves",
    .definition = DEFINED_WITH_BRACE(""),
    .signature = "minimumMoves\\s*\\(\\s*(const\\s+)?int\\s*(const\\s*)?\\*[^,()]*,",
    .site_declaration = "int minimumMoves(int** grid, int gridSize, int* gridColSize)",
    .reads_input = "(^|\\W)(scanf|getchar)\\s*\\(|\\Wstdin\\W",

    .copy_name = "solution.c",
    .files = {"c/driver.c", "c/supplied.h"},
    .glue_for_free_function = "__attribute__((constructor)) static void snakemaze_start(void) "
                              "{ snakemaze_serve(minimumMoves); }\n",
    .supplies = {SPARE_MAIN},

    .tools = {"cc"},
    .install = "apt install gcc (with clang, libclang-rt-dev too), or xcode-select --install",
    .solution = {BUILD "-include supplied.h solution.c driver.c -lm", NATIVE_RUN},
    .program = {BUILD "solution.c -lm", NATIVE_RUN},
    .known_good = "int minimumMoves(int **grid, int n, int *sizes) { return 1; }",
    .stop_signal = SIGABRT,

    .trace_start = NATIVE_TRACE_START,
    .message = NATIVE_MESSAGE,
    .noise = NATIVE_NOISE,
    .import_line = "#",
    .error_signs = {NATIVE_ERROR_SIGNS},
    .version = "cc --version",
    .site_version = "gnu11",
    .missing_features = {{"error.*(UT_hash_handle|uthash\\.h)",
                          "uthash is missing: apt install uthash-dev, or brew install uthash",
                          "#include <uthash.h>"}},
};
