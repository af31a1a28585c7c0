#include "solution/language.h"
#include "solution/languages/rust/idioms.h"

/* With the newest edition that the compiler has. Only that of 2024 has "unsafe extern". */
#define BUILD(options)                                                                          \
    "for edition in 2024 2021; do rustc --edition=$edition --print=sysroot >/dev/null 2>&1 && " \
    "break; done; "                                                                             \
    "[ $edition = 2024 ] || { sed 's/unsafe extern/extern/' driver.rs >old.rs && mv old.rs "    \
    "driver.rs; }; "                                                                            \
    "exec rustc --edition=$edition -Copt-level=1 -Cdebuginfo=1 -Cdebug-assertions=off "         \
    "--cap-lints=allow -o solution driver.rs" options
#define RUN "RUST_BACKTRACE=1 exec ./solution"
#define GLUE(path) \
    "fn snakemaze_entry(grid: Vec<Vec<i32>>) -> i32 { " path "minimum_moves(grid) }\n"

const struct language rust_language = {
    .id = "rust",
    .name = "Rust",
    .tags = "rs",

    .has_bare_conditions = true,
    .entry = "minimum_moves",
    .signature = "fn\\s+minimum_moves\\s*\\(",
    .site_declaration = "impl Solution { pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 }",
    .site_owner = "Solution",
    .scope_words = "mod impl for",
    .reads_input = "stdin\\s*\\(|input!\\s*[{]",

    .copy_name = "solution.rs",
    .files = {"rust/driver.rs"},
    .glue = GLUE("\\1::"),
    .glue_for_free_function = GLUE(""),
    /* In a repository of many solutions, Solution is often a struct or a trait of the parent's. */
    .rewrites = {{"^[ \t]*(#!\\[|//!).*", ""},
                 {"^use (crate|super)::(Solution|\\*);", ""},
                 {"^impl (crate|super)::Solution for", "impl SnakemazeEntry for"},
                 {"^impl (crate|super)::Solution", "impl Solution"},
                 /* The new name is as long as "main", so that columns in errors stay right. */
                 {"^((pub )?fn )main\\(", "\\1_own("}},

    .tools = {"rustc", "cc"},
    .install = "apt install rustc, or brew install rust",
    .locate = "root=$(rustc --print=sysroot) && printf '%s\\n' \"PATH=$root/bin:$PATH\"",
    .solution = {BUILD(""), RUN},
    .program = {BUILD(" --cfg program"), RUN},
    .known_good = "impl Solution { fn minimum_moves(_: Vec<Vec<i32>>) -> i32 { 1 } }",
    .stopping = TRACES_ON_ABORT,

    .outside = {"fs|process|net|os|env|extern|(global_)?asm|include"},
    .probe = {"crate::snakemaze::", "crate::snakemaze::variant()", PICKS_BY_IF},
    .phrasing = {LOGIC_OF_C, .before_condition = "if ", .after_condition = " {\n\t$0\n}",
                 .adds_to_set = "insert", .has_short_fields = true, .idioms = {RUST_IDIOMS}},

    .trace_start = "\n?thread '.*has overflowed its stack|memory allocation of \\d+ bytes failed",
    .message = "has (overflowed its stack)",
    .noise = "^error: aborting due|^For more information|^Some errors have",
    .error_types = {{"overflowed its stack", FULL_STACK}, {"index out of bounds", BAD_INDEX}},
    .version = "rustc --version",
    .site_version = "Rust 1.88",
    .missing_features =
        {{"^error.*`(itertools|rand|regex)(::[^`]*)?`",
          "the code uses a crate that only the site has (itertools, rand or regex); the "
          "standard library can take its place",
          NULL, "use +(itertools|rand|regex)\\W|(itertools|rand|regex)::"},
         {"^error(\\[E0658\\]|.*only allowed in Rust 2024)",
          NEWER("a feature that was unstable in this Rust"),
          "fn probe() { if let Some(a) = Some(1) && a > 0 {} }"}},
};
