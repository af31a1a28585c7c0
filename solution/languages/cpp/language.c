#include "solution/language.h"
#include "solution/languages/c/idioms.h"
#include "solution/languages/c/native.h"
#include "solution/languages/cpp/idioms.h"

#define START(call)                                                                     \
    "static const bool snakemaze_started = snakemaze_start([](auto &snakemaze_grid) { " \
    "return " call "minimumMoves(snakemaze_grid); });\n"
/* "next:", "default:" or "case 1:"; and then only spaces and comments before a closing brace. */
#define LABEL "(^[ \t]*\\w+|\\Wdefault|\\Wcase( +[^ ;\n]+){1,5})[ \t]*:"
#define UP_TO_BRACE "(\\s|//.*|/\\*[^*]*\\*/)*[}]"
/* A part of the library, which a compiler has if it defines the macro. */
#define LIBRARY(error, feature, macro, use)                           \
    {                                                                 \
        .symptom = "error.*" error, .advice = NEWER(feature),         \
        .test = "#ifndef " macro "\n#error\n#endif", .in_code = (use) \
    }

static const struct traits TRAITS = {
    .has_types_first = true,
    .assignment_copies = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = "minimumMoves\\s*\\([^()]*(vector\\s*<|&\\s*\\w+\\s*\\)\\s*[{])",
    .site_declaration = "class Solution { public: int minimumMoves(vector<vector<int>>& grid) }",
    .site_owner = "Solution",
    .scope_words = "class struct namespace",
    .reads_input = "(^|\\W)(scanf|getchar)\\s*\\(|(^|\\W)(stdin|cin)(\\W|$)",
};

static const struct copying COPY = {
    .name = "solution.cpp",
    .files = {"c/driver.c", "cpp/supplied.hpp", "c/probe.h", "cpp/probe.hpp"},
    /* The Solution object goes on the heap, since its members may be large. */
    .glue = START("std::make_unique<\\1>()->"),
    .glue_for_free_function = START(""),
    /* C++23 lets a label end a block, and g++ before 13 does not. */
    .rewrites = {{"(" LABEL ")(" UP_TO_BRACE ")", "\\1;\\4"}, {INCLUDE_FROM_ABOVE, "\\1"}},
    .helpers = HELPERS_BY_INCLUDE,
};

static const struct tools TOOLS = {
    .programs = {"c++"},
    .install = "apt install g++, or xcode-select --install",
    .scripts = {"c/native.sh", "cpp/tools.sh"},
    .solution = {.prepare = "prepare", .build = "build", .run = "run"},
    .program = {.prepare = "prepare_program", .build = "build_program", .run = "run"},
    .probed = {.prepare = "prepare_probed", .build = "build_probed", .run = "run_probed"},
    .known_good = "struct Solution { int minimumMoves(vector<vector<int>> &) { return 1; } };",
    .stopping = TRACES_ON_ABORT,
    .version = "version",
    .site_version = "clang 19, C++23",
};

static const struct error_patterns ERRORS = {
    .trace_start = NATIVE_TRACE_START,
    .message = NATIVE_MESSAGE,
    .noise = NATIVE_NOISE,
    .import_line = "#|import",
    .types = {NATIVE_ERROR_TYPES},
    .missing_features =
        {{.symptom = "error.*\n.*[(]\\s*this\\s+\\w",
          .advice = NEWER("an explicit 'this' parameter (gcc 14, clang 18)"),
          .test = "auto probe = [](this auto &&self) { return 1; };"},
         LIBRARY("\\Wformat\\W", "std::format", "__cpp_lib_format", "format\\s*\\(\\s*\"|<format>"),
         LIBRARY("\\Wprint(ln)?\\W", "std::print", "__cpp_lib_print",
                 "print(ln)?\\s*\\(\\s*(\\w+, *)?\"|<print>"),
         LIBRARY("\\W(zip|adjacent|pairwise)\\W.*views", "views::zip or its kin",
                 "__cpp_lib_ranges_zip", NULL),
         LIBRARY("\\Wenumerate\\W.*views", "views::enumerate", "__cpp_lib_ranges_enumerate", NULL),
         LIBRARY("\\Wcartesian_product\\W", "views::cartesian_product",
                 "__cpp_lib_ranges_cartesian_product", NULL),
         LIBRARY("\\W(contains|fold_left)\\W.*ranges", "a range algorithm of C++23",
                 "__cpp_lib_ranges_contains", NULL),
         LIBRARY("\\Wto\\W.*ranges", "ranges::to", "__cpp_lib_ranges_to_container", NULL)},
};

static const struct probe PROBE = {
    .prefix = "snakemaze_",
    .outside = {.names = NATIVE_OUTSIDE "|(basic_|w)?([io]?fstream|filebuf)|filesystem"},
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
    .adds_to_set = "insert",
    .idioms = {C_IDIOMS, CPP_IDIOMS},
};

const struct language cpp_language = {
    .id = "cpp",
    .name = "C++",
    .tags = "cpp cc cxx c++",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
