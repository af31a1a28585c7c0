#include "solution/language.h"
#include "solution/languages/rust/idioms.h"

#define GLUE(path) \
    "fn snakemaze_entry(grid: Vec<Vec<i32>>) -> i32 { " path "minimum_moves(grid) }\n"

static const struct traits TRAITS = {
    .has_bare_conditions = true,
    .has_lifetimes = true,
    .compares_loosely = true,
};

static const struct entry_form ENTRY = {
    .name = "minimum_moves",
    .signature = "fn\\s+minimum_moves\\s*\\(",
    .site_declaration = "impl Solution { pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 }",
    .site_owner = "Solution",
    .scope_words = "mod impl for",
    .reads_input = "stdin\\s*\\(|input!\\s*[{]",
};

static const struct copying COPY = {
    .name = "solution.rs",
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
};

static const struct tools TOOLS = {
    .programs = {"rustc", "cc"},
    .install = "apt install rustc, or brew install rust",
    .scripts = {"rust/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build --cfg program", .run = "run"},
    .known_good = "impl Solution { fn minimum_moves(_: Vec<Vec<i32>>) -> i32 { 1 } }",
    .stopping = TRACES_ON_ABORT,
    .locate = "locate",
    .version = "version",
    .site_version = "Rust 1.88",
};

static const struct error_patterns ERRORS = {
    .trace_start = "\n?thread '.*has overflowed its stack|memory allocation of \\d+ bytes failed",
    .message = "has (overflowed its stack)",
    .noise = "^error: aborting due|^For more information|^Some errors have",
    .types = {{"overflowed its stack", FULL_STACK}, {"index out of bounds", BAD_INDEX}},
    .missing_features =
        {{.symptom = "^error.*`(itertools|rand|regex)(::[^`]*)?`",
          .advice = "the code uses a crate that only the site has (itertools, rand or regex); the "
                    "standard library can take its place",
          .in_code = "use +(itertools|rand|regex)\\W|(itertools|rand|regex)::"},
         {.symptom = "^error(\\[E0658\\]|.*only allowed in Rust 2024)",
          .advice = NEWER("a feature that was unstable in this Rust"),
          .test = "fn probe() { if let Some(a) = Some(1) && a > 0 {} }"}},
};

static const struct probe PROBE = {
    .prefix = "crate::snakemaze::",
    .outside = {.names = "fs|process|net|os|env|extern|(global_)?asm|include"},
    .variant = "crate::snakemaze::variant()",
    .picking = PICKS_BY_IF,
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,
    .before_condition = "if ",
    .after_condition = " {\n\t$0\n}",
    .adds_to_set = "insert",
    .has_short_fields = true,
    .idioms = {RUST_IDIOMS},
};

const struct language rust_language = {
    .id = "rust",
    .name = "Rust",
    .tags = "rs",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
