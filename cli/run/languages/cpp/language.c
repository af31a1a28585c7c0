#include "run/language.h"
#include "run/languages/c/native.h"

/* Our bits/stdc++.h is found only where the compiler has none. */
#define BUILD \
    "mkdir -p bits && mv stdc++.h bits && exec c++ -std=c++2b -Og -idirafter ." NATIVE_FLAGS
#define START(call)                                                                     \
    "static const bool snakemaze_started = snakemaze_start([](auto &snakemaze_grid) { " \
    "return " call "minimumMoves(snakemaze_grid); });\n"
#define LIBRARY(symptom, feature, macro) \
    { "error.*" symptom, NEWER(feature), "#ifndef " macro "\n#error\n#endif" }

const struct language cpp_language = {
    .id = "cpp",
    .name = "C++",
    .tags = {"cpp", "cc", "cxx", "c++"},

    .entry = "minimumMoves",
    .definition = DEFINED_WITH_BRACE(""),
    .signature = "minimumMoves\\s*\\([^()]*(vector\\s*<|&\\s*\\w+\\s*\\)\\s*[{])",
    .site_declaration = "class Solution { public: int minimumMoves(vector<vector<int>>& grid) }",
    .site_owner = "Solution",
    .scope = "(class|struct|namespace)\\s+(\\w+)",
    .reads_input = "(^|\\W)(scanf|getchar)\\s*\\(|\\W(stdin|cin)\\W",

    .copy_name = "solution.cpp",
    .files = {"c/driver.c", "cpp/supplied.hpp", "cpp/stdc++.h"},
    /* The Solution object goes on the heap, since its members may be large. */
    .glue = START("std::make_unique<\\1>()->"),
    .glue_for_free_function = START(""),
    .supplies = {SPARE_MAIN},

    .tools = {"c++"},
    .install = "apt install g++, or xcode-select --install",
    .solution = {"cc -O1 -c -x c++ driver.c && " BUILD
                 "-include supplied.hpp solution.cpp driver.o",
                 NATIVE_RUN},
    .program = {BUILD "solution.cpp", NATIVE_RUN},
    .known_good = "struct Solution { int minimumMoves(vector<vector<int>> &) { return 1; } };",
    .stop_signal = SIGABRT,

    .trace_start = NATIVE_TRACE_START,
    .message = NATIVE_MESSAGE,
    .noise = NATIVE_NOISE,
    .import_line = "#|import",
    .error_signs = {NATIVE_ERROR_SIGNS},
    .version = "c++ --version",
    .site_version = "clang 19 with C++23",
    .missing_features =
        {{"error.*\n.*[(]\\s*this\\s+\\w", NEWER("an explicit 'this' parameter (gcc 14, clang 18)"),
          "auto probe = [](this auto &&self) { return 1; };"},
         LIBRARY("\\Wformat\\W", "std::format", "__cpp_lib_format"),
         LIBRARY("\\Wprint(ln)?\\W", "std::print", "__cpp_lib_print"),
         LIBRARY("\\W(zip|adjacent|pairwise)\\W.*views", "views::zip or its kin",
                 "__cpp_lib_ranges_zip"),
         LIBRARY("\\Wenumerate\\W.*views", "views::enumerate", "__cpp_lib_ranges_enumerate"),
         LIBRARY("\\Wcartesian_product\\W", "views::cartesian_product",
                 "__cpp_lib_ranges_cartesian_product"),
         LIBRARY("\\W(contains|fold_left)\\W.*ranges", "a range algorithm of C++23",
                 "__cpp_lib_ranges_contains"),
         LIBRARY("\\Wto\\W.*ranges", "ranges::to", "__cpp_lib_ranges_to_container")},
};
