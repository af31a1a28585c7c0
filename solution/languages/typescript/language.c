#include "solution/language.h"
#include "solution/languages/javascript/idioms.h"
#include "solution/languages/javascript/node.h"

/* The export makes it a module, whose own names may hide those that are supplied. */
#define GLUE(entry) ";(globalThis as any).snakemazeEntry = " entry "; export {};\n"
#define SYNTAX_ERROR "error TS1[0-9]{3}:"
#define UPGRADE ": npm install -g typescript"

static const struct traits TRAITS = {
    .may_omit_semicolons = true,
    .has_const_variables = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = "minimumMoves\\s*(=\\s*(function\\s*)?)?\\(\\s*\\w+\\s*:\\s*(readonly|number|any|"
                 "Array<(Array<number|number))",
    .site_declaration = "function minimumMoves(grid: number[][]): number",
    .scope_words = "class",
    .reads_input = NODE_READS_INPUT,
};

static const struct copying COPY = {
    .name = "solution.cts",
    .files = {"javascript/driver.cjs", "javascript/probe.cjs", "javascript/supplied.cjs",
              "typescript/globals.d.ts"},
    .glue =
        GLUE("(grid: any) => ('minimumMoves' in \\1 ? \\1 as any : new \\1()).minimumMoves(grid)"),
    .glue_for_free_function = GLUE("minimumMoves"),
    .supplies = {{.used = NODE_READS_INPUT, .after = "export {};"}},
};

static const struct tools TOOLS = {
    .programs = {"tsc", "node"},
    .install = "apt install node-typescript, or npm install -g typescript",
    .scripts = {"javascript/node.sh", "typescript/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build", .run = "run program"},
    .known_good = "function minimumMoves(grid: number[][]): number { return 1; }",
    .packages = NODE_MODULES,
    .locate = "locate",
    .version = "version",
    .site_version = "TypeScript 5.7",
};

static const struct error_patterns ERRORS = {
    .trace_start = "<--- Last few GCs",
    .message = "FATAL ERROR: (.*)",
    .import_line = "import",
    .missing_name = JAVASCRIPT_MISSING_NAME,
    .types = {JAVASCRIPT_ERROR_TYPES},
    .missing_features =
        {MISSING_PACKAGE,
         ONLY_IN_NODE,
         {.symptom = "Property '(toSorted|toReversed|toSpliced|with|findLast|findLastIndex)' does "
                     "not exist",
          .advice = NEWER("\\1") UPGRADE,
          .test = "[0].toSorted();"},
         {.symptom = SYNTAX_ERROR,
          .advice = NEWER("'satisfies' (TypeScript 4.9)") UPGRADE,
          .test = "0 satisfies number;",
          .in_code = "[])}[:alnum:]] +satisfies +[[({[:alpha:]]"},
         {.symptom = SYNTAX_ERROR,
          .advice = NEWER("a const type parameter (TypeScript 5.0)") UPGRADE,
          .test = "function probe<const T>() {}",
          .in_code = "<\\s*const\\s+\\w"}},
};

static const struct probe PROBE = {
    .prefix = "snakemaze.",
    .before = "// @ts-nocheck",
    .outside = {.names = NODE_OUTSIDE, .harmless = NODE_HARMLESS},
    .variant = "snakemaze.variant",
    .picking = PICKS_BY_QUESTION_MARK,
    .local = "const ",
    .containers = {.has_generators = true},
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,           .before_condition = "if (", .after_condition = ") $0",
    .adds_to_set = "add", .has_short_fields = true,   .idioms = {JAVASCRIPT_IDIOMS},
};

const struct language typescript_language = {
    .id = "typescript",
    .name = "TypeScript",
    .tags = "ts cts mts",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
