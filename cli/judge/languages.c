#include "judge/languages.h"

#include <string.h>
#include <strings.h>

/* The table reads best as it is laid out. */
/* clang-format off */
#define SANITIZED "-g1", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-o", "solution"
#define SANITIZER_OPTIONS {"ASAN_OPTIONS", "detect_leaks=0:print_legend=0:quarantine_size_mb=16"}
#define NO_SANITIZERS                                                                              \
    {"libasan", "GCC's sanitizer library is missing: install libasan with your package manager"},  \
    {"libclang_rt", "Clang's sanitizer library is missing: apt install libclang-rt-dev"}
#define NO_NODE_MODULE                                                                             \
    {"Cannot find module", "a package that the solution uses is missing: npm install -g NAME"}
#define GO_PACKAGE(name, path, member)                                                             \
    {name ".", "\"" path "\"", "import \"" path "\";", "var _ = " name "." member "\n"}
#define GO_EXTREME(name, better)                                                                   \
    {name "(", "func " name, "",                                                                   \
     "func " name "[T snakemazeOrdered](a T, rest ...T) T "                                        \
     "{ for _, b := range rest { if b " better " a { a = b } }; return a }\n"}

const struct language LANGUAGES[] = {
    {.name = "C", .extensions = {".c"}, .copy_name = "solution.c",
     .drivers = {"driver.c"},
     .supplies = {{"UT_hash_handle", "uthash.h", "#include <uthash.h>\n#line 1\n", ""}},
     .environment = {SANITIZER_OPTIONS},
     .build = {"cc", "-std=gnu11", "-O1", SANITIZED, "driver.c", "-lm"},
     .run = {"./solution"},
     .toolchain = "apt install gcc, or xcode-select --install",
     .missing = {NO_SANITIZERS,
                 {"uthash.h: No such", "uthash is missing: apt install uthash-dev"},
                 {"uthash.h' file not", "uthash is missing: apt install uthash-dev, or brew install uthash"}}},

    {.name = "C++", .extensions = {".cpp", ".cc", ".cxx", ".c++"}, .copy_name = "solution.cpp",
     .drivers = {"driver.cpp"},
     .supplies = {{"regex", "<regex>", "#include <regex>\n#line 1\n", ""},
                  {"mt19937", "<random>", "#include <random>\n#line 1\n", ""},
                  {"complex<", "<complex>", "#include <complex>\n#line 1\n", ""},
                  {"chrono::", "<chrono>", "#include <chrono>\n#line 1\n", ""},
                  {"views::", "<ranges>", "#include <ranges>\n#line 1\n", ""}},
     .environment = {SANITIZER_OPTIONS},
     .build = {"c++", "-std=c++2b", "-Og", SANITIZED, "driver.cpp"},
     .run = {"./solution"},
     .toolchain = "apt install g++, or xcode-select --install",
     .missing = {NO_SANITIZERS}},

    {.name = "Python", .extensions = {".py", ".py3"}, .copy_name = "solution.py",
     .drivers = {"driver.py"},
     .run = {"python3", "-B", "driver.py"},
     .toolchain = "apt install python3, or brew install python",
     .missing = {{"ModuleNotFoundError", "a module that the solution uses is missing: pip install NAME"}}},

    {.name = "Java", .extensions = {".java"}, .copy_name = "Solution.java",
     .drivers = {"Pair.java"},
     .prefix = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
               "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
               "import java.util.concurrent.locks.*; import java.util.regex.*; "
               "import java.math.*; import javafx.util.*; ",
     .edits = {{"package ", NULL}, {"public class ", "class "}, {"public final class ", "final class "}},
     .build = {"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
               "-nowarn", "-cp", "none", "-d", ".", "Solution.java", "Pair.java"},
     .run = {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xmx768m", "-cp", ".", "javafx.util.Pair$Driver"},
     .toolchain = "apt install default-jdk-headless, or brew install openjdk"},

    {.name = "JavaScript", .extensions = {".js", ".cjs", ".mjs"}, .copy_name = "solution.cjs",
     .drivers = {"driver.cjs"},
     .suffix = ";globalThis.snakemazeEntry = typeof minimumMoves === 'function' && minimumMoves;\n",
     .edits = {{"export default ", ""}, {"export {", NULL}, {"export ", ""}},
     .run = {"node", "--stack-size=30000", "driver.cjs", "./solution.cjs"},
     .toolchain = "apt install nodejs, or brew install node",
     .missing = {NO_NODE_MODULE}},

    {.name = "TypeScript", .extensions = {".ts"}, .copy_name = "solution.cts",
     .drivers = {"driver.cjs", "globals.d.ts"},
     .suffix = ";(globalThis as any).snakemazeEntry = minimumMoves; export {};\n",
     .build = {"tsc", "--target", "es2022", "--lib", "esnext", "--module", "node16", "--typeRoots", ".",
               "--strict", "false", "--inlineSourceMap", "--skipLibCheck", "globals.d.ts", "solution.cts"},
     .run = {"node", "--stack-size=30000", "--enable-source-maps", "driver.cjs", "./solution.cjs"},
     .toolchain = "apt install node-typescript, or npm install -g typescript",
     .missing = {NO_NODE_MODULE}},

    {.name = "Go", .extensions = {".go"}, .copy_name = "solution.go",
     .drivers = {"driver.go"},
     .prefix = "package main;",
     .edits = {{"package ", NULL}, {"func main(", "func _   ("}},
     .supplies = {GO_PACKAGE("fmt", "fmt", "Sprint"), GO_PACKAGE("math", "math", "Abs"),
                  GO_PACKAGE("sort", "sort", "Ints"), GO_PACKAGE("strconv", "strconv", "Itoa"),
                  GO_PACKAGE("strings", "strings", "Join"), GO_PACKAGE("bits", "math/bits", "Len"),
                  GO_PACKAGE("list", "container/list", "New"), GO_PACKAGE("heap", "container/heap", "Init"),
                  GO_PACKAGE("slices", "slices", "Max[[]int]"),
                  GO_EXTREME("min", "<"), GO_EXTREME("max", ">"),
                  {"", NULL, "\n//line solution.go:1:1\n", ""}},
     .environment = {{"GOCACHE", NULL}, {"GO111MODULE", "off"}, {"CGO_ENABLED", "0"}},
     .build = {"go", "build", "-o", "solution", "solution.go", "driver.go"},
     .run = {"./solution"},
     .toolchain = "apt install golang-go, or brew install go",
     .missing = {{"cannot find package", "a package that the solution uses is missing: it may need a newer Go"}}},

    {.name = "Rust", .extensions = {".rs"}, .copy_name = "solution.rs",
     .drivers = {"driver.rs"},
     .edits = {{"#![", NULL}, {"//!", NULL}, {"fn main(", "fn _own("}, {"pub fn main(", "pub fn _own("},
               {"use crate::Solution;", NULL}, {"use super::Solution;", NULL}, {"use super::*;", NULL}},
     .environment = {{"RUST_BACKTRACE", "0"}},
     .build = {"rustc", "--edition=2021", "-Copt-level=1", "-Awarnings", "-o", "solution", "driver.rs"},
     .run = {"./solution"},
     .toolchain = "apt install rustc, or brew install rust"},

    {0},
};
/* clang-format on */

const struct language *language_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (const struct language *language = LANGUAGES; extension && language->name; language++)
        for (const char *const *known = language->extensions; *known; known++)
            if (strcasecmp(extension, *known) == 0) return language;
    return NULL;
}
