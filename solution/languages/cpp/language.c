#include "solution/language.h"
#include "solution/languages/c/idioms.h"
#include "solution/languages/c/native.h"
#include "solution/languages/cpp/idioms.h"

#define CHECKED "-Og" NATIVE_FLAGS
/* Our bits/stdc++.h is found only where the compiler has none. */
#define COMPILE "exec c++ -std=c++2b -idirafter \"${SNAKEMAZE_CACHE:-.}\" "
#define MAKE_DRIVER "sh bits.sh && cc -O1 -c -x c++ driver.c"
/* A compiler takes HEADER.gch in place of HEADER, if it was made with the same flags. */
#define RECIPE(flags, header, filter, run)                                                         \
    {                                                                                              \
        WITH_HELPERS("cpp")                                                                        \
        "from=${SNAKEMAZE_CACHE:-.}; [ \"$from\" != . ] || { " MAKE_DRIVER "; } && " COMPILE flags \
        " -o solution -include \"$from/" header                                                    \
        "\" solution.cpp \"$from/driver.o\"" NATIVE_HELPERS filter,                                \
            run, MAKE_DRIVER " && " COMPILE flags " -x c++-header -o " header ".gch " header       \
    }
/* Of a batch's errors, which may be hundreds of long ones, only the places are of use. */
#define JUST_PLACES                                                                             \
    " 2>&1 | grep -oE '^solution.cpp:.*(error|from here)|PCH|.gch|.recompiled|No space.*|Disk " \
    "quota.*' "                                                                                 \
    "| cut -c1-70; test -f solution"
/* A program includes what it likes. GCC looks for bits/stdc++.h.gch wherever it looks for that. */
#define BUILD_PROGRAM                \
    WITH_HELPERS("cpp")              \
    "sh bits.sh && " COMPILE CHECKED \
    "-I \"${SNAKEMAZE_CACHE:-.}/gch\" -o solution solution.cpp" NATIVE_HELPERS
#define PREPARE_PROGRAM                                                                       \
    "sh bits.sh && mkdir -p gch/bits && echo '#include <bits/stdc++.h>' >all.hpp && " COMPILE \
        CHECKED "-x c++-header -o gch/bits/stdc++.h.gch all.hpp"
#define START(call)                                                                     \
    "static const bool snakemaze_started = snakemaze_start([](auto &snakemaze_grid) { " \
    "return " call "minimumMoves(snakemaze_grid); });\n"
#define LIBRARY(symptom, feature, macro, in_code) \
    { "error.*" symptom, NEWER(feature), "#ifndef " macro "\n#error\n#endif", in_code }

const struct language cpp_language = {
    .id = "cpp",
    .name = "C++",
    .tags = "cpp cc cxx c++",

    .has_types_first = true,
    .entry = "minimumMoves",
    .signature = "minimumMoves\\s*\\([^()]*(vector\\s*<|&\\s*\\w+\\s*\\)\\s*[{])",
    .site_declaration = "class Solution { public: int minimumMoves(vector<vector<int>>& grid) }",
    .site_owner = "Solution",
    .scope_words = "class struct namespace",
    .reads_input = "(^|\\W)(scanf|getchar)\\s*\\(|\\W(stdin|cin)\\W",

    .copy_name = "solution.cpp",
    .files = {"c/driver.c", "cpp/supplied.hpp", "cpp/bits.sh", "c/probe.h", "cpp/probe.hpp"},
    /* The Solution object goes on the heap, since its members may be large. */
    .glue = START("std::make_unique<\\1>()->"),
    .glue_for_free_function = START(""),
    /* C++23 lets a label end a block, and g++ before 13 does not. */
    .rewrites = {{"((^[ \t]*\\w+|\\Wdefault|\\Wcase( +[^ ;\n]+){1,5})[ \t]*:)"
                  "((\\s|//.*|/\\*[^*]*\\*/)*[}])",
                  "\\1;\\4"},
                 {INCLUDE_FROM_ABOVE, "\\1"}},
    .supplies = {SPARE_MAIN},

    .tools = {"c++"},
    .install = "apt install g++, or xcode-select --install",
    .solution = RECIPE(CHECKED, "supplied.hpp", "", NATIVE_RUN),
    .program = {BUILD_PROGRAM, NATIVE_RUN, PREPARE_PROGRAM},
    .known_good = "struct Solution { int minimumMoves(vector<vector<int>> &) { return 1; } };",
    .stopping = TRACES_ON_ABORT,

    .outside = {NATIVE_OUTSIDE "|(basic_|w)?([io]?fstream|filebuf)|filesystem"},
    .probe = {"snakemaze_", "snakemaze_variant",
              .recipe = RECIPE(PROBED_FLAGS, "probe.hpp", JUST_PLACES, PROBED_RUN), .local = "int ",
              .needs_types = true, PICKS_BY_QUESTION_MARK},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .adds_to_set = "insert", .idioms = {C_IDIOMS, CPP_IDIOMS}},

    .trace_start = NATIVE_TRACE_START,
    .message = NATIVE_MESSAGE,
    .noise = NATIVE_NOISE,
    .import_line = "#|import",
    .error_types = {NATIVE_ERROR_TYPES},
    .version = "c++ --version",
    .site_version = "clang 19, C++23",
    .missing_features =
        {{"error.*\n.*[(]\\s*this\\s+\\w", NEWER("an explicit 'this' parameter (gcc 14, clang 18)"),
          "auto probe = [](this auto &&self) { return 1; };"},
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
