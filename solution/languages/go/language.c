#include "solution/language.h"
#include "solution/languages/go/idioms.h"

#define RECIPE                                                             \
    {                                                                      \
        "exec sh build.sh", "exec ./solution", "exec sh build.sh prepare", \
            .prepares_for_sandbox = true                                   \
    }
#define NAME(name) "(^|[^[:alnum:]_.])" name
#define PACKAGE(name, path, member)                                                      \
    {                                                                                    \
        NAME(name)                                                                       \
        "\\.[A-Z]", "\"" path "\"|^(type|var|func) +" name "\\W", "import \"" path "\"", \
            "var _ = " name "." member                                                   \
    }
#define EXTREME(name, better)                                                      \
    {                                                                              \
        NAME(name)                                                                 \
        "\\(", "^func +" name "\\W", NULL,                                         \
            "func " name "[T snakemazeOrdered](a T, rest ...T) T "                 \
            "{ for _, b := range rest { if b " better " a { a = b } }; return a }" \
    }

const struct language go_language = {
    .id = "go",
    .name = "Go",
    .tags = "go golang",

    .may_omit_semicolons = true,
    .has_bare_conditions = true,
    .entry = "minimumMoves",
    .signature = "func\\s+minimumMoves\\s*\\(\\s*\\w+\\s*\\[\\]\\[\\]int\\s*\\)",
    .site_declaration = "func minimumMoves(grid [][]int) int",
    .reads_input = "os\\.Stdin|fmt\\.Scan",

    .copy_name = "solution.go",
    .files = {"go/build.sh", "go/driver.go"},
    .before = "package main\n",
    /* The solution may have a main of its own, so the driver starts before any main runs. */
    .glue_for_free_function = "func init() { snakemazeServe(minimumMoves) }\n",
    .rewrites = {{"^(package |//go:build ).*", ""}},
    .supplies = {PACKAGE("fmt", "fmt", "Sprint"),
                 PACKAGE("math", "math", "Abs"),
                 PACKAGE("sort", "sort", "Ints"),
                 PACKAGE("strconv", "strconv", "Itoa"),
                 PACKAGE("strings", "strings", "Join"),
                 PACKAGE("bytes", "bytes", "Join"),
                 PACKAGE("bits", "math/bits", "Len"),
                 PACKAGE("rand", "math/rand", "Int"),
                 PACKAGE("list", "container/list", "New"),
                 PACKAGE("heap", "container/heap", "Init"),
                 PACKAGE("slices", "slices", "Max[[]int]"),
                 PACKAGE("cmp", "cmp", "Less[int]"),
                 PACKAGE("maps", "maps", "Clone[map[int]int]"),
                 EXTREME("min", "<"),
                 EXTREME("max", ">"),
                 {"^", "^func +main\\W", NULL, "func main() {}"}},

    .tools = {"go"},
    .install = "apt install golang-go, or brew install go",
    /* Debian's root is made of links. */
    .locate =
        "root=$(go env GOROOT) && printf '%s\\n' \"PATH=$root/bin:$PATH\" \"$root\" \"$root\"/*",
    .solution = RECIPE,
    .program = RECIPE,
    .known_good = "func minimumMoves(grid [][]int) int { return 1 }",
    .stopping = TRACES_ON_ABORT,

    /* Every way out is a package, and none of these is supplied. */
    .outside = {"[\"`](os|io/ioutil|net|syscall|plugin|log/syslog|crypto/tls|C)(/\\w+)*[\"`]"},
    .probe = {"snakemaze_", "snakemaze_variant",
              .picking = {"(func() bool {", "if (", ") {return ", "}; ", "return ", "}())",
                          .is_only_for_conditions = true}},
    .phrasing = {LOGIC_OF_C, .before_condition = "if ", .after_condition = " {\n\t$0\n}",
                 .idioms = {GO_IDIOMS}},

    .trace_start = "panic: |fatal error: |runtime: goroutine stack exceeds|SIGABRT: abort",
    .message = "^(panic|fatal error): (.*)",
    .noise = "^# |too many errors",
    .import_line = "import",
    .error_types = {{"stack overflow", DEEP_RECURSION},
                    {"runtime error: (index|slice bounds) out of range", BAD_INDEX}},
    .version = "go version",
    .site_version = "Go 1.23",
    .missing_features =
        {{"provides package (github.com/emirpasic/gods)|undefined: (arrayqueue|linkedlistqueue|"
          "priorityqueue|hashset|hashmap|treemap|treeset|redblacktree|binaryheap)$",
          "the code uses the library gods, which only the site has; a slice or a map can take its "
          "place",
          NULL, "emirpasic|(queue|set|map|tree|heap)\\.New"},
         {"package (slices|maps|cmp) is not in", NEWER("the package \\1 (Go 1.21)"),
          "import _ \"slices\""},
         {"undefined: (clear)", NEWER("clear (Go 1.21)"), "func _() { clear([]int{}) }"},
         {"cannot range over .*(type int|int constant)", NEWER("range over an integer (Go 1.22)"),
          "func _() { for range 2 {} }"}},
};
