#include "run/language.h"

/* Go keeps its own cache, without which it would rebuild its standard library each time. */
#define BUILD                                                                                 \
    "export GO111MODULE=on GOFLAGS= GOPROXY=off GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0; " \
    "cache=$(go env GOCACHE); "                                                               \
    "{ [ \"$cache\" != off ] && mkdir -p \"$cache\" && [ -w \"$cache\" ]; } 2>/dev/null || "  \
    "export GOCACHE=\"$PWD/cache\"; "                                                         \
    "mkdir -p tmp; export TMPDIR=\"$PWD/tmp\"; [ -f go.mod ] || go mod init solution "        \
    "2>/dev/null; exec go build -o solution solution.go "                                     \
    "driver.go"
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
    .tags = {"go", "golang"},

    .entry = "minimumMoves",
    .definition = DEFINED_WITH_BRACE(""),
    .signature = "func\\s+minimumMoves\\s*\\(\\s*\\w+\\s*\\[\\]\\[\\]int\\s*\\)",
    .site_declaration = "func minimumMoves(grid [][]int) int",
    .reads_input = "os\\.Stdin|fmt\\.Scan",

    .copy_name = "solution.go",
    .files = {"go/driver.go"},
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
    .solution = {BUILD, "exec ./solution"},
    .program = {BUILD, "exec ./solution"},
    .known_good = "func minimumMoves(grid [][]int) int { return 1 }",
    .stop_signal = SIGABRT,

    .trace_start = "panic: |fatal error: |runtime: goroutine stack exceeds|SIGABRT: abort",
    .message = "^(panic|fatal error): (.*)",
    .noise = "^# |too many errors",
    .import_line = "import",
    .version = "go version",
    .site_version = "Go 1.23",
    .missing_features =
        {{"provides package (github.com/emirpasic/gods)|undefined: (arrayqueue|linkedlistqueue|"
          "priorityqueue|hashset|hashmap|treemap|treeset|redblacktree|binaryheap)$",
          "the code uses the library gods, which only the site has; a slice or a map can take its "
          "place",
          NULL},
         {"package (slices|maps|cmp) is not in", NEWER("the package \\1 (Go 1.21)"),
          "import _ \"slices\""},
         {"undefined: (clear)", NEWER("clear (Go 1.21)"), "func _() { clear([]int{}) }"},
         {"cannot range over .*(type int|int constant)", NEWER("range over an integer (Go 1.22)"),
          "func _() { for range 2 {} }"}},
};
