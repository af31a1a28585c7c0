#include "solution/language.h"
#include "solution/languages/go/idioms.h"

#define NAME(name) "(^|[^[:alnum:]_.])" name
/* An import that the site supplies. Go refuses one that is unused, so a member is named too. */
#define PACKAGE(name, path, member)                                                            \
    {                                                                                          \
        .used = NAME(name) "\\.[A-Z]", .unless = "\"" path "\"|^(type|var|func) +" name "\\W", \
        .before = "import \"" path "\"", .after = "var _ = " name "." member                   \
    }
/* min and max, which an older Go lacks. */
#define EXTREME(name, better)                                                           \
    {                                                                                   \
        .used = NAME(name) "\\(", .unless = "^func +" name "\\W",                       \
        .after = "func " name "[T snakemazeOrdered](a T, rest ...T) T "                 \
                 "{ for _, b := range rest { if b " better " a { a = b } }; return a }" \
    }

static const struct traits TRAITS = {
    .may_omit_semicolons = true,
    .has_bare_conditions = true,
    .compares_loosely = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = "func\\s+minimumMoves\\s*\\(\\s*\\w+\\s*\\[\\]\\[\\]int\\s*\\)",
    .site_declaration = "func minimumMoves(grid [][]int) int",
    .reads_input = "os\\.Stdin|fmt\\.Scan",
};

static const struct copying COPY = {
    .name = "solution.go",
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
                 {.used = "^", .unless = "^func +main\\W", .after = "func main() {}"}},
};

static const struct tools TOOLS = {
    .programs = {"go"},
    .install = "apt install golang-go, or brew install go",
    .scripts = {"go/tools.sh"},
    .solution = {.prepare = "prepare",
                 .prepares_for_sandbox = true,
                 .build = "build",
                 .run = "run"},
    .program = {.prepare = "prepare", .prepares_for_sandbox = true, .build = "build", .run = "run"},
    .known_good = "func minimumMoves(grid [][]int) int { return 1 }",
    .stopping = TRACES_ON_ABORT,
    .locate = "locate",
    .version = "version",
    .site_version = "Go 1.23",
};

static const struct error_patterns ERRORS = {
    .trace_start = "panic: |fatal error: |runtime: goroutine stack exceeds|SIGABRT: abort",
    .message = "^(panic|fatal error): (.*)",
    .noise = "^# |too many errors",
    .import_line = "import",
    .types = {{"stack overflow", DEEP_RECURSION},
              {"runtime error: (index|slice bounds) out of range", BAD_INDEX}},
    .missing_features =
        {{.symptom =
              "provides package (github.com/emirpasic/gods)|undefined: (arrayqueue|linkedlistqueue|"
              "priorityqueue|hashset|hashmap|treemap|treeset|redblacktree|binaryheap)$",
          .advice = "the code uses the library gods, which only the site has; a slice or a map can "
                    "take its place",
          .in_code = "emirpasic|(queue|set|map|tree|heap)\\.New"},
         {.symptom = "package (slices|maps|cmp) is not in",
          .advice = NEWER("the package \\1 (Go 1.21)"),
          .test = "import _ \"slices\""},
         {.symptom = "undefined: (clear)",
          .advice = NEWER("clear (Go 1.21)"),
          .test = "func _() { clear([]int{}) }"},
         {.symptom = "cannot range over .*(type int|int constant)",
          .advice = NEWER("range over an integer (Go 1.22)"),
          .test = "func _() { for range 2 {} }"}},
};

static const struct probe PROBE = {
    .prefix = "snakemaze_",
    /* Every way out is a package, and none of these is supplied. */
    .outside = {.names =
                    "[\"`](os|io/ioutil|net|syscall|plugin|log/syslog|crypto/tls|C)(/\\w+)*[\"`]"},
    .variant = "snakemaze_variant",
    .picking = {.open = "(func() bool {",
                .before = "if (",
                .between = ") {return ",
                .after = "}; ",
                .before_last = "return ",
                .close = "}())",
                .is_only_for_conditions = true},
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,
    .before_condition = "if ",
    .after_condition = " {\n\t$0\n}",
    .idioms = {GO_IDIOMS},
};

const struct language go_language = {
    .id = "go",
    .name = "Go",
    .tags = "go golang",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
